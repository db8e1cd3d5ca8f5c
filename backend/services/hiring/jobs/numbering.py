"""Job IDs in the company's own style."""

import re
from collections import Counter
from collections.abc import Iterable

from django.db import connection

from backend.services import text
from backend.services.hiring.jobs.models import Job
from backend.services.platform import config, iam
from backend.services.platform.iam import Action, Actor

_NUMBERED = re.compile(r"(?P<series>.*?)(?P<number>[0-9]{1,15})")
_YEAR = re.compile(r"(?<![0-9])20[0-9]{2}(?![0-9])")


def next_ref(actor: Actor, department_id: int | None) -> str:
    """The next of the department's series, or of the company's. If departments have their own, it starts one."""
    iam.require(actor, Action.DRAFT_JOB)
    rows = Job.objects.filter(confidential=False).order_by("ref").values_list("ref", "department", "department__name")
    jobs = [(found, department, name) for ref, department, name in rows if (found := _NUMBERED.fullmatch(ref))]
    if not jobs:
        return free_ref("JOB-1")

    def series(found: re.Match[str]) -> str:
        return _YEAR.sub(str(actor.today().year), found["series"])

    own = [series(found) for found, department, _ in jobs if department == department_id and department]
    chosen = _commonest(own or (series(found) for found, _, _ in jobs))
    members = [(found, name) for found, _, name in jobs if series(found) == chosen]
    lowest = min((found["number"] for found, _ in members), key=int)
    first = "1".rjust(len(lowest), "0") if lowest.startswith("0") else str(10 ** (len(lowest) - 1) + (len(lowest) > 1))
    code = None if own else _department_code(chosen, {name for _, name in members})
    if code:
        name = config.term_names(filter(None, [department_id])).get(department_id or 0, "Job")
        chosen = chosen.replace(code, text.key(name).replace(" ", "")[: max(len(code), 3)].upper(), 1)
    numbers = [found["number"] for found, _, _ in jobs if found["series"] == chosen]
    return free_ref(chosen + max(numbers, key=int, default=first))


def free_ref(wanted: str) -> str:
    """That Job ID, or the first after it that no job has, hidden or not."""
    found = _NUMBERED.fullmatch(wanted) or _NUMBERED.fullmatch(f"{wanted}-1")
    assert found
    series, number = found["series"], found["number"]
    taken = set(Job.objects.filter(ref_key__startswith=text.key(series)).values_list("ref_key", flat=True))
    while text.key(series + number) in taken:
        number = str(int(number) + 1).zfill(len(number))
    return series + number


def claim_ref(wanted: str) -> str:
    """Like `free_ref`, and nobody else can claim one until the transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('job.ref'))")
    return free_ref(wanted)


def _commonest(series: Iterable[str]) -> str:
    return Counter(series).most_common(1)[0][0]


def _department_code(series: str, departments: set[str | None]) -> str | None:
    """The letters that stand for the one department which uses a series: ENG, or CS for Customer Success."""
    if len(departments) != 1 or not (name := text.key(departments.pop() or "")):
        return None
    codes = re.findall(r"[^\W\d_]+", series)
    return next((code for code in codes if re.match(".*".join(map(re.escape, text.fold(code))), name)), None)
