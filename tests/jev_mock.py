"""A Jev service on loopback. TypeSafe's own SDK accepts its replies: see test_jev_client.py.

with MockJev() as jev:
    jev.answer = lambda rule, passage: 0.9 if rule == "aphorism" else 0.1
    jev.script = [Canned(429, headers={"Retry-After": "1"})]  # Served first, one a request.
    run(env=jev.environment)
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

KEY = "mock-key-0123456789"
TOKENS_A_CALL = 1000
MAX_TOKENS = 32_000
HANG, DROP = "hang", "drop"  # In a script: never reply, and close the connection without a reply.


@dataclass
class Canned:
    status: int
    body: object = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


@dataclass
class Call:
    path: str
    headers: Message
    raw: bytes

    @property
    def body(self):
        return json.loads(self.raw)

    @property
    def passage(self):
        return self.body["state"]["passage"]

    @property
    def rules(self):
        return set(self.body["questions"])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = Call(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.reply_to(call)
        if reply == HANG:
            self.server.closing.wait()
        if reply in (HANG, DROP):
            return
        payload = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        usual = {"Content-Type": "application/json", "Content-Length": str(len(payload))}
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in (usual | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


class MockJev(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = []
        self.script = []
        self.answer = lambda rule, passage: 0.05  # None leaves the answer out.
        self.closing = threading.Event()
        self._lock = threading.Lock()

    @property
    def environment(self):
        return {"TYPESAFE_BASE_URL": self.url, "TYPESAFE_API_KEY": KEY}

    def reply_to(self, call):
        with self._lock:
            self.calls.append(call)
            if self.script:
                return self.script.pop(0)
        if call.path != "/v1/systemone":
            return Canned(404, {"detail": "Not Found"})
        if call.headers["Authorization"] != f"Bearer {KEY}":
            return Canned(401, {"error": "Invalid API key"})
        body = call.body
        if len(call.passage) / 3 > MAX_TOKENS:
            return Canned(422, {"detail": [{"loc": ["body", "state"], "msg": "State is too long"}]})
        given = {rule: self.answer(rule, call.passage) for rule in body["questions"]}
        answers = {rule: {"type": "noul", "noul": p} for rule, p in given.items() if p is not None}
        usage = {"input_tokens": TOKENS_A_CALL, "output_tokens": len(answers)}
        return Canned(200, {"model": body["model"], "usage": usage, "answers": answers})

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@pytest.fixture
def jev(home, monkeypatch):
    """A running mock that the environment points at. It waits for `home`, which clears the variables."""
    with MockJev() as mock:
        for name, value in mock.environment.items():
            monkeypatch.setenv(name, value)
        yield mock
