"""Invents who applied for each job, and how far they got."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from backend.services.hiring.applications import ApplicationStatus
from backend.services.workflows.demo import script
from backend.services.workflows.demo.candidates import Crowd, Person

PROSPECTS = 90  # known to the company, with no application
APPLY_AGAIN = 0.12
WITHDRAW = 0.12


@dataclass(frozen=True)
class Step:
    day: date
    stage: str
    status: ApplicationStatus = ApplicationStatus.ACTIVE
    reason: str = ""


@dataclass(frozen=True)
class Journey:
    """One application, from its first step. A prospect has no job and no steps."""

    person: Person
    job: script.Job | None = None
    steps: tuple[Step, ...] = ()
    source: str = ""
    note: str = ""


def working_day(day: date) -> date:
    """That day or, at a weekend, the Monday after."""
    return day + timedelta(7 - day.weekday()) if day.weekday() > 4 else day


class Funnel:
    def __init__(self, random: Random, today: date) -> None:
        self._random = random
        self._today = today
        self._crowd = Crowd(random)
        self._company = script.company()

    def journeys(self) -> Iterator[Journey]:
        random = self._random
        turned_down: dict[str, list[Person]] = defaultdict(list)
        for job in script.jobs():
            for stage, waits in job.reached.items():
                for days in waits:
                    yield self._journey(self._crowd.person_for(job), job, self._arrival(job, stage, days))
            if job.ref == self._company.internal_candidate.job:
                yield Journey(self._crowd.colleague_for(job), job, self._arrival(job, "Screening", 4), "Internal")
            earlier = [] if job.confidential else list(turned_down[job.trade])
            for _ in range(job.applicants):
                returns = earlier and random.random() < APPLY_AGAIN
                person = earlier.pop(random.randrange(len(earlier))) if returns else self._crowd.person_for(job)
                steps = tuple(self._attempt(job))
                if job.status == "closed" and not returns:
                    turned_down[job.trade].append(person)
                yield self._journey(person, job, steps)
        for job in random.choices([job for job in script.jobs() if not job.confidential], k=PROSPECTS):
            person = self._crowd.person_for(job)
            yield Journey(person, note=self._note_on(person))

    def _journey(self, person: Person, job: script.Job, steps: tuple[Step, ...]) -> Journey:
        hired = steps[-1].status is ApplicationStatus.HIRED
        sources = self._company.sources
        [source] = self._random.choices(list(sources), [weights[hired] for weights in sources.values()])
        return Journey(person, job, steps, source, self._note_on(person) if len(steps) > 2 else "")

    def _note_on(self, person: Person) -> str:
        note = self._random.choice(self._company.notes).format(skill=person.skills[-1], employer=person.employer)
        return note if self._random.random() < 0.5 else ""

    def _stages(self, job: script.Job) -> list[str]:
        assessed = script.people().trades[job.trade].assessed
        return [stage for stage in self._company.funnel if assessed or stage != "Assessment"]

    def _wait_in(self, stage: str) -> timedelta:
        return timedelta(self._random.randint(*self._company.funnel[stage].days))

    def _arrival(self, job: script.Job, stage: str, days_ago: int) -> tuple[Step, ...]:
        """The steps of someone who entered a stage on a given day, worked out backwards."""
        stages = [*self._stages(job), "Hired"]
        status = ApplicationStatus.HIRED if stage == "Hired" else ApplicationStatus.ACTIVE
        steps = [Step(self._today - timedelta(days_ago), stage, status)]
        for earlier in reversed(stages[: stages.index(stage)]):
            steps.insert(0, Step(steps[0].day - self._wait_in(earlier), earlier))
        if job.opened and steps[0].day < self._today - timedelta(job.opened):
            return self._arrival(job, stage, days_ago)  # nobody applies before the job opens
        return tuple(steps)

    def _attempt(self, job: script.Job) -> Iterator[Step]:
        """The steps of someone who is not hired, until they drop out or time runs out."""
        random = self._random
        day = self._today - timedelta(random.randint(job.closed + 1, job.opened or 1))
        last_day = self._today - timedelta(job.closed)
        for stage in self._stages(job):
            yield Step(day, stage)
            hurdle = self._company.funnel[stage]
            day = working_day(day + self._wait_in(stage))
            if day >= last_day:
                if job.status == "closed":
                    yield Step(last_day, stage, ApplicationStatus.REJECTED, "Position filled")
                return
            if random.random() >= hurdle.go_on:
                if hurdle.reasons and random.random() >= WITHDRAW:
                    yield Step(day, stage, ApplicationStatus.REJECTED, random.choice(hurdle.reasons))
                else:
                    yield Step(day, stage, ApplicationStatus.WITHDRAWN)
                return
