"""The tells in a writer's samples."""

from collections import Counter
from typing import Any, Protocol

from prosecheck.config.model import Config
from prosecheck.core.findings import CRITICAL, HIGH, LOCAL, LOW, MEDIUM, NONE, Finding
from prosecheck.core.results import Tells
from prosecheck.document.model import Document
from prosecheck.language.words import OPAQUE
from prosecheck.metrics.habits import Habits
from prosecheck.voice.learning.samples import Sample

_FORMATTING = frozenset(
    """bold-overuse chat-residue curly-quotes dash echo-heading emoji heading-overuse hyphenated-pairs
    inline-header-list title-case-heading""".split()
)
_LAYOUT = ("curly-quotes", "uniform-paragraphs", "uniform-sentences")  # No fault of any one passage.
_TRANSITIONS = frozenset(("filler-transition", "signposting", "throat-clearing"))
_LONGEST_PHRASE_WORDS = 8
_WEIGHTS = {NONE: 0.0, LOW: 0.25, MEDIUM: 1.0, HIGH: 2.0, CRITICAL: 4.0}
# Weighted tells in 1,000 words at which the samples score a half.
_HALF_SCORE_RATE = 15
_FULL_OF_TELLS, _CLEAN = 0.6, 0.8


class TellFinder(Protocol):
    """`engine.tells.find_tells`. It is handed in, because the pipeline behind it imports this package."""

    def __call__(self, path: str, document: Document, config: Config, *, backend: str = ...) -> Tells: ...


class FoundTells:
    """Wording is counted by phrase, and a structure or a habit of formatting by the title of its rule."""

    def __init__(self, samples: list[Sample], config: Config, find: TellFinder) -> None:
        self.find = find
        self.vocabulary: Counter[str] = Counter()
        self.transitions: Counter[str] = Counter()
        self.structures: Counter[str] = Counter()
        self.formatting: Counter[str] = Counter()
        self.dashes = 0
        self.crowded: list[str] = []  # The samples that are full of tells.
        self.marked: dict[str, set[int]] = {}  # For each sample, the blocks that hold a tell.
        self._words = sum(sample.habits.words for sample in samples)
        self._weight = self._dash_weight = 0.0
        for path, document, habits in samples:
            before, marked = self._weight, self.marked.setdefault(path, set())
            for finding in find(path, document, config).findings:
                if config.catalog.rules[finding.rule].is_tell:
                    self._count(finding, document, config)
                    if finding.rule not in _LAYOUT:
                        marked.add(finding.block)
            if _score(self._weight - before, habits.words) < _FULL_OF_TELLS:
                self.crowded.append(path)

    def _count(self, finding: Finding, document: Document, config: Config) -> None:
        rule = config.catalog.rules[finding.rule]
        phrase = (
            "" if finding.source == LOCAL else _phrase(finding, document)
        )  # The reader finds no set phrase.
        self._weight += _WEIGHTS[finding.severity]
        if rule.id == "dash":
            self.dashes += 1
            self._dash_weight += _WEIGHTS[finding.severity]
        if rule.id in _FORMATTING:
            if finding.severity != NONE:
                self.formatting[rule.title] += 1
        elif phrase and rule.id in _TRANSITIONS:
            self.transitions[phrase] += 1
        elif phrase and rule.covers != "sentence" and not rule.measure and rule.id != "participial-tail":
            self.vocabulary[phrase] += 1
        else:
            self.structures[rule.title] += 1

    @property
    def phrases(self) -> list[str]:
        return [phrase for phrase, _ in (self.vocabulary + self.transitions).most_common()]

    @property
    def total(self) -> int:
        return (self.vocabulary + self.transitions + self.structures + self.formatting).total()

    @property
    def is_clean_but_for_dashes(self) -> bool:
        return _score(self._weight - self._dash_weight, self._words) >= _CLEAN

    def report(self, whole: Habits) -> dict[str, Any]:
        return {
            "tells_found": self.total,
            "em_dash_frequency": round(whole.measurements["em_dashes_per_1000_words"].value, 1),
            "semicolon_frequency": round(whole.measurements["semicolons_per_1000_words"].value, 1),
            "ellipsis_characters": whole.counts["…"],
            "sentence_length_std_dev": round(whole.readability.sentence_length_std_dev, 1),
            "paragraph_length_std_dev": round(whole.readability.paragraph_length_std_dev, 1),
            "banned_vocabulary_found": _listed(self.vocabulary),
            "banned_structures_found": _listed(self.structures),
            "banned_transitions_found": _listed(self.transitions),
            "formatting_tells_found": _listed(self.formatting),
            "overall_human_score": round(_score(self._weight, self._words), 2),
        }


def _phrase(finding: Finding, document: Document) -> str:
    """Its words without markup; empty where they are too many to be a phrase."""
    block = document.block(finding.block)
    text = block.lower[block.index_of(finding.start) : block.index_of(finding.end)].strip(' ,.:;!?"')
    return "" if OPAQUE in text or len(text.split()) > _LONGEST_PHRASE_WORDS else text


def _score(weight: float, words: int) -> float:
    """The added words keep one tell from sinking a short sample."""
    return _HALF_SCORE_RATE / (_HALF_SCORE_RATE + 1000 * weight / (words + 100))


def _listed(counts: Counter[str]) -> list[str]:
    return [f"{name} ({count}x)" for name, count in counts.most_common()]
