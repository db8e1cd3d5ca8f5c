"""Asking for a change to a job, and looking at the result."""

from backend import tools
from backend.services.chat import proposals
from backend.services.chat.cards import Call
from backend.services.hiring import jobs


def ask(actor, tool, **arguments):
    return tools.run(actor, Call(tool=tool, arguments=arguments))


def card(actor, tool, **arguments):
    answer = ask(actor, tool, **arguments)
    assert answer.outcome == "proposed", answer.text
    return answer.cards[0]


def do(actor, tool, **arguments):
    return proposals.confirm(actor, card(actor, tool, **arguments).id)


def line(proposal):
    (only,) = proposal.steps[0].lines
    return only


def after(proposal):
    return {change.label: change.after for change in line(proposal).changes}


def shown(actor, job):
    return {fact.label: fact.value for fact in ask(actor, "show_job", job=job).cards[0].facts}


def approvers(proposal):
    return [signature.approver.label for signature in proposal.approvals]


def chain(company, *people, like=None):
    """For the department of the job that it is `like`, or for the company."""
    department_id = like and company.job(like).department_id
    jobs.save_chain(company.hr_admin, None, department_id=department_id, approvers=[each.user_id for each in people])
