"""The real web application under uvicorn, in the tests' own process, so that it shares their database."""

import json
import socket
from functools import cache
from threading import Thread

import httpx
import uvicorn

from backend.services.platform import iam
from tests.installation import PATIENCE_SECONDS, eventually

ASK = "/api/v1/assistant/ask"
JSON = {"Accept": "application/json"}


@cache
def address():
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config("backend.api.asgi:application", log_config=None, access_log=False))
    thread = Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    eventually(lambda: server.started or not thread.is_alive())
    assert server.started
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


@cache
def _transport():
    """Making one loads the system's certificates, which takes longer than most requests."""
    return httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))


class Caller(httpx.Client):
    """Calls with a new API token of the actor's, or anonymously."""

    def __init__(self, actor=None):
        self.actor = actor
        self.token = actor and iam.issue_token(actor, name="Tests")
        headers = {"Authorization": f"Bearer {self.token.secret}"} if actor else {}
        super().__init__(
            base_url=address(), headers=headers, transport=_transport(), trust_env=False, timeout=PATIENCE_SECONDS
        )

    def read(self, path, **query):
        response = self.get(f"/api/v1{path}", params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def ask(self, question, after=None, **more):
        """The finished turn. `after` is an earlier turn of the same conversation."""
        response = self.post(ASK, json=_body(question, after, more), headers=JSON)
        assert response.status_code == 200, response.text
        return response.json()

    def events(self, question, after=None, **more):
        """The turn as a list of each event's name and data."""
        response = self.post(ASK, json=_body(question, after, more))
        assert response.headers["Content-Type"].startswith("text/event-stream"), response.text
        *frames, rest = response.text.replace("\r\n", "\n").split("\n\n")
        assert rest == ""
        fields = [dict(line.split(": ", 1) for line in frame.split("\n")) for frame in frames if frame[0] != ":"]
        return [(each["event"], json.loads(each["data"])) for each in fields]

    def run_of(self, turn):
        return self.read(f"/ai-runs/{turn['ai_run_id']}")


def _body(question, after, more):
    return {"question": question, "conversation_id": after and after["conversation_id"], **more}


def labels(turn):
    return sorted(record["label"] for record in turn["records"])


def problem(response):
    """The status and code of an error, which must come in the envelope."""
    assert response.headers["Content-Type"].startswith("application/json"), response.text
    ((name, error),) = response.json().items()
    assert (name, sorted(error)) == ("error", ["code", "message"])
    assert error["message"].endswith((".", "?"))
    return response.status_code, error["code"]
