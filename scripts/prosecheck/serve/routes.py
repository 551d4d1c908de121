"""What the page may ask for. Each route takes a JSON object and gives one back."""

import base64
import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from prosecheck.config.dismissals import NO_FILE, Dismissal, Dismissals, dismissal_of
from prosecheck.config.lists import allow_words
from prosecheck.document import format_of
from prosecheck.engine.decisions import WORD
from prosecheck.grade.dismissed import STOPLIST
from prosecheck.serve.review import Choices, review
from prosecheck.serve.saving import for_the_box, from_the_box
from prosecheck.serve.served_file import ChangedElsewhere, ServedFile

Asked = dict[str, Any]
CHECK = "/api/check"


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Routes:
    """A request is about the served file if it has its `key`, a sample if it has `sample`, else a draft."""

    def __init__(self, choices: Choices, file: ServedFile | None) -> None:
        self._choices, self._file = choices, file
        # Trying out a sample should leave nothing in the project, so these last as long as the server.
        self._passing: frozenset[Dismissal] = frozenset()
        self.by_path: dict[str, Callable[[Asked], object]] = {
            CHECK: self._check,
            "/api/dismiss": self._dismiss,
            "/api/allow": self._allow,
            "/api/read": self._read,
            "/api/write": self._write,
            "/api/decode": lambda asked: {"text": for_the_box(_text(asked, "name"), _bytes(asked))},
            "/api/encode": _encode,
        }

    def _check(self, asked: Asked) -> object:
        text, path, owner = _text(asked, "text"), self._path(asked), self._passing_owner(asked)
        config = self._choices.read_config(path)
        if owner:
            config = config._replace(dismissals=tuple(e for e in self._passing if e.file == owner))
        # A `name` only tells the format of a file that the browser has opened.
        format = format_of(_text(asked, "name") if path == NO_FILE and "name" in asked else path)
        return review(text, format, config, self._choices, may_send=asked.get("may_send") is True)

    def _dismiss(self, asked: Asked) -> object:
        """Returns the entries as stored, which is how `undo` takes them."""
        try:
            entries = [dismissal_of(value) for value in asked["entries"]]
        except (KeyError, TypeError, ValueError):
            raise Refusal(HTTPStatus.BAD_REQUEST, "The entries must be those that a check gave.") from None
        path, owner, is_undo = self._path(asked), self._passing_owner(asked), asked.get("undo") is True
        config = self._choices.read_config(path)
        if any(entry.rule == STOPLIST or entry.rule not in config.catalog.rules for entry in entries):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "That finding cannot be dismissed.")
        if owner:
            entries = [entry._replace(file=owner) for entry in entries]
            self._passing = self._passing.difference(entries) if is_undo else self._passing.union(entries)
        elif is_undo:
            Dismissals(path).remove(set(entries).intersection(config.dismissals))
        else:
            entries = Dismissals(path).add(path, entries)
        return {"entries": [entry._asdict() for entry in entries]}

    def _allow(self, asked: Asked) -> object:
        word = _text(asked, "word")
        if not (WORD.fullmatch(word) and self._choices.use_config):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "That cannot go on the wordlist.")
        allow_words(self._path(asked), [word], undo=asked.get("undo") is True)
        return {}

    def _read(self, asked: Asked) -> object:
        """A page with no key learns only whether it lacks one."""
        return self._served(asked).read() if "key" in asked else {"needs_key": self._file is not None}

    def _write(self, asked: Asked) -> object:
        try:
            return {"version": self._served(asked).write(_text(asked, "text"), _text(asked, "version"))}
        except ChangedElsewhere as error:
            raise Refusal(HTTPStatus.CONFLICT, str(error)) from None

    def _served(self, asked: Asked) -> ServedFile:
        key = str(asked.get("key")).encode("ascii", "replace")
        if not (self._file and secrets.compare_digest(key, self._file.key.encode())):
            reason = (
                "This address is not for the file that prose serve has open. Use the one that it printed."
            )
            raise Refusal(HTTPStatus.FORBIDDEN, reason)
        return self._file

    def _path(self, asked: Asked) -> str:
        """A text with no file is treated as standard input is: it takes the working folder's settings."""
        return self._served(asked).path if "key" in asked else NO_FILE

    def _passing_owner(self, asked: Asked) -> str | None:
        if "sample" in asked:
            return _text(asked, "sample")
        return None if self._choices.use_config else self._path(asked)


def _encode(asked: Asked) -> object:
    data = from_the_box(_text(asked, "name"), _bytes(asked), _text(asked, "text"))
    return {"bytes": base64.b64encode(data).decode()}


def _text(asked: Asked, name: str) -> str:
    if not isinstance(value := asked.get(name), str):
        raise Refusal(HTTPStatus.BAD_REQUEST, f'The body must be JSON like {{"{name}": "Some text."}}.')
    return value


def _bytes(asked: Asked) -> bytes:
    try:
        return base64.b64decode(_text(asked, "bytes"), validate=True)
    except ValueError:
        raise Refusal(HTTPStatus.BAD_REQUEST, "The bytes must be in base64.") from None
