"""Calling Jev, with the retries of TypeSafe's SDK, which is too slow to import for the hook."""

import math
import os
import time
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from ssl import SSLCertVerificationError
from urllib import request

from prosecheck.core.safe_text import one_line
from prosecheck.core.version import VERSION
from prosecheck.engine.jev.service import JevError, Service
from prosecheck.engine.jev.wire import Reply, read_reason, read_reply

BACKOFF_SECONDS = (0.5, 1.0)  # Before each retry, unless the service names a time.
ATTEMPT_SECONDS = 10.0
MAX_REPLY_BYTES = 1 << 20
LATE = "time ran out"
_ABOUT_THE_PASSAGE = (400, 413, 422)


class Client:
    """Threads may share one. `deadline` is on the clock of `time.monotonic`."""

    def __init__(self, service: Service, deadline: float) -> None:
        self._service = service
        self._deadline = deadline
        # No redirect is followed and plain HTTP takes no proxy: either would hand the key to another host.
        self._opener = request.OpenerDirector()
        self._opener.add_handler(request.HTTPHandler())
        self._opener.add_handler(request.HTTPSHandler())
        if proxy := request.getproxies().get("https"):
            self._opener.add_handler(request.ProxyHandler({"https": proxy}))
        self._attempts: list[None] = []  # Appending needs no lock.

    @property
    def calls(self) -> int:
        return len(self._attempts)

    def ask(self, body: bytes) -> Reply:
        for backoff in (*BACKOFF_SECONDS, math.inf):
            asked_wait = None
            try:
                status, headers, content = self._post(body)
            except (OSError, HTTPException, ValueError) as error:
                reason = self._fault(error)
                if isinstance(getattr(error, "reason", None), SSLCertVerificationError):
                    break
            else:
                if 200 <= status < 300:
                    return read_reply(content)
                reason = self._refusal(status, content)
                if status not in (408, 429) and status < 500:
                    raise JevError(reason, is_general=status not in _ABOUT_THE_PASSAGE)
                asked_wait = _retry_after(headers)
            # The jitter keeps concurrent calls from coming back together.
            wait = backoff * (1 - os.urandom(1)[0] / 1024) if asked_wait is None else asked_wait
            if backoff == math.inf or time.monotonic() + wait >= self._deadline:
                break
            time.sleep(wait)
        raise JevError(reason)

    def _post(self, body: bytes) -> tuple[int, Message, bytes]:
        seconds = min(ATTEMPT_SECONDS, self._deadline - time.monotonic())
        if seconds <= 0:
            raise JevError(LATE)
        headers = {
            "Authorization": f"Bearer {self._service.key}",
            "Accept": "application/json",
            "Content-Type": "application/json",
            "User-Agent": f"prosecheck/{VERSION}",
        }
        self._attempts.append(None)
        with self._opener.open(
            request.Request(self._service.url, body, headers), timeout=seconds
        ) as response:
            content = b""
            while chunk := response.read1(65536):
                content += chunk
                if len(content) > MAX_REPLY_BYTES:
                    raise JevError("its reply was too large")
                if time.monotonic() > self._deadline:
                    raise JevError(LATE)
            if response.length:
                raise ConnectionError("the reply was cut short")
            return response.status, response.headers, content

    def _refusal(self, status: int, content: bytes) -> str:
        said = one_line(self._service.without_key(read_reason(content)), 200).rstrip(".")
        hint = "; check TYPESAFE_API_KEY" if status == 401 else ""
        return f"HTTP {status}{f' ({said})' if said else ''}{hint}"

    def _fault(self, error: Exception) -> str:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            return LATE
        # Other errors quote what they could not read, which may be a proxy's password.
        said = (cause.strerror or str(cause)) if isinstance(cause, OSError) else type(error).__name__
        return f"the connection failed ({one_line(self._service.without_key(said), 200)})"


def _retry_after(headers: Message) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("Retry-After", 1.0)):
        try:
            if 0 <= (seconds := float(headers.get(name, "")) * unit) < math.inf:
                return seconds
        except ValueError:
            continue
    try:
        return max(0.0, parsedate_to_datetime(headers.get("Retry-After", "")).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
