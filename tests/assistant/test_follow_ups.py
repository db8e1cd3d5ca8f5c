"""What a question leans on: earlier turns, the open record and mentions."""

import pytest

from backend.services.chat.conversations.models import Turn
from tests.api.server import Caller, labels
from tests.imports.files import load

NAMESAKES = """\
First Name,Last Name,Email,Location,Job ID,Stage
Maya,Lind,maya.oslo@example.org,Oslo,ENG-1,Screening
Maya,Lind,maya.porto@example.org,Porto,SAL-1,Screening
"""


@pytest.fixture(scope="module")
def recruiter(shared_company):
    load("applications", NAMESAKES)
    return Caller(shared_company.recruiter)


def emails(turn):
    assert turn["outcome"] == "answered", turn["text"]
    return sorted(record["email"] for record in turn["records"])


@pytest.mark.parametrize("question", ["Who is in Screening?", "/applications stage:Screening"])
def test_a_follow_up_narrows_the_last_answer(recruiter, question):
    first = recruiter.ask(question)

    assert labels(first) == ["Ada Abara", "Maya Lind", "Maya Lind"]
    assert emails(recruiter.ask("Only those in Oslo", first)) == ["maya.oslo@example.org"]


def test_a_pronoun_means_the_person_just_discussed(recruiter):
    first = recruiter.ask("Tell me about Ada Abara")

    assert recruiter.ask("What is her email?", first)["text"] == "Ada Abara's email is ada@example.org."


def test_a_pronoun_with_nobody_to_mean_gets_a_question(recruiter):
    assert recruiter.ask("What is her email?")["outcome"] == "clarify"


def test_the_second_one_is_the_second_row(recruiter):
    first = recruiter.ask("/candidates sort:name")

    assert emails(recruiter.ask("Tell me about the second one", first)) == ["bruno@example.org"]


def test_a_clarifying_question_is_answered_by_typing_or_by_choosing(recruiter):
    def asked():
        return recruiter.ask("What is Maya Lind's email?")

    first = asked()
    second = first["cards"][0]["choices"][1]

    assert (first["outcome"], labels(first)) == ("clarify", ["Maya Lind", "Maya Lind"])
    assert emails(recruiter.ask("The one in Porto", first)) == ["maya.porto@example.org"]
    assert emails(recruiter.ask("The second one", asked())) == [second["ref"]["email"]]
    assert emails(recruiter.ask(second["label"], asked(), call=second["call"])) == [second["ref"]["email"]]


def test_a_command_that_lacks_its_subject_is_completed_by_typing_it(recruiter):
    first = recruiter.ask("/candidate fact:email")

    assert recruiter.ask("Ada Abara", first)["text"] == "Ada Abara's email is ada@example.org."


def test_the_open_record_is_what_a_question_is_about(recruiter, shared_company):
    chen = {"type": "candidate", "id": str(shared_company.candidate("Chen").id)}
    job = {"type": "job", "id": str(shared_company.job("ENG-1").id)}

    assert emails(recruiter.ask("What is her email?", screen_context=chen)) == ["chen@example.org"]
    assert "Milo Manager" in recruiter.ask("Who is the hiring manager for this job?", screen_context=job)["text"]


def test_a_mention_picks_one_of_two_namesakes(recruiter):
    options = recruiter.read("/suggestions", q="Maya", kind="candidate")

    assert len(options) == 2
    for ref in (option["ref"] for option in options):
        assert emails(recruiter.ask("Tell me about @Maya Lind", mentions=[ref])) == [ref["email"]]


@pytest.mark.parametrize(
    "arguments", [{"exclude": None}, {"exclude": "x"}, {"candidate": 7}, {"experience": None}], ids=str
)
@pytest.mark.parametrize("question", ["Only those in Oslo with over 5 years of experience", "What is her email?"])
def test_a_conversation_survives_a_call_with_odd_arguments(recruiter, arguments, question):
    first = recruiter.ask("Go", call={"tool": "find_applications", "arguments": arguments})

    assert recruiter.ask(question, first)["conversation_id"] == first["conversation_id"]


def test_narrowing_by_a_second_period_asks_and_does_not_widen(recruiter):
    first = recruiter.ask('/applications period:"January 2025"')

    assert recruiter.ask("Only those who applied since 10 January 2025", first)["outcome"] == "clarify"


def test_a_declined_request_is_recorded_against_the_candidate_it_names(recruiter, shared_company):
    turn = recruiter.ask("Does Ada Abara have a driving licence?")

    assert turn["outcome"] == "unsupported"
    assert Turn.objects.get(pk=turn["id"]).candidate_ids == [shared_company.candidate("Ada").pk]


@pytest.mark.parametrize(
    ("command", "name", "follow_up"),
    [
        ('/draft-job job_title:"QA Engineer" department:Engineering location:Berlin', "QA Engineer", "publish it"),
        (
            '/add-candidate name:"Mira Okafor" email:mira@example.org job:ENG-1',
            "Mira Okafor",
            "book her with Ivo next Tuesday at 10",
        ),
    ],
)
def test_a_record_that_was_just_created_is_linked_and_is_what_a_pronoun_means(recruiter, command, name, follow_up):
    turn = recruiter.ask(command)
    (draft,) = turn["cards"]
    assert draft["steps"][0]["lines"][0]["ref"] is None

    done = recruiter.post(f"/api/v1/proposals/{draft['id']}/confirm", json={}).json()

    assert done["steps"][0]["lines"][0]["ref"]["label"] == name
    following = recruiter.ask(follow_up, turn)
    assert (following["outcome"], labels(following)) == ("proposed", [name]), following["text"]
