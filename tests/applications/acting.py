"""Asking for an action as the chat does, and seeing what came of it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from backend import tools
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.insight import search
from backend.services.platform.iam import SYSTEM
from backend.services.workflows import imports


def ask(actor, tool, **arguments):
    return tools.answer(actor, Call(tool=tool, arguments=arguments))


def draft(actor, tool, **arguments):
    answer = ask(actor, tool, **arguments)
    assert answer.outcome == "proposed", answer.text
    return answer.cards[0]


def refusal(actor, tool, **arguments):
    answer = ask(actor, tool, **arguments)
    assert answer.outcome in ("clarify", "refused"), answer.text
    return answer.text


def choices(actor, tool, **arguments):
    return {choice.label: choice.call for choice in ask(actor, tool, **arguments).cards[0].choices}


def choose(actor, call):
    return tools.answer(actor, call)


def do(actor, tool, **arguments):
    return proposals.confirm(actor, draft(actor, tool, **arguments).id)


def lines(card):
    return [line for step in card.steps for line in step.lines]


def standing(company, name, job):
    application = company.application(name, job)
    return application.stage.name, application.status


def profile(company, name):
    return search.candidates(SYSTEM, [search.Condition("candidate", [company.candidate(name).id])]).items[0]


def load(kind, rows):
    with TemporaryDirectory() as folder:
        path = Path(folder, f"{kind}.csv")
        path.write_text(rows, encoding="utf-8")
        return imports.run(SYSTEM, kind, path)
