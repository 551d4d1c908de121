"""A document's words in a terminal or a Markdown page, as words and nothing else."""

import json
import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Control characters spelled out, since raw ones can move the cursor or retitle a window."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def printable_json(value: object) -> str:
    """Letters of any script as they are, and control characters in JSON's own spelling."""
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


def one_line(text: str, limit: int = 0) -> str:
    text = " ".join(text.split())
    if limit and len(text) > limit:
        head, tail = text[: limit * 2 // 3].rsplit(" ", 1)[0], text[-(limit // 3) :].split(" ", 1)[-1]
        text = f"{head} … {tail}"
    return printable(text)


def markdown_text(text: str, limit: int = 0) -> str:
    text = re.sub(r"([\\`*_\[\]<>|~&$]|(?<=\w):(?=//)|(?<=www)\.)", r"\\\1", one_line(text, limit))
    # At the start of a line, these would open a heading, a list or a rule.
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=#|[-+](?:[- ]|$)(?!$)))", r"\1\\", text)


def fenced(text: str, language: str = "text") -> str:
    """As a code block that no run of backticks inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def shown_path(path: str) -> str:
    return "(standard input)" if path == "-" else one_line(path)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
