"""What must hold of the Judge's marks and answers, for any input."""

import json
import re
from contextlib import suppress

from prosecheck.core.errors import ProseError
from prosecheck.judge.decisions.answers import Decision, read_accept, read_answers
from prosecheck.judge.decisions.items import BRACKETS, MUST_FIX, POLISH, REVIEW, Item
from prosecheck.judge.marks.added import Marks, find_marks
from prosecheck.judge.marks.clean_text import with_safe_cuts, without_marks
from prosecheck.judge.marks.edits import list_changes

COPY_SEEDS = [
    "It ran very well, [a](b) and ~~so~~ on.\0It ran ~~very~~ well [why?], [a](b) and ~~so~~ on.",
    "# A\n\n- One two\n\nThree four.\0# A\n\n- ~~One two~~\n\n[Three four.]",
    "In 1984. So.\n\n| a | b |\n|-|-|\n| c | d |\0~~In~~ 1984. So.^[Yes.]\n\n| a | b |\n|-|-|\n| ~~c | d~~ |",
]
ANSWER_SEEDS = ["all but F2; B1: say less", "B1-B3, not F1", "none except F1", "Accept B1, Accept F2"]
_GROUPS = {"B1": BRACKETS, "B2": BRACKETS, "B3": BRACKETS, "F1": MUST_FIX, "F2": REVIEW, "F3": REVIEW}
_ITEMS = [Item(id, group, 1, 0, 1, "a") for id, group in _GROUPS.items()]
_REPAIRS = re.compile(r"[\s\\|<>!-]")  # All that may be put in, to keep a block of its kind.
_NO_MARKS = Marks([], [], [])


def any_copy(text: str) -> None:
    """With nothing accepted, the marks go, with no more than the space and punctuation that they strand."""
    draft, _, copy = text.partition("\0")
    copy = copy.replace("\0", "")
    format = "markdown" if len(text) % 4 else "text"
    marks, clean = with_safe_cuts(copy, find_marks(draft, copy, format), format)
    assert all(0 <= change.start <= len(copy) for change in list_changes(draft, copy, marks))
    assert all(copy[start : start + 2] == copy[end - 2 : end] == "~~" for start, end in marks.cuts)
    assert all(copy[bracket.start] == "[" or bracket.is_in_doubt for bracket in marks.brackets)
    parts = [*marks.cuts, *(part for bracket in marks.brackets for part in bracket.removed)]
    gone = {place for part in parts for place in range(*part)}
    places = [place for part in clean.sources(0, len(clean.text)) for place in range(*part)]
    assert places == sorted(set(places))
    assert not _has_words("".join(copy[place] for place in places if place in gone))
    assert _REPAIRS.sub("", clean.text) == _REPAIRS.sub("", "".join(copy[place] for place in places))
    assert parts or clean.text == copy
    lost = "".join(copy[place] for place in sorted(set(range(len(copy))) - gone - set(places)))
    assert not _has_words(lost)


def _has_words(text: str) -> bool:
    """Markers go or stay with their block: a task box, a footnote's label, attributes, a code's language."""
    return any(map(str.isalpha, re.sub(r"\[[xX]\]|\[\^.*?\]:|\{.*?\}|(?:```|~~~).*", "", text)))


def marked_copy(draft: str) -> None:
    """Whatever the draft holds, the writer's edits around it are what comes out."""
    draft = draft.replace("\0", "")
    for format in ("markdown", "text"):
        assert find_marks(draft, draft, format) == _NO_MARKS
        assert find_marks(draft, draft + "\n", format) == _NO_MARKS
        original = f"Amber brisk cobalt dapple fennel.\n\n{draft}"
        assert find_marks(original, original.replace("brisk", "hazel", 1), format) == _NO_MARKS
        assert find_marks(original, re.sub(r"\r\n?|\n", "\r\n", original), format) == _NO_MARKS
        copy = f"Amber ~~brisk~~ cobalt [is it so?] dapple fennel.\n\n{draft}"
        final = without_marks(copy, find_marks(original, copy, format)).text
        assert final == f"Amber cobalt dapple fennel.\n\n{draft}"


def answers(text: str) -> None:
    with suppress(ProseError):
        _was_said(read_accept(text, _ITEMS), text)
    with suppress(ProseError):
        read_answers("answers.json", text, _ITEMS, POLISH)
    given = {"Brackets": "None", "Must-fix": "None", "Review": text, "Route": "Light polish"}
    _was_said(read_answers("answers.json", json.dumps(given), _ITEMS, POLISH), text)


def _was_said(decision: Decision, text: str) -> None:
    assert set(decision.modified) <= decision.by_name <= decision.accepted <= set(_GROUPS)
    assert all(words and words in text for words in decision.modified.values())
    if not re.search(r"(?i)all|everything|both|recommended|[-–]|to|through", text):
        named = {f"{letter}{int(number)}" for letter, number in re.findall(r"([BF])(\d+)", text.upper())}
        assert decision.accepted <= named
