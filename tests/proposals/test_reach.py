"""A proposal shows and touches no more than it was meant to."""

from backend import tools
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.platform import iam
from backend.services.platform.iam import Action
from tests.proposals.desk import draft, told


def test_an_approver_is_not_shown_the_filters_which_may_name_what_is_hidden(company):
    hana = company.hr_admin
    card = draft(hana, "/move stage:Interview -job:SECRET-1 -job:ENG-2 to_stage:Offer", approver=["Sam"])
    assert "SECRET-1" in proposals.confirm(hana, card.id).model_dump_json()
    assert "SECRET-1" not in proposals.get(company.sales_recruiter, card.id).model_dump_json()


def test_undoing_a_booking_takes_a_confidential_job_out_of_the_panels_sight(company):
    hana, ivo = company.hr_admin, company.interviewer

    def sees():
        return (
            iam.can(ivo, Action.VIEW_JOB, company.job("SECRET-1").id),
            iam.can(ivo, Action.VIEW_CANDIDATE, company.candidate("Dara").id),
            any("Dara" in text for text in told(ivo)),
        )

    booked = proposals.confirm(hana, draft(hana, "/schedule Dara interviewer:Ivo day:next Tuesday time:10am").id)
    assert sees() == (True, True, True)
    proposals.undo(hana, booked.id)
    assert sees() == (False, False, False)
    assert "cancelled an interview on Tuesday" in told(ivo)[0]


def test_ids_narrow_a_filter_even_when_nobody_is_named(company):
    rita, chen = company.recruiter, company.application("Chen", "SAL-1")

    def lines(tool, **arguments):
        return tools.run(rita, Call(tool=tool, arguments={"job": "SAL-1", **arguments})).cards[0].steps[0].lines

    assert [line.subject for line in lines("withdraw_applications", application=[str(chen.id)])] == [chen.id]
    proposals.confirm(rita, draft(rita, "/schedule job:SAL-1 interviewer:Ivo day:next Tuesday time:10am").id)
    first, _ = lines("cancel_interviews")
    assert lines("cancel_interviews", interview=[str(first.subject)]) == [first]


def test_an_approved_note_is_its_writers_and_not_the_approvers(company):
    rita, hana = company.recruiter, company.hr_admin
    card = proposals.confirm(rita, draft(rita, "/note Ada note:Ask @Milo", approver=["Hana"]).id)
    proposals.confirm(hana, card.id)
    assert iam.permitted(rita, Action.VIEW_NOTE).get(body="Ask @Milo").author_id == rita.user_id
    assert told(company.hiring_manager) == ["Rita Recruiter mentioned you in a note on Ada Abara."]
