"""Hiding what a parser would take for prose, without moving anything."""

import re
from collections.abc import Callable

from prosecheck.language.words import OPAQUE

# These are compiled on first use, since most texts need none of them.
_TEMPLATE_CODE = (
    r"\{%-?\s*(highlight|comment|codeblock|mermaid|katex)\b"
    r"|\{\{[<%]\s*(highlight|comment|code|mermaid|katex|math|tab(?= [^{}]{0,200}lang=))"
    r"(?![\w-])(?![^{}]*/[>%]\})"
)
# None reaches past another opening of its own kind, so a run of openings is read once.
_TEMPLATE_TAG = (
    r"\{\{<\s*+[\w./-]++\s(?:[^{}`\"]|\"[^\"\n]{0,600}+\"|`[^`]{0,600}+`){0,600}+(?<=>)\}\}"
    r"|\{\{(?:[^{}`\n]|\n(?![ \t\r]*\n)){0,600}+\}\}\}?|\{%(?:[^{`\n]|\n(?![ \t\r]*\n)){0,600}?%\}"
    r"|\$\{[^{}`\n]{1,200}+\}|<%(?:(?!<%)[^`\n]){1,600}?%>|\{# (?:(?!\{#)[^`\n]){1,600}? #\}"
)
# Each stops at a backtick, so that it cannot reach out of a piece of code, and all but `$$` at a blank line.
_NEAR = r"(?:[^`\n]|\n(?![ \t\r]*(?:\n|~~~))){1,600}?"
_BRACKETED = r"(?:(?!\\\(|(?<!\\)\\\[)[^`\n]|\n(?![ \t\r]*(?:\n|~~~))){1,600}?"  # And at a second opening.
_MATH = (
    rf"\$\${_NEAR}\$\$|\$\$(?=[ \t\r]*\n)[^`$]{{1,2000}}\n[ \t]*\$\$"
    r"|\\begin\{(?P<name>\w+\*?)\}[^`]{1,2000}?\\end\{(?P=name)\}"
    rf"|\\\((?P<round>{_BRACKETED})\\\)|\\\[(?P<square>{_BRACKETED})\\\]"
)
_SIGN_OF_MATH = r"\\[a-zA-Z]|[\^_=+<>]|^\s|^[a-zA-Z]$"
# Lines that site generators read: `::: tip`, `{: .note}` and `[TOC]`.
_DIRECTIVE_LINE = r"(?m)^[ \t]*(?::::.*|\{:[^{}\n]*\}|\[\[?_?TOC_?\]\]?)(?=[ \t\r]*$)"
# The Markdown parser's own option would also take any later pair of `---` rules for front matter.
_FRONT_MATTER = (
    r"\s{0,8}?(?:---[ \t]*\r?\n(?=[ \t\r\n]*(?:#|---|[\"']?[\w .-]+[\"']?:))(?:.*\n)*?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\r?\n(?:.*\n)*?\+\+\+)[ \t]*(?:\r?\n|\Z)"
)


def front_matter_end(text: str) -> int:
    match = re.match(_FRONT_MATTER, text) if text[:12].lstrip().startswith(("---", "+++")) else None
    return match.end() if match else 0


def hide(text: str) -> str:
    """Opaque characters in the place of the text. Indents stay, or a list around it would end."""
    return re.sub(r"(\r?\n[ \t>]*)|.", lambda match: match[1] or OPAQUE, text)


def blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def hide_math(text: str) -> str:
    """TeX that the Markdown parser does not know, or that a blank line would split."""

    def hidden(match: re.Match[str]) -> str:
        inner = match["round"] or match["square"]  # These may also be brackets, escaped.
        return match[0] if inner and not re.search(_SIGN_OF_MATH, inner) else hide(match[0])

    return re.sub(_MATH, hidden, text) if "\\" in text or "$$" in text else text


def hide_directives(text: str) -> str:
    if any(sign in text for sign in (":::", "{:", "TOC")):
        text = re.sub(_DIRECTIVE_LINE, blank, text)
    return text


def level_white_space(source: str) -> str:
    """The source with line ends and no-break spaces that any parser reads alike."""
    if "\r" in source:
        source = re.sub(r"\r(?!\n)", "\n", source)
    if "\x1b[" in source:  # A terminal's colour codes become invisible characters.
        source = re.sub(r"\x1b\[[\d;]*m", lambda match: "\u200b" * len(match[0]), source)
    if not source.isascii():
        # At the start of a line they stay, or an indented paragraph would turn into code.
        source = re.sub(r"\u00a0(?<=[^\n\u00a0].)\u00a0*", lambda match: " " * len(match[0]), source)
        source = re.sub(r"[\ud800-\udfff]", "\ufffd", source)
    return source


def hide_template_tags(text: str, hide_wrappers: Callable[[str], str] = str) -> str:
    """Liquid, Jinja, Hugo, ERB and shell-style tags, and the code between a pair of them."""
    if not any(opening in text for opening in ("{{", "{%", "{#", "${", "<%")):
        return text
    pieces, done = [], 0
    unclosed: set[str] = set()
    for opening in re.finditer(_TEMPLATE_CODE, text):
        name = opening[1] or opening[2]
        if opening.start() < done or name in unclosed or text[opening.start() - 1 : opening.start()] == "`":
            continue
        closing = re.compile(rf"\{{%-?\s*end{name}\s*-?%\}}|\{{\{{[<%]\s*/\s*{name}\s*[>%]\}}\}}")
        if found := closing.search(text, opening.end()):
            pieces += [text[done : opening.start()], hide(text[opening.start() : found.end()])]
            done = found.end()
        else:
            unclosed.add(name)
    text = hide_wrappers("".join(pieces) + text[done:])
    return re.sub(_TEMPLATE_TAG, lambda match: hide(match[0]), text)
