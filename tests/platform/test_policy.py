"""Who sees what: the default roles one by one, then any mixture of grants against the rules in plain Python."""

from dataclasses import replace
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.services.errors import Denied, NotFound
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Actor, ActorKind, Grant, Role, policy

OPEN_JOBS = "ENG-1 ENG-2 SAL-1"
LABELS = {
    Action.VIEW_JOB: ["ref"],
    Action.VIEW_SALARY: ["ref"],
    Action.VIEW_CANDIDATE: ["first_name"],
    Action.VIEW_APPLICATION: ["candidate__first_name", "job__ref"],
    Action.MOVE_APPLICATION: ["candidate__first_name", "job__ref"],
    Action.VIEW_INTERVIEW: ["application__candidate__first_name"],
    Action.VIEW_NOTE: ["candidate__first_name"],
}
# For each user: jobs, salaries, candidates, applications, interviews and notes.
SEES = {
    "recruiter": (
        OPEN_JOBS,
        OPEN_JOBS,
        "Ada Bruno Chen Emil Farah",
        "Ada/ENG-1 Bruno/ENG-2 Chen/ENG-1 Chen/SAL-1 Farah/SAL-1",
        "Ada Chen",
        "Ada Emil",
    ),
    "sales_recruiter": ("SAL-1", "SAL-1", "Chen Farah", "Chen/SAL-1 Farah/SAL-1", "Chen", ""),
    "hr_admin": (
        f"{OPEN_JOBS} SECRET-1",
        f"{OPEN_JOBS} SECRET-1",
        "Ada Bruno Chen Dara Emil Farah Rita",
        "Ada/ENG-1 Bruno/ENG-2 Chen/ENG-1 Chen/SAL-1 Dara/SECRET-1 Farah/SAL-1 Farah/SECRET-1 Rita/ENG-2",
        "Ada Chen Dara Rita",
        "Ada Dara Emil Farah Rita",
    ),
    "hiring_manager": ("ENG-1", "ENG-1", "Ada Chen", "Ada/ENG-1 Chen/ENG-1", "Ada", "Ada"),
    "department_head": (
        "ENG-1 ENG-2",
        "ENG-1 ENG-2",
        "Ada Bruno Chen Rita",
        "Ada/ENG-1 Bruno/ENG-2 Chen/ENG-1 Rita/ENG-2",
        "Ada Rita",
        "Ada Rita",
    ),
    "interviewer": ("ENG-1", "", "Ada", "", "Ada", ""),
    "executive": (OPEN_JOBS, OPEN_JOBS, "", "", "", ""),
    "compliance": ("SECRET-1", "", "Dara", "", "Dara", ""),  # only because she sits on that panel
    "admin": ("", "", "", "", "", ""),
}


@pytest.fixture
def company(shared_company):
    return shared_company


def seen(actor, action):
    return " ".join(sorted("/".join(row) for row in iam.permitted(actor, action).values_list(*LABELS[action])))


def holding(actor, *grants):
    return replace(actor, grants=frozenset(grants))


@pytest.mark.parametrize("user", SEES)
def test_each_role_sees_its_share(company, user):
    actor = getattr(company, user)
    actions = [action for action in LABELS if action is not Action.MOVE_APPLICATION]

    assert tuple(seen(actor, action) for action in actions) == SEES[user]
    assert seen(actor, Action.MOVE_APPLICATION) == seen(actor, Action.VIEW_APPLICATION)


@pytest.mark.parametrize(
    ("action", "users"),
    [
        (Action.CONFIGURE, "admin"),
        (Action.MANAGE_USERS, "admin"),
        (Action.VIEW_USER, "hr_admin admin"),
        (Action.IMPORT, "hr_admin"),
        (Action.VIEW_INTAKE, "recruiter sales_recruiter hr_admin"),
        (Action.MOVE_APPLICATION, "recruiter sales_recruiter hr_admin hiring_manager department_head"),
        (Action.COUNT_APPLICATIONS, "recruiter sales_recruiter hr_admin hiring_manager department_head executive"),
    ],
)
def test_who_holds_an_action_at_all(company, action, users):
    assert [user for user in SEES if iam.can(getattr(company, user), action)] == users.split()


def test_an_admin_role_with_a_limit_administers_nothing(company):
    limited = holding(company.admin, Grant(Role.ADMIN, department_id=company.job("ENG-1").department_id))

    assert not iam.can(limited, Action.CONFIGURE)
    assert not iam.can(limited, Action.MANAGE_USERS)


def test_a_limit_holds_even_for_a_job_that_names_the_user(company):
    limited = holding(company.hiring_manager, Grant(Role.HIRING_MANAGER, brand_id=company.job("ENG-2").brand_id))

    assert seen(limited, Action.VIEW_JOB) == ""


def test_a_recruiter_sees_only_her_own_performance(company):
    assert iam.can(company.recruiter, Action.VIEW_PERFORMANCE, company.recruiter.user_id)
    assert not iam.can(company.recruiter, Action.VIEW_PERFORMANCE, company.sales_recruiter.user_id)
    assert iam.can(company.hr_admin, Action.VIEW_PERFORMANCE, company.sales_recruiter.user_id)


def test_a_confidential_job_is_hidden_even_from_an_hr_admin_who_is_not_named(company):
    outsider = holding(company.admin, Grant(Role.HR_ADMIN))
    named = holding(company.admin, Grant(Role.RECRUITER, job_id=company.job("SECRET-1").id))

    assert seen(outsider, Action.VIEW_JOB) == OPEN_JOBS
    assert "Dara" not in seen(outsider, Action.VIEW_CANDIDATE)
    assert seen(named, Action.VIEW_APPLICATION) == "Dara/SECRET-1 Farah/SECRET-1"


def test_raw_intake_is_as_hidden_as_the_application_that_it_became(company):
    def may_see(name, ref):
        return iam.can(company.recruiter, Action.VIEW_INTAKE, company.application(name, ref).intake_id)

    assert may_see("Farah", "SAL-1")
    assert not may_see("Farah", "SECRET-1")
    assert not may_see("Rita", "ENG-2")


def test_a_hidden_record_looks_like_a_missing_one(company):
    def refusal_for(record_id):
        with pytest.raises(NotFound) as refusal:
            iam.get(company.recruiter, Action.VIEW_JOB, iam.permitted(SYSTEM, Action.VIEW_JOB), record_id)
        return str(refusal.value)

    assert refusal_for(company.job("SECRET-1").id) == refusal_for(uuid4())


def test_an_action_with_no_rule_is_denied_to_everyone(company, monkeypatch):
    jobs, job = iam.permitted(SYSTEM, Action.VIEW_JOB), company.job("ENG-1")
    monkeypatch.delitem(policy._rules, Action.VIEW_JOB)

    for actor in (company.hr_admin, SYSTEM):
        assert not jobs.filter(iam.scope(actor, Action.VIEW_JOB)).exists()
        assert not iam.can(actor, Action.VIEW_JOB, job.id)
        with pytest.raises(Denied):
            iam.require(actor, Action.VIEW_JOB)


@pytest.mark.parametrize("kind", [kind for kind in ActorKind if kind is not ActorKind.SYSTEM])
def test_an_actor_with_no_user_behind_it_can_do_nothing(company, kind):
    assert [action for action in Action if iam.can(Actor(kind), action)] == []


def everything(action):
    return list(iam.permitted(SYSTEM, action))


class Rules:
    """The policy again, record by record, with no queries to get wrong."""

    def __init__(self):
        self.jobs = everything(Action.VIEW_JOB)
        self.applications = list(iam.permitted(SYSTEM, Action.VIEW_APPLICATION).select_related("job", "candidate"))
        self.candidates = everything(Action.VIEW_CANDIDATE)
        self.notes = everything(Action.VIEW_NOTE)
        self.interviews = everything(Action.VIEW_INTERVIEW)
        self.teams = {job.id: {seat.user_id for seat in job.assignments.all()} for job in self.jobs}
        self.panels = {each.id: {seat.user_id for seat in each.panel.all()} for each in self.interviews}

    def reaches(self, actor, grant, job):
        limits = [(grant.brand_id, job.brand_id), (grant.department_id, job.department_id), (grant.job_id, job.id)]
        if any(limit not in (None, value) for limit, value in limits):
            return False
        named = grant.job_id == job.id or actor.user_id in self.teams[job.id]
        return named or not (job.confidential or grant.role == "hiring_manager")

    def allowed(self, actor):
        def reached_by(*roles):
            grants = [grant for grant in actor.grants if grant.role in roles]
            return {job.id for job in self.jobs if any(self.reaches(actor, grant, job) for grant in grants)}

        hiring = reached_by("recruiter", "hr_admin", "hiring_manager", "department_head")
        reporting = hiring | reached_by("executive")
        others = {each.id: each for each in self.applications if actor.email not in each.candidate.emails}
        applications = {each.id for each in others.values() if each.job_id in hiring}
        panels = [
            each
            for each in self.interviews
            if actor.grants and actor.user_id in self.panels[each.id] and each.application_id in others
        ]
        met = [others[each.application_id] for each in panels]
        candidates = {others[each].candidate_id for each in applications} | {each.candidate_id for each in met}
        sees_the_pool = Grant(Role.RECRUITER) in actor.grants or Grant(Role.HR_ADMIN) in actor.grants
        for candidate in self.candidates if sees_the_pool else []:
            secrets = [each.job.confidential for each in self.applications if each.candidate_id == candidate.id]
            if actor.email not in candidate.emails and not (secrets and all(secrets)):
                candidates.add(candidate.id)
        return {
            Action.VIEW_JOB: reporting | {each.job_id for each in met},
            Action.VIEW_SALARY: reporting,
            Action.VIEW_PIPELINE: hiring,
            Action.VIEW_APPLICATION: applications,
            Action.MOVE_APPLICATION: applications,
            Action.COUNT_APPLICATIONS: {each.id for each in others.values() if each.job_id in reporting},
            Action.VIEW_CANDIDATE: candidates,
            Action.VIEW_INTERVIEW: {e.id for e in self.interviews if e in panels or e.application_id in applications},
            Action.VIEW_NOTE: {
                note.id
                for note in self.notes
                if note.application_id in applications
                or (note.application_id is None and sees_the_pool and note.candidate_id in candidates)
            },
        }


def test_any_mixture_of_grants_follows_the_rules(company):
    rules = Rules()
    users = [getattr(company, user) for user in SEES]
    records = {action: [record.id for record in everything(action)] for action in rules.allowed(users[0])}

    def limit(column):
        return st.sampled_from([None] * 8 + [getattr(job, column) for job in rules.jobs])

    grant = st.builds(Grant, st.sampled_from(Role), limit("brand_id"), limit("department_id"), limit("id"))

    @settings(max_examples=3 * settings().max_examples)
    @given(st.sampled_from(users), st.lists(grant, max_size=4), st.booleans(), st.data())
    def check(user, grants, through_the_assistant, data):
        actor = holding(user.as_assistant(uuid4()) if through_the_assistant else user, *grants)
        expected = rules.allowed(actor)
        assert {
            action: set(iam.permitted(actor, action).values_list("pk", flat=True)) for action in expected
        } == expected

        action = data.draw(st.sampled_from(list(expected)))
        record = data.draw(st.sampled_from(records[action]))
        assert iam.can(actor, action, record) == (record in expected[action])

    check()


def test_an_empty_id_is_no_record_and_not_any_record(shared_company):
    assert iam.can(shared_company.recruiter, Action.VIEW_SALARY)
    assert not iam.can(shared_company.recruiter, Action.VIEW_SALARY, None)
    assert not iam.can(shared_company.admin, Action.CONFIGURE, None)
