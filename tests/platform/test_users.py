"""Users, their roles, and the tokens and links that let them in."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from backend.services.errors import Denied, Invalid, NotFound
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Grant, Role

FOUNDER = {"name": "Fay Founder", "email": "Fay@Example.com", "time_zone": "Asia/Tokyo", "password": "long and odd 71"}


def user(name, *roles):
    iam.add_user(SYSTEM, name=name, email=f"{name}@example.com", grants=[Grant(role) for role in roles])
    return iam.actor_for_email(f"{name}@example.com")


def deactivate(actor, target):
    iam.update_user(actor, target.user_id, name=target.name, email=target.email, time_zone="UTC", is_active=False)


def secret_of(link):
    return link.rpartition("/")[2]


@pytest.fixture
def race(owner):
    """Starts `second` while `first` is done but not committed, and gives the refusal that it meets, if any."""

    def on_its_own_connection(attempt):
        with closing(connection):
            attempt()

    def run(first, second):
        with ThreadPoolExecutor(1) as thread, iam.acting(SYSTEM):
            first()
            rival = thread.submit(on_its_own_connection, second)
            while not (rival.done() or owner.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount):
                wait([rival], timeout=0.01)
        return rival.exception()

    return run


@pytest.fixture
def admin(db):
    return user("admin", Role.ADMIN)


@pytest.fixture
def hana(db):
    return user("hana", Role.HR_ADMIN)


def test_only_an_admin_manages_users(admin, hana):
    for attempt in (
        lambda: iam.add_user(hana, name="New", email="new@example.com"),
        lambda: iam.set_grants(hana, hana.user_id, [Grant(Role.ADMIN)]),
        lambda: iam.sign_in_link(hana, admin.email),
        lambda: deactivate(hana, admin),
    ):
        with pytest.raises(Denied):
            attempt()


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"email": "nobody"}, "not an email address"),
        ({"email": " ADMIN@example.com"}, "Another user has"),
        ({"name": " "}, "needs a name"),
        ({"name": "x" * 201}, "needs a name"),
        ({"time_zone": "Mars/Olympus"}, "not a time zone"),
    ],
)
def test_a_bad_user_is_refused_with_the_cause(admin, wrong, message):
    with pytest.raises(Invalid, match=message):
        iam.add_user(admin, **{"name": "New", "email": "new@example.com"} | wrong)


def test_an_unknown_user_is_not_found(admin):
    with pytest.raises(NotFound):
        iam.set_grants(admin, uuid4(), [Grant(Role.RECRUITER)])


def test_changing_roles_logs_only_the_difference(admin, hana, owner):
    iam.set_grants(admin, hana.user_id, [Grant(Role.HR_ADMIN), Grant(Role.EXECUTIVE)])
    iam.set_grants(admin, hana.user_id, [Grant(Role.EXECUTIVE)])

    assert iam.actor_for_email(hana.email).grants == {Grant(Role.EXECUTIVE)}
    events = owner.execute("SELECT action, detail FROM audit_event WHERE user_id = %s ORDER BY id", [admin.user_id])
    assert events.fetchall() == [("role.grant", {"role": "executive"}), ("role.revoke", {"role": "hr_admin"})]


def test_an_admin_cannot_grant_a_role_on_a_confidential_job_hidden_from_them(company):
    iam.set_grants(company.admin, company.executive.user_id, [Grant(Role.RECRUITER, job_id=company.job("ENG-1").id)])

    with pytest.raises(Denied):
        iam.set_grants(
            company.admin, company.executive.user_id, [Grant(Role.RECRUITER, job_id=company.job("SECRET-1").id)]
        )


def test_the_last_admin_stays_until_there_is_another(admin):
    with pytest.raises(Invalid, match="only admin"):
        iam.set_grants(admin, admin.user_id, [])
    with pytest.raises(Invalid, match="only admin"):
        deactivate(admin, admin)

    user("successor", Role.ADMIN)
    deactivate(admin, admin)
    assert iam.find_actor(pk=admin.user_id) is None


def test_two_admins_cannot_remove_each_other_at_once(admin, race):
    other = user("other", Role.ADMIN)

    refusal = race(lambda: deactivate(admin, other), lambda: iam.set_grants(other, admin.user_id, []))

    assert "only admin" in str(refusal)


def test_a_token_works_until_it_is_revoked_and_is_never_stored(hana, owner):
    token = iam.issue_token(hana, name="Script")

    assert iam.actor_for_token(token.secret) == hana
    assert iam.actor_for_token(token.secret[:-1]) is None
    assert iam.own_tokens(hana)[0].last_used_at
    assert token.secret not in str(owner.execute("SELECT * FROM api_token, audit_event").fetchall())

    iam.revoke_token(hana, token.id)
    assert iam.actor_for_token(token.secret) is None
    assert iam.own_tokens(hana) == []


def test_a_token_needs_a_name_that_fits(hana):
    for name in (" ", "x" * 101):
        with pytest.raises(Invalid):
            iam.issue_token(hana, name=name)


def test_a_token_follows_its_owners_roles_and_dies_with_their_account(admin, hana):
    secret = iam.issue_token(hana, name="Script").secret

    iam.set_grants(admin, hana.user_id, [])
    assert not iam.can(iam.actor_for_token(secret), Action.IMPORT)
    deactivate(admin, hana)
    assert iam.actor_for_token(secret) is None


def test_only_an_admin_revokes_someone_elses_token(admin, hana):
    with pytest.raises(NotFound):
        iam.revoke_token(hana, iam.issue_token(admin, name="Script").id)

    token = iam.issue_token(hana, name="Script")
    iam.revoke_token(admin, token.id)
    assert iam.actor_for_token(token.secret) is None


def test_a_link_works_once_and_spends_the_users_other_links(admin, hana):
    first, second = (secret_of(iam.sign_in_link(admin, hana.email)) for _ in range(2))
    someone_elses = secret_of(iam.sign_in_link(admin, admin.email))

    assert iam.redeem_link(first) == hana.user_id
    for spent in (first, second, "made-up"):
        with pytest.raises(NotFound):
            iam.redeem_link(spent)
    assert iam.link_holder(someone_elses) == admin


def test_a_link_opened_twice_at_once_works_once(admin, hana, race):
    secret = secret_of(iam.sign_in_link(admin, hana.email))

    assert isinstance(race(lambda: iam.redeem_link(secret), lambda: iam.redeem_link(secret)), NotFound)


def test_a_link_dies_after_a_week_or_with_the_account(admin, hana):
    secret = secret_of(iam.sign_in_link(admin, hana.email))

    with time_machine.travel(timezone.now() + timedelta(days=6, hours=23)):
        assert iam.link_holder(secret) == hana
    with time_machine.travel(timezone.now() + timedelta(days=7, hours=1)):
        assert iam.link_holder(secret) is None
    deactivate(admin, hana)
    assert iam.link_holder(secret) is None


def test_there_is_only_one_first_admin(race):
    secret = secret_of(iam.setup_link())

    refusal = race(
        lambda: iam.create_first_admin(secret, **FOUNDER),
        lambda: iam.create_first_admin(secret, **FOUNDER | {"email": "rival@example.com"}),
    )

    assert isinstance(refusal, NotFound)
    assert iam.setup_link() is None


def test_the_setup_link_must_be_genuine_and_fresh(db):
    secret = secret_of(iam.setup_link())

    with pytest.raises(NotFound):
        iam.create_first_admin(secret + "x", **FOUNDER)
    with time_machine.travel(timezone.now() + timedelta(days=8)), pytest.raises(NotFound):
        iam.create_first_admin(secret, **FOUNDER)


def test_an_imported_user_who_becomes_the_first_admin_keeps_their_roles(db):
    fay = user("fay", Role.EXECUTIVE)

    assert iam.create_first_admin(secret_of(iam.setup_link()), **FOUNDER) == fay.user_id
    assert {grant.role for grant in iam.actor_for_email(fay.email).grants} == {"executive", "admin", "hr_admin"}
