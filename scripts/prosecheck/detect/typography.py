"""Where a block has dashes and curly quotes. The tells and the house rules share these spans."""

from prosecheck.detect.regexes import built_in
from prosecheck.document.model import Block, Span
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

CURLY = "‘’“”"

_DASH = r"[—―–]+|(?<!-)-{2,3}(?!-)"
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
    """Each dash that punctuates, without its spaces, in the block's offsets.

    Em dashes count, and so do en dashes, `--` and `---` in their place.
    Ranges, flags, minus signs and the link in "Bose–Einstein" do not.
    """
    text = block.lower
    if "--" not in text and (text.isascii() or not any(dash in text for dash in "—―–")):
        return []
    return [
        Span(*match.span())
        for match in built_in(_DASH).finditer(text)
        if _punctuates(
            match[0], text[max(0, match.start() - 24) : match.start()], text[match.end() : match.end() + 24]
        )
    ]


def _punctuates(dash: str, before: str, after: str) -> bool:
    is_em = dash[0] in "—―"
    if built_in(_RANGE_START).search(before) and built_in(_RANGE_END).match(after):
        # "It fell to 3 — 40 were expected" is no range, for all its figures.
        return is_em and before.endswith(" ")
    if is_em:
        return True
    left, right = before[-1:] or " ", after[:1] or " "
    if dash[0] == "–":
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
