from collections import Counter
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from django.db.models import Count, F

from backend import tools
from backend.environment import environment
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.errors import Denied
from backend.services.hiring import applications, jobs
from backend.services.hiring.jobs import JobStatus
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Grant, Role
from backend.services.workflows import demo, worklist
from backend.services.workflows.demo import loading, records, script
from backend.services.workflows.demo.diary import Diary
from backend.services.workflows.demo.funnel import Funnel
from tests.interviews.desk import ask


def quietly(step):
    pass


def invented(today):
    random = Random(loading.SEED)
    journeys = list(Funnel(random, today).journeys())
    return journeys, list(Diary(random, today).meetings(journeys))


def test_it_never_loads_beside_real_data(db):
    iam.add_user(SYSTEM, name="Nora Quist", email="nora.quist@example.com")

    with pytest.raises(Denied):
        demo.load(quietly)
    assert demo.personas() == []


def test_a_failed_load_leaves_nothing(db, monkeypatch):
    monkeypatch.setattr(loading, "environment", lambda: environment().model_copy(update={"demo": True}))
    monkeypatch.setattr(applications, "record_past_moves", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        demo.load(quietly)
    assert not iam.permitted(SYSTEM, Action.VIEW_USER).exists()


def test_loading_again_changes_nothing_and_names_a_company_wide_recruiter(demo_db, owner):
    events = owner.execute("SELECT count(*) FROM audit_event").fetchone()

    assert Grant(Role.RECRUITER) in iam.actor_for_email(demo.load(quietly)).grants
    assert owner.execute("SELECT count(*) FROM audit_event").fetchone() == events


def test_each_role_has_a_persona_who_holds_only_that_role(demo_db):
    held = {each.role: [grant.role for grant in iam.find_actor(pk=each.id).grants] for each in demo.personas()}

    assert held == {role: [role] for role in Role}


def test_it_has_something_for_every_kind_of_question(demo_db):
    actors = personas()
    visible = iam.permitted(actors[Role.RECRUITER], Action.VIEW_APPLICATION)
    candidates = iam.permitted(SYSTEM, Action.VIEW_CANDIDATE)
    jobs = iam.permitted(SYSTEM, Action.VIEW_JOB)
    now = datetime.now(UTC)

    screening = visible.filter(job__version__title="Backend Engineer", status="active", stage__name="Screening")
    assert 5 <= screening.filter(stage_since__lt=now - timedelta(8)).count() < screening.count()
    assert 1100 < candidates.count() < 1300
    assert candidates.filter(applications=None).exists()
    assert candidates.values("name_key").annotate(people=Count("id")).filter(people=2).exists()
    assert candidates.filter(emails__contains=["callum.strachan@example.com"]).exists()
    assert {job.status for job in jobs} == set(JobStatus)
    assert iam.permitted(actors[Role.RECRUITER], Action.VIEW_JOB).count() == jobs.count() - 1

    hire = visible.filter(status="hired", job__version__title="Backend Engineer").get()
    steps = list(hire.history.order_by("id"))
    assert [step.stage.name for step in steps] == ["Applied", "Screening", "Assessment", "Interview", "Offer", "Hired"]
    assert {step.user_id for step in steps[1:]} == {actors[Role.RECRUITER].user_id}
    assert not visible.filter(stage_since__lt=F("applied_at")).exists()


def personas():
    return {persona.role: iam.find_actor(pk=persona.id) for persona in demo.personas()}


def test_each_persona_has_something_to_do_and_every_request_can_be_approved(demo_db):
    actors = personas()
    desks = {role: {group.key: group.items for group in worklist.today(actor).groups} for role, actor in actors.items()}

    assert all(1 <= len(desk["tasks"]) <= 15 for desk in desks.values())
    assert desks[Role.HIRING_MANAGER]["suggestions"]
    titles = [task.title for task in desks[Role.RECRUITER]["tasks"]]
    assert "Fill Product Designer, or move its deadline" in titles
    assert any(title.endswith("in Screening for Backend Engineer") for title in titles)
    news = worklist.today(actors[Role.RECRUITER], only="notifications").groups[0].items
    assert any("mentioned you" in each.title for each in news)
    for role in (Role.HIRING_MANAGER, Role.HR_ADMIN, Role.DEPARTMENT_HEAD, Role.EXECUTIVE):
        (request,) = desks[role]["approvals"]
        requester = iam.find_actor(pk=request.proposal.requester.id)
        again = proposals.get(requester, request.proposal.id).call.arguments | {"replaces": None}
        assert tools.answer(requester, Call(tool="propose", arguments=again)).cards[0].title == request.title
        assert proposals.confirm(actors[role], request.id).state == "done"


def test_it_shows_off_fields_pipelines_versions_and_teams(demo_db):
    nora = personas()[Role.RECRUITER]

    for phrase in ("Languages: German and Dutch", "Travel radius over 50 km", "References checked: yes"):
        assert 0 < ask(nora, "find_candidates", custom=[phrase]).total < 300
    assert ask(nora, "find_jobs", custom=["Workplace is remote"]).total == 5
    assert "Students: Applied → Assessment → Pairing" in ask(nora, "show_job", job="TW-125").model_dump_json()
    assert len(jobs.versions(nora, records.job("TW-123").id)) == 2
    then, now = (
        ask(nora, "team_history", job="TW-116", seat="recruiter", period=str(nora.today() - timedelta(ago))).text
        for ago in (200, 100)
    )
    assert ("Callum" in then, "Inês" in then, "Callum" in now, "Inês" in now) == (True, False, False, True)
    seats = {row.cells["Seat"] for row in ask(nora, "team_history", job="TW-109").cards[0].rows}
    assert seats >= {"Sourcer", "Coordinator"}


@pytest.mark.parametrize("today", [date(2027, 2, 26) + timedelta(days) for days in range(7)], ids=str)
def test_the_story_holds_on_any_day_of_the_week(today):
    journeys, meetings = invented(today)
    applied = [journey for journey in journeys if journey.job]

    hired_in = {f"{journey.steps[-1].day:%Y-%m}" for journey in applied if journey.steps[-1].stage == "Hired"}
    assert hired_in >= {f"{today - timedelta(days):%Y-%m}" for days in range(1, 390)}
    for journey in applied:
        days = [today - timedelta(journey.job.opened), *(step.day for step in journey.steps)]
        assert days == sorted(days)
        assert days[-1] < today
        assert journey.job.status != "closed" or journey.steps[-1].status != "active"

    interviewer = script.company().personas[Role.INTERVIEWER]
    theirs = {meeting.start.date() for meeting in meetings if interviewer in meeting.panel}
    assert min(theirs) < today < max(theirs)
    assert today in theirs
    assert set(Counter((name, meeting.start) for meeting in meetings for name in meeting.panel).values()) == {1}


def test_the_same_day_gives_the_same_company():
    assert invented(date(2027, 6, 1)) == invented(date(2027, 6, 1))
