"""The HTTP side: a few fixed files and one check, for this machine's own browser only."""

import errno
import json
import os
import re
import sys
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple

import yaml

from prosecheck.core.errors import ProseError
from prosecheck.serve.review import Choices, review

HOST = "127.0.0.1"
MAX_BODY_BYTES = 500_000

_MAX_DISCARDED_BYTES = 32 * 1024 * 1024
# Any port, so that a tunnel works. Another name means that a site has pointed its DNS at this machine.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Reply(NamedTuple):
    content_type: str
    body: bytes
    status: HTTPStatus = HTTPStatus.OK


class _Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def _json(value: object, status: HTTPStatus = HTTPStatus.OK) -> _Reply:
    return _Reply("application/json", json.dumps(value).encode(), status)


def _fixed_replies() -> dict[str, _Reply]:
    """Read once and looked up by name, so that no request ever names a path on the disk."""
    package = Path(__file__).parent
    replies = {
        f"/{file.name}": _Reply(content_type, file.read_bytes())
        for file in (package / "static").iterdir()
        if (content_type := _TYPES.get(os.path.splitext(file.name)[1]))
    }
    samples = yaml.safe_load((package / "samples.yaml").read_bytes())
    return replies | {"/": replies["/index.html"], "/api/samples": _json(samples)}


class PageServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.

    def __init__(self, port: int, choices: Choices, complain: Callable[[str], None]) -> None:
        self.choices, self.complain, self.fixed_replies = choices, complain, _fixed_replies()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            cause = (
                "is already in use"
                if error.errno == errno.EADDRINUSE
                else f"cannot be opened ({error.strerror})"
            )
            raise ProseError(f"port {port} {cause}; choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        error = sys.exception()
        if not isinstance(error, ConnectionError):  # A closed tab is no fault.
            self.complain(f"a request failed: {error!r}")


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 20
    _unread = 0

    def do_GET(self) -> None:
        self._answer(self._fixed)

    def do_POST(self) -> None:
        self._answer(self._check)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each pause in typing would bury the address."""

    def _answer(self, route: Callable[[str], _Reply]) -> None:
        length = self.headers.get("Content-Length", "")
        self._unread = int(length) if re.fullmatch(r"[0-9]{1,18}", length) else 0
        try:
            self._refuse_strangers()
            reply = route(self.path.partition("?")[0])
        except _Refusal as refusal:
            reply = _json({"error": str(refusal)}, refusal.status)
        self.send_response(reply.status)
        own = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body))}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)
        self._discard_body()

    def _refuse_strangers(self) -> None:
        host = self.headers.get("Host", "")
        if not _OWN_HOST.fullmatch(host):
            raise _Refusal(HTTPStatus.FORBIDDEN, f"This Host is refused. Open {self.server.url} instead.")
        if self.headers.get("Origin") not in (None, f"http://{host}"):
            raise _Refusal(HTTPStatus.FORBIDDEN, "This Origin is refused. Only the page itself may ask.")

    def _fixed(self, path: str) -> _Reply:
        if path not in self.server.fixed_replies:
            raise _Refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        return self.server.fixed_replies[path]

    def _check(self, path: str) -> _Reply:
        if path != "/api/check":
            raise _Refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        asked = self._read_request()
        try:
            return _json(review(asked["text"], self.server.choices, may_send=asked.get("may_send") is True))
        except (ProseError, OSError) as error:
            raise _Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
        except Exception as error:
            # Only the kind of fault is named, since its message could hold the key.
            reason = f"The check failed on a fault in prose ({type(error).__name__})."
            self.server.complain(reason)
            raise _Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason) from None

    def _read_request(self) -> dict[str, Any]:
        # A form on another site can post text/plain without asking first, but not JSON.
        if self.headers.get_content_type() != "application/json":
            raise _Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "The Content-Type must be application/json.")
        if not self._unread:
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, "The request needs a body and its Content-Length.")
        if self._unread > MAX_BODY_BYTES:
            raise _Refusal(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"This text is over the page's limit of {MAX_BODY_BYTES // 1000} kB. "
                "Save it to a file and run prose check on that.",
            )
        body, self._unread = self.rfile.read(self._unread), 0
        try:
            asked = json.loads(body)
        except (ValueError, RecursionError):
            asked = None
        if not (isinstance(asked, dict) and isinstance(asked.get("text"), str)):
            raise _Refusal(HTTPStatus.BAD_REQUEST, 'The body must be JSON like {"text": "The draft."}.')
        return asked

    def _discard_body(self) -> None:
        """Closing on unread bytes resets the connection, and the browser would never see the reason."""
        left = min(self._unread, _MAX_DISCARDED_BYTES)
        while left and (piece := self.rfile.read(min(left, 65536))):
            left -= len(piece)
