"""The workflow's keys in a file's front matter. Every other line there is the writer's, and stays."""

import json
import re
from typing import Any, NamedTuple

import yaml

from prosecheck.document.readers.masking import front_matter_end
from prosecheck.files.text import NO_BREAK_SPACE, line_end_of
from prosecheck.files.yaml_file import load_as_text

_TYPE = re.compile(r"raw-material|outline|(?:final-)?draft(?:-human-edits)?|judge-report|judge-handoff")
# A key, with the indented lines or list items that continue its value.
_ENTRY = re.compile(
    r"(?<![^\r\n])(type|version|parent|derived-from|judge-format)[ \t]*[:=]"
    r"([^\r\n]*(?:\r\n?|\n)(?:(?:[ \t]|- )[^\r\n]*(?:\r\n?|\n))*)"
)


class Header(NamedTuple):
    """`type` is empty for a document from outside the workflow. Files are named relative to this one."""

    type: str = ""
    version: int = 0
    parent: str = ""
    derived_from: tuple[str, ...] = ()
    format: int = 0  # Of a file that the Judge reads back.


def body_start(text: str) -> int:
    """Where the front matter ends, whatever the line ends are."""
    return front_matter_end(re.sub(r"\r(?!\n)", "\n", text))


def read_header(text: str) -> Header:
    values = {entry[1]: _value(entry[2]) for entry in _ENTRY.finditer(text, 0, body_start(text))}
    if not _TYPE.fullmatch(str(values.get("type"))):
        return Header()
    sources = values.get("derived-from") or []
    return Header(
        values["type"],
        _number(values.get("version")),
        _file(values.get("parent")),
        tuple(filter(None, map(_file, sources if isinstance(sources, list) else [sources]))),
        _number(values.get("judge-format")),
    )


def _value(text: str) -> Any:
    """Each value is read alone, so that a slip elsewhere in the front matter costs nothing."""
    try:
        return load_as_text(re.sub(NO_BREAK_SPACE, " ", text[:2000]).lstrip(" \t"))
    except (yaml.YAMLError, ValueError):
        return None


def _number(value: Any) -> int:
    return int(value) if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value) else 0


def _file(value: Any) -> str:
    is_name = isinstance(value, str) and value.lower() not in ("none", "null", "~") and "\0" not in value
    return value if is_name else ""


def with_header(text: str, header: Header) -> str:
    """The text under the header's keys. A key of the writer's with the same name becomes `own-KEY`."""
    end, newline = body_start(text), line_end_of(text)
    if not end:
        return newline.join(["---", *_lines(header, ": "), "---", text])
    opening = re.match(r"\s*(\S+)[ \t]*(?:\r\n?|\n)", text)
    assert opening
    is_ours = bool(read_header(text).type)
    kept = _ENTRY.sub(lambda entry: "" if is_ours else f"own-{entry[0]}", text[opening.end() : end])
    lines = _lines(header, " = " if opening[1] == "+++" else ": ")
    return newline.join([opening[1], *lines, kept]) + text[end:]


def _lines(header: Header, sign: str) -> list[str]:
    def name(text: str) -> str:
        is_plain = sign == ": " and re.fullmatch(r"[A-Za-z][\w-]*[.-][\w.-]+|[a-z]{5,}", text, re.ASCII)
        return text if is_plain else json.dumps(text, ensure_ascii=False)

    values = {
        "type": name(header.type),
        "version": str(header.version),
        "parent": name(header.parent) if header.parent else "none" if sign == ": " else "",
        "derived-from": f"[{', '.join(map(name, header.derived_from))}]" if header.derived_from else "",
        "judge-format": str(header.format or ""),
    }
    return [key + sign + value for key, value in values.items() if value]
