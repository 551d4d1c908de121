"""The bodies that go to Jev and come back."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.engine.jev.service import JevError


class Reply(NamedTuple):
    probabilities: dict[str, float]
    input_tokens: int


def request_body(model: str, passage: str, rules: Iterable[Rule]) -> bytes:
    questions = {rule.id: _question(rule) for rule in rules}
    body = {"state": {"passage": passage}, "model": model, "questions": questions}
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _question(rule: Rule) -> dict[str, Any]:
    criteria = {answer: text for answer, text in zip(("true", "false"), rule.criteria, strict=True) if text}
    return {"type": "noul", "instructions": rule.question} | ({"criteria": criteria} if criteria else {})


def read_reply(body: bytes) -> Reply:
    """An answer that is no probability is left out, and the others stand."""
    reply = _parsed(body)
    answers = _field(reply, "answers")
    if not isinstance(answers, dict):
        raise JevError("its reply was malformed", is_general=False)
    values = {name: _field(answer, "noul") for name, answer in answers.items()}
    tokens = _field(_field(reply, "usage"), "input_tokens")
    return Reply(
        {
            name: float(value)
            for name, value in values.items()
            if type(value) in (int, float) and 0 <= value <= 1
        },
        tokens if type(tokens) is int and 0 < tokens < 10**9 else 0,
    )


def read_reason(body: bytes) -> str:
    """The service's own words for an error, or nothing."""
    reply = _parsed(body)
    for name in ("error", "message", "detail"):
        value = _field(reply, name)
        entries = value if isinstance(value, list) else [value]
        said = (_field(entry, "message") or _field(entry, "msg") or entry for entry in entries)
        if reason := "; ".join(text for text in said if isinstance(text, str)):
            return reason
    return ""


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return None


def _field(value: Any, name: str) -> Any:
    return value.get(name) if isinstance(value, dict) else None
