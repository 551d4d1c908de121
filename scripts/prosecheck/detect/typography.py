"""Where a block has dashes and curly quotes. The tells and the house rules share these spans."""

from bisect import bisect_left
from itertools import islice

from prosecheck.detect.regexes import built_in
from prosecheck.document.model import EMPHASIS, ITEM, Block, Span
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

CURLY = "‘’“”"

_DASH = r"[—―–]+|(?<!-)-{2,3}(?!-)|(?<=[a-z)\"] )-(?= [a-z\"])"
_LONGEST_LABEL = 5
_OF_A_CLAUSE = frozenset("i we you it they he she is are was were has have not no".split())
_CALENDAR = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?"
    r"|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?"
    r"|dec(?:ember)?|noon|midnight)"
)
_RANGE_START = (
    rf"(?:\d(?: ?(?:%|°[cf]?|[ap]\.?m\.?|st|nd|rd|th|s|ms|[kmgt]b?|bce?|ad|ce))?|\b{_CALENDAR}\.?) ?$"
)
_RANGE_END = rf" ?(?:[$€£]?\.?\d|(?:[a-z]|c\. ?)\d|(?:{_CALENDAR}|present)\b|\))"


def dashes(block: Block) -> list[Span]:
    """Each dash that punctuates a sentence, without its spaces, in the block's offsets.

    Em dashes count, and so do en dashes, `--`, `---` and a spaced hyphen in their place. Ranges, flags, minus
    signs, the link in "Bose–Einstein", a label's separator and speech that breaks off do not.
    """
    text = block.lower
    if "--" not in text and " - " not in text and (text.isascii() or not any(d in text for d in "—―–")):
        return []
    found = [
        Span(*match.span())
        for match in built_in(_DASH).finditer(text)
        if _punctuates(
            match[0], text[max(0, match.start() - 24) : match.start()], text[match.end() : match.end() + 24]
        )
    ]
    return [span for span in found if not (_separates(block, span, found) or _breaks_speech(text, span))]


def _separates(block: Block, span: Span, found: list[Span]) -> bool:
    """It parts a label from its gloss, or opens a signature. A heading or a cell is all label."""
    if not block.is_running or span.end == len(block.text):
        return True
    place = bisect_left(block.line_breaks, span.start + 1)
    opening = block.line_breaks[place - 1] if place else 0
    lead = block.text[opening : span.start] if span.start - opening < 200 else None
    if lead is None or any(opening <= other.start < span.start for other in found[:50]):
        return False
    marks = (m for m in block.marks_at(opening, span.start) if m.kind != EMPHASIS or m.start == opening)
    for mark in islice(marks, 20):
        start, end = max(mark.start - opening, 0), min(mark.end - opening, len(lead))
        lead = lead[:start] + OPAQUE * (end - start) + lead[end:]
    words = built_in(r"[^\W\d]+").findall(built_in(r"\([^()]*\)").sub("", lead.lower()))
    if not set(words) - {"and", "or", "v"}:
        return True
    is_entry = block.kind == ITEM or bool(place) or not block.sentences[-1].is_complete
    return (
        is_entry and len(words) <= _LONGEST_LABEL and _OF_A_CLAUSE.isdisjoint(words) and "." not in lead[-2:]
    )


def _breaks_speech(text: str, span: Span) -> bool:
    """Speech is cut off, or an action is set between two halves of it."""
    before, after = text[max(0, span.start - 2) : span.start], text[span.end : span.end + 3]
    if built_in(r"[\"'](?!\w)").match(after):
        return True
    is_after_speech = built_in(r"\w\"$").search(before) and '—"' in text[span.end : span.end + 200]
    resumes = after[:1] == '"' and '"—' in text[max(0, span.start - 200) : span.start]
    return bool(is_after_speech or resumes)


def _punctuates(dash: str, before: str, after: str) -> bool:
    is_em = dash[0] in "—―"
    if built_in(_RANGE_START).search(before) and built_in(_RANGE_END).match(after):
        # "It fell to 3 — 40 were expected" is no range, for all its figures.
        return is_em and before.endswith(" ")
    if is_em:
        return True
    left, right = before[-1:] or " ", after[:1] or " "
    if dash == "-" or dash[0] == "–":
        return _en_dash_punctuates(before, after, left, right)
    is_flag = left in " \"'([/=,|" and (right.isalnum() or right in "\"')]" + OPAQUE)
    is_operator = left in "<!|+" or right in ">|+=;[" or bool(built_in(r"(?:^|\W)[b-z]$").search(before))
    return not (is_flag or (is_operator and "'" not in before[-2:]))


def _en_dash_punctuates(before: str, after: str, left: str, right: str) -> bool:
    if right.isdigit() or right in "$€£":
        return False
    if left == right == " ":
        is_subtraction = built_in(r"(?:^|\W)[b-hj-z\d] $").search(before)
        return not (is_subtraction and built_in(r" (?:\d|[b-hj-z]\b)").match(after))
    if left.isalnum() and right.isalnum():
        word = built_in(r"[\w']+").findall(after)[0]
        return word in FUNCTION_WORDS and (len(word) > 1 or after[1:2] == " ")
    return OPAQUE not in (left, right)


def curly_quotes(block: Block) -> list[Span]:
    """Each curly quote and curly apostrophe, one character a span, in the block's offsets."""
    if block.typed == block.text:
        return []
    return [Span(*match.span()) for match in built_in(f"[{CURLY}]").finditer(block.typed)]
