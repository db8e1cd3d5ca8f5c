"""Each step is previewed against the present, so one must not build on, or write over, an earlier one unseen."""

import pytest

from backend.services.chat import proposals
from backend.services.errors import Invalid
from tests.proposals.desk import draft, stages, told

BOOK_ADA = "/schedule Ada interviewer:Ivo day:next Tuesday time:10am"


def do(actor, *commands):
    return proposals.confirm(actor, draft(actor, *commands).id)


def test_a_step_forward_cannot_follow_a_move_and_hire_someone_unseen(company):
    rita = company.recruiter
    with pytest.raises(Invalid, match="cannot be taken together"):
        do(rita, "/move Ada to_stage:Offer", "/move Ada direction:next")
    do(rita, "/move Ada to_stage:Offer", "/move Bruno direction:next")
    assert stages(company) == ("Offer", "Screening")


def test_a_second_rearrangement_cannot_put_the_first_back(company):
    rita = company.recruiter
    do(rita, BOOK_ADA)
    with pytest.raises(Invalid, match="cannot be taken together"):
        do(rita, "/reschedule Ada time:2pm", "/reschedule Ada joining:Milo")


def test_a_second_correction_cannot_drop_what_the_first_added(company):
    rita = company.recruiter
    with pytest.raises(Invalid, match="cannot be taken together"):
        do(rita, "/edit-candidate Ada skills:Java", "/edit-candidate Ada skills:Rust")
    assert do(rita, "/edit-candidate Ada skills:Java", "/edit-candidate Ada location:Berlin").state == "done"


def test_edits_of_each_end_of_a_salary_add_up(company):
    do(company.recruiter, "/edit-job ENG-1 salary_min:50k", "/edit-job ENG-1 salary_max:70k")
    version = company.job("ENG-1").version
    assert (version.salary_min, version.salary_max) == (50_000, 70_000)


def test_two_bookings_cannot_clash_with_each_other_unseen(company):
    rita, bruno = company.recruiter, BOOK_ADA.replace("Ada", "Bruno")
    with pytest.raises(Invalid, match="cannot be taken together"):
        do(rita, BOOK_ADA, bruno)
    assert (
        do(rita, BOOK_ADA, bruno.replace("10am", "11am"), BOOK_ADA.replace("Ada", "Chen").replace("Ivo", "Sam")).state
        == "done"
    )


@pytest.mark.parametrize(("verb", "status"), [("reject", "rejected"), ("withdraw", "withdrawn")])
def test_ending_an_application_and_cancelling_its_interview_is_one_proposal(company, verb, status):
    rita, end = company.recruiter, f"/{verb} Ada because:Salary"

    def standing():
        application = company.application("Ada", "ENG-1")
        return application.status, application.interviews.latest("starts_at").status

    do(rita, BOOK_ADA)
    with pytest.raises(Invalid, match="cannot be taken together"):
        do(rita, end, "/reschedule Ada time:2pm")

    card = do(rita, end, "/cancel-interview Ada because:Sorry")

    assert standing() == (status, "cancelled")
    assert ["Sorry" in text for text in told(company.interviewer) if "cancelled" in text] == [True]
    proposals.undo(rita, card.id)
    assert standing() == ("active", "scheduled")
