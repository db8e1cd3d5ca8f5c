"""Numbers that come with a unit, which may not be their field's."""

import re
from decimal import Decimal

from backend.services import text
from backend.services.errors import Invalid
from backend.services.hiring.fields.catalogue import Field

SIGN = "[$€£₹]"

_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "quarter": 91, "year": 365}
_ALIKE = {
    "d": "day", "wk": "week", "mo": "month", "mth": "month", "qtr": "quarter", "yr": "year", "percent": "%",
    "€": "eur", "euro": "eur", "£": "gbp", "pound": "gbp", "₹": "inr", "rupee": "inr", "dollar": "$",
}  # fmt: skip
_DOLLARS = {"usd", "cad", "aud", "nzd", "sgd", "hkd"}
_HARMLESS = {"day", "%", "$", "eur", "gbp", "inr", *_DOLLARS}  # beside a field that has no unit


def in_unit_of(field: Field, amount: Decimal, unit: str) -> Decimal:
    """Lengths of time are converted. Any other unit must be the field's own, since dropping it would change the sum."""
    given = _plain(unit)
    in_label = [word for word in map(_plain, text.words(field.label)) if word in _DAYS or word in _HARMLESS]
    own = _plain(field.unit) or "".join(in_label[-1:])
    if given in ("", own) or (given == "$" and own in _DOLLARS) or (not own and given in _HARMLESS):
        return amount
    if given in _DAYS and own in _DAYS:
        lengths = {"month": 1, "quarter": 3, "year": 12}
        scale = lengths if {given, own} <= lengths.keys() else _DAYS
        return round(amount * scale[given] / scale[own], 2)
    counted = f"is counted in {field.unit or own}" if own else "has no unit"
    raise Invalid(f"{field.label} {counted}, so “{unit}” cannot be used. Give a plain number.")


def _plain(unit: str) -> str:
    singular = re.sub(r"(?<=\w\w)s$", "", unit.lower().strip(" ."))
    return _ALIKE.get(singular, singular)
