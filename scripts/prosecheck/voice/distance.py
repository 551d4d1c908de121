"""How far a text is from each of several profiles."""

from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.core.findings import LOW
from prosecheck.detect.scan import Scan
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.readability import mean
from prosecheck.metrics.tone import measure_tone
from prosecheck.voice import fingerprint
from prosecheck.voice.profile import Profile
from prosecheck.voice.voice_check import hold

FINGERPRINT, HABITS = "fingerprint", "habits"
_WIDEST_TONE_GAP = 0.4
_MOST_DIFFERENCES = 6


class Nearness(NamedTuple):
    name: str
    distance: float  # From 0 to 1.
    differences: list[str]


def basis(profiles: Sequence[Profile]) -> str:
    """Distances of two kinds cannot be ranked together, so fingerprints are used only where all have one."""
    return FINGERPRINT if all(map(fingerprint.of_profile, profiles)) else HABITS


def compare(scan: Scan, profiles: Sequence[Profile]) -> list[Nearness]:
    """The nearest first."""
    habits = Habits(scan.document, scan.readability)
    tone = measure_tone(habits)
    own_print = fingerprint.of_writer([habits]) if basis(profiles) == FINGERPRINT else None
    ranking = []
    for profile in profiles:
        hits = hold(scan, habits, tone, profile, detected=False).hits
        is_rough = profile.sample_confidence == "low"  # Then most of what differs is only advisory.
        differences = list(dict.fromkeys(hit.message for hit in hits if is_rough or hit.severity != LOW))
        if own_print:
            distance = fingerprint.distance(own_print, fingerprint.of_profile(profile))
        else:
            distance = _habit_distance(tone, profile, len(differences))
        ranking.append(Nearness(profile.name, round(distance, 4), differences))
    return sorted(ranking, key=lambda nearness: nearness.distance)


def _habit_distance(tone: dict[str, float], profile: Profile, differences: int) -> float:
    """A profile that names no tone is neither near nor far in tone."""
    gaps = [min(1, abs(tone[name] - target) / _WIDEST_TONE_GAP) for name, target in profile.tone.items()]
    return 0.75 * mean(gaps or [0.5]) + 0.25 * min(1, differences / _MOST_DIFFERENCES)
