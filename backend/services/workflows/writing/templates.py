"""Job descriptions and messages filled in from the records. What the records lack is left as a [blank]."""

from collections.abc import Iterator

import regex

from backend.services.chat.cards import Claim, Passage, Source
from backend.services.workflows.writing import topics
from backend.services.workflows.writing.dossiers import Dossier, quoting

ROLE, DUTIES, MUST, NICE, OFFER = "About the role", "What you will do", "What you bring", "Nice to have", "Good to know"
BLANK = regex.compile(r"\[\p{L}[^\]]*\]")
_SKILLS_MENTIONED = 3
_SUBJECTS = {
    "invitation": "Your interview for {job}",
    "rejection": "Your application for {job}",
    "update": "An update on your application for {job}",
    "outreach": "{job} at {company}",
    "thanks": "Thank you for your interest in {job}",
}


def job_description(dossier: Dossier) -> list[Passage]:
    job, facts = dossier.job, dossier.facts
    assert job
    team = f" to join our {job.department} team" if job.department else ""
    place = "" if not job.location else ", working remotely" if job.location == "Remote" else f" in {job.location}"
    opening = [_from(facts["job"], f"{_employer(dossier)} is hiring for the role of {job.title}{team}{place}.")]
    if job.employment_type:
        opening.append(_from(facts["job"], f"The position is {job.employment_type.lower()}."))
    needs = [(need.must, _from(source, need.name)) for need, source in dossier.requirements]
    about, *rest = [
        Passage(heading=ROLE, claims=opening),
        Passage(heading=MUST, listed=True, claims=[claim for must, claim in needs if must]),
        Passage(heading=NICE, listed=True, claims=[claim for must, claim in needs if not must]),
        Passage(heading=OFFER, listed=True, claims=[*_salary(dossier), *_points(dossier)]),
    ]
    blank = Claim(text="[The three or four things that this person will spend most time on]")
    own = _own_words(dossier, [about, *rest])
    duties = Passage(claims=own) if own else Passage(heading=DUTIES, listed=True, claims=[blank])
    return [passage for passage in [about, duties, *rest] if passage.claims]


def message(dossier: Dossier) -> list[Passage]:
    first, *middle, last = _paragraphs(dossier)
    body = [first, *middle, list(_points(dossier)), last]
    return letter(dossier, [Passage(claims=claims) for claims in body if claims])


def letter(dossier: Dossier, body: list[Passage]) -> list[Passage]:
    """A message's body between its subject and greeting, and its signature."""
    assert dossier.job
    subject = _SUBJECTS[dossier.commission.purpose or ""].format(job=dossier.job.title, company=_employer(dossier))
    head = [f"Subject: {subject}", f"Dear {dossier.people[0].first_name},"]
    foot = f"Kind regards,\n{dossier.actor.name}\n{_employer(dossier)}"
    return [*(Passage(claims=[Claim(text=line)]) for line in head), *body, Passage(claims=[Claim(text=foot)])]


def cautions_on_a_message(dossier: Dossier) -> Iterator[str]:
    """Where the draft and the records disagree."""
    assert dossier.job
    (person,), purpose = dossier.people, dossier.commission.purpose
    status = person.applications[0].status if person.applications else None
    if purpose == "outreach":
        if status:
            yield f"{person.record.name} has already applied for this job ({status})."
        if dossier.job.status != "open":
            yield f"This job is not open: its status is {dossier.job.status}."
    elif status is None:
        yield f"{person.record.name} has no application for this job."
    elif purpose == "rejection" and status != "rejected":
        yield f"The application's status is {status}, and this draft does not reject it."
    elif purpose in ("invitation", "update") and status != "active":
        yield f"The application has ended: its status is {status}."
    elif purpose == "invitation" and not person.interviews:
        yield "No interview is booked, so the draft asks for times."


def _paragraphs(dossier: Dossier) -> list[list[Claim]]:
    assert dossier.job
    (person,), job, request = dossier.people, dossier.facts["job"], dossier.facts["request"]
    role = f"the {dossier.job.title} role at {_employer(dossier)}"
    thanks = _from(job, f"Thank you for applying for {role}.")
    booked = [_from(each, f"We have you down for the following: {each.text}") for each in person.interviews]
    match dossier.commission.purpose:
        case "invitation":
            times = "Could you send me a few times that suit you over the coming days?"
            closing = "Please confirm that this suits you." if booked else times
            closing += " If you need any adjustments to take part, just let me know."
            return [
                [thanks, _from(request, "We would like to invite you to an interview.")],
                booked,
                [_from(request, closing)],
            ]
        case "rejection":
            decision = "After careful thought, we have decided not to take your application further."
            closing = (
                "I know that this is not the news you hoped for. We appreciate your time, and wish you every success."
            )
            return [[thanks, _from(request, decision)], [_from(request, closing)]]
        case "update":
            stands = [
                _from(source, f"Your application is at the {application.stage} stage.")
                for source, application in zip(person.standings, person.applications, strict=False)
                if application.status == "active"
            ]
            closing = "I will be in touch as soon as there is more to tell. Do write if you have any questions."
            return [[thanks, *stands], booked, [_from(request, closing)]]
        case "outreach":
            place = f" ({dossier.job.location})" if dossier.job.location else ""
            shared = [skill for skill in dossier.job.skills if skill in person.record.skills][:_SKILLS_MENTIONED]
            why = f"Your experience with {' and '.join(shared)} is close to what the team needs."
            opening = [_from(job, f"I am hiring for {role}{place}, and thought of you.")]
            opening += [_from(person.profile["skills"], why)] if shared else []
            return [opening, [_from(request, "Would you be open to a short call? If not, just say so.")]]
    met = [_from(each, f"Thank you for making time for us: {each.text}") for each in person.interviews]
    return [[thanks, *met], [_from(request, "We appreciate the effort that you have put in.")]]


def _own_words(dossier: Dossier, said: list[Passage]) -> list[Claim]:
    """The present description, without the lines that the template has anyway."""
    if not (source := dossier.facts.get("description")):
        return []
    repeated = {ROLE, DUTIES, MUST, NICE, OFFER, *(claim.text for passage in said for claim in passage.claims)}
    repeated |= {" ".join(claim.text for claim in passage.claims) for passage in said}
    lines = [line for line in source.text.splitlines() if line.strip("-•* ") not in repeated]
    own = regex.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    return [_from(source, own)] if own else []


def _salary(dossier: Dossier) -> list[Claim]:
    return [quoting(dossier.facts["salary"])] if "salary" in dossier.facts else []


def _points(dossier: Dossier) -> Iterator[Claim]:
    if source := dossier.facts.get("points"):
        for point in topics.sentences(source.text):
            asks_for_the_salary = topics.touches(topics.PAY, point) and len(point.split()) <= 4
            if not ("salary" in dossier.facts and asks_for_the_salary):
                yield _from(source, point[0].upper() + point[1:] + "." * (point[-1] not in ".!?"))


def _employer(dossier: Dossier) -> str:
    return (dossier.job and dossier.job.brand) or dossier.company or "[Company]"


def _from(source: Source, says: str) -> Claim:
    return Claim(text=says, sources=[source.number])
