"""The company as the rows of the four import files."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from random import Random

from backend.services.hiring.assignments import Seat
from backend.services.workflows.demo import script
from backend.services.workflows.demo.candidates import Person
from backend.services.workflows.demo.diary import Meeting
from backend.services.workflows.demo.funnel import Journey
from backend.services.workflows.demo.script import email_of

type Row = dict[str, object]


def users() -> Iterator[Row]:
    for colleague in script.company().staff:
        for role in colleague.roles:
            yield {
                "Name": colleague.name,
                "Email": email_of(colleague.name),
                "Role": role,
                "Department": colleague.department,
                "Brand": colleague.brand,
                "Time Zone": colleague.zone,
            }


def jobs(today: date) -> Iterator[Row]:
    """A file knows no past holders, so a job that has changed hands gets its recruiters afterwards."""
    handed_over = {tenure.job for tenure in script.work().tenures if tenure.seat is Seat.RECRUITER}
    for job in script.jobs():
        yield {
            "Job ID": job.ref,
            "Title": job.title,
            "Brand": job.brand,
            "Department": job.department,
            "Location": job.location,
            "Employment Type": job.employment,
            "Status": job.status,
            "Confidential": "yes" if job.confidential else "no",
            "Openings": job.openings or len(job.reached.get("Hired", [])) or 1,
            "Opened": today - timedelta(job.opened) if job.opened else "",
            "Recruiter": "" if job.ref in handed_over else email_of(job.team[0]),
            "Hiring Manager": email_of(job.team[1]),
            "Required Skills": "; ".join(script.people().trades[job.trade].skills[:3]),
            **dict(zip(["Salary Min", "Salary Max", "Currency"], job.salary, strict=True)),
            "Description": job.about,
            "Workplace": job.workplace,
        }


def applications(journeys: Iterable[Journey]) -> Iterator[Row]:
    """Each application as it was on the day that it arrived."""
    for journey in journeys:
        person = journey.person
        row: Row = {
            "Candidate ID": person.id,
            "First Name": person.first_name,
            "Last Name": person.last_name,
            "Email": person.email,
            "Phone": person.phone,
            "Location": person.location,
            "Current Title": person.title,
            "Current Company": person.employer,
            "Years Experience": person.years,
            "Skills": "; ".join(person.skills),
            "Tags": "; ".join(person.tags),
            "Links": person.link,
            "Notes": journey.note,
            "References checked": "yes" if any(step.stage == "Hired" for step in journey.steps) else "",
            **_volunteered(person),
        }
        if journey.job:
            first = journey.steps[0]
            row |= {"Job ID": journey.job.ref, "Source": journey.source, "Applied": first.day}
            row |= {"Stage": first.stage, "Status": first.status, "Stage Since": first.day}
        yield row


def _volunteered(person: Person) -> Row:
    """Seeded by the person, so that each of their applications says the same."""
    random, spoken_in = Random(person.id), script.people().languages
    languages = [name for name, places in spoken_in.items() if person.location in places or random.random() < 0.05]
    return {
        "Languages": "; ".join(["English", *languages]) if random.random() < 0.85 else "",
        "Travel radius": random.choice([10, 15, 25, 25, 40, 60, 100]) if random.random() < 0.6 else "",
    }


def interviews(meetings: Iterable[Meeting]) -> Iterator[Row]:
    for meeting in meetings:
        yield {
            "Candidate Email": meeting.email,
            "Job ID": meeting.job_ref,
            "Type": meeting.type,
            "Start": meeting.start.isoformat(),
            "Minutes": meeting.minutes,
            "Interviewers": "; ".join(map(email_of, meeting.panel)),
            "Status": meeting.status,
        }
