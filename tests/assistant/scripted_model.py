"""An OpenAI-compatible server on loopback that gives the replies it is told to."""

import json
import select
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.installation import PATIENCE_SECONDS

INPUT_TOKENS, OUTPUT_TOKENS = 100, 7


class Reply(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        self.close_connection = True
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        script = self.server.script
        try:
            script[min(len(self.server.requests), len(script)) - 1](self)  # the last step repeats for ever
        except ConnectionError:
            self.server.abandoned.set()

    def begin(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.send_header("Connection", "close")
        self.end_headers()

    def data(self, text):
        frame = f"data: {text}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(frame), frame))

    def delta(self, finish_reason=None, usage=None, **delta):
        choice = {"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": finish_reason}
        chunk = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "scripted"}
        self.data(json.dumps(chunk | {"choices": [choice], "usage": usage}))

    def finish(self, reason):
        total = INPUT_TOKENS + OUTPUT_TOKENS
        self.delta(reason, {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": total})
        self.data("[DONE]")
        self.end()

    def end(self):
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Reply)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.will()
        Thread(target=self.serve_forever, daemon=True).start()

    def will(self, *script):
        self.script, self.requests, self.abandoned = script, [], Event()


server = cache(ScriptedModel)


def call(tool, **arguments):
    def step(reply):
        function = {"name": tool, "arguments": json.dumps(arguments)}
        reply.begin()
        reply.delta(tool_calls=[{"index": 0, "id": f"call-{len(reply.server.requests)}", "function": function}])
        reply.finish("tool_calls")

    return step


def say(*pieces, reason="stop"):
    def step(reply):
        reply.begin()
        for piece in pieces:
            reply.delta(content=piece)
        reply.finish(reason)

    return step


def fail(reply):
    reply.send_error(500)


def cut_off(reply):
    reply.begin()
    reply.delta(content="There are")


def stop_short(reply):
    cut_off(reply)
    reply.end()


def babble(reply):
    reply.begin()
    reply.data("this is not JSON")
    reply.end()


def ramble(reply):
    reply.begin()
    for _ in range(2000):
        reply.delta(content="and so on " * 100)
    reply.finish("stop")


def hang(reply):
    """Says nothing more until the caller has gone."""
    cut_off(reply)
    if select.select([reply.connection], [], [], PATIENCE_SECONDS)[0]:
        reply.server.abandoned.set()
