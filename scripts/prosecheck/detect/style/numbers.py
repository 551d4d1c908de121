"""Counts: zero to nine in words, and 10 up in digits."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.scan import Scan, hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.words import FUNCTION_WORDS

_SMALL = "zero one two three four five six seven eight nine".split()
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_IN_WORDS = {str(number): word for number, word in enumerate(_SMALL)}
_IN_DIGITS = {word: str(10 + number) for number, word in enumerate(_TEENS)} | {
    f"{ten}-{_SMALL[unit]}" if unit else ten: str(20 + 10 * number + unit)
    for number, ten in enumerate(_TENS)
    for unit in range(10)
}
_UNITS = frozenset(
    """bit byte kilobyte megabyte gigabyte terabyte octet pixel px point pt space column core cpu vcpu word
    nanosecond microsecond millisecond second sec minute min hour hr day week month year yr decade ms ns kb
    mb gb tb kib mib gib kibibyte mebibyte gibibyte inch inches foot feet yard mile meter metre kilometer
    kilometre millimeter millimetre
    centimeter centimetre km cm mm gram kg pound lb ounce oz ton tonne liter litre ml gallon quart
    pint cup teaspoon tsp tablespoon tbsp degree volt watt amp dollar cent euro buck percent star hundred
    thousand million billion trillion dozen digit time o'clock am pm acre""".split()
)
_LABELS = frozenset(
    """step version release chapter section part page line figure table item level phase stage option number
    no port code status exit value index row column rule type tier round grade day week size""".split()
)
_SETTINGS = frozenset("value default status code index size limit setting score level priority".split())
_LEADS_TO_A_COUNT = ("VB", "IN", "DT", "PRP", "RB", "TO", "CC", "JJ", "EX")
_BETWEEN_NUMBERS = frozenset("to or and of by through than".split())
_ESTIMATES = frozenset("about around some nearly almost roughly perhaps maybe approximately".split())
_LONGEST_SENTENCE = 200


def number_style(scan: Scan) -> Iterator[Hit]:
    for sentence in scan.sentences_with(*_IN_WORDS, *_IN_DIGITS):
        if not sentence.block.is_running or len(sentence.tokens) > _LONGEST_SENTENCE:
            continue
        if sum(token[0].isdigit() for token in sentence.tokens) > 1:
            continue  # Figures that stand together are compared, and keep one form.
        for place, token in enumerate(sentence.tokens[:-1]):
            wanted = _IN_WORDS.get(token) or _IN_DIGITS.get(token)
            if wanted and _stands_alone(sentence, place) and _counts_things(sentence, place):
                wanted = wanted if place else wanted.capitalize()
                reason = (
                    "Counts under 10 go in words" if token.isdigit() else "Counts from 10 up go in digits"
                )
                yield hit_on_tokens(sentence, place, place, f'{reason}: "{wanted}".', replacements=(wanted,))


def _is_number(token: str) -> bool:
    return token[0].isdigit() or token in _IN_DIGITS or token in _SMALL or token in ("hundred", "thousand")


def _stands_alone(sentence: Sentence, place: int) -> bool:
    """Not a label, a version, part of a sum or a range, or somebody else's words."""
    tokens, (start, end) = sentence.tokens, sentence.spans[place]
    if sentence.block.text[end] != " " or quotation_around(sentence.block, start, end):
        return False
    if place == 0:  # A sentence does not open on digits, and a list's quantities do.
        return tokens[0].isdigit() and sentence.is_complete and sentence.block.setting.group < 0
    before = tokens[place - 1]
    if (
        not (before[0].isalpha() or before == ",")
        or before.removesuffix("s") in _LABELS
        or _is_number(before)
    ):
        return False
    if place > 1 and (before in _BETWEEN_NUMBERS or before == ",") and _is_number(tokens[place - 2]):
        return False
    if before == "of" and place > 1 and tokens[place - 2] in _SETTINGS:  # "A value of 0 means".
        return False
    if before in _ESTIMATES and tokens[place] in ("ten", "fifteen", *_TENS):  # Digits would look exact.
        return False
    if sentence.cased[place][0].isupper() or _follows_a_name(sentence, place):
        return False
    return before in FUNCTION_WORDS or before == "," or sentence.tags[place - 1].startswith(_LEADS_TO_A_COUNT)


def _follows_a_name(sentence: Sentence, place: int) -> bool:
    """The capital that opens a sentence marks no name, but a second one does: "RFC 7"."""
    before = sentence.cased[place - 1]
    return any(map(str.isupper, before if place > 1 else before[1:]))


def _counts_things(sentence: Sentence, place: int) -> bool:
    is_one = sentence.tokens[place] == "1"
    if sentence.tokens[place - 1] in ("a", "an"):
        return False
    for at in range(place + 1, min(place + 4, len(sentence.tokens))):
        token, tag = sentence.tokens[at], sentence.tags[at]
        if token.removesuffix("s") in _UNITS or token in _UNITS or _is_number(token) or len(token) < 3:
            return False
        if tag == ("NN" if is_one else "NNS"):
            return True
        if not tag.startswith(("JJ", "NN", "VBN")):
            return False
    return False
