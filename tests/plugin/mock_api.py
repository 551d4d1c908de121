"""A Messages API on loopback whose replies come from a script.

A script is a generator function. It is called with the client's first request, yields each reply,
and gets the next request back:

    def model(request):
        request = yield bash("ls")
        yield say(request.result.text)
"""

import json
import threading
import uuid
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def say(text):
    return {"type": "text", "text": text}


def use(tool, /, **arguments):
    return {"type": "tool_use", "id": f"toolu_{uuid.uuid4().hex}", "name": tool, "input": arguments}


def bash(command):
    return use("Bash", command=command)


def ask(question, labels, header="Next"):
    options = [{"label": label, "description": label} for label in labels]
    return use(
        "AskUserQuestion",
        questions=[{"question": question, "header": header, "multiSelect": False, "options": options}],
    )


def text_of(content):
    if isinstance(content, str):
        return content
    return "\n".join(block["text"] for block in content if block["type"] == "text")


@dataclass(frozen=True)
class ToolResult:
    text: str
    is_error: bool


@dataclass(frozen=True)
class Request:
    body: dict

    @property
    def text(self):
        """What the model has been told so far, apart from tool results."""
        told = (message for message in self.body["messages"] if message["role"] != "assistant")
        return "\n".join(text_of(message["content"]) for message in told)

    @property
    def results(self):
        return [
            ToolResult(text_of(block.get("content", "")), block.get("is_error", False))
            for message in self.body["messages"]
            if isinstance(message["content"], list)
            for block in message["content"]
            if block["type"] == "tool_result"
        ]

    @property
    def result(self):
        return self.results[-1]


def stream_events(blocks, model):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{uuid.uuid4().hex}", "type": "message", "role": "assistant", "model": model}
    yield {"type": "message_start", "message": {**message, "content": [], "usage": usage}}
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            empty, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty = {**block, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": empty}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    reason = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
    yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": usage}
    yield {"type": "message_stop"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.partition("?")[0] != "/v1/messages":
            self.send_error(404)
            return
        request = Request(json.loads(body))
        events = stream_events(self.server.reply_to(request), request.body["model"])
        payload = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(payload.encode())

    def log_message(self, *_):
        pass


class MockApi(ThreadingHTTPServer):
    """Serves one script inside a `with` block, and raises there whatever the script raised."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self._script = script
        self._running = None
        self._failure = None
        self._awaits_result = False

    def reply_to(self, request):
        # The client's side requests, such as one for a session title, offer no tools.
        if not request.body.get("tools"):
            return [say("OK")]
        self.requests.append(request)
        try:
            if self._running is None:
                self._running = self._script(request)
                reply = next(self._running)
            else:
                reply = self._running.send(request)
        except StopIteration:
            reply = say("Done.")
        except Exception as failure:
            self._failure = failure
            reply = say("The script failed.")
        blocks = reply if isinstance(reply, list) else [reply]
        self._awaits_result = blocks[-1]["type"] == "tool_use"
        return blocks

    @property
    def last_step_was_taken(self):
        """False if the client stopped while the script still waited for a tool's result."""
        return bool(self.requests) and not self._awaits_result

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        if self._failure:
            raise self._failure
