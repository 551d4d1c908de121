"""Sentence bounds.

Most stops are plain. sentencex decides those that may end an abbreviation; it is asked about one
stop at a time, because on a whole paragraph it joins the sentences between paired quotes.
"""

import re
from itertools import pairwise

from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

# It opens on the stop itself, since `re` can skip to a character but not to a lookbehind.
_POSSIBLE_END = re.compile(r"[.?!…](?<![.?!…]{2})[.?!…]*(?: \.)*[\"')\]]* (?=\S)")
_TITLES = frozenset(
    "mr mrs ms dr prof st mt gen gov sen rev capt col lt sgt vs v cf e.g i.e viz p.s n° messrs".split()
)
_OPENERS = FUNCTION_WORDS - {"may", "will"}
_SPEECH_VERBS = frozenset("said asked cried shouted whispered replied called exclaimed demanded".split())
_UNPAIRED = str.maketrans({'"': " ", "'": "x", "(": " ", ")": " ", "[": " ", "]": " ", OPAQUE: "X"})
_LIST_MARKER = r"(?<!\S)(?:[•⁃] ?)?(\d{1,2}|[a-z])(?:\.\)|[.)]) (?=[A-Z])"


def split_sentences(text: str, line_breaks: list[int]) -> list[tuple[int, int]]:
    """The start and end of each sentence in a block's text."""
    starts = {0, *(index for index in line_breaks if _opens_line(text, index))}
    starts.update(match.end() for match in _POSSIBLE_END.finditer(text) if _ends_sentence(text, match))
    for marker in run_in_list(text):
        starts.discard(marker.end())
        starts.add(marker.start())
    edges = [*sorted(starts), len(text)]
    return [(start, end - (text[end - 1] == " ")) for start, end in pairwise(edges)]


def run_in_list(text: str) -> list[re.Match[str]]:
    """The markers of a list that is typed on one line: "1. Wash 2. Dry"."""
    if not (text[:1] in "•⁃" or "." in text[:3] or ")" in text[:3]) or not re.match(_LIST_MARKER, text):
        return []
    first, *others = re.finditer(_LIST_MARKER, text)
    markers = [first]
    for marker in others:
        last = markers[-1][1]
        if marker[1] == (str(int(last) + 1) if last.isdigit() else chr(ord(last) + 1)):
            markers.append(marker)
    return markers


def _opens_line(text: str, index: int) -> bool:
    return 1 < index < len(text) and not text[index].islower() and text[index - 2] != ","


def _ends_sentence(text: str, match: re.Match[str]) -> bool:
    before = text[max(0, match.start() - 30) : match.start()].rpartition(" ")[2].lstrip("\"'([")
    following = text[match.end() : match.end() + 40].split(" ")
    after = following[0].lstrip("\"'([")
    stop = match[0].rstrip("\"')] ")
    is_closed = len(stop) + 1 < len(match[0])
    if not after or after[0] in ".,;:?!)]":
        return False
    if after[0].islower() and (is_closed or stop not in (".", "?")):  # "Why?" she asked.
        return False
    if stop[-1] in "?!":
        has_speech_tag = is_closed and len(following) > 1 and following[1].rstrip(".,") in _SPEECH_VERBS
        return not has_speech_tag and before != ""
    if stop != ".":  # An ellipsis of four dots holds a full stop; one of three may be a pause.
        return stop.count(".") > 3 or not (after == "I" or is_closed or following[0][0] == "(")
    if before.lower() in _TITLES:
        return before in ("ms", "col", "gen", "rev") or (before == "st" and after.lower() in _OPENERS)
    if (len(before) <= 6 and before[-1:].isalpha()) or ("." in before and before[-1].isalpha()):
        return _ends_after_short_word(text, match, before, after)
    return True


def _ends_after_short_word(text: str, match: re.Match[str], before: str, after: str) -> bool:
    if "." in before and (len(before) <= 5 and text[match.end()] == "("):
        return False
    if after[0].isupper() and after.lower().rstrip(",") in _OPENERS and not after.endswith("."):
        return True
    if before.lower() in ("no", "art", "sun", "sat", "fig", "is", "me", "us", "it"):
        return not after[0].isdigit()
    from sentencex import get_sentence_boundaries

    start = max(0, match.start() - 60)
    window = text[start : match.end() + 40].translate(_UNPAIRED)
    ends = (boundary["end_index"] + start for boundary in get_sentence_boundaries("en", window))
    return any(match.start() < end <= match.end() + 2 for end in ends)
