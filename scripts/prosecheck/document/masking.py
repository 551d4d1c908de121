"""Hiding what a parser would take for prose, without moving anything."""

import re

from prosecheck.language.words import OPAQUE

_TEMPLATE_CODE = re.compile(r"\{%-?\s*(highlight|comment)\b|\{\{[<%]\s*(highlight|mermaid)\b")
_TEMPLATE_TAG = re.compile(
    r"\{\{(?:[^{}`\n]|\n(?![ \t\r]*\n)){0,600}\}\}\}?|\{%(?:[^{`\n]|\n(?![ \t\r]*\n)){0,600}?%\}"
)


def hide(text: str) -> str:
    """As many opaque characters as the text has, on the same lines."""
    return re.sub(r"[^\r\n]", OPAQUE, text)


def level_white_space(source: str) -> str:
    """The source with line ends and no-break spaces that any parser reads alike."""
    if "\r" in source:
        source = re.sub(r"\r(?!\n)", "\n", source)
    if not source.isascii():
        # At the start of a line they stay, or an indented paragraph would turn into code.
        source = re.sub(r"(?<=[^\n\u00a0])\u00a0+", lambda match: " " * len(match[0]), source)
        source = re.sub(r"[\ud800-\udfff]", "\ufffd", source)
    return source


def hide_template_tags(text: str) -> str:
    """Liquid, Jinja and Hugo tags, and the code between a pair of them."""
    if "{{" not in text and "{%" not in text:
        return text
    pieces, done = [], 0
    unclosed: set[str] = set()
    for opening in _TEMPLATE_CODE.finditer(text):
        name = opening[1] or opening[2]
        if opening.start() < done or name in unclosed or text[opening.start() - 1 : opening.start()] == "`":
            continue
        closing = re.compile(rf"\{{%-?\s*end{name}\s*-?%\}}|\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}")
        if found := closing.search(text, opening.end()):
            pieces += [text[done : opening.start()], hide(text[opening.start() : found.end()])]
            done = found.end()
        else:
            unclosed.add(name)
    return _TEMPLATE_TAG.sub(lambda match: hide(match[0]), "".join(pieces) + text[done:])
