"""Any order of drafting, confirming, approving and undoing moves and assignments keeps the invariants."""

from contextlib import ExitStack, suppress

from django.db import connection
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    consumes,
    invariant,
    multiple,
    rule,
    run_state_machine_as_test,
)

from backend import tools
from backend.services.chat import proposals
from backend.services.errors import Refusal
from backend.services.hiring import applications
from backend.services.platform.iam import Role
from tests.company import Company
from tests.proposals.desk import give_roles, proposing

ROLES = {"recruiter": Role.RECRUITER, "hr_admin": Role.HR_ADMIN}
people = st.sampled_from(list(ROLES))
whom = st.sampled_from(["candidate:Ada", "candidate:Bruno candidate:Ada"])
stages = st.sampled_from(["Assessment", "Interview", "Offer"])
commands = st.one_of(
    st.builds("/move {} to_stage:{}".format, whom, stages),
    st.builds("/reject {} because:Position filled".format, whom),
    st.builds("/reopen {}".format, whom),
    st.builds(
        "/assign {} joining:{} seat:recruiter".format,
        st.sampled_from(["job:ENG-1", "candidate:Ada"]),
        st.sampled_from(["Rita", "Hana"]),
    ),
)


def rows(query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchall()


def world():
    """Each record's stage, status and recruiter, under the labels that cards give them."""
    standings = rows("SELECT a.id, s.name, a.status FROM application a JOIN stage s ON s.id = a.stage_id")
    seats = rows("""
        SELECT record, name FROM (
            SELECT job_id AS record, user_id, seat, ended_at FROM job_assignment
            UNION ALL SELECT application_id, user_id, seat, ended_at FROM application_assignment
        ) seats JOIN staff_user u ON u.id = user_id WHERE seat = 'recruiter' AND ended_at IS NULL
    """)
    assert len(seats) == len(dict(seats)), "two recruiters at once"
    facts = {
        (pk, label): value for pk, *held in standings for label, value in zip(("Stage", "Status"), held, strict=True)
    }
    return facts | {(pk, "Recruiter"): name for pk, name in seats}


class Office(RuleBasedStateMachine):
    """The records are at all times what the confirmed cards said that they would be, and nothing else."""

    cards, confirmed = Bundle("cards"), Bundle("confirmed")

    def __init__(self, database):
        super().__init__()
        self.closing = ExitStack()
        self.closing.enter_context(database)
        self.company, self.expected = Company(), world()
        self.overwritten, self.undone = {}, set()

    def teardown(self):
        self.closing.close()

    @rule(
        target=cards, drafts=st.lists(st.tuples(people, commands, st.booleans()), min_size=2, max_size=3, unique=True)
    )
    def draft_rivals(self, drafts):
        drafted = []
        for who, command, asks in drafts:
            approvers = [f"{other}@example.com" for other in ROLES if asks and other != who]
            drafted += tools.answer(getattr(self.company, who), proposing(command, approver=approvers)).cards
        return multiple(*(card for card in drafted if card.kind == "proposal"))

    @rule(target=confirmed, card=consumes(cards), untick=st.booleans(), demoted=st.none() | people)
    def confirm(self, card, untick, demoted):
        lines = [line for step in card.steps for line in step.lines]
        if demoted:
            give_roles(getattr(self.company, demoted), Role.INTERVIEWER)
        for who in [*ROLES] * 2:
            actor = getattr(self.company, who)
            with suppress(Refusal):
                now = proposals.confirm(actor, card.id, left_out=[lines[0].subject] if untick and lines[1:] else None)
                if now.state == "done" and card.id not in self.overwritten:
                    assert who != demoted
                    assert (actor.user_id != card.requester.id) == bool(card.approvals)
                    self._expect(card, [line for line in lines if line.subject not in now.left_out])
        if demoted:
            give_roles(getattr(self.company, demoted), ROLES[demoted])
        return card

    @rule(card=confirmed)
    def undo(self, card):
        for who in ROLES:
            with suppress(Refusal):
                if proposals.undo(getattr(self.company, who), card.id).state == "undone" and card.id not in self.undone:
                    self.undone.add(card.id)
                    for key, (before, after) in self.overwritten[card.id].items():
                        assert self.expected.pop(key) == after, "a later change was overwritten"
                        self.expected |= {key: before} if before else {}

    @rule(card=confirmed)
    def confirm_again(self, card):
        self.confirm(card, untick=False, demoted=None)

    @rule(who=people, stage=stages)
    def move_without_a_card(self, who, stage):
        ada = self.company.application("Ada", "ENG-1").id
        with suppress(Refusal):
            applications.Move(subjects=[ada], to=stage).apply(getattr(self.company, who))
            self.expected[ada, "Stage"] = stage

    @invariant()
    def only_what_was_confirmed_has_changed(self):
        assert world() == self.expected

    @invariant()
    def each_proposal_was_applied_at_most_once_and_by_a_person(self):
        logged = rows("SELECT subjects[1], actor_kind FROM audit_event WHERE action = 'proposal.confirm'")
        assert sorted(logged) == sorted((pk, "user") for pk in self.overwritten)

    def _expect(self, card, lines):
        self.overwritten[card.id] = {}
        for line in lines:
            for change in line.changes:
                if change.label in ("Stage", "Status", "Recruiter"):
                    key = (line.ref.id, change.label)
                    before = self.expected.get(key)
                    assert before in (change.before, None), "a stale card was applied"
                    self.overwritten[card.id][key] = (before, change.after)
                    self.expected[key] = change.after


def test_the_records_are_always_what_the_confirmed_cards_said(databases, company_template):
    examples = settings.default.max_examples // 10  # each needs a database of its own
    run_state_machine_as_test(
        lambda: Office(databases.clone_of(company_template)),
        settings=settings(max_examples=examples, stateful_step_count=30, suppress_health_check=list(HealthCheck)),
    )
