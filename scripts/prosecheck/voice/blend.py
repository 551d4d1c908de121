"""One profile from several."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from prosecheck.core.errors import ProseError
from prosecheck.voice import fingerprint
from prosecheck.voice.avoided import phrase_of
from prosecheck.voice.fields import is_number
from prosecheck.voice.profile import Profile
from prosecheck.voice.wording import joined

Weighted = list[tuple[Any, float]]

# What describes one profile's samples, and what `blend` takes from the loaded profile in either shape.
_NOT_MERGED = frozenset(
    """name version description analysis_source ai_tells_report fingerprint blend_of tone measurements
    avoid_phrases signature_phrases domain_vocabulary habits passages tolerated""".split()
)
_STRUCTURE_KEYS = {"sentence_length_mean": "sentence_length", "paragraph_length_mean": "paragraph_length"}
_PASSAGES = 4
_CONFIDENCES = ("low", "medium", "high")


def shares(weights: str | None, count: int) -> list[float]:
    """From text such as "70,30"; equal without it."""
    if weights is None:
        return [1 / count] * count
    try:
        numbers = [float(part.strip().removesuffix("%")) for part in weights.split(",")]
    except ValueError:
        raise ProseError(
            f'--weights takes numbers with commas between, such as 70,30, not "{weights}"'
        ) from None
    if len(numbers) != count:
        raise ProseError(f"--weights needs a number for each of the {count} profiles, and has {len(numbers)}")
    if not all(0 <= number < 1e9 for number in numbers) or not any(numbers):
        raise ProseError(f'--weights must be 0 or more, and one above 0, not "{weights}"')
    return [number / sum(numbers) for number in numbers]


def blend_profiles(
    profiles: Sequence[Profile], weights: Sequence[float], name: str | None = None
) -> dict[str, Any]:
    """Numbers are weighted means, lists are joined, and of differing words the heavier side's is taken."""
    parts = [(profile, weight) for profile, weight in zip(profiles, weights, strict=True) if weight]
    heaviest_first = sorted(parts, key=lambda part: -part[1])
    rest = _merged(
        [({k: v for k, v in p.data.items() if k not in _NOT_MERGED}, w) for p, w in heaviest_first]
    )
    tone = _merged([(profile.tone, weight) for profile, weight in heaviest_first])
    if isinstance(older := rest.get("characteristics"), dict):
        rest["characteristics"] = {key: value for key, value in older.items() if key not in tone}
    blended = {
        "name": name or "-".join(profile.name for profile, _ in parts),
        "version": "1.0.0",
        "description": f"A blend of {joined([f'{p.name} ({weight:.0%})' for p, weight in parts])}.",
        "tone": tone,
        **rest,
        "vocabulary": (rest.get("vocabulary") or {})
        | _vocabulary([profile for profile, _ in heaviest_first]),
        "structure": (rest.get("structure") or {}) | _lengths(parts),
        "measurements": _measurements(parts),
        "passages": [text for p, share in heaviest_first for text in p.passages[: round(share * _PASSAGES)]],
    }
    prints = [fingerprint.of_profile(profile) for profile, _ in parts]
    if all(prints):
        blended["fingerprint"] = fingerprint.stored(fingerprint.mixed(prints, [w for _, w in parts]))
    return {key: value for key, value in blended.items() if value}


def _mean(values: Weighted) -> float:
    return round(float(sum(value * weight for value, weight in values) / sum(w for _, w in values)), 3)


def _merged(values: Weighted) -> Any:
    values = [(value, weight) for value, weight in values if value is not None] or values
    if all(isinstance(value, dict) for value, _ in values):
        keys = dict.fromkeys(key for value, _ in values for key in value)
        return {key: _merged([(v[key], weight) for v, weight in values if key in v]) for key in keys}
    if all(is_number(value) for value, _ in values):
        return _mean(values)
    if all(isinstance(value, list) for value, _ in values):
        if all(len(value) == 2 and all(map(is_number, value)) for value, _ in values):  # A range.
            return [_mean([(value[end], weight) for value, weight in values]) for end in (0, 1)]
        return list({str(item): item for value, _ in values for item in value}.values())
    votes: Counter[str] = Counter()
    for value, weight in values:
        votes[str(value)] += round(weight * 1e6)
    return max((value for value, _ in values), key=lambda value: votes[str(value)])


def _vocabulary(profiles: list[Profile]) -> dict[str, list[str]]:
    avoid = {phrase_of(entry).lower(): entry for profile in profiles[::-1] for entry in profile.avoid}

    def allowed(lists: list[list[str]]) -> list[str]:
        entries = {entry.lower(): entry for row in zip_longest(*lists) for entry in row if entry}
        return [entry for key, entry in entries.items() if not any(f" {bad} " in f" {key} " for bad in avoid)]

    return {
        "prefer": allowed([profile.prefer for profile in profiles]),
        "avoid": list(avoid.values()),
        "signature_phrases": allowed([profile.signature_phrases for profile in profiles]),
        "domain_terms": allowed([profile.domain_terms for profile in profiles]),
    }


def _lengths(parts: list[tuple[Profile, float]]) -> dict[str, str]:
    """Between "short" and "long" lies a range that neither word names."""
    lengths = {}
    for name, key in _STRUCTURE_KEYS.items():
        ranges = [(profile.ranges[name], weight) for profile, weight in parts if name in profile.ranges]
        if len({bounds for bounds, _ in ranges}) > 1:
            lowest = _mean([(low or high / 2, weight) for (low, high), weight in ranges])
            highest = _mean([(1.5 * low if math.isinf(high) else high, w) for (low, high), w in ranges])
            lengths[key] = f"{lowest:.3g}-{highest:.3g}"
    return lengths


def _measurements(parts: list[tuple[Profile, float]]) -> dict[str, Any]:
    """A figure that only some have would hold the blend to those alone, so it is dropped."""
    shared = [name for name in parts[0][0].measurements if all(name in p.measurements for p, _ in parts)]
    targets = {name: _mean([(p.measurements[name], weight) for p, weight in parts]) for name in shared}
    weakest = min((profile.sample_confidence for profile, _ in parts), key=_CONFIDENCES.index)
    return {"sample_confidence": weakest, **targets} if targets or weakest == "low" else {}
