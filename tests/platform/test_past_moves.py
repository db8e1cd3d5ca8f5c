from datetime import UTC, datetime

import pytest

from backend.services.errors import Denied, Invalid
from backend.services.hiring import applications, pipeline
from backend.services.hiring.applications import ApplicationStatus, PastMove
from backend.services.platform import iam


def april(day, year=2025):
    return datetime(year, 4, day, tzinfo=UTC)


def history(application):
    return list(application.history.order_by("id").values_list("stage__name", "status", "occurred_at", "user"))[1:]


@pytest.fixture
def stage(db):
    return {stage.name: stage.id for stage in pipeline.stages()}


def test_moves_enter_the_history_in_order_with_their_dates_and_their_maker(company, stage):
    ada, rita = company.application("Ada", "ENG-1"), company.recruiter

    applications.record_past_moves(
        rita,
        [
            PastMove(ada.id, april(9), stage["Interview"], ApplicationStatus.REJECTED, "Too junior"),
            PastMove(ada.id, april(1), stage["Interview"]),
        ],
    )

    assert history(ada) == [
        ("Interview", "active", april(1), rita.user_id),
        ("Interview", "rejected", april(9), rita.user_id),
    ]
    ada.refresh_from_db()
    assert (ada.stage_since, ada.ended_at, ada.rejection_reason.name) == (april(1), april(9), "Too junior")


@pytest.mark.parametrize(
    ("name", "ref", "at", "refusal"),
    [
        ("Dara", "SECRET-1", april(1), Denied),
        ("Rita", "ENG-2", april(1), Denied),
        ("Chen", "ENG-1", april(1), Invalid),
        ("Bruno", "ENG-2", april(1, 2999), Invalid),
    ],
)
def test_one_bad_move_stops_them_all(company, stage, name, ref, at, refusal):
    ada = company.application("Ada", "ENG-1")
    moves = [
        PastMove(ada.id, april(1), stage["Offer"]),
        PastMove(company.application(name, ref).id, at, stage["Offer"]),
    ]

    with pytest.raises(refusal):
        applications.record_past_moves(company.recruiter, moves)
    assert history(ada) == []


def test_a_nested_service_hands_the_transaction_back_to_the_outer_actor(company, stage):
    ada = company.application("Ada", "ENG-1")

    with iam.acting(company.recruiter):
        with iam.acting(company.hr_admin):
            pass
        ada.stage_id = stage["Offer"]
        ada.save(update_fields=["stage"])

    assert ada.history.latest("id").user_id == company.recruiter.user_id
