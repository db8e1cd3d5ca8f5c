"""Loopback servers that speak each provider's wire format, as its documentation gives it, and follow a script.

    with Anthropic() as server:
        server.will(call("find_jobs", status="open"), say("There ", "are three."))
        llm.add_connection(iam.SYSTEM, **server.connection)

A step suits every server, streamed or not. `KEY` must be in `KEY_VARIABLE`.
"""

import json
import select
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import Literal

KEY_VARIABLE, KEY = "TALENTFLOW_MODEL_KEY_TEST", "sk-test-7f3a9c1e5b8d2046"
INPUT_TOKENS, CACHED_TOKENS, OUTPUT_TOKENS = 1000, 400, 50  # the cached ones are part of the input


@dataclass(frozen=True)
class Reply:
    pieces: tuple[str, ...] = ()
    calls: tuple[tuple[str, str], ...] = ()  # each tool's name, and its arguments as they go on the wire
    ending: Literal["finished", "out of tokens", "dropped", "stopped short", "hung"] = "finished"
    status: int = 200
    location: str = ""
    raw: tuple[str, str] | None = None  # a content type and a body, in place of the provider's format


def say(*pieces):
    return Reply(pieces)


def call(tool, /, **arguments):
    return Reply(calls=((tool, json.dumps(arguments)),))


def refuse(status, location=""):
    return Reply(status=status, location=location)


DROP = Reply(("There are",), ending="dropped")  # the connection closes in the middle of the body
STOP_SHORT = Reply(("There are",), ending="stopped short")  # the body ends properly, but the reply does not
HANG = Reply(("There are",), ending="hung")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.contacted = True
        try:
            super().handle()
        except ConnectionError:
            self.server.abandoned.set()

    def do_POST(self):
        server, self.close_connection = self.server, True
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(body)
        server.headers.append(self.headers)
        step = server.script[min(len(server.requests), len(server.script)) - 1]  # the last repeats for ever
        reply = step(body) if callable(step) else step
        if status := server.objection(self.path, self.headers, body):
            reply = refuse(status)
        if reply.status != 200:
            # Providers do repeat a wrong key in their error.
            self.begin(reply.status, "application/json", reply.location)
            self.chunk(json.dumps(server.error(reply.status, f"The request was refused. {self.headers}")))
        elif reply.raw:
            self.begin(200, reply.raw[0])
            self.chunk(reply.raw[1])
        elif body.get("stream"):
            self.begin(200, "text/event-stream")
            for frame in server.frames(reply, body):
                self.chunk(frame)
        else:
            self.begin(200, "application/json")
            whole = json.dumps(server.whole(reply))
            self.chunk(whole if reply.ending in server.reasons else whole[:40])
        if reply.ending == "hung" and select.select([self.connection], [], [], 30)[0]:
            server.abandoned.set()
        elif reply.ending != "dropped":
            self.chunk("")

    def begin(self, status, content_type, location=""):
        self.send_response(status)
        headers = {"Content-Type": content_type, "Transfer-Encoding": "chunked", "Connection": "close"}
        for name, value in (headers | ({"Location": location} if location else {})).items():
            self.send_header(name, value)
        self.end_headers()

    def chunk(self, text):
        self.wfile.write(b"%x\r\n%s\r\n" % (len(text.encode()), text.encode()))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    key_variable = KEY_VARIABLE

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{self.prefix}"
        self.will(say("OK"))
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def will(self, *script):
        """Each step is a `Reply`, or a function from the request's body to one."""
        self.script, self.requests, self.headers, self.contacted, self.abandoned = script, [], [], False, Event()

    @property
    def connection(self):
        """The fields of an `llm.Connection` to this server."""
        names = {"name": type(self).__name__, "provider": self.provider, "model": self.model}
        return names | {"url": self.url, "key_variable": self.key_variable}

    def call_id(self, index):
        return f"call_{len(self.requests)}_{index}"


class OpenAI(_Server):
    """https://platform.openai.com/docs/api-reference/chat"""

    provider, model, prefix = "openai", "gpt-4o-mini", "/v1"
    reasons = {"finished": "stop", "out of tokens": "length"}
    usage = {
        "prompt_tokens": INPUT_TOKENS,
        "completion_tokens": OUTPUT_TOKENS,
        "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
        "prompt_tokens_details": {"cached_tokens": CACHED_TOKENS},
    }

    def objection(self, path, headers, body):
        if path != "/v1/chat/completions":
            return 404
        return 401 if self.key_variable and headers["Authorization"] != f"Bearer {KEY}" else None

    def error(self, status, message):
        return {"error": {"message": message, "type": "invalid_request_error", "param": None, "code": None}}

    def whole(self, reply):
        calls = [self.tool_call(index, *each) for index, each in enumerate(reply.calls)]
        message = {"role": "assistant", "content": "".join(reply.pieces) or None, "tool_calls": calls or None}
        choice = {"index": 0, "message": message, "finish_reason": self.reason(reply)}
        return self.completion("chat.completion", [choice], usage=self.usage)

    def frames(self, reply, body):
        yield self.delta(role="assistant", content="")
        for piece in reply.pieces:
            yield self.delta(content=piece)
        for index, (name, arguments) in enumerate(reply.calls):
            yield self.delta(tool_calls=[{"index": index, **self.tool_call(index, name, "")}])
            for part in (arguments[:5], arguments[5:]):
                yield self.delta(tool_calls=[{"index": index, "function": {"arguments": part}}])
        if reason := self.reason(reply):
            yield self.delta(reason)
            if body.get("stream_options", {}).get("include_usage"):
                yield self.frame([], usage=self.usage)
            yield "data: [DONE]\n\n"

    def reason(self, reply):
        return "tool_calls" if reply.calls and reply.ending == "finished" else self.reasons.get(reply.ending)

    def tool_call(self, index, name, arguments):
        return {"id": self.call_id(index), "type": "function", "function": {"name": name, "arguments": arguments}}

    def completion(self, kind, choices, **more):
        return {"id": "chatcmpl-1", "object": kind, "created": 1, "model": self.model, "choices": choices, **more}

    def frame(self, choices, **more):
        return f"data: {json.dumps(self.completion('chat.completion.chunk', choices, **more))}\n\n"

    def delta(self, finish_reason=None, **delta):
        return self.frame([{"index": 0, "delta": delta, "finish_reason": finish_reason}])


class Ollama(OpenAI):
    """https://docs.ollama.com/api/openai-compatibility. It is the only one here that counts as local."""

    provider, model, key_variable = "compatible", "qwen3:8b", ""


class Azure(OpenAI):
    """https://learn.microsoft.com/azure/ai-foundry/openai/reference"""

    provider, model, prefix = "azure", "gpt-4o", ""

    def objection(self, path, headers, body):
        if not path.startswith(f"/openai/deployments/{self.model}/chat/completions?api-version=20"):
            return 404
        return 401 if headers["api-key"] != KEY else None

    def frames(self, reply, body):
        verdict = {"prompt_index": 0, "content_filter_results": {"hate": {"filtered": False, "severity": "safe"}}}
        yield self.frame([], id="", object="", created=0, model="", prompt_filter_results=[verdict])
        yield from super().frames(reply, body)


class Anthropic(_Server):
    """https://docs.anthropic.com/en/api/messages and /messages-streaming"""

    provider, model, prefix = "anthropic", "claude-haiku-4-5", ""
    reasons = {"finished": "end_turn", "out of tokens": "max_tokens"}
    errors = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error"}

    def objection(self, path, headers, body):
        if path.partition("?")[0] != "/v1/messages":
            return 404
        if headers["x-api-key"] != KEY and headers["Authorization"] != f"Bearer {KEY}":
            return 401
        well_formed = headers["anthropic-version"] and "max_tokens" in body
        return None if well_formed and json.dumps(body).count('"cache_control"') <= 4 else 400

    def error(self, status, message):
        kind = self.errors.get(status, "api_error" if status >= 500 else "invalid_request_error")
        return {"type": "error", "error": {"type": kind, "message": message}}

    def whole(self, reply):
        text = [{"type": "text", "text": "".join(reply.pieces)}] if reply.pieces else []
        calls = [self.tool_use(index, name, json.loads(given)) for index, (name, given) in enumerate(reply.calls)]
        return self.message([*text, *calls], self.reason(reply), OUTPUT_TOKENS)

    def frames(self, reply, body):
        blocks = [({"type": "text", "text": ""}, "text_delta", "text", reply.pieces)] if reply.pieces else []
        for index, (name, given) in enumerate(reply.calls):
            blocks.append((self.tool_use(index, name, {}), "input_json_delta", "partial_json", (given[:5], given[5:])))
        yield self.event("message_start", message=self.message([], None, 1))
        yield self.event("ping")
        for index, (block, kind, field, parts) in enumerate(blocks):
            yield self.event("content_block_start", index=index, content_block=block)
            for part in parts:
                yield self.event("content_block_delta", index=index, delta={"type": kind, field: part})
            if self.reason(reply):
                yield self.event("content_block_stop", index=index)
        if reason := self.reason(reply):
            delta = {"stop_reason": reason, "stop_sequence": None}
            yield self.event("message_delta", delta=delta, usage={"output_tokens": OUTPUT_TOKENS})
            yield self.event("message_stop")

    def reason(self, reply):
        return "tool_use" if reply.calls and reply.ending == "finished" else self.reasons.get(reply.ending)

    def tool_use(self, index, name, arguments):
        return {"type": "tool_use", "id": self.call_id(index), "name": name, "input": arguments}

    def message(self, content, stop_reason, output_tokens):
        usage = {
            "input_tokens": INPUT_TOKENS - CACHED_TOKENS,
            "cache_read_input_tokens": CACHED_TOKENS,
            "cache_creation_input_tokens": 0,
            "output_tokens": output_tokens,
        }
        head = {"id": "msg_1", "type": "message", "role": "assistant", "model": self.model}
        return head | {"content": content, "stop_reason": stop_reason, "stop_sequence": None, "usage": usage}

    def event(self, kind, **data):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"
