"""The socket, against the real web application."""

import json
from contextlib import contextmanager
from socket import create_connection

import pytest
from django.conf import settings
from django.db import transaction
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from backend import tools
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.platform import iam, notifications
from backend.services.platform.iam import SYSTEM
from tests.api.server import address
from tests.company import browser_of
from tests.installation import PATIENCE_SECONDS, eventually

LISTENING = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN live' AND state = 'idle'"


@pytest.fixture(autouse=True)
def listening(company, owner):
    address()
    eventually(lambda: owner.execute(f"SELECT 1 {LISTENING}").fetchone())


def socket(headers, **options):
    return connect(f"{address().replace('http', 'ws')}/api/v1/live", additional_headers=headers, proxy=None, **options)


def token_of(actor):
    return {"Authorization": f"Bearer {iam.issue_token(actor, name='Tests').secret}"}


def session_of(actor):
    return {"Cookie": f"{settings.SESSION_COOKIE_NAME}={browser_of(actor).session.session_key}"}


def heard(live):
    return json.loads(live.recv(PATIENCE_SECONDS))


@contextmanager
def closed_as_signed_out(live):
    yield
    with pytest.raises(ConnectionClosed) as closed:
        live.recv(10)
    assert closed.value.rcvd.code == 4401


def test_only_the_person_told_hears_and_only_of_what_was_committed(company):
    rita, milo = company.recruiter, company.hiring_manager
    with socket(token_of(rita)) as hers, socket(session_of(milo), origin=address()) as his:
        with iam.acting(SYSTEM):
            notifications.notify(SYSTEM, [milo.user_id], "task", "Never mind.")
            transaction.set_rollback(True)
        notifications.notify(SYSTEM, [rita.user_id], "task", "Call Ada.")
        notifications.announce([milo.user_id], "proposals")

        assert heard(hers) == {"changed": "notifications"}
        assert heard(his) == {"changed": "proposals"}


def test_strangers_other_sites_and_other_host_names_are_turned_away(company):
    session = session_of(company.recruiter)
    for headers, origin in [({}, None), ({"Authorization": "Bearer wrong"}, None), (session, "http://other.example")]:
        with pytest.raises(InvalidStatus, match="403"):
            socket(headers, origin=origin)

    port = int(address().rpartition(":")[2])
    with create_connection(("127.0.0.1", port)) as ours, pytest.raises(InvalidStatus, match="403"):
        connect("ws://other.example/api/v1/live", sock=ours, additional_headers=session, proxy=None)


def test_it_closes_when_the_token_is_revoked_or_the_user_deactivated(company):
    rita = company.recruiter
    with socket(token_of(rita)) as by_token, socket(session_of(rita)) as by_session:
        with closed_as_signed_out(by_token):
            iam.revoke_token(rita, iam.own_tokens(rita)[0].id)
        notifications.announce([rita.user_id], "worklist")
        assert heard(by_session) == {"changed": "worklist"}

        with closed_as_signed_out(by_session):
            iam.update_user(SYSTEM, rita.user_id, name=rita.name, email=rita.email, time_zone="UTC", is_active=False)


def test_after_losing_the_database_it_has_clients_fetch_everything_and_carries_on(company, owner):
    with socket(token_of(company.recruiter)) as live:
        owner.execute(f"SELECT pg_terminate_backend(pid) {LISTENING}")
        assert {heard(live)["changed"] for _ in notifications.FEEDS} == set(notifications.FEEDS)

        notifications.announce([company.recruiter.user_id], "worklist")
        assert heard(live) == {"changed": "worklist"}


def test_a_request_for_approval_reaches_the_approvers_browser_even_with_its_topic_turned_off(company):
    rita, milo = company.recruiter, company.hiring_manager
    move = {"tool": "move_applications", "arguments": {"candidate": ["Ada Abara"], "to_stage": "Offer"}}
    (draft,) = tools.run(rita, Call(tool="propose", arguments={"steps": [move], "approver": [milo.name]})).cards
    notifications.set_preferences(milo, notifications.Preferences(approval=False))
    with socket(token_of(milo)) as live:
        proposals.confirm(rita, draft.id)
        assert {heard(live)["changed"] for _ in range(2)} == {"proposals", "worklist"}

    assert notifications.recent(milo).count == 0
    assert browser_of(milo).get("/api/v1/worklist").json()["groups"][0]["items"][0]["id"] == str(draft.id)
