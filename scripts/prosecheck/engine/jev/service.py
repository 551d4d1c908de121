"""Where Jev is and the key to it, from the variables that TypeSafe's own SDK reads."""

import os
from ipaddress import ip_address
from urllib.parse import urlsplit

from prosecheck.files.claude_settings import project_file_that_sets

DEFAULT_BASE_URL = "https://api.typesafe.ai"
DEFAULT_MODEL = "jev-latest"


class JevError(Exception):
    """A call that gave no answers. With `is_general`, other passages would fare no better."""

    def __init__(self, reason: str, *, is_general: bool = True) -> None:
        super().__init__(reason)
        self.is_general = is_general


class Service:
    """Not a named tuple, whose `repr` would show the key."""

    def __init__(self) -> None:
        self.key = _variable("TYPESAFE_API_KEY")
        if not self.key:
            raise JevError("TYPESAFE_API_KEY is not set")
        if not (self.key.isascii() and self.key.isprintable()) or " " in self.key:
            raise JevError("TYPESAFE_API_KEY holds a space or a character that no key has")
        if path := project_file_that_sets("TYPESAFE_BASE_URL"):
            raise JevError(f"the project's {path} sets TYPESAFE_BASE_URL, which only you may choose")
        self.url = endpoint(_variable("TYPESAFE_BASE_URL") or DEFAULT_BASE_URL)
        self.model = _variable("TYPESAFE_DEFAULT_MODEL") or DEFAULT_MODEL

    def without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]")


def endpoint(base_url: str) -> str:
    """No error quotes the address, in case a key was pasted into it."""
    try:
        parts = urlsplit(base_url)
        is_address = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_address = False
    if not (is_address and base_url.isascii() and base_url.isprintable()) or set(base_url) & set(" @?#\\"):
        raise JevError(f"TYPESAFE_BASE_URL must be a plain address, such as {DEFAULT_BASE_URL}")
    if parts.scheme == "http" and not _is_loopback(parts.hostname or ""):
        raise JevError("TYPESAFE_BASE_URL must start with https://, or the key would travel in clear text")
    return f"{base_url.rstrip('/')}/v1/systemone"


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()
