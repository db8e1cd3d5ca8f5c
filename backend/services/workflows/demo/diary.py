"""Invents the interviews that go with each application's steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random
from zoneinfo import ZoneInfo

from backend.services.hiring.applications import ApplicationStatus
from backend.services.hiring.interviews import InterviewStatus
from backend.services.workflows.demo import script
from backend.services.workflows.demo.funnel import Journey, Step, working_day

HOURS = range(9, 17)
DAYS_AHEAD = (3, 0, 5, 1, 0, 9, 4, 11)  # for each job's next interviews, in turn
CANCELLED = 0.07


@dataclass(frozen=True)
class Meeting:
    email: str
    job_ref: str
    type: str
    start: datetime
    minutes: int
    panel: list[str]
    status: InterviewStatus


class Diary:
    def __init__(self, random: Random, today: date) -> None:
        self._random = random
        self._today = today
        self._busy: set[tuple[str, datetime]] = set()
        self._ahead: dict[str, Iterator[int]] = defaultdict(lambda: cycle(DAYS_AHEAD))

    def meetings(self, journeys: Iterable[Journey]) -> Iterator[Meeting]:
        for journey in journeys:
            for step in journey.steps:
                if journey.job and step.status is ApplicationStatus.ACTIVE:
                    yield from self._during(journey, journey.job, step)

    def _during(self, journey: Journey, job: script.Job, step: Step) -> Iterator[Meeting]:
        recruiter, manager = job.team
        waiting = step is journey.steps[-1]
        day = working_day(step.day + timedelta(1))
        if step.stage == "Interview":
            kind, minutes, panel = script.people().trades[job.trade].interview, 60, [manager, *job.panel]
            if waiting and job.status == "open":
                ahead = next(self._ahead[job.ref])
                day = working_day(self._today + timedelta(ahead)) if ahead else self._today
        elif step.stage == "Screening" and not waiting and self._random.random() < 0.4:
            kind, minutes, panel = "Phone screen", 30, [recruiter]
        else:
            return
        if not waiting and day > journey.steps[journey.steps.index(step) + 1].day:
            return

        status = InterviewStatus.COMPLETED if day < self._today else InterviewStatus.SCHEDULED
        went_on = not waiting and journey.steps[-1].stage != step.stage
        if day != self._today and not went_on and self._random.random() < CANCELLED:
            status = InterviewStatus.CANCELLED
        if start := self._book(panel, day):
            yield Meeting(journey.person.email, job.ref, kind, start, minutes, panel, status)

    def _book(self, panel: list[str], day: date) -> datetime | None:
        """An hour of the chair's working day in which the whole panel is free."""
        zone = ZoneInfo(script.company().zone_of(panel[0]))
        for hour in self._random.sample(HOURS, len(HOURS)):
            start = datetime.combine(day, time(hour), zone)
            if self._busy.isdisjoint(seats := {(name, start) for name in panel}):
                self._busy |= seats
                return start
        return None
