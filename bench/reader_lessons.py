"""What the reader learns from: sentences, with the rules that were marked on each."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from corpus import FORMATS, drafts, may_derive_from, rows
from labelled import KEPT_ASIDE, LAYOUT, TRAINING, TUNING, Mark, Passage, passages, quoted
from prosecheck.detect.reader.encoding import readable
from prosecheck.document import parse
from prosecheck.document.model import Sentence

# The drafts were written to order, and labelled for these alone.
_IN_DRAFTS = """significance-inflation participial-tail vague-attribution copula-avoidance binary-contrast
forced-triad faux-insight aphorism rhetorical-setup colon-reveal throat-clearing recap-ending staccato
feeling-not-mechanism name-dropping formulaic-challenges false-range signposting anaphora""".split()
_ONLY_IN_REAL_TEXT = """stock-phrase sincerity-marker ai-vocabulary promotional coined-label stock-heading
symbol-for-word task-leak abstract-metaphor strained-simile private-shorthand""".split()
RULES = [*_IN_DRAFTS, *_ONLY_IN_REAL_TEXT]
_UNLABELLED = """blogs docs pull-requests replies reports news tech-model fiction-2025 paired editors
tech-human""".split()

Floats = NDArray[np.float32]


class Lesson(NamedTuple):
    """`labels` has a row a sentence: whether it has any tell, then each of `RULES`; NaN where nobody said."""

    sentences: list[Sentence]
    labels: Floats
    marks: list[Mark]


def lesson(passage: Passage, is_draft: bool = False) -> Lesson:
    sentences = readable(passage.document)
    labels = np.zeros((len(sentences), 1 + len(RULES)), np.float32)
    marks = [mark for mark in passage.readings[0] if mark.rule not in LAYOUT]
    if is_draft:
        marks = [mark for mark in marks if mark.rule in RULES]
        labels[:, 0] = labels[:, 1 + len(_IN_DRAFTS) :] = np.nan
    for number, (start, end) in enumerate(sentence.locate() for sentence in sentences):
        for mark in marks:
            if start < mark.end and mark.start < end:
                labels[number, [0, 1 + RULES.index(mark.rule) if mark.rule in RULES else 0]] = 1
    return Lesson(sentences, labels, marks)


def real_lessons(folder: Path) -> list[Lesson]:
    kept = _kept_back(folder)
    earlier = [quoted(row, row["set"]) for row in rows(folder, "passages") if _names(row).isdisjoint(kept)]
    return [found for found in map(lesson, passages(folder, TRAINING) + earlier) if found.sentences]


def draft_lessons() -> list[Lesson]:
    return [lesson(quoted(row, "drafts"), is_draft=True) for row in drafts("dev")]


def imitation_lessons() -> list[Lesson]:
    """Written by models in the manner of the real passages, with innocent look-alikes among the tells."""
    return [
        lesson(Passage("drafts", row, parse(row["text"]), [], [[Mark(*mark) for mark in row["marks"]]]))
        for row in drafts("imitation")
    ]


def unlabelled_lessons(folder: Path, most_words: int) -> Iterator[Lesson]:
    """Whole documents, up to `most_words` from each set and origin, of which no part is labelled."""
    kept = _kept_back(folder) | {passage.row["id"] for passage in passages(folder, TRAINING)}
    for name in _UNLABELLED:
        words = dict.fromkeys(("human", "model"), 0)
        for row in sorted(rows(folder, name), key=lambda row: len(row["text"]) % 97):
            if may_derive_from(row) and _names(row).isdisjoint(kept) and words[row["origin"]] < most_words:
                sentences = readable(parse(row["text"], FORMATS[row["format"]]))[:150]
                words[row["origin"]] += sum(len(sentence.words) for sentence in sentences)
                if sentences:
                    unknown = np.full((len(sentences), 1 + len(RULES)), np.nan, np.float32)
                    yield Lesson(sentences, unknown, [])


def _names(row: dict[str, str]) -> set[str]:
    return {row["id"], row.get("group", ""), row.get("pair", "")} - {""}


def _kept_back(folder: Path) -> set[str]:
    """The sources that are kept aside and the documents that are tuned on, which training never sees."""
    aside = {name for passage in passages(folder, KEPT_ASIDE) for name in _names(passage.row)}
    return aside | {passage.row["id"] for passage in passages(folder, TUNING)}
