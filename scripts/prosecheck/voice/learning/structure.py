"""How the samples are built, in the words that a profile uses, and the figures that a draft is held to."""

from collections import Counter
from typing import Any

from prosecheck.config.model import Config
from prosecheck.detect.scan import Scan
from prosecheck.detect.style.serial_comma import serial_comma
from prosecheck.document.model import CODE, LIST
from prosecheck.metrics.habits import PLURAL, SECOND_PERSON, SINGULAR, Habits
from prosecheck.voice.deviations import MEASURES
from prosecheck.voice.learning.samples import Sample
from prosecheck.voice.learning.tells import FoundTells

_EXAMPLE_CUES = ("for example", "for instance", "e.g", "such as", "imagine ", "suppose ", "say you ")
# The rest of `MEASURES` repeat these, or follow the subject more than the writer.
_HELD = (
    *("sentence_length_mean", "sentence_length_std_dev", "paragraph_length_mean", "syllables_per_word"),
    *("complex_word_pct", "passive_voice_pct", "contractions_per_100_words", "hedges_per_100_words"),
    *("first_person_per_100_words", "second_person_per_100_words", "question_pct", "exclamation_pct"),
    *("conjunction_start_pct", "em_dashes_per_1000_words", "semicolons_per_1000_words"),
)
_STEADY_WITHIN = 0.15
_STEADY_SHARE = 0.8  # Of the pieces, so that among many an odd one is forgiven.


def learn_structure(
    samples: list[Sample], whole: Habits, pieces: list[Habits], tells: FoundTells, config: Config
) -> dict[str, str]:
    figures, per_1000 = whole.readability, 1000 / whole.words
    elements = Counter(element.kind for sample in samples for element in sample.document.elements)
    examples = elements[CODE] + sum(any(cue in s.lower for cue in _EXAMPLE_CUES) for s in whole.sentences)
    spread = figures.sentence_length_std_dev
    dashes = max(tells.dashes, whole.counts["—"])
    uses_dashes = dashes >= 2 and tells.is_clean_but_for_dashes
    return {
        "sentence_length": _band(figures.sentence_length_mean, 15, 20, "short medium long"),
        "sentence_length_variance": _band(spread, 4, 6),
        "paragraph_length": _band(figures.paragraph_length_mean, 4, 6, "short medium long"),
        "paragraph_length_variance": _band(figures.paragraph_length_std_dev, 0.7, 1.2),
        "sentence_variety": _band(spread / (figures.sentence_length_mean or 1), 0.33, 0.45),
        "use_lists": _band(elements[LIST] * per_1000, 0.5, 4, "rarely when-appropriate frequently"),
        "use_examples": _band(examples * per_1000, 1, 3, "rarely sometimes frequently"),
        "use_questions": _questions(whole, pieces),
        "em_dash_usage": _band(dashes * per_1000, 0, 3, "- occasional frequent") if uses_dashes else "avoid",
        "serial_comma": _serial_commas(samples, whole, config),
    }


def _band(value: float, lowest: float, highest: float, names: str = "low medium high") -> str:
    return names.split()[(value >= lowest) + (value > highest)]


def _questions(whole: Habits, pieces: list[Habits]) -> str:
    """The check holds a draft to "frequently", so every piece has to bear it out."""
    shares = [piece.measurements["question_pct"].value for piece in pieces]
    if min(shares) >= 5:
        return "frequently"
    return "rarely" if whole.measurements["question_pct"].value < 3 else "sometimes"


def _serial_commas(samples: list[Sample], whole: Habits, config: Config) -> str:
    omitted = sum(1 for sample in samples for _ in serial_comma(Scan(sample.document, config)))
    used = sum(
        tokens[at : at + 2] in ([",", "and"], [",", "or"]) and "," in tokens[max(2, at - 4) : at]
        for tokens in whole.tokens
        for at in range(3, len(tokens))
    )
    if used + omitted < 3:
        return "unknown"
    return _band(used / (used + omitted), 0.3, 0.75, "rarely sometimes usually")


def learn_perspective(whole: Habits, pieces: list[Habits]) -> dict[str, str]:
    tags = Counter(tag for sentence in whole.sentences for tag in sentence.tags)
    past = tags["VBD"] / max(1, tags["VBD"] + tags["VBZ"] + tags["VBP"])
    return {
        "person": _person(whole, pieces),
        "voice": _band(whole.readability.passive_voice_pct, 25, 50, "active mixed passive"),
        "tense": _band(past, 0.35, 0.6, "present mixed past"),
    }


def _person(whole: Habits, pieces: list[Habits]) -> str:
    """Anything but "mixed" binds a draft, so every piece has to bear it out."""
    persons = {"first": SINGULAR | PLURAL, "second": SECOND_PERSON}
    rates = {
        name: [100 * p.count(words) / max(p.words, 1) for p in pieces] for name, words in persons.items()
    }
    if max(map(max, rates.values())) < 0.15:
        return "third"
    commonest = max(persons, key=lambda name: whole.count(persons[name]))
    return commonest if min(rates[commonest]) >= 0.5 else "mixed"


def steady_measurements(whole: Habits, pieces: list[Habits]) -> dict[str, Any]:
    """Only a figure that the writer's own pieces keep to is fair to hold the next one to."""
    targets = {}
    for name in _HELD:
        overall, tolerance = whole.measurements[name], MEASURES[name].zero_tolerance
        values = [piece.measurements[name].value for piece in pieces]
        target = round(overall.value, 2 if overall.value < 3 else 1)
        steady = sum(abs(value - target) <= _STEADY_WITHIN * target for value in values)
        if overall.scale and max(values) <= tolerance / 3:
            targets[name] = 0.0
        elif target and steady >= _STEADY_SHARE * len(values):
            targets[name] = target
    return targets
