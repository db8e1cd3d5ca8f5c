"""Any order of drafting, confirming, approving and undoing moves and assignments keeps the invariants."""

from contextlib import ExitStack, suppress

from django.db import connection
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from backend import tools
from backend.services.chat import proposals
from backend.services.errors import Refusal
from backend.services.platform import iam
from backend.services.platform.iam import Role
from tests.company import Company
from tests.proposals.desk import give_roles, proposing

ROLES = {"recruiter": Role.RECRUITER, "hr_admin": Role.HR_ADMIN}
people = st.sampled_from(list(ROLES))
whom = st.sampled_from(["candidate:Ada", "candidate:Bruno", "candidate:Ada candidate:Bruno"])
commands = st.one_of(
    st.builds("/move {} to_stage:{}".format, whom, st.sampled_from(["Assessment", "Interview", "Offer"])),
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

    def __init__(self, database):
        super().__init__()
        self.closing = ExitStack()
        self.closing.enter_context(database)
        self.company, self.expected = Company(), world()
        self.cards, self.overwritten, self.undone, self.suspended = [], {}, set(), set()

    def teardown(self):
        self.closing.close()

    @initialize(drafts=st.lists(st.tuples(people, commands), min_size=3, max_size=3))
    def start_with_rivals(self, drafts):
        for who, command in drafts:
            self.draft(who, command, asks=False)

    @rule(who=people, command=commands, asks=st.booleans())
    def draft(self, who, command, asks):
        approvers = [f"{other}@example.com" for other in ROLES if asks and other != who]
        self.cards += [
            card
            for card in tools.answer(getattr(self.company, who), proposing(command, approver=approvers)).cards
            if card.kind == "proposal"
        ]

    @rule(pick=st.integers(0, 20), untick=st.booleans())
    def confirm(self, pick, untick):
        for who, actor, card in self._each_person_with(pick):
            lines = [line for step in card.steps for line in step.lines]
            with suppress(Refusal):
                now = proposals.confirm(actor, card.id, left_out=[lines[0].subject] if untick and lines[1:] else None)
                if now.state == "done" and card.id not in self.overwritten:
                    assert who not in self.suspended
                    assert (actor.user_id != card.requester.id) == bool(card.approvals)
                    self._expect(card, [line for line in lines if line.subject not in now.left_out])

    @rule(pick=st.integers(0, 20))
    def undo(self, pick):
        for _, actor, card in self._each_person_with(pick):
            with suppress(Refusal):
                if proposals.undo(actor, card.id).state == "undone" and card.id not in self.undone:
                    self.undone.add(card.id)
                    for key, (before, after) in self.overwritten[card.id].items():
                        assert self.expected[key] == after
                        self.expected[key] = before
                    self.expected = {key: value for key, value in self.expected.items() if value}

    @rule(who=people)
    def suspend_or_restore(self, who):
        self.suspended = set() if self.suspended else {who}
        for each, role in ROLES.items():
            give_roles(getattr(self.company, each), Role.INTERVIEWER if each in self.suspended else role)

    @invariant()
    def only_what_was_confirmed_has_changed(self):
        assert world() == self.expected

    @invariant()
    def each_proposal_was_applied_at_most_once_and_by_a_person(self):
        logged = rows("SELECT subjects[1], actor_kind FROM audit_event WHERE action = 'proposal.confirm'")
        assert sorted(logged) == sorted((pk, "user") for pk in self.overwritten)

    def _each_person_with(self, pick):
        if self.cards:
            card = self.cards[-1 - pick % len(self.cards)]
            yield from ((who, iam.actor_for_email(f"{who}@example.com"), card) for who in ROLES)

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
    examples = settings.default.max_examples // 6  # each needs a database of its own
    run_state_machine_as_test(
        lambda: Office(databases.clone_of(company_template)),
        settings=settings(max_examples=examples, stateful_step_count=25, suppress_health_check=list(HealthCheck)),
    )
