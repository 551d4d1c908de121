"""A draft's measurements beside a profile's: the deviation table, and the mismatches in it."""

import math
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.results import Deviation
from prosecheck.metrics.habits import Habits, Measurement
from prosecheck.voice import mismatch as kinds
from prosecheck.voice.mismatch import ADVISORY, MAJOR, MINOR, Mismatch
from prosecheck.voice.profile import Profile

INFORMATIONAL, FLAGGED = "informational", "flagged"
_INFORMATIONAL_SHARE = 0.4  # Of the flagging threshold: 10% where that is 25%.
_FEWEST_EVENTS = 3


class Measure(NamedTuple):
    rule: str
    topic: str
    label: str
    zero_tolerance: float  # What passes for none, where the target is zero.
    fewest_samples: int = 0
    is_inverse: bool = False  # A higher figure means less of the topic.


MEASURES = {
    "sentence_length_mean": Measure(kinds.COMPLEXITY, "length", "Words a sentence", 1, 3),
    "short_sentence_pct": Measure(kinds.COMPLEXITY, "length", "Short sentences, in percent", 5, 0, True),
    "syllables_per_word": Measure(kinds.COMPLEXITY, "words", "Syllables a word", 1, 50),
    "letters_per_word": Measure(kinds.COMPLEXITY, "words", "Letters a word", 1, 50),
    "complex_word_pct": Measure(kinds.COMPLEXITY, "words", "Long words, in percent", 2),
    "technical_term_pct": Measure(kinds.COMPLEXITY, "words", "Technical terms, in percent", 2),
    "flesch_reading_ease": Measure(kinds.COMPLEXITY, "complexity", "Reading ease", 10, 100, True),
    "flesch_kincaid_grade": Measure(kinds.COMPLEXITY, "complexity", "Reading grade", 2, 100),
    "sentence_length_std_dev": Measure(kinds.VARIATION, "variation", "Spread of sentence lengths", 2, 8),
    "paragraph_length_mean": Measure(kinds.PARAGRAPHS, "paragraphs", "Sentences a paragraph", 1, 3),
    "paragraph_length_std_dev": Measure(kinds.PARAGRAPHS, "shapes", "Spread of paragraph lengths", 1, 8),
    "contractions_per_100_words": Measure(kinds.FORMALITY, "contractions", "Contractions in 100 words", 0.5),
    "filler_word_pct": Measure(kinds.FORMALITY, "fillers", "Filler words, in percent", 0.5),
    "passive_voice_pct": Measure(kinds.CONFIDENCE, "passives", "Passive sentences, in percent", 5),
    "hedges_per_100_words": Measure(kinds.CONFIDENCE, "hedges", "Hedges in 100 words", 0.5),
    "first_person_per_100_words": Measure(kinds.PRONOUNS, "first", '"I" and "we" in 100 words', 0.5),
    "second_person_per_100_words": Measure(kinds.PRONOUNS, "second", '"You" in 100 words', 0.5),
    "exclamation_pct": Measure(kinds.ENERGY, "energy", "Exclamations, in percent of sentences", 3),
    "action_verbs_per_100_words": Measure(kinds.ENERGY, "energy", "Action verbs in 100 words", 1),
    "question_pct": Measure(kinds.QUESTIONS, "questions", "Questions, in percent of sentences", 3),
    "questions_per_paragraph": Measure(kinds.QUESTIONS, "questions", "Questions a paragraph", 0.1),
    "conjunction_start_pct": Measure(
        kinds.STARTERS, "conjunctions", 'Sentences that open on "And", "But" or "So", in percent', 3
    ),
    "em_dashes_per_1000_words": Measure(kinds.PUNCTUATION, "dashes", "Em dashes in 1,000 words", 1),
    "semicolons_per_1000_words": Measure(kinds.PUNCTUATION, "semicolons", "Semicolons in 1,000 words", 1),
}


def compare_measurements(
    habits: Habits, profile: Profile, config: Config
) -> tuple[list[Deviation], list[Mismatch]]:
    """A range, such as `medium`, is measured from its nearer end. An exact target replaces it."""
    rows, mismatches = [], []
    exact = {name: (target, target) for name, target in profile.measurements.items()}
    for name, (lowest, highest) in (profile.ranges | exact).items():
        measure, actual = MEASURES[name], habits.measurements[name]
        target = min(max(actual.value, lowest), highest)
        threshold = config.option(measure.rule, "flagged_pct") / 100
        allowed = threshold * abs(target) if target else measure.zero_tolerance
        distance = round(abs(actual.value - target), 9)
        is_rough = profile.sample_confidence == "low"
        if not distance or distance < allowed * (1 if is_rough or not target else _INFORMATIONAL_SHARE):
            continue
        is_flagged = distance > allowed * (2 if is_rough else 1) and _is_estimable(measure, actual, target)
        is_flagged = is_flagged and not profile.tolerates(name, actual.value)
        percent = round(100 * distance / abs(target), 1) if target else None
        status = FLAGGED if is_flagged else INFORMATIONAL
        rows.append(Deviation(name, round(actual.value, 2), target, percent, status))
        if is_flagged:
            grade = ADVISORY if is_rough else MAJOR if distance > 2 * allowed else MINOR
            statement = f"{measure.label}: {actual.value:.3g} against {_wanted(lowest, highest)}."
            is_above = (actual.value > target) != measure.is_inverse
            mismatches.append(Mismatch(measure.rule, grade, statement, measure.topic, is_above))
    return rows, mismatches


def _is_estimable(measure: Measure, actual: Measurement, target: float) -> bool:
    """A count of rare events wanders by about its square root, so a gap within two of those says nothing."""
    if not actual.scale:
        return actual.samples >= measure.fewest_samples
    seen, expected = (rate * actual.samples / actual.scale for rate in (actual.value, target))
    return round(abs(seen - expected), 6) >= max(_FEWEST_EVENTS, 2 * math.sqrt(expected))


def _wanted(lowest: float, highest: float) -> str:
    if lowest == highest:
        return f"{lowest:g}"
    if math.isinf(highest):
        return f"{lowest:g} or more"
    return f"{lowest:g} to {highest:g}" if lowest else f"{highest:g} at most"
