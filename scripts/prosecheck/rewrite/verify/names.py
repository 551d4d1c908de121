"""Names that the other version never mentions, in any case, or that gave way to another name."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from prosecheck.document.model import HEADING, STRONG, Sentence
from prosecheck.language.inflect import stem
from prosecheck.language.table import Table
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS
from prosecheck.rewrite.verify.units import CARDINALS, MONTHS, UNITS
from prosecheck.rewrite.verify.version import Gap, Version

_ORDINARY = Table("ordinary.tsv")
_WORD = re.compile(r"(?<!\w)(?:(?:[A-Za-z]\.){2,}|[^\W\d_]\w*(?:\+\+|#)?)")
_ORDINARY_ENDING = re.compile(
    r"...(?:ing|ed|ly|[st]ion|ness|ity|ities|ment|ive|ble|ous|ful|less|ize|ism|ence|ance)s?$"
)
_DERIVED = re.compile(r"(?<=...)(?:ians?|ans?|ese|ish|ic|ia|[aey]s?|s)$")
_NO_NAMES = frozenset("i ok okay mr mrs ms dr prof tl faq ps am pm usd eur gbp".split())
# Common nouns for all their capitals, which count only where one takes another's place.
_KINDS = frozenset("AI API CI CLI CPU GPU IDE LLM PR SDK UI URL UX".split())
_ONLY_IN_CAPITALS = frozenset(("US", "IT", "WHO", "May", "Will"))
_DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_IN_FULL = {name[:length]: name for name in (*MONTHS, *_DAYS) for length in (3, 4)}
_SPEAKS = re.compile(r" (?:says|said|announced|estimates|(?:found|reported) that)\b")
_NO_SPEAKER = re.compile(r"(?:s|body|one|people|half)$")
_OPENERS = tuple(":\"([—–'.!?|")


class Name(NamedTuple):
    start: int
    end: int
    word: str

    def is_among(self, keys: set[str]) -> bool:
        return not keys.isdisjoint(_spellings(self.word))


@lru_cache(maxsize=50_000)
def _spellings(word: str) -> tuple[str, ...]:
    """ "Europe" shares one with "europe" and another with "European"; "US" shares none with "us"."""
    bare = word.replace(".", "")
    lower = bare.lower()
    if bare in _ONLY_IN_CAPITALS:
        return (bare,)
    if bare.islower():
        return (lower.removesuffix("s"),)
    return lower.removesuffix("s"), _DERIVED.sub("", _IN_FULL.get(lower, lower)).upper()


def _is_ordinary(word: str, in_title: bool) -> bool:
    """A heading or a label has capitals for its own reasons, so a word there needs less to pass."""
    lower = word.lower()
    is_coined = len(lower) > (5 if in_title else 8) and _ORDINARY_ENDING.search(lower)
    if in_title and not (usual_tags(lower) or ["NNP"])[0].startswith("NNP"):
        return True
    return bool(lower in FUNCTION_WORDS or _ORDINARY[stem(lower)] or is_coined)


def names_in(sentence: Sentence) -> list[Name]:
    block, text = sentence.block, sentence.text
    words = list(_WORD.finditer(text))
    long_words = [word[0] for word in words if len(word[0]) > 3]
    is_title = block.kind == HEADING or (not sentence.is_complete and all(w[0].isupper() for w in long_words))
    label_end = text.find(":", 0, 60)
    if label_end > 0 and not all(
        w[0][0].isupper() for w in words[:9] if w.end() <= label_end and len(w[0]) > 3
    ):
        label_end = -1
    bold = next((mark for mark in block.marks[:1] if mark.kind == STRONG and mark.start < 4), None)
    label_end = max(label_end, bold.end - sentence.start if bold else -1)
    found = []
    for number, match in enumerate(words):
        word, start = match[0], match.start()
        lower, before = word.lower().replace(".", ""), text[max(0, start - 4) : start].rstrip()
        is_unit = lower in UNITS and (before[-1:].isdigit() or before.endswith(("°", "-", "ees")))
        if word.islower() or len(word) < 2 or lower in _NO_NAMES or lower in CARDINALS or is_unit:
            continue
        if not any(map(str.isupper, word)) or text[match.end() : match.end() + 2] == "'t":
            continue
        if word.isupper():
            is_shouted = lower in FUNCTION_WORDS or (
                len(word) > 3 and "NNP" not in (usual_tags(lower) or ["NNP"])[0]
            )
            is_name = word.replace(".", "") in _ONLY_IN_CAPITALS or not is_shouted
        elif not word.istitle() or not word.isalpha():
            is_name = True
        elif is_title or start < label_end or not number or before.endswith(_OPENERS):
            is_source = _SPEAKS.match(text, match.end()) and not _NO_SPEAKER.search(lower)
            is_name = not _is_ordinary(word, is_title or start < label_end) or bool(
                is_source and lower not in FUNCTION_WORDS
            )
        else:
            is_name = lower not in FUNCTION_WORDS or word in _ONLY_IN_CAPITALS
        if is_name:
            found.append(Name(start, match.end(), word))
    return found


def _keys(text: str) -> set[str]:
    words = set(_WORD.findall(text))
    months = {MONTHS[int(month) - 1].title() for month in re.findall(r"\d{4}-(0[1-9]|1[0-2])-\d\d", text)}
    return {key for word in words | months for part in (word, word.strip("_")) for key in _spellings(part)}


def _initials(sentence: Sentence) -> str:
    return "".join(
        part[:1] for word in sentence.words if word not in FUNCTION_WORDS for part in word.split("-")
    )


def joined(sentence: Sentence, names: list[Name]) -> list[list[Name]]:
    runs: list[list[Name]] = []
    for name in names:
        if runs and sentence.text[runs[-1][-1].end : name.start] in (" ", "-", " of "):
            runs[-1].append(name)
        else:
            runs.append([name])
    return runs


def missing_names(version: Version) -> Iterator[Gap]:
    other = version.other
    mentioned = _keys(other.document.source) | _keys(" ".join(block.text for block in other.document.blocks))
    for number in version.changed:
        sentence = version.sentences[number]
        if not (names := names_in(sentence)):
            continue
        proper = (name for name in names if name.word.removesuffix("s") not in _KINDS)
        gone = {name for name in proper if not name.is_among(mentioned)} | _replaced(version, number, names)
        initials = (
            " ".join(_initials(other.sentences[n]) for n in version.counterparts(number)) if gone else ""
        )
        for run in joined(sentence, names):
            if _is_abbreviated(run, mentioned, initials):
                continue
            for part in joined(sentence, [name for name in run if name in gone]):
                yield Gap(
                    "name",
                    sentence.block.locate(sentence.start + part[0].start, sentence.start + part[-1].end),
                )


def _is_abbreviated(run: list[Name], mentioned: set[str], initials: str) -> bool:
    """Whether one version has "WHO" where the other has "World Health Organization"."""
    if len(run) > 1:
        letters = "".join(name.word[0] for name in run)
        return _spellings(letters)[-1] in mentioned and (
            letters in _ONLY_IN_CAPITALS or letters.lower() not in FUNCTION_WORDS
        )
    letters = run[0].word.replace(".", "").removesuffix("s")
    return letters.isupper() and letters.lower() in initials


def _replaced(version: Version, number: int, names: list[Name]) -> set[Name]:
    """Names that stand elsewhere too, but whose place in this sentence another name has taken."""
    twin, other = version.twin(number), version.other
    if twin is None:
        return set()
    ours, theirs = version.sentences[number], other.sentences[twin]
    our_keys, their_keys = _keys(version.source_of(ours)), _keys(other.source_of(theirs))
    taken = {_slot(theirs, name) for name in names_in(theirs) if not name.is_among(our_keys)}
    return {name for name in names if not name.is_among(their_keys) and _slot(ours, name) in taken}


def _slot(sentence: Sentence, name: Name) -> tuple[str, str]:
    return sentence.lower[max(0, name.start - 8) : name.start], sentence.lower[name.end : name.end + 8]
