"""Times drafting changes in the chat, confirming them and undoing them."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from benchmarks.company import Company, name_of
from benchmarks.results import Results
from benchmarks.traffic import Session

_EACH = 20
_BULK, _BULK_RUNS = 500, 5
_ORDERS = {
    "move": "Move {name} to Offer",
    "reject": "Reject {name} because the role needs more experience",
    "note": "Note on {name}: spoke today, and still keen",
    "book": "Book {name} with {interviewer} on {day} at 2pm",
    "move and book": "Move {name} to Interview and book them with {interviewer} on {day} afternoon",
}


def measure(session: Session, company: Company, results: Results) -> None:
    """As a company-wide recruiter. Every change that can be undone is, so that the company can be used again."""
    for kind, order in _orders(company):
        if proposal := _post(session, results, "Chat turn that drafts a change", "/assistant/ask", question=order):
            card = _post(session, results, f"Confirm: {kind}", f"/proposals/{proposal['proposals'][0]['id']}/confirm")
            if card and "undo" in card["may"]:
                _post(session, results, "Undo", f"/proposals/{card['id']}/undo")
    open_jobs = {job["Job ID"] for job in company.jobs if job["Status"] == "open" and job["Confidential"] == "no"}
    waiting = Counter(
        row["Job ID"] for row in company.applications if (row.get("Status"), row.get("Stage")) == ("active", "Applied")
    )
    jobs: list[str] = []
    count = 0
    for job, applicants in waiting.most_common():
        if job in open_jobs and count < _BULK:
            jobs, count = [*jobs, job], count + applicants
    call = {"tool": "move_applications", "arguments": {"job": jobs, "stage": "Applied", "to_stage": "Screening"}}
    for _ in range(_BULK_RUNS):
        if proposal := _post(session, results, f"Draft a move of {count}", "/assistant/ask", question="Go", call=call):
            path = f"/proposals/{proposal['proposals'][0]['id']}"
            _post(session, results, f"Confirm a move of {count}", f"{path}/confirm")
            _post(session, results, f"Undo a move of {count}", f"{path}/undo")


def _orders(company: Company) -> Iterator[tuple[str, str]]:
    random, today = Random(2), datetime.now(UTC).date()
    secret = {job["Job ID"] for job in company.jobs if job["Confidential"] != "no"}
    rows = Counter(name_of(row) for row in company.applications)
    people = [
        name_of(row)
        for row in company.applications
        if (row.get("Status"), row.get("Stage")) == ("active", "Screening")
        and rows[name_of(row)] == 1
        and row["Job ID"] not in secret
    ]
    days = [day for n in range(20, 60) if (day := today + timedelta(n)).weekday() < 5]
    for _ in range(_EACH):
        for kind, order in _ORDERS.items():
            day, interviewer = random.choice(days), random.choice(company.staff("interviewer"))
            yield kind, order.format(name=random.choice(people), interviewer=interviewer, day=f"{day.day} {day:%B}")


def _post(session: Session, results: Results, label: str, path: str, **body: Any) -> dict[str, Any] | None:
    with results.timing(label):
        response = session.client.post(path, json=body)
    reply: dict[str, Any] = response.json()
    if response.status_code == 200 and reply.get("outcome", "proposed") == "proposed":
        return reply
    results.problems.append(f"{label}: {body.get('question', path)} gave {reply.get('text', reply)}")
    return None
