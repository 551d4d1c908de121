"""Reading a profile in today's shape or the older one. Where a file has both, today's wins."""

import math
import os
from typing import Any, TypeVar

from prosecheck.files.yaml_file import YamlFile
from prosecheck.metrics.tone import TONES
from prosecheck.voice.deviations import MEASURES
from prosecheck.voice.fields import Fields, is_number
from prosecheck.voice.profile import Bounds, Profile

_Value = TypeVar("_Value")

_LEVELS = {"low": 0.25, "medium": 0.5, "moderate": 0.5, "high": 0.75}
_SENTENCE_LENGTHS: dict[str, Bounds] = {"short": (0, 15), "medium": (15, 20), "long": (20, math.inf)}
_PARAGRAPH_LENGTHS: dict[str, Bounds] = {"short": (0, 4), "medium": (4, 6), "long": (6, math.inf)}
_SENTENCE_SPREADS: dict[str, Bounds] = {"low": (0, 6), "medium": (4, math.inf), "high": (6, math.inf)}
_SENTENCE_SPREADS["moderate"] = _SENTENCE_SPREADS["medium"]
_RARE_QUESTIONS_PCT: Bounds = (0, 10)
_OTHER_NAMES = {
    "avg_sentence_length": "sentence_length_mean",
    "sentence_length_stddev": "sentence_length_std_dev",
    "sentence_length_std": "sentence_length_std_dev",
    "avg_paragraph_length": "paragraph_length_mean",
    "paragraph_length_stddev": "paragraph_length_std_dev",
    "em_dash_frequency": "em_dashes_per_1000_words",
}


def read_profile(path: str) -> Profile:
    file = YamlFile(path)
    return profile_from(Fields(file.data, file.fail), os.path.splitext(os.path.basename(path))[0])


def profile_from(fields: Fields, default_name: str) -> Profile:
    person = fields.text("perspective.person").lower()
    asks = fields.text("structure.use_questions").lower()
    preferred_starters, avoided_starters = _starters(fields)
    return Profile(
        name=fields.text("name") or default_name,
        description=fields.text("description") or fields.text("tone_description"),
        tone=_tone(fields),
        contractions=fields.habit("characteristics.contractions"),
        first_person=_first(
            {"first": True, "first-plural": True, "third": False}.get(person),
            fields.habit("characteristics.first_person"),
        ),
        second_person={"second": True, "third": False}.get(person),
        questions=_first(
            {"frequently": True, "often": True, "never": False}.get(asks),
            fields.habit("sentence_patterns.rhetorical_questions"),
        ),
        mix_short=fields.habit("sentence_patterns.mix_short"),
        you_pct=_you_pct(fields),
        shortest_sentence=_length_limit(fields, "min_length"),
        longest_sentence=_length_limit(fields, "max_length"),
        longest_similar_run=fields.number("sentence_patterns.max_consecutive_similar", lowest=1),
        ranges=_ranges(fields) | ({"question_pct": _RARE_QUESTIONS_PCT} if asks == "rarely" else {}),
        measurements=_measurements(fields),
        sample_confidence=_sample_confidence(fields),
        preferred_starters=preferred_starters,
        avoided_starters=avoided_starters,
        prefer=fields.phrases("vocabulary.prefer"),
        avoid=fields.phrases("vocabulary.avoid", "avoid_phrases"),
        signature_phrases=fields.phrases("vocabulary.signature_phrases", "signature_phrases"),
        domain_terms=fields.phrases("vocabulary.domain_terms", "domain_vocabulary"),
        habits=_own_key(fields, "habits"),
        passages=_own_key(fields, "passages"),
        tolerated=_tolerated(fields),
        data=_plain(fields.data),
    )


def _first(*values: _Value | None) -> _Value | None:
    return next((value for value in values if value is not None), None)


def _tone(fields: Fields) -> dict[str, float]:
    def older(name: str) -> float | None:
        key = f"characteristics.{name}"
        return _LEVELS.get(str(fields.get(key)).lower()) or fields.number(key, 1)

    values = {name: _first(fields.number(f"tone.{name}", 1), older(name)) for name in TONES}
    return {name: value for name, value in values.items() if value is not None}


def _you_pct(fields: Fields) -> float | None:
    you, we = (fields.number(f"pronoun_balance.{name}_percentage", 100) for name in ("you", "we"))
    if you is None or we is None:
        return you if we is None else 100 - we
    return 100 * you / (you + we) if you + we else None


def _length_limit(fields: Fields, name: str) -> float | None:
    is_nested = isinstance(fields.get("sentence_patterns.variation"), dict)
    nested = fields.number(f"sentence_patterns.variation.{name}") if is_nested else None
    return _first(fields.number(f"sentence_patterns.{name}"), nested)


def _ranges(fields: Fields) -> dict[str, Bounds]:
    def either(key: str, older_key: str, named: dict[str, Bounds]) -> Bounds | None:
        older = None if isinstance(fields.get(older_key), dict) else fields.bounds(older_key, named)
        return fields.bounds(key, named) or older

    ranges = {
        "sentence_length_mean": either(
            "structure.sentence_length", "sentence_patterns.avg_length_target", _SENTENCE_LENGTHS
        ),
        "paragraph_length_mean": either(
            "structure.paragraph_length", "paragraph_patterns.avg_length", _PARAGRAPH_LENGTHS
        ),
        # A number under `variation` has no known unit, so only its words are compared.
        "sentence_length_std_dev": fields.bounds("structure.sentence_length_variance", _SENTENCE_SPREADS)
        or _SENTENCE_SPREADS.get(str(fields.get("sentence_patterns.variation")).lower()),
    }
    return {name: bounds for name, bounds in ranges.items() if bounds}


def _measurements(fields: Fields) -> dict[str, float]:
    targets = {}
    for written in fields.section("measurements"):
        name = _OTHER_NAMES.get(written, written)
        if name in MEASURES:
            highest = 100 if name.endswith("_pct") else math.inf
            target = fields.number(f"measurements.{written}", highest, -1000 if "flesch" in name else 0)
            if target is not None:
                targets[name] = target
    return targets


def _own_key(fields: Fields, key: str) -> list[str]:
    """A profile may add any key for the model to read, so another shape under this name is no error."""
    value = fields.get(key)
    return [text.strip() for text in _texts(value) if text.strip()] if isinstance(value, list | str) else []


def _texts(value: Any) -> list[str]:
    """An entry typed without quotes is a mapping to YAML, if it holds a colon."""
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    if isinstance(value, dict):
        return [" ".join(f"{key}: {item}" for key, item in value.items())]
    return [] if value is None else [str(value)]


def _tolerated(fields: Fields) -> dict[str, Bounds]:
    spans = fields.get("tolerated")
    return {
        str(name): (float(span[0]), float(span[1]))
        for name, span in (spans.items() if isinstance(spans, dict) else ())
        if isinstance(span, list) and len(span) == 2 and all(map(is_number, span))
    }


def _sample_confidence(fields: Fields) -> str:
    key = "measurements.sample_confidence"
    level = fields.text(key).lower() or "medium"
    fields.expect(key, level in ("low", "medium", "high"), "low, medium or high")
    return level


def _starters(fields: Fields) -> tuple[list[str], list[str]]:
    """Older files spell these keys in several ways. Shares by kind of starter are left to the model."""
    lists: dict[str, Any] = {}
    for name, value in fields.section("sentence_patterns").items():
        if "starter" in str(name):
            inner = value if isinstance(value, dict) else {}
            lists |= {f"{name}.{key}": item for key, item in inner.items()} or {name: value}
    keys = [f"sentence_patterns.{name}" for name, value in lists.items() if isinstance(value, list)]
    avoided = [key for key in keys if "avoid" in key or "never" in key]
    return fields.phrases(*(key for key in keys if key not in avoided)), fields.phrases(*avoided)


def _plain(value: Any) -> Any:
    """Dates and the like become text, which the cache can hold."""
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int | float | None) else str(value)
