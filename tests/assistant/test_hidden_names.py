"""The planner reads a sentence with the help of the database, so it must not be helped by what is hidden."""

from tests.api.server import Caller, labels
from tests.imports.files import load

JOB = """\
Job ID,Title,Department,Status,Confidential,Recruiter
SECRET-2,Lunar Cartographer,Engineering,open,yes,hr_admin@example.com
"""
APPLICATION = """\
First Name,Last Name,Email,Current Company,Current Title,Job ID
Noemi,Quillfeather,noemi@example.org,Zanzibar Optics,Lens Grinder,SECRET-2
"""
QUESTIONS = [
    "Tell me about Noemi Quillfeather",
    "Tell me about Noemi Quilfeather",
    "What stage is Quillfeather in?",
    "Who applied for Lunar Cartographer?",
    "Show the pipeline for SECRET-2",
    "Which candidates work at Zanzibar Optics?",
    "How many candidates are there?",
    "Break down applications by job",
]


def test_the_chat_answers_the_same_before_and_after_hidden_records_arrive(company):
    recruiter = Caller(company.recruiter)

    def replies():
        turns = [recruiter.ask(question) for question in QUESTIONS]
        return [(turn["outcome"], turn["text"], turn["cards"], recruiter.run_of(turn)["confidence"]) for turn in turns]

    before = replies()
    load("jobs", JOB)
    load("applications", APPLICATION)

    assert replies() == before
    assert labels(Caller(company.hr_admin).ask(QUESTIONS[0])) == ["Noemi Quillfeather"]
