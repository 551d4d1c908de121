"""The brackets and double tildes of one text, and which of them are Markdown's own."""

import re
from collections import Counter
from typing import NamedTuple

import pyromark

from prosecheck.document.readers.markdown import without_admonitions
from prosecheck.document.readers.markdown.events import byte_to_character
from prosecheck.document.readers.masking import hide_math, hide_template_tags, level_white_space
from prosecheck.judge.header import body_start

HIDDEN = "\x01"
BLANK_LINE = re.compile(r"\n[ \t\r>]*\n")
TO_DO = re.compile(r"(?i:to[ -]?do|fix ?me|fix|tbd|tk|xxx|check|query|question|comment|note to self)\b")

_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_MATH
# A mark on a fence would stop it being one, and the rest of the file would turn into code.
_ON_A_FENCE = re.compile(r"(?m)(?<!~)~~(?=```)|(?<=```)(?:~~)?(?:[ \t]*\[[^\n`]{1,500}\])?[ \t]*\r?$")
# In plain text an indent is only an indent, and a row of tildes underlines a heading.
_TYPED_CODE = re.compile(
    r"(?m)^[ \t]*```.*\n(?:.*\n)*?(?:[ \t]*```|.*\Z)|``[^`\n]{1,200}``|`(?!\s)[^`\n]{1,200}(?<!\s)`"
)
_NEVER_MARKS = re.compile(
    r"\\[\\\[\]~]|(?m:^[ \t]*~{3,}[ \t\r]*$)|~{5,}"
    r"|</?[A-Za-z][\w-]{0,30}(?:\s[^<>=\[]{0,80}=[^<>]{0,2000})?>|<[a-z]{2,12}:[^\s<>]{1,2000}>"
    r"|\{~~[^~]{0,2000}~>[^~]{0,2000}~~\}"  # A substitution in CriticMarkup.
    r"|(?<=\]\()[^\s()]{1,2000}+(?=\)|\s+[\"'])"  # A link's address.
)
_DESTINATION = re.compile(
    r"\(\s{0,9}(?:<[^<>\n]{0,2000}>|(?:[^\s()]|\([^\s()]{0,200}\)){0,2000}+)"
    r"(?:\s{1,40}(?:\"[^\"]{0,500}\"|'[^']{0,500}'|\([^()]{0,500}\)|=\d*x\d*))?\s{0,9}\)"
    r"|\(data:|\{(?:[.#:}]|[\w-]{1,40}=)"
)
_DEFINITION = re.compile(
    r"(?m)^[ \t>]{0,12}\[([^\[\]]{1,300})\]:[ \t\r\n]{0,20}(\S+)(?:[ \t]+[\"'(].*)?[ \t\r]*$"
)
_ADDRESS = re.compile(rf"[/#<{HIDDEN}]|\w[.:]\w")
# What opens an inline footnote, a directive's label, or an option of a TeX command.
_OWNS_BRACKETS = re.compile(r"(?:\^|(?<![\w:]):{1,4}[A-Za-z][\w-]*|\\[A-Za-z]+\*?)\Z")
_ABBREVIATION = re.compile(r"(?m)(?<=^\*)\[[^\[\]\n]{1,100}\]:")
_NOTATION = re.compile(
    r"\s*|\^\S+|![A-Za-z][\w|-]*|sic|(?:emphasis|italics) (?:added|mine|ours|in (?:the )?original)"
    r"|(?:(?:[Ss]ee(?: also)?|[Cc]f\.|e\.g\.,?) )?-?@[\w:.-]+(?:[,;].*| (?:pp?|ch|chap|sec)\..*)?"
    r"|pp?\. ?[\d–-]+|\.\.\.|…|_?TOC_?|#[\w-]*|\[[^\[\]]*\]"
    r"|\d{1,3}[a-z]?(?:\s*[,;:–-]\s*\d{1,4})*(?:, pp?\. ?[\d–-]+)?|[A-Z][A-Za-z]{1,12}\d{2,4}[a-z]?|RFC ?\d+"
    r"|[A-Z][\w-]+(?: et al\.?,?| (?:and|&) [A-Z][\w-]+,?|,) \d{4}[a-z]?"
)
_TASK = re.compile(r"(?:[-*+]|\d[.)])[ \t]{1,4}\Z")
_SPEECH = re.compile(r"[^\W\d_]{2}[:.]?\s+[^\W\d_]|\b[aI] [a-z]|[?!]$|^TODO|^TK$")


class Pair(NamedTuple):
    """From an opening delimiter to just past its closing one."""

    start: int
    end: int


class Syntax(NamedTuple):
    """`text` has the offsets of the file, with code, tags and the front matter hidden."""

    text: str
    pairs: list[Pair]
    markdown: set[Pair]
    strays: list[int]
    tildes: list[int]


def read_syntax(source: str, format: str) -> Syntax:
    body = body_start(source)
    text = level_white_space(source)[body:]
    if "[" in text or "]" in text or "~~" in text:
        text = hide_math(hide_template_tags(text))
        text = _without_code(text) if format == "markdown" else _TYPED_CODE.sub(_hidden, text)
        text = _NEVER_MARKS.sub(_hidden, text)
    text = "\n" * body + text
    pairs, strays = pair_brackets(text, [match.start() for match in re.finditer(r"[\[\]]", text)])
    tildes = [match.start() for match in re.finditer("~~", text)]
    return Syntax(text, pairs, markdown_pairs(text, pairs), strays, tildes)


def _hidden(match: re.Match[str]) -> str:
    return HIDDEN * len(match[0])


def _without_code(text: str) -> str:
    # The parser is asked only where code is. Without brackets and tildes it has less to be slow on.
    plain = _ON_A_FENCE.sub(lambda match: " " * len(match[0]), text) if "```" in text else text
    plain = re.sub(r"(?<!~)~~(?!~)|~~~~(?=[^\s~].{0,500}~~)", lambda match: "," * len(match[0]), plain)
    plain = plain.replace("[", ",").replace("]", ",")
    abridged = without_admonitions(plain)
    parsed = abridged.text if abridged else plain
    to_offset = byte_to_character(parsed)
    pieces, done = [], 0
    for event, place in pyromark.events_with_range(parsed, options=_OPTIONS):
        name, detail = ("", "") if isinstance(event, str) else next(iter(event.items()))
        if name == "Text" or not name:
            continue
        start, end = to_offset(place["start"]), to_offset(place["end"])
        if abridged:
            start, end = abridged.locate(start, end)
        if name == "Start" and isinstance(detail, dict) and "CodeBlock" in detail:
            is_code = True
        elif (name == "Start" and detail == "HtmlBlock") or name == "InlineHtml":
            is_code = bool(re.match(r"\s*<(?:!--|pre|script|style|code)", plain[start : start + 12], re.I))
            if name == "InlineHtml" and plain.startswith("<code", start):
                end = max(end, plain.find("</code>", start, start + 500))
            elif is_code and (closing := plain.find("-->", start, end)) >= 0:
                end = closing + 3
        else:
            is_code = name in ("Code", "DisplayMath") or (
                name == "InlineMath" and not _is_price(plain, start)
            )
        if is_code and start >= done:
            end = start + len(plain[start:end].rstrip())
            pieces += [text[done:start], HIDDEN * (end - start)]
            done = end
    return "".join(pieces) + text[done:]


def _is_price(text: str, start: int) -> bool:
    return text[start + 1].isdigit()


def pair_brackets(text: str, places: list[int]) -> tuple[list[Pair], list[int]]:
    """The pairs, outer before inner, and the brackets that have no partner."""
    pairs, opened, strays = [], [], []
    for place in places:
        if text[place] == "[":
            opened.append(place)
        elif opened:
            pairs.append(Pair(opened.pop(), place + 1))
        else:
            strays.append(place)
    return sorted(pairs), sorted(strays + opened)


def markdown_pairs(text: str, pairs: list[Pair]) -> set[Pair]:
    """Links, images, footnotes, task boxes, citations, alerts and subscripts."""
    labels = _defined_labels(text, pairs) if "]:" in text else set()
    starting = {pair.start: pair for pair in pairs}
    found: set[Pair] = set()
    subscript_end = -1
    for pair in pairs:
        start, end = pair
        inner = text[start + 1 : end - 1] if end - start < 300 else None
        label = starting.get(end)
        name = text[label.start + 1 : label.end - 1] if label and label.end - end < 300 else None
        if _DESTINATION.match(text, end) or _is_extension(text, start):
            found.add(pair)
        elif inner is not None and _is_subscript(text, start, inner, subscript_end):
            found.add(pair)
            subscript_end = end
        elif label and name is not None and (not name or name.isdigit() or _label(name) in labels):
            found |= {pair, label}
        elif inner is not None and (_label(inner) in labels or _is_notation(text, pair, inner)):
            found.add(pair)
            if inner.startswith("[") and start + 1 in starting:  # A wiki link.
                found.add(starting[start + 1])
    return found


def _defined_labels(text: str, pairs: list[Pair]) -> set[str]:
    """`[TODO]: expand` has the form of a definition, but no address, and no link uses it."""
    uses = Counter(_label(text[start + 1 : end - 1]) for start, end in pairs if end - start < 303)
    return {
        _label(match[1])
        for match in _DEFINITION.finditer(text)
        if _ADDRESS.search(match[2]) or (uses[_label(match[1])] > 1 and not TO_DO.match(match[1]))
    }


def _is_extension(text: str, start: int) -> bool:
    return bool(_OWNS_BRACKETS.search(text, max(0, start - 30), start) or _ABBREVIATION.match(text, start))


def _label(text: str) -> str:
    return " ".join(text.lower().split())


def _is_subscript(text: str, start: int, inner: str, last_end: int) -> bool:
    before = text[start - 1 : start]
    is_word = before.isascii() and before.isalnum()
    return (is_word or before in ("#", "=") or start == last_end) and not _SPEECH.search(inner)


def _is_notation(text: str, pair: Pair, inner: str) -> bool:
    if len(inner) == 1 and inner in "xX-/<>*~":
        return bool(_TASK.search(text, max(0, pair.start - 6), pair.start))
    is_changed_letter = len(inner) == 1 and inner.isalpha() and text[pair.end : pair.end + 1].isalpha()
    return is_changed_letter or bool(_NOTATION.fullmatch(inner))
