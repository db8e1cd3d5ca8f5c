"""From what people type to one record, or to a question."""

import pytest

from tests.tools.sample import APPLICATIONS, INTERVIEWS, PEOPLE, expected, follow, found, run


@pytest.mark.parametrize(
    ("said", "email"),
    [
        ("Jon Smith", "jon@example.org"),
        ("Smith Baker", "baker@example.org"),
        ("ZOE O’BRIEN", "zoe@example.org"),
        ("Zoë", "zoe@example.org"),
        ("Maya2@Example.org", "maya2@example.org"),
        ("Dubois, Carmen", "carmen.dubois@example.org"),
        ("Carmen Dubios", "carmen.dubois@example.org"),
        ("Dimtri Castilo", "dmitri.castillo@example.org"),
    ],
)
def test_a_candidate_is_found_however_the_name_is_written(said, email):
    assert [ref.email for ref in run("show_candidate", candidate=said).records] == [email]


@pytest.mark.parametrize(
    ("said", "ref"),
    [
        ("Backend Engineer", "E-1"),
        ("backend engineers", "E-1"),
        ("Backend Enginer", "E-1"),
        ("Sr Backend Engineer", "E-2"),
        ("senior backend", "E-2"),
        ("s-2", "S-2"),
    ],
)
def test_an_exact_title_beats_a_longer_one(said, ref):
    answer = run("show_job", job=said)

    assert (answer.outcome, [job.job_ref for job in answer.records]) == ("answered", [ref])


def test_namesakes_get_a_question_whose_choices_each_lead_to_one():
    answer = run("show_candidate", candidate="Maya Chen", fact="email")

    assert answer.outcome == "clarify"
    assert sorted(follow(choice.call).text for choice in answer.cards[0].choices) == [
        "Maya Chen's email is maya1@example.org.",
        "Maya Chen's email is maya2@example.org.",
    ]


@pytest.mark.parametrize("negated", [False, True])
def test_a_choice_keeps_the_other_values_and_filters(negated):
    jobs = {"job": ["E-1", "Account Executive"]}

    answer = run("find_applications", source="Agency", **({"exclude": jobs} if negated else jobs))

    for choice, refs in zip(answer.cards[0].choices, [{"S-1"}, {"S-2"}, {"S-1", "S-2"}], strict=True):
        assert found(follow(choice.call)) == expected(
            a for a in APPLICATIONS if a.source == "Agency" and (a.job.ref in {"E-1", *refs}) != negated
        )


def test_a_surname_that_two_colleagues_share_gets_a_question():
    answer = run("find_jobs", hiring_manager="Berg")

    assert (answer.outcome, [ref.label for ref in answer.records]) == ("clarify", ["Mia Berg", "Tom Berg"])


def test_an_unknown_name_gets_the_nearest_ones_and_no_guess():
    answer = run("show_candidate", candidate="Zoe Whitfield")

    assert (answer.outcome, [ref.label for ref in answer.records]) == ("clarify", ["Zoë O'Brien"])


@pytest.mark.parametrize("said", ["Script", "Cobol", "???", "%", "x" * 200])
def test_an_unknown_skill_is_asked_about_and_never_dropped(said):
    assert run("find_candidates", skills=said).outcome == "clarify"


def test_a_short_skill_with_another_letter_may_be_another_skill():
    answer = run("find_candidates", skills="Lava")

    assert (answer.outcome, answer.cards[0].choices[0].label) == ("clarify", "Java")
    assert run("find_candidates", skills="Jaav").outcome == "answered"


def test_a_misspelt_skill_is_shown_as_it_was_understood():
    answer = run("find_candidates", skills="Pyhton")

    assert found(answer) == expected(p for p in PEOPLE if "Python" in p.skills)
    assert answer.cards[0].chips[0].value == "Python"


@pytest.mark.parametrize(
    ("candidate", "fact", "text"),
    [
        ("Zoë", "location", "Zoë O'Brien is based in São Paulo."),
        ("Zoë", "employer", "Zoë O'Brien works as Developer at Globex."),
        ("Zoë", "experience", "Zoë O'Brien has 4.5 years of experience."),
        ("Zoë", "skills", "Zoë O'Brien's skills are C and Python."),
        ("Zoë", "contact", "You can reach Zoë O'Brien at zoe@example.org."),
        ("Zoë", "phone", "No phone number is recorded for Zoë O'Brien."),
        ("Baker", "experience", "Jon Smith Baker has 0 years of experience."),
        ("Imani Haddad", "stage", "No application is recorded for Imani Haddad."),
    ],
)
def test_a_fact_about_a_candidate_is_said_in_words(candidate, fact, text):
    assert run("show_candidate", candidate=candidate, fact=fact).text == text


@pytest.mark.parametrize(
    ("job", "fact", "text"),
    [
        ("E-1", "hiring_manager", "The hiring manager for Backend Engineer is Mia Berg."),
        ("E-1", "skills", "Backend Engineer requires Python and C++."),
        ("E-1", "salary", "Backend Engineer has no salary recorded."),
        ("S-1", "status", "Account Executive (S-1) is on hold. It opened on 4 November 2024."),
        ("S-2", "hiring_manager", "Account Executive has no hiring manager recorded."),
    ],
)
def test_a_fact_about_a_job_is_said_in_words(job, fact, text):
    assert run("show_job", job=job, fact=fact).text == text


def test_a_timeline_holds_applications_and_interviews_newest_first():
    person = INTERVIEWS[0].person

    entries = run("candidate_timeline", candidate=person.email).cards[0].sections[0].entries

    days = [entry.when[:10] for entry in entries]
    assert days == sorted(days, reverse=True)
    assert {(day, entry.title) for day, entry in zip(days, entries, strict=True)} >= {
        *((str(a.applied.date()), f"Applied for {a.job.title}") for a in APPLICATIONS if a.person == person),
        *((str(i.start.date()), f"{i.type} ({i.status})") for i in INTERVIEWS if i.person == person),
    }


def test_a_real_word_is_offered_a_near_one_and_never_swapped_for_it():
    answer = run("find_candidates", location="Merlin")

    assert (answer.outcome, answer.cards[0].choices[0].label[:6]) == ("clarify", "Berlin")
    assert "Did you mean" in answer.text
    assert found(run("find_candidates", location="Berln")) == found(run("find_candidates", location="Berlin"))
