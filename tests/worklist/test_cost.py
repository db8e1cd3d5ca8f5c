"""What the worklist costs to read, and what sets a sweep going."""

from contextlib import nullcontext

from django.db import connection
from django.test.utils import CaptureQueriesContext

from backend.cli import transfer
from backend.services.chat import proposals
from backend.services.workflows import worklist
from tests.proposals.desk import draft
from tests.worklist.desk import applicants


def test_more_cards_take_no_more_queries(hiring):
    rita, milo = hiring.recruiter, hiring.hiring_manager

    def cards_and_queries(*names):
        applicants(*((name, "Python;SQL", "Applied", "2025-05-05") for name in names))
        worklist.sweep()
        for name in names:
            proposals.confirm(rita, draft(rita, f"/reject {name} because:Filled", approver=[milo.email]).id)
        with CaptureQueriesContext(connection) as queries:
            groups = worklist.today(milo).groups
        return sum("confirm" in item.proposal.may for group in groups for item in group.items), len(queries)

    (few, cost), (many, cost_of_many) = cards_and_queries("Gil"), cards_and_queries("Hugo", "Ines", "Jorn")

    assert (many - few, cost_of_many) == (6, cost)


def test_the_import_command_queues_a_sweep_unless_it_is_a_dry_run(company, owner, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "opened", nullcontext)
    file = tmp_path / "more.csv"
    file.write_text("First Name,Email,Job ID\nGus,gus@example.org,ENG-1")

    def sweeps_after(**options):
        transfer.import_file("applications", file, **options)
        return owner.execute("SELECT FROM procrastinate_jobs WHERE task_name = 'worklist.sweep'").rowcount

    assert (sweeps_after(dry_run=True), sweeps_after()) == (0, 1)
