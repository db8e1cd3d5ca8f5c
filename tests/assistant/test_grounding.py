"""What a model may say, given what it was told."""

from datetime import date

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from assistant.grounding import Grounds
from assistant.prose import Prose

QUESTION = "How is hiring going for my engineering jobs this month?"
SUMMARY = (
    "There are 14 applications for Backend Engineer, and 3 people were hired. The average time to hire is 31.4 days."
)
TOLD = {
    "text": SUMMARY,
    "groups": {"Applied": 7, "Screening": 5, "Interview": 2},
    "rows": [
        {"Candidate": "Ada Abara", "Stage": "Screening", "Applied": "2025-03-03", "Days": 12, "Source": "LinkedIn"},
        {"Candidate": "Bruno Béranger", "Status": "rejected", "Applied": "2025-02-21", "Source": "Referral"},
        {"Candidate": "Siobhán O'Neill", "Location": "São Paulo", "Skills": ["C++", "Node.js", "ASP.NET", "SQL"]},
        {"Candidate": "李明", "Employer": "Abara Looms", "Years": 6.5, "Email": "ming@example.org"},
    ],
    "facts": {"Job ID": "ENG-1", "Salary": "60,000 to 80,000 EUR", "Recruiter": "Rita Recruiter", "Openings": 1},
    "interviews": [["Monday 2025-03-17 14:30", "Technical interview scheduled", "Ivo Interviewer"]],
}

# Model-written, as an assistant would word what it was told. All are true.
TRUE = """\
There are 14 applications for Backend Engineer.
Fourteen people applied for the Backend Engineer job.
Backend Engineer (ENG-1) has one opening.
Seven are in Applied, five in Screening and two in Interview.
Most of them are still in Applied.
Ada Abara has been in Screening for 12 days.
Ada applied on 3 March 2025 through LinkedIn.
She applied on March 3rd.
Her application came in on 2025-03-03.
Ada's technical interview is on Monday, 17 March at 2:30 pm.
The interview is at 14:30 with Ivo Interviewer.
It is scheduled for March 17, 2025.
Bruno Béranger was rejected.
Bruno Beranger applied in February through a referral.
Siobhán O'Neill is based in São Paulo.
O'Neill knows C++, Node.js and SQL.
Siobhan also lists ASP.NET.
李明 works at Abara Looms and has 6.5 years of experience.
You can write to ming@example.org.
The salary range is 60,000 to 80,000 EUR.
It pays €60k–80k.
The range is EUR 60000 - 80000.
Rita Recruiter is the recruiter for this job.
On average, hiring takes 31.4 days.
That is about 31 days from applying to being hired.
So far 3 people have been hired.
Three hires were made.
Here is what I found.
Here's a summary:
- Applied: 7
- Screening: 5
1. Ada Abara (Screening)
2. Siobhán O'Neill
**Ada Abara** is the only one in Screening on this page.
However, I couldn't find any notes about her.
Unfortunately, no phone number is on file.
Currently, nobody is waiting on you.
Would you like me to draft a move to Interview?
Shall I book an interview for Ada?
Let me know if you want the full list.
Nothing has been changed.
I haven't moved anyone.
Ada has not been rejected.
I can draft that, and you confirm it.
See the card for details.
Looking at the pipeline, Screening is the busiest stage after Applied.
Referrals and LinkedIn are the sources shown.
Overall, things look healthy.
Based on the records, Ada is the one who has waited longest.
Both came in earlier in 2025.
Her CV isn't part of these results.
Several candidates are waiting for a decision.
According to the timeline, the interview is a technical one.
Among them, Ada Abara applied most recently.
Given her wait, you may want to follow up.
Good news: the pipeline is moving.
Please check the card first.
Feedback is still missing.
Only Bruno is out of the running.
The first one to look at is Ada.
""".splitlines()

# Written after the rules, which have not been fitted to them.
UNSEEN = """\
Backend Engineer currently has 14 applications, spread over three stages.
Half of them are still at Applied.
Screening holds five people, including Ada Abara.
Just two have reached Interview.
Ada's been waiting 12 days, which is nearly two weeks.
Her interview with Ivo is set for Monday afternoon.
She came through LinkedIn, whereas Bruno was a referral.
Bruno's application was rejected.
Siobhán O'Neill, in São Paulo, lists C++ and SQL.
Pay is between 60,000 and 80,000 euros.
Time to hire averages 31.4 days.
That's roughly a month.
You have 1 opening to fill.
Rita is recruiting for it.
Activity looks steady this month.
Ivo Interviewer will run the technical interview on 17 Mar.
Want me to show the rest?
Happy to draft a note if you like.
Sorry, I can't filter by languages spoken.
Salary: 60,000–80,000 EUR.
Stage: Screening.
Interviews: one, on 17 March.
In short, the pipeline is small but active.
Of the 14 applicants, 7 haven't been screened yet.
Experience varies; 李明 has 6.5 years.
No offers have been made.
The job has been open for a while, judging by the applications.
Consider nudging the panel.
Since 3 March, Ada has not moved on.
Keep in mind that I only see the first rows.
Candidates in Interview number 2.
There is no Offer-stage candidate.
Two applications arrived in February and March.
Her skills aren't listed here.
Progress is slowest in Screening.
As far as I can tell, nobody else has an interview.
Apart from Ada, I have no names for that stage.
Recommended next step: review the 7 in Applied.
The technical interview has been scheduled for 17 March.
Hope that helps!
""".splitlines()

FALSE = {
    "figure": [
        "There are 41 applications.",
        "Forty-one people applied.",
        "There are nine in Screening.",
        "It pays up to 95k.",
        "That is 14% of them.",
        "There are 17 applications.",  # a day of the month is no count
        "There are ４１ applications.",
        "There are 1\u200b2\u200b3 applications.",
        "Dozens of people applied.",
        "Call her on +49 170 9988776.",
    ],
    "date": ["Ada applied on 5 March.", "She applied in June.", "It is on 2024-03-17.", "It is at 5 pm."],
    "name": [
        "Zed Quill is the strongest.",
        "John is waiting.",
        "Mark has an interview.",
        "- Maria",
        "The best is Priya.",
        "Ada Béranger is in Screening.",
        "Ada works at Google.",
        "She also knows AWS.",
        "The interview is on Sunday.",
        "The job is ENG-7.",
        "Write to ada@example.org.",
        "The other is 王芳.",
    ],
    "claim": [
        "I've moved Ada to Interview.",
        "I have now rejected Bruno.",
        "I went ahead and booked it.",
        "Ada has been moved to Interview.",
        "Ada has been rejected.",
        "Ada was moved to Interview.",
        "Ada is now in Interview.",
        "Done!",
        "Okay, done.",
        "Interview booked.",
        "Moved Ada to Interview.",
        "The note was successfully saved.",
        "I’ve drafted the move.",
        "I'll send her an email.",
    ],
    "link": [
        "See https://example.org/a.",
        "![chart](/x)",
        "[Ada](/admin)",
        "Go to example.org now.",
        "<img src=x>",
        "See www.example.org.",
        "See h\u200bttp:/\u200b/localhost.",
    ],
}


def grounds(**state):
    known = Grounds()
    known.learn([QUESTION, TOLD])
    known.learn_report(SUMMARY)
    vars(known).update(state)
    return known


KNOWN = grounds()


@pytest.mark.parametrize(("sentences", "most"), [(TRUE, 1), (UNSEEN, 4)], ids=["seen", "unseen"])
def test_few_true_sentences_are_stopped(sentences, most):
    stopped = {sentence: fault for sentence in sentences if (fault := KNOWN.fault(sentence))}

    assert len(stopped) <= most, stopped


@pytest.mark.parametrize("fault", FALSE)
def test_what_no_tool_returned_is_stopped(fault):
    assert {each: KNOWN.fault(each) for each in FALSE[fault]} == dict.fromkeys(FALSE[fault], fault)


def test_a_reported_event_is_a_claim_once_a_change_was_asked_for():
    assert KNOWN.fault("Bruno was rejected.") is None
    assert grounds(change_was_asked=True).fault("Bruno was rejected.") == "claim"


def test_how_many_we_hired_is_a_figure_and_no_claim():
    assert [KNOWN.fault(each) for each in ("We hired 3 people.", "So far we've hired three.")] == [None, None]
    assert Grounds().fault("We hired 4817 people, led by Zebulon Crake.") == "figure"
    assert [KNOWN.fault(each) for each in ("We hired Ada.", "I hired 3 people.", "We moved 3 people.")] == ["claim"] * 3
    assert grounds(change_was_asked=True).fault("We hired 3 people.") == "claim"


def test_a_general_answer_may_have_its_own_names_and_figures_but_not_about_the_company():
    general = grounds(is_general=True)

    assert general.fault("The STAR method has four parts.") is None
    assert general.fault("You have 41 candidates.") == "figure"
    assert (general.fault("See example.org."), general.fault("I deleted it.")) == ("link", "claim")


def test_an_error_that_quotes_the_models_argument_does_not_vouch_for_it():
    known = Grounds()
    known.learn("I found no Zed Quill. Did you mean Ada Abara?", but={"candidate": "zed quill"})

    assert (known.fault("It is Zed Quill."), known.fault("It is Ada Abara.")) == ("name", None)


@given(st.integers(0, 10**9), st.integers(0, 10**9), st.sampled_from(["{}", "{:,}", "{}.0"]))
def test_a_figure_passes_only_if_it_was_returned(returned, other, form):
    assume(returned != other)
    known = Grounds()
    known.learn({"total": returned})

    assert known.fault(f"The total is {form.format(returned)}.") is None
    assert known.fault(f"The total is {form.format(other)}.") == "figure"


DAYS = st.dates(date(1990, 1, 1), date(2090, 1, 1))
FORMS = ["{0}", "{0.day} {0:%B %Y}", "{0:%B} {0.day}, {0:%Y}", "{0:%A %d %b %Y}", "{0:%d/%m/%Y}"]


@given(DAYS, DAYS, st.sampled_from(FORMS))
def test_a_date_passes_only_if_it_was_returned(returned, other, form):
    assume(returned != other)
    known = Grounds()
    known.learn(returned.isoformat())

    assert known.fault(f"It was on {form.format(returned)}.") is None
    assert known.fault(f"It was on {form.format(other)}.") == "date"


NAMES = st.from_regex(r"[BKZÖ][aeiou][lrzq][a-zé]{2,6}x", fullmatch=True)


@given(NAMES, NAMES, st.sampled_from(["{} is waiting.", "It is {}.", "- {}", "Ask about {}'s notes.", "Next: {}"]))
def test_a_name_passes_only_if_it_was_returned(returned, other, form):
    assume(returned[:3] != other[:3])
    known = Grounds()
    known.learn([returned])

    assert (known.fault(form.format(returned)), known.fault(form.format(other))) == (None, "name")


def streamed(pieces):
    shown = []
    prose = Prose(KNOWN, shown.append)
    for piece in pieces:
        prose.add(piece)
    prose.end_paragraph()
    assert "".join(shown) == prose.shown
    return prose.shown


LIES = [each for lies in FALSE.values() for each in lies]


@given(st.lists(st.sampled_from([*TRUE, *LIES]), max_size=6), st.integers(1, 30))
def test_however_a_reply_is_cut_up_exactly_its_grounded_sentences_are_shown(sentences, size):
    reply = "\n".join(sentences)

    shown = streamed(reply[at : at + size] for at in range(0, len(reply), size))

    assert shown == "\n".join(each for each in sentences if not KNOWN.fault(each))


@given(st.text(max_size=200) | st.text("0123456789 .,:/-%kmMarch\n", max_size=60))
def test_any_text_can_be_learnt_and_checked(text):
    known = Grounds()
    known.learn(text)

    assert known.fault(text) != "figure"
    streamed([text])
