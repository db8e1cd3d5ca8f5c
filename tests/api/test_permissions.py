"""Every role against every tool and endpoint. A new one fails here until it has a row."""

from functools import cache

import pytest
from starlette.routing import Route

from backend.api.rest import api
from backend.services.insight import exports
from backend.services.platform import iam
from backend.services.platform.iam import Role
from backend.tools import TOOLS
from tests.api.server import JSON, Caller, problem

EVERYONE = set(Role.values)
PUBLIC = EVERYONE | {"anonymous"}
NOBODY = set()
SESSIONS_ONLY = {"session"}  # no role, since these callers all send tokens
TRIAGING = {"recruiter", "hr_admin"}
HIRING = TRIAGING | {"hiring_manager", "department_head"}
MEETING = HIRING | {"interviewer"}
REPORTING = HIRING | {"executive"}

TOOL_ROWS = {
    "find_applications": (REPORTING, {}),
    "find_hires": (REPORTING, {}),
    "time_to_hire": (REPORTING, {}),
    "job_board": (REPORTING, {"job": "ENG-1"}),
    "find_jobs": (MEETING | REPORTING, {}),
    "show_job": (MEETING | REPORTING, {"job": "ENG-1"}),
    "find_interviews": (MEETING, {}),
    "find_candidates": (MEETING, {}),
    "show_candidate": (MEETING, {"candidate": "Ada Abara"}),
    "candidate_timeline": (MEETING, {"candidate": "Ada Abara"}),
    "find_colleagues": (EVERYONE, {}),
    "explain_abilities": (EVERYONE, {}),
    "decline": (EVERYONE, {}),
}
ENDPOINT_ROWS = {
    "GET /healthz": (PUBLIC, None),
    "GET /readyz": (PUBLIC, None),
    "GET /api/v1/me": (EVERYONE, None),
    "GET /api/v1/tokens": (EVERYONE, None),
    "POST /api/v1/tokens": (SESSIONS_ONLY, {"name": "A script"}),
    "DELETE /api/v1/tokens/{id}": (EVERYONE, None),
    "POST /api/v1/demo/switch": (NOBODY, {"user_id": "00000000-0000-7000-8000-000000000000"}),
    "POST /api/v1/assistant/ask": (EVERYONE, {"question": "/help"}),
    "GET /api/v1/conversations": (EVERYONE, None),
    "GET /api/v1/conversations/{id}": (EVERYONE, None),
    "PATCH /api/v1/conversations/{id}": (EVERYONE, {"title": "Renamed"}),
    "DELETE /api/v1/conversations/{id}": (EVERYONE, None),
    "GET /api/v1/ai-runs": (EVERYONE, None),
    "GET /api/v1/ai-runs/{id}": (EVERYONE, None),
    "GET /api/v1/tools": (EVERYONE, None),
    "POST /api/v1/tools/{name}": (REPORTING, {}),
    "POST /api/v1/tools/{name}/csv": (REPORTING, {"arguments": {"group_by": "stage"}}),
    "GET /api/v1/suggestions": (EVERYONE, None),
    "GET /api/v1/candidates": (MEETING, None),
    "GET /api/v1/applications": (HIRING, None),
    "GET /api/v1/jobs": (MEETING | REPORTING, None),
    "GET /api/v1/interviews": (MEETING, None),
    "GET /api/v1/intake": (TRIAGING, None),
    "GET /api/v1/audit-events": ({"compliance"}, None),
    "GET /api/v1/exports/users.csv": ({"admin", "hr_admin"}, None),
    "GET /api/v1/exports/jobs.csv": (MEETING | REPORTING, None),
    "GET /api/v1/exports/applications.csv": (HIRING, None),
    "GET /api/v1/exports/interviews.csv": (MEETING, None),
}


@pytest.fixture(scope="module")
def caller(shared_company):
    # The company's compliance officer sits on a panel, which would let them see more than the role does.
    iam.add_user(iam.SYSTEM, name="Aud Itor", email="auditor@example.com", grants=[iam.Grant(Role.COMPLIANCE)])
    users = {"compliance": "auditor"}
    return cache(
        lambda role: Caller(
            None if role == "anonymous" else iam.actor_for_email(f"{users.get(role, role)}@example.com")
        )
    )


def address_of(path, owner):
    """The path, leading to a record that belongs to `owner`."""
    if "/tokens/" in path:
        return path.format(id=iam.issue_token(iam.actor_for_token(owner.token.secret), name="Spare").id)
    if "{id}" in path:
        return path.format(id=owner.ask("/help")["ai_run_id" if "/ai-runs/" in path else "conversation_id"])
    return path.format(name="find_applications")


def test_every_tool_has_a_row():
    assert TOOL_ROWS.keys() == TOOLS.keys()


def test_every_endpoint_has_a_row():
    from backend.api.asgi import application

    served = {
        (method, route.path) for route in application.routes if isinstance(route, Route) for method in route.methods
    }
    for _, router in api._routers:
        for path, view in router.path_operations.items():  # unlike the schema, this holds unlisted routes too
            served |= {(method, f"/api/v1{path}") for operation in view.operations for method in operation.methods}

    named = {f"{method} {path}".replace("{kind}", kind) for method, path in served for kind in exports.Kind}

    assert {endpoint for endpoint in named if not endpoint.startswith("HEAD")} == ENDPOINT_ROWS.keys()


@pytest.mark.parametrize("tool", TOOL_ROWS)
def test_a_tool_runs_only_for_its_roles(caller, tool):
    allowed, arguments = TOOL_ROWS[tool]

    found = {role: caller(role).post(f"/api/v1/tools/{tool}", json={"arguments": arguments}) for role in PUBLIC}

    expected = {role: 200 if role in allowed else 401 if role == "anonymous" else 403 for role in PUBLIC}
    assert {role: response.status_code for role, response in found.items()} == expected
    assert tool == "decline" or {found[role].json()["outcome"] for role in allowed} == {"answered"}


@pytest.mark.parametrize("role", Role.values)
def test_the_chat_offers_and_runs_the_same_tools(caller, role):
    allowed = {tool for tool, (roles, _) in TOOL_ROWS.items() if role in roles}

    turns = {tool: caller(role).ask("Go", call={"tool": tool, "arguments": row[1]}) for tool, row in TOOL_ROWS.items()}

    assert {tool for tool, turn in turns.items() if turn["outcome"] != "refused"} == allowed
    assert {tool["name"] for tool in caller(role).read("/tools")} == allowed - {"decline"}


@pytest.mark.parametrize("endpoint", ENDPOINT_ROWS)
def test_an_endpoint_serves_only_its_roles(caller, endpoint):
    (allowed, body), (method, path) = ENDPOINT_ROWS[endpoint], endpoint.split()
    refusal = (403, "denied") if allowed else (404, "not_found")

    found = {}
    for role in PUBLIC:
        owner = caller("recruiter" if role == "anonymous" else role)
        response = caller(role).request(method, address_of(path, owner), json=body, headers=JSON)
        found[role] = "served" if response.is_success else problem(response)

    assert found == {
        role: "served" if role in allowed else (401, "unauthenticated") if role == "anonymous" else refusal
        for role in PUBLIC
    }


@pytest.mark.parametrize("endpoint", [endpoint for endpoint in ENDPOINT_ROWS if "{id}" in endpoint])
def test_someone_elses_record_is_missing_except_for_those_who_oversee_it(caller, endpoint):
    (_, body), (method, path) = ENDPOINT_ROWS[endpoint], endpoint.split()
    overseers = {"tokens": {"admin"}, "ai-runs": {"admin", "compliance"}}.get(path.split("/")[3], NOBODY)
    missing = caller("hr_admin").request(method, path.format(id="00000000-0000-7000-8000-000000000000"), json=body)

    found = {
        role: caller(role).request(method, address_of(path, caller("recruiter")), json=body)
        for role in EVERYONE - {"recruiter"}
    }

    assert {role for role, response in found.items() if response.is_success} == overseers
    assert {(each.status_code, each.text) for each in found.values() if each.is_error} == {(404, missing.text)}


@pytest.mark.parametrize("role", Role.values)
def test_every_question_suggested_to_a_role_is_answered(caller, role):
    suggested = caller(role).read("/me")["suggestions"]

    assert suggested
    assert [question for question in suggested if caller(role).ask(question)["outcome"] != "answered"] == []


def test_only_the_asker_sees_the_arguments_of_a_run(caller):
    turn = caller("recruiter").ask("/candidate Ada Abara")

    assert caller("recruiter").run_of(turn)["tool_calls"][0]["arguments"] == {"candidate": "Ada Abara"}
    for overseer in ("admin", "compliance"):
        run = caller(overseer).run_of(turn)
        assert [(call["tool"], call["arguments"]) for call in run["tool_calls"]] == [("show_candidate", None)]
        assert "Abara" not in str(run)


def test_the_list_of_runs_holds_ones_own_or_for_overseers_everyones(caller):
    theirs = caller("recruiter").ask("/candidate Ada Abara")

    for role in EVERYONE:
        runs = {run["id"]: run for run in caller(role).read("/ai-runs", limit=1000)["items"]}
        if role in ("recruiter", "admin", "compliance"):
            assert next(iter(runs.values())) == caller(role).run_of(theirs)
        else:
            assert {run["user_name"] for run in runs.values()} <= {caller(role).read("/me")["name"]}


def test_someone_with_no_role_cannot_chat(caller):
    nobody = iam.find_actor(pk=iam.add_user(iam.SYSTEM, name="No Role", email="none@example.com"))

    assert problem(Caller(nobody).post("/api/v1/assistant/ask", json={"question": "/help"})) == (403, "denied")
