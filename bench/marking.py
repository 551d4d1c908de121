"""A stand-in writer, who marks up a draft at random and knows what the result must be.

The tests and `judge_marks.py` share it. It builds the expected text itself, without the Judge's code.
"""

import re
from collections import Counter
from random import Random
from typing import Any, NamedTuple

from prosecheck.document import parse
from prosecheck.document.model import PARAGRAPH, STRUCK, Block

COMMENTS = (
    "[check this]",
    "[source?]",
    "[TODO: use the real figure, 40% or so]",
    "[too vague [see my mail] so say which]",
    "[is this\nstill true?]",
    "[say ~~less~~ about `a]` here]",
    "[Zoë asked — “why?”]",
)
NEW_WORDS = "amber brisk cobalt dapple émigré fennel gusty hazel".split()
NEW_SYNTAX = (
    "^[Amber, in the brisk audit.]",
    " [hazel](https://example.com/?a[]=1)",
    " ![gusty dapple](fennel.png)",
    " [cobalt]{lang=fr}",
    " [see @hazel, p. 3]",
    " [[Amber fennel|brisk]]",
    " **dapple**",
    " `[gusty] ~~hazel~~`",
    " {~~amber~>cobalt~~}",
)
# Four or more plain words in a row, so that a mark has a word on each side.
_RUN = re.compile(r"(?<![^\s])[A-Za-z]+(?: [A-Za-z]+){3,}(?=[.,]?(?:\s|$))")


class Step(NamedTuple):
    """The draft from `start` to `end` is typed over as `typed`, and must come out as `result`."""

    start: int
    end: int
    kind: str
    typed: str
    result: str


class Marked(NamedTuple):
    """`marks` gives each one's kind, and its first and last line in the copy."""

    copy: str
    expected: str
    cuts: list[str]
    brackets: list[str]
    marks: list[tuple[str, int, int]]


def mark_up(draft: str, random: Random, count: int, format: str = "markdown") -> Marked:
    """Up to `count` marks, each in a paragraph's own run of words or on a whole paragraph."""
    places = []
    for block in parse(draft, format).blocks:
        start, end = block.span
        source = draft[start:end]
        is_alone = draft[max(0, start - 2) : start] == draft[end : end + 2] == "\n\n"
        is_plain = block.kind == PARAGRAPH and source.split() == block.typed.split() and "[" not in source
        if is_alone and is_plain and draft[end + 2 : end + 3].isalpha() and random.random() < 0.15:
            places.append(_on_paragraph(start, source, random))
            continue
        prose = (run for run in _RUN.finditer(draft, start, end) if _is_prose(block, draft, run))
        places += [_on_words(run, draft, random) for run in prose]
    copy, expected, done, line = [], [], 0, 1
    marked = Marked("", "", [], [], [])
    for step in sorted(random.sample(places, min(count, len(places)))):
        copy += [draft[done : step.start], step.typed]
        expected += [draft[done : step.start], step.result]
        line += draft.count("\n", done, step.start)
        marked.marks.append((step.kind, line, line + step.typed.count("\n")))
        line, done = line + step.typed.count("\n"), step.end
        if step.kind == "cut":
            marked.cuts.append(step.typed.split("~~")[1])
        elif step.kind == "bracket":
            marked.brackets.append(step.typed[step.typed.index("[") : step.typed.rindex("]") + 1])
    return marked._replace(copy="".join(copy) + draft[done:], expected="".join(expected) + draft[done:])


def _is_prose(block: Block, draft: str, run: re.Match[str]) -> bool:
    """Not in code, an address or the draft's own strikethrough."""
    first, last = block.index_of(run.start()), block.index_of(run.end())
    is_struck = any(mark.kind == STRUCK and mark.start < last and first < mark.end for mark in block.marks)
    return block.text[first:last] == run[0] and not is_struck


def _on_paragraph(start: int, source: str, random: Random) -> Step:
    end = start + len(source)
    if random.random() < 0.5:
        return Step(start, end + 2, "cut", f"~~{source}~~\n\n", "")
    return Step(end, end, "bracket", f"\n\n{random.choice(COMMENTS)}", "")


def _on_words(run: re.Match[str], draft: str, random: Random) -> Step:
    words = list(re.compile(r"\w+").finditer(draft, *run.span()))
    first = random.randrange(1, len(words) - 1)
    start, end = words[first].start(), words[random.randrange(first, min(first + 4, len(words) - 1))].end()
    old, new = draft[start:end], " ".join(random.sample(NEW_WORDS, random.randint(1, 3)))
    comment, syntax, last = random.choice(COMMENTS), random.choice(NEW_SYNTAX), words[-1]
    return random.choice(
        [
            Step(start, end + 1, "cut", f"~~{old}~~ ", ""),
            Step(start, end + 1, "cut", f"~~{old} ~~", ""),
            Step(last.start() - 1, last.end(), "cut", f" ~~{last[0]}~~", ""),
            Step(start, end, "edit", new, new),
            Step(end, end, "edit", f" {new}", f" {new}"),
            Step(end, end, "edit", syntax, syntax),
            Step(start, end + 1, "edit", "", ""),
            Step(end, end, "bracket", f" {comment}", ""),
            Step(last.end(), last.end(), "bracket", f" {comment}", ""),
            Step(start, end, "bracket", f"[{old}]", old),
        ]
    )


def faults(marked: Marked, report: dict[str, Any], final: str) -> list[str]:
    """How a report's JSON and the polished text differ from what the writer did."""
    found = []
    cuts = [edit["before"] for edit in report["edits"] if edit["kind"] == "cut"]
    brackets = [bracket["quote"] for bracket in report["brackets"]]
    for kind, seen, made in (("cut", cuts, marked.cuts), ("bracket", brackets, marked.brackets)):
        got, wanted = Counter(text.replace("\r\n", "\n") for text in seen), Counter(made)
        found += [f"missed {kind} {text!r}" for text in (wanted - got).elements()]
        found += [f"invented {kind} {text!r}" for text in (got - wanted).elements()]
    direct = [edit for edit in report["edits"] if edit["kind"] != "cut"]
    # A deletion is placed at the next word, which may be on the next line.
    spans = [(edit["line"] - 1, edit["line"] + edit["after"].count("\n") + 1) for edit in direct]
    lines = [first for kind, first, _ in marked.marks if kind == "edit"]
    found += [f"missed edit on line {n}" for n in lines if not any(a <= n <= b for a, b in spans)]
    found += [f"invented edit on line {a + 1}" for a, b in spans if not any(a <= n <= b for n in lines)]
    found += [f"invented unclosed mark {place}" for place in report["unclosed"]]
    return found + ["altered the text"] * (final != marked.expected)
