from dataclasses import replace

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from backend.services.chat import proposals
from backend.services.columns import new_id
from backend.services.errors import Denied, Invalid, Stale
from backend.services.hiring import fields, jobs
from backend.services.platform import iam
from backend.services.platform.iam import SYSTEM, Action, Grant, Role
from tests.company import browser_of
from tests.imports.files import load
from tests.jobs.acts import after, approvers, ask, card, chain, do, line, shown


@pytest.fixture
def draft(company):
    do(company.recruiter, "draft_job", brief="Tester in Engineering, 50-60k EUR", hiring_manager="Milo")
    return "ENG-3"


def publishing(actor, job):
    return card(actor, "set_job_status", job=job, to_status="open")


def deactivate(person):
    iam.permitted(SYSTEM, Action.VIEW_USER).filter(pk=person.user_id).update(is_active=False)


def test_a_draft_is_published_by_its_last_approver(company, draft):
    rita = company.recruiter
    chain(company, company.department_head, company.executive, like="ENG-1")
    proposal = publishing(rita, draft)
    assert after(proposal).items() >= {"Title": "Tester", "Salary": "50,000 to 60,000 EUR", "Openings": 1}.items()
    for person in (rita, company.department_head, company.executive):
        assert shown(rita, draft)["Status"] == "draft"
        proposals.confirm(person, proposal.id)
    assert shown(rita, draft)["Status"] == "open"
    versions = jobs.versions(rita, company.job(draft).id)
    assert [(each.is_draft, each.author) for each in versions] == [(True, "Rita Recruiter"), (False, "Edda Executive")]


def test_with_no_chain_the_nearest_other_person_approves(company, draft):
    assert approvers(publishing(company.hiring_manager, draft)) == ["Dora Head"]
    for person in (company.hiring_manager, company.department_head, company.hr_admin):
        assert approvers(publishing(company.recruiter, draft)) == [person.name]
        deactivate(person)
    assert do(company.recruiter, "set_job_status", job=draft, to_status="open").state == "done"


def test_a_chain_leaves_out_the_requester_and_leavers(company, draft):
    chain(company, company.hr_admin)
    chain(company, company.recruiter, company.executive, like="ENG-1")
    assert approvers(publishing(company.recruiter, draft)) == ["Edda Executive"]
    deactivate(company.executive)
    assert approvers(publishing(company.recruiter, draft)) == ["Hana Human"]


@pytest.mark.parametrize("change", [{"question": "Why us?"}, {"openings": 3}])
def test_an_edit_makes_a_waiting_approval_stale(company, draft, change):
    proposal = proposals.confirm(company.recruiter, publishing(company.recruiter, draft).id)
    do(company.recruiter, "edit_job", job=draft, **change)
    with pytest.raises(Stale):
        proposals.confirm(company.hiring_manager, proposal.id)


def test_a_raise_on_a_published_job_needs_approval_and_a_cut_does_not(company):
    rita = company.recruiter
    changes = [{"salary_max": "90k"}, {"openings": 2}, {"salary": "60-80k GBP"}, {"salary_max": "70k"}]
    needed = [approvers(card(rita, "edit_job", job="ENG-1", **change)) for change in changes]
    assert needed == [["Milo Manager"]] * 3 + [[]]
    proposals.confirm(company.hiring_manager, do(rita, "edit_job", job="ENG-1", salary_max="90k").id)
    latest = jobs.versions(rita, company.job("ENG-1").id)[-1]
    assert (latest.wording.salary_max, latest.author) == (90_000, "Rita Recruiter")


def test_a_raise_drafted_before_publication_cannot_slip_in_after_it(company, draft):
    rita = company.recruiter
    more = card(rita, "edit_job", job=draft, openings=9)
    proposals.confirm(company.hiring_manager, proposals.confirm(rita, publishing(rita, draft).id).id)
    with pytest.raises(Stale):
        proposals.confirm(rita, more.id)


def test_a_job_cannot_dodge_a_departments_chain_by_joining_it_once_published(company):
    rita = company.recruiter
    assert approvers(card(rita, "edit_job", job="ENG-1", department="Sales")) == []
    chain(company, company.executive, like="SAL-1")
    assert approvers(card(rita, "edit_job", job="ENG-1", department="Sales")) == ["Edda Executive"]
    assert approvers(card(rita, "edit_job", job="ENG-1", department="Sales", openings=5)) == ["Edda Executive"]


def test_a_closed_draft_cannot_be_reopened_past_its_approval(company, draft):
    rita, job = company.recruiter, company.job(draft)
    do(rita, "set_job_status", job=draft, to_status="closed")
    assert approvers(publishing(rita, draft)) == ["Milo Manager"]
    with pytest.raises(Invalid, match="never been approved"):
        jobs.SetStatus(subjects=[job.id], to="open").apply(rita)
    with pytest.raises(IntegrityError, match="only a published version"), iam.acting(rita):
        iam.permitted(rita, Action.EDIT_JOB).filter(pk=job.id).update(status="open")


def test_an_import_that_holds_a_draft_does_not_publish_it(company, draft):
    (held,) = (job for job in jobs.importing.facts(SYSTEM) if job.ref == draft)
    jobs.importing.update_imported(company.recruiter, [replace(held, status="on hold")])
    assert approvers(publishing(company.recruiter, draft)) == ["Milo Manager"]
    with pytest.raises(Denied):
        jobs.importing.update_imported(company.hr_admin, [replace(held, status="open")])


def test_an_import_opens_the_old_systems_draft_but_not_one_written_here(company):
    do(company.recruiter, "draft_job", brief="Tester in Engineering, 50-60k EUR")
    load("jobs", "Job ID,Title,Status\nOLD-1,Cook,draft\n")
    rows = "Job ID,Title,Status,Openings\nENG-3,Tester,open,3\nOLD-1,Cook,open,1\n"

    report = load("jobs", rows, update=True, update_as=company.hr_admin)

    ours, theirs = company.job("ENG-3"), company.job("OLD-1")
    assert (ours.status, ours.version.is_draft, ours.openings, theirs.status) == ("draft", True, 3, "open")
    assert "This is not applied" in str(report)
    again = load("jobs", rows, update=True, update_as=company.hr_admin)
    assert (again.changed, "This is not applied" in str(again)) == (False, True)


def test_closing_finds_a_held_job_rejects_nobody_and_can_be_undone(company):
    rita = company.recruiter
    do(rita, "set_job_status", job="Backend Engineer", to_status="on hold")
    closing = do(rita, "set_job_status", job="Backend Engineer", to_status="closed")
    assert "active applications" in line(closing).warnings[0]
    assert company.application("Ada", "ENG-1").status == "active"
    proposals.undo(rita, closing.id)
    assert shown(rita, "ENG-1")["Status"] == "on hold"
    assert do(rita, "set_job_status", job="ENG-1", to_status="open").state == "done"
    assert ask(rita, "job_versions", job="ENG-1").value == 1
    with pytest.raises(Invalid, match="open already"):
        publishing(rita, "ENG-1")
    with pytest.raises(Denied):
        ask(company.hiring_manager, "set_job_status", job="ENG-1", to_status="closed")


def test_a_filter_holds_the_open_jobs_within_sight(company, draft):
    rita = company.recruiter
    assert ask(rita, "set_job_status", to_status="on hold").awaits.argument == "job"
    held = do(rita, "set_job_status", department="Engineering", to_status="on hold")
    assert [each.ref.job_ref for each in held.steps[0].lines] == ["ENG-1", "ENG-2"]
    with pytest.raises(Invalid, match="Account Executive does not fit"):
        ask(rita, "set_job_status", job=["ENG-1", "SAL-1"], department="Engineering", to_status="closed")


def test_many_jobs_close_in_as_many_queries_as_one(company):
    many = [jobs.importing.JobFacts(new_id(), f"X-{n}", f"Job {n}") for n in range(501)]
    jobs.importing.add_imported(SYSTEM, many)
    rita, counts = company.recruiter, []
    for some in (many[:1], many[1:]):
        with CaptureQueriesContext(connection) as queries:
            jobs.SetStatus(subjects=[job.id for job in some], to="closed").apply(rita)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_chains_are_configured_in_the_admin(company, draft):
    page, hana = "/admin/services/approvalchain/", browser_of(company.hr_admin)
    form = {"approver_1": company.executive.user_id, "approver_3": company.department_head.user_id}
    assert browser_of(company.compliance).post(f"{page}add/", form).status_code == 403
    assert "each of them once" in hana.post(f"{page}add/", form | {"approver_2": form["approver_1"]}).text
    assert hana.post(f"{page}add/", form).status_code == 302
    assert "such a chain already" in hana.post(f"{page}add/", form).text
    assert "Edda Executive → Dora Head" in hana.get(page).text
    assert approvers(publishing(company.recruiter, draft)) == ["Edda Executive", "Dora Head"]


def test_approvers_see_custom_fields_unless_they_are_sensitive(company, draft):
    for label, sensitive in (("Cost centre", False), ("Replaces", True)):
        field = fields.Draft(subject="job", label=label, type="text", sensitive=sensitive)
        fields.define(company.hr_admin, field, built_in=lambda heading: None)
        do(company.recruiter, "set_field", job=draft, field=label, value="X1")
    assert {"Cost centre", "Replaces"} & after(publishing(company.recruiter, draft)).keys() == {"Cost centre"}


def test_no_default_approver_of_a_confidential_job_is_outside_its_team(company):
    hana, rita = company.hr_admin, company.recruiter
    do(rita, "draft_job", brief="Confidential: Tester in Engineering, 50-60k EUR")
    assert company.job("ENG-3").confidential
    for actor, tool, arguments in (
        (rita, "set_job_status", {"job": "ENG-3", "to_status": "open"}),
        (hana, "edit_job", {"job": "SECRET-1", "openings": 2}),
    ):
        with pytest.raises(Invalid, match="Name an approver"):
            ask(actor, tool, **arguments)
    assert approvers(card(hana, "edit_job", job="SECRET-1", department="Sales")) == []

    iam.set_grants(SYSTEM, rita.user_id, [Grant(Role.RECRUITER, job_id=company.job("SECRET-1").id)])
    assert approvers(card(hana, "edit_job", job="SECRET-1", openings=2)) == ["Rita Recruiter"]
    chain(company, company.executive, like="ENG-1")
    assert approvers(card(hana, "edit_job", job="SECRET-1", openings=2)) == ["Edda Executive"]
