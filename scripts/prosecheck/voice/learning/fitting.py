"""A profile is an average, and must still pass each piece that it was learned from."""

from typing import Any

from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.detect.scan import Scan
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.tone import measure_tone
from prosecheck.voice import contractions
from prosecheck.voice.avoided import avoided_phrases, phrase_of
from prosecheck.voice.choices import compare_choices
from prosecheck.voice.deviations import FLAGGED, compare_measurements
from prosecheck.voice.fields import Fields
from prosecheck.voice.learning.samples import Sample
from prosecheck.voice.profile import Profile
from prosecheck.voice.profile_file import profile_from
from prosecheck.voice.traits import compare_traits

_MARGIN = 0.05  # A share of the figure, so that a sample still passes after a small edit.


def fit(data: dict[str, Any], samples: list[Sample], config: Config) -> None:
    """Takes back each habit that a sample breaks, and notes how far the samples go in each figure."""
    profile, vocabulary = profile_from(Fields(data, _fail), ""), data["vocabulary"]
    reached: dict[str, list[float]] = {}
    for sample in samples:
        scan = Scan(sample.document, config)
        habits = Habits(sample.document, scan.readability)
        tone = measure_tone(habits)
        topics = {mismatch.topic for mismatch in compare_traits(habits, tone, profile, config)}
        for name in filter(topics.__contains__, tone):
            reached.setdefault(name, [profile.tone[name]]).append(tone[name])
        for row in compare_measurements(habits, profile, config)[0]:
            if row.status == FLAGGED:
                reached.setdefault(row.measure, [row.target]).append(habits.measurements[row.measure].value)
        if profile.is_conversational and contractions.contraction_hit(habits, config, ""):
            reached.setdefault(contractions.CONTRACTED, []).append(contractions.contracted_pct(habits))
        if topics & {"first", "second"}:
            data["perspective"]["person"] = "mixed"
        if "questions" in topics:
            data["structure"]["use_questions"] = "sometimes"
        vocabulary["prefer"] = [word for word in vocabulary["prefer"] if _keeps_to(word, habits, profile)]
        vocabulary["avoid"] = [entry for entry in vocabulary["avoid"] if not _uses(entry, scan, profile)]
    if reached:
        data["tolerated"] = {name: _span(values) for name, values in reached.items()}


def _keeps_to(word: str, habits: Habits, profile: Profile) -> bool:
    return not any(compare_choices(habits, profile._replace(prefer=[word], avoid=[])))


def _uses(entry: str, scan: Scan, profile: Profile) -> bool:
    """As in a heading, where no habit was counted."""
    return any(avoided_phrases(scan, profile._replace(avoid=[phrase_of(entry)])))


def _span(values: list[float]) -> list[float]:
    lowest, highest = min(values) * (1 - _MARGIN) - 0.01, max(values) * (1 + _MARGIN) + 0.01
    return [round(max(0, lowest), 2), round(highest, 2)]


def _fail(key: tuple[str, ...], expected: str) -> None:
    raise ProseError(f"the samples give no usable {'.'.join(key)}: {expected}")
