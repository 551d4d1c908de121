"""The HTTP side: a few fixed files and the routes, for this machine's own browser only."""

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
from prosecheck.files.json_file import read_object
from prosecheck.serve.review import Choices
from prosecheck.serve.routes import CHECK, Asked, Refusal, Routes
from prosecheck.serve.served_file import ServedFile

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

    def __init__(
        self, port: int, choices: Choices, complain: Callable[[str], None], file: ServedFile | None = None
    ) -> None:
        self.routes, self.complain, self.fixed_replies = Routes(choices, file), complain, _fixed_replies()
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
        self._answer(self._routed)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each pause in typing would bury the address."""

    def _answer(self, route: Callable[[str], _Reply]) -> None:
        length = self.headers.get("Content-Length", "")
        self._unread = int(length) if re.fullmatch(r"[0-9]{1,18}", length) else 0
        try:
            self._refuse_strangers()
            reply = route(self.path.partition("?")[0])
        except Refusal as refusal:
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
            raise Refusal(HTTPStatus.FORBIDDEN, f"This Host is refused. Open {self.server.url} instead.")
        if self.headers.get("Origin") not in (None, f"http://{host}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "This Origin is refused. Only the page itself may ask.")

    def _fixed(self, path: str) -> _Reply:
        if path not in self.server.fixed_replies:
            raise Refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        return self.server.fixed_replies[path]

    def _routed(self, path: str) -> _Reply:
        if path not in self.server.routes.by_path:
            raise Refusal(HTTPStatus.NOT_FOUND, "There is no such page.")
        if path != CHECK and "Origin" not in self.headers:  # A browser names it in every POST.
            raise Refusal(HTTPStatus.FORBIDDEN, "The Origin is missing. Only the page itself may ask.")
        # To save a file, the page sends its text and its old bytes.
        asked = self._read_request(MAX_BODY_BYTES * (1 if path == CHECK else 5))
        try:
            return _json(self.server.routes.by_path[path](asked))
        except Refusal:
            raise
        except (ProseError, OSError) as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from None
        except Exception as error:
            # Only the kind of fault is named, since its message could hold the key.
            reason = f"The request failed on a fault in prose ({type(error).__name__})."
            self.server.complain(reason)
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason) from None

    def _read_request(self, limit: int) -> Asked:
        # A form on another site can post text/plain without asking first, but not JSON.
        if self.headers.get_content_type() != "application/json":
            raise Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "The Content-Type must be application/json.")
        if not self._unread:
            raise Refusal(HTTPStatus.LENGTH_REQUIRED, "The request needs a body and its Content-Length.")
        if self._unread > limit:
            raise Refusal(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"This text is over the page's limit of {MAX_BODY_BYTES // 1000} kB. "
                "Save it to a file and run prose check on that.",
            )
        body, self._unread = self.rfile.read(self._unread), 0
        try:
            return read_object(body)
        except ValueError:
            raise Refusal(HTTPStatus.BAD_REQUEST, 'The body must be JSON like {"text": "Words."}.') from None

    def _discard_body(self) -> None:
        """Closing on unread bytes resets the connection, and the browser would never see the reason."""
        left = min(self._unread, _MAX_DISCARDED_BYTES)
        while left and (piece := self.rfile.read(min(left, 65536))):
            left -= len(piece)
