"""From the amounts that a request gives to a job's yearly salary and its currency."""

from decimal import Decimal
from typing import Any

from backend.services.chat.cards import Choice
from backend.services.errors import Invalid
from backend.services.hiring import jobs
from backend.services.insight import money
from backend.services.insight.money import Pay
from backend.tools.request import AskBack, Request


def settled(request: Request[Any], job: jobs.Wording, department_id: int | None, briefed: Pay | None) -> dict[str, Any]:
    """The salary's fields that the request sets. An end that is not mentioned stays."""
    asked = request.arguments
    whole = _yearly(request, "salary") or briefed
    least, most = _yearly(request, "salary_min"), _yearly(request, "salary_max")
    given = [pay for pay in (whole, least, most) if pay]
    if not given and not asked.currency:
        return {}
    low = _one_figure(least) if least else whole and whole.low
    high = _one_figure(most) if most else whole and whole.high
    currency = _currency(request, given, job, department_id)
    if not given and not job.currency:
        raise AskBack(f"What is the yearly salary in {currency}?", "salary")
    if whole and not (least or most) and whole.low is not None and whole.low == whole.high:
        _require_no_range(request, job, whole.low, currency)
    kept = (low is None and job.salary_min is not None) or (high is None and job.salary_max is not None)
    if kept and currency != job.currency:
        pay = jobs.salary(job.salary_min, job.salary_max, job.currency)
        raise Invalid(f"The salary is {pay}, and amounts are not converted. Give the whole range in {currency}.")
    fields = {"salary_min": low, "salary_max": high, "currency": currency}
    return {name: value for name, value in fields.items() if value is not None}


def _require_no_range(request: Request[Any], job: jobs.Wording, amount: Decimal, currency: str) -> None:
    """One amount could be either end of a range, or take its place."""
    low, high, said = job.salary_min, job.salary_max, request.arguments.salary
    if low is None or high is None or low == high:
        return

    def choice(label: str, ends: tuple[Decimal, Decimal], **arguments: str) -> Choice:
        return Choice(label=label, detail=jobs.salary(*ends, currency), call=request.but(salary=None, **arguments))

    choices = []
    if currency == job.currency and amount not in (low, high):
        if amount > low:
            choices.append(choice("The new top", (low, amount), salary_max=said))
        if amount < high:
            choices.append(choice("The new bottom", (amount, high), salary_min=said))
    choices.append(choice("A flat figure", (amount, amount), salary_min=said, salary_max=said))
    now, new = jobs.salary(low, high, job.currency), jobs.salary(amount, amount, currency)
    raise AskBack(f"{job.title} pays {now}. What should {new} be? Choose, or give the whole range.", "salary", choices)


def _yearly(request: Request[Any], argument: str) -> Pay | None:
    if not (said := getattr(request.arguments, argument)):
        return None
    pay = money.parse(said)
    if pay.is_yearly:
        return pay

    def times(factor: int, detail: str) -> Choice:
        low, high = (None if end is None else end * factor for end in (pay.low, pay.high))
        yearly = f"{jobs.salary(low, high, next(iter(pay.currencies), '')).strip()} a year"
        return Choice(label=yearly, detail=detail, call=request.but(**{argument: yearly}))

    choices = [times(12, "Twelve months")] if pay.per == "month" else []
    if not pay.per:
        in_thousands = (pay.high or pay.low or 0) < 1000
        choices = [times(1000, "In thousands") if in_thousands else times(12, "Twelve months"), times(1, "As typed")]
    doubt = f"is for one {pay.per}" if pay.per else "is little for a year"
    raise AskBack(f"Salaries are yearly, and “{said}” {doubt}. What is the yearly salary?", argument, choices)


def _one_figure(pay: Pay) -> Decimal:
    ends = {end for end in (pay.low, pay.high) if end is not None}
    if len(ends) > 1:
        raise Invalid("The lowest or the highest salary is one amount. Give a range as the salary.")
    return ends.pop()


def _currency(request: Request[Any], given: list[Pay], job: jobs.Wording, department_id: int | None) -> str:
    signs = [pay.currencies for pay in given if pay.currencies]
    if said := request.arguments.currency:
        signs.append(money.currencies(said))
    usual = jobs.usual_currencies(request.actor, location=job.location, department_id=department_id)
    if signs:
        if not (possible := [code for code in signs[0] if all(code in each for each in signs)]):
            raise Invalid("That names two currencies. A salary has one.")
        return next(code for code in (job.currency, *usual, *possible) if code in possible)
    if job.currency or len(usual) == 1:
        return job.currency or usual[0]
    choices = [Choice(label=code, call=request.but(currency=code)) for code in usual or ("EUR", "GBP", "USD")]
    raise AskBack("In which currency is the salary?", "currency", choices)
