import pytest

from backend.services.intelligence import llm
from backend.services.platform import iam
from tests.company import browser_of
from tests.models.servers import KEY, call
from tests.models.using import ask, connect, evaluated

CONNECTIONS, PROMPTS, SETTINGS, ENTITLEMENTS, POLICY, EVALS = (
    f"/admin/services/{model}/"
    for model in ("modelconnection", "promptversion", "settingsversion", "aiaccess", "aipolicy", "evalrun")
)


@pytest.fixture
def admin(db):
    grants = [iam.Grant(iam.Role.ADMIN)]
    return browser_of(iam.find_actor(pk=iam.add_user(iam.SYSTEM, name="Ad", email="ad@example.com", grants=grants)))


def act(admin, page, action, pk):
    return admin.post(page, {"action": action, "_selected_action": pk}, follow=True).text


def active_in(admin, page):
    return [str(row) for row in admin.get(page).context_data["cl"].result_list if row.is_active]


def test_an_admin_connects_an_external_model_opens_the_gates_and_tests_it(admin, user, external, owner):
    form = external.connection | {"max_tokens": 500, "timeout_seconds": 30, "enabled": "on", "position": 1}
    assert "never the key" in admin.post(f"{CONNECTIONS}add/", form | {"key_variable": KEY}).text.split("errorlist")[1]
    assert admin.post(f"{CONNECTIONS}add/", form).status_code == 302
    policy = {"mode": "local_first", "external_allowed": "on", "external_tasks": ["chat"]}
    policy |= {"default_entitlement": "local", "queue_capacity": 5, "queue_deadline_minutes": 5}
    assert admin.post(f"{POLICY}1/change/", policy).status_code == 302
    entitlement = {"user": user.user_id, "entitlement": "external", "external_consent": "on"}
    assert admin.post(f"{ENTITLEMENTS}add/", entitlement).status_code == 302
    [connection] = llm.all_connections(iam.SYSTEM)
    external.will(call("ping"))

    assert "called the tool" in act(admin, CONNECTIONS, "test", connection.id)
    assert llm.unavailable(user, llm.Task.CHAT).code == "no_consent"

    page = f"{CONNECTIONS}{connection.id}/change/"
    assert "External, at 127.0.0.1" in admin.get(page).text
    assert admin.post(page, form | {"enabled": ""}).status_code == 302
    assert admin.post(f"{ENTITLEMENTS}{user.user_id}/change/", {"budget": "3"}).status_code == 302
    assert (llm.own_settings(user).budget_usd, llm.unavailable(user, llm.Task.CHAT).code) == (3, "none_set_up")
    logged = {action for (action,) in owner.execute("SELECT action FROM audit_event WHERE actor_kind = 'user'")}
    assert logged >= {"model.connect", "model.change", "model.test", "ai.change_policy", "ai.entitle"}


def test_an_admin_changes_a_prompt_and_rolls_it_back(admin, user, local, owner):
    connection, chat = connect(local), f"{PROMPTS}?task__exact=chat"
    assert active_in(admin, chat) == ["Chat, version 1"]
    assert "{nam} is not a placeholder" in admin.post(f"{PROMPTS}add/", {"task": "chat", "text": "Hi {nam}"}).text
    assert admin.post(f"{PROMPTS}add/", {"task": "chat", "text": "Hi\r\nthere"}).status_code == 302
    (shipped,), (changed,) = owner.execute("SELECT id FROM prompt_version WHERE task = 'chat' ORDER BY number")
    assert "TalentFlow, an applicant" in admin.get(f"{PROMPTS}add/?from={shipped}").text
    assert "Start a new version" in admin.get(f"{PROMPTS}{changed}/change/").text
    assert admin.post(f"{PROMPTS}{changed}/change/", {"task": "chat", "text": "Edited"}).status_code == 403

    assert "no full eval run" in act(admin, PROMPTS, "activate", changed)
    evaluated(connection, "Hi\nthere")
    assert connection.model in admin.get(EVALS).text
    act(admin, PROMPTS, "activate", changed)
    assert (active_in(admin, chat), ask(user)[1].prompt) == (["Chat, version 2"], "Hi\nthere")
    act(admin, PROMPTS, "activate", shipped)
    assert active_in(admin, chat) == ["Chat, version 1"]


def test_new_settings_wait_for_their_eval_run(admin, local, owner):
    connection = connect(local)
    form = {"connection": connection.id, "model": "qwen3:14b", "max_tokens": 500, "timeout_seconds": 30}
    assert "max_tokens" in admin.post(f"{SETTINGS}add/", form | {"max_tokens": 1}).text.split("errorlist")[1]
    assert admin.post(f"{SETTINGS}add/", form).status_code == 302
    [(changed,)] = owner.execute("SELECT id FROM settings_version WHERE number = 2")

    assert "no full eval run" in act(admin, SETTINGS, "activate", changed)
    assert active_in(admin, f"{SETTINGS}?connection__id__exact={connection.id}") == ["Ollama, version 1"]
