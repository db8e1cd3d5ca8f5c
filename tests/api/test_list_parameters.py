import pytest

from tests.api.server import Caller, problem


@pytest.mark.parametrize("path", ["candidates", "applications", "jobs", "interviews", "intake", "conversations"])
def test_a_list_refuses_a_parameter_that_it_would_ignore(shared_company, path):
    recruiter = Caller(shared_company.recruiter)

    response = recruiter.get(f"/api/v1/{path}?limit=1&stage=Offer")

    assert problem(response) == (422, "invalid")
    assert "no parameter 'stage'" in response.text
    assert recruiter.get(f"/api/v1/{path}?limit=1&offset=0").status_code == 200


def test_a_parameter_goes_by_its_published_name(shared_company):
    recruiter = Caller(shared_company.recruiter)

    assert recruiter.get("/api/v1/jobs?status=open").status_code == 200
    assert problem(recruiter.get("/api/v1/jobs?job_status=open")) == (422, "invalid")
