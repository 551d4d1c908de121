"""Holding a draft to a profile: from mismatches to one hit for each group that moves together."""

from collections.abc import Iterable

from prosecheck.core.findings import HIGH, LOW, MEDIUM, Hit
from prosecheck.core.results import VoiceResult
from prosecheck.detect.scan import Scan, hit_on
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.tone import CASUAL_WORDS
from prosecheck.voice.advice import explain, is_own_story
from prosecheck.voice.avoided import avoided_phrases
from prosecheck.voice.choices import compare_choices
from prosecheck.voice.contractions import CONTRACTED, contracted_pct, contraction_hit
from prosecheck.voice.deviations import FLAGGED, INFORMATIONAL, compare_measurements
from prosecheck.voice.mismatch import ADVISORY, COMPLEXITY, MAJOR, MINOR, VARIATION, Mismatch
from prosecheck.voice.profile import Profile
from prosecheck.voice.traits import compare_traits

_SEVERITIES = {ADVISORY: LOW, MINOR: MEDIUM, MAJOR: HIGH}
_STATEMENTS_SHOWN = 3
_WORDS_TO_TRUST_A_GUESS = 100
_LOW_TONE, _HIGH_TONE = 0.3, 0.7


def hold(scan: Scan, habits: Habits, tone: dict[str, float], profile: Profile, detected: bool) -> VoiceResult:
    rows, measured = compare_measurements(habits, profile, scan.config)
    mismatches = [
        *compare_choices(habits, profile),
        *compare_traits(habits, tone, profile, scan.config),
        *measured,
    ]
    if scan.config.is_on("house-dashes"):
        mismatches = [m for m in mismatches if m.above or m.topic != "dashes"]
    if detected:
        is_enough = habits.words >= _WORDS_TO_TRUST_A_GUESS
        faults = (m for m in mismatches if is_enough and _is_a_fault(m, tone))
        # Long words are often the subject's own, and sentence length has its own rules.
        mismatches = [m._replace(grade=ADVISORY if m.topic == "complexity" else MINOR) for m in faults]
        rows = [row._replace(status=INFORMATIONAL) for row in rows]
    mismatches = [
        m._replace(grade=ADVISORY) if _is_excused(m, habits, tone, profile) else m for m in mismatches
    ]
    hits = [_hit(group, habits, profile) for group in _moving_together(mismatches)]
    if profile.avoid:
        hits += avoided_phrases(scan, profile)
    if profile.is_conversational and not profile.tolerates(CONTRACTED, contracted_pct(habits)):
        is_charged = any(m.topic == "contractions" and m.grade != ADVISORY for m in mismatches)
        hits += filter(
            None, [contraction_hit(habits, scan.config, LOW if detected or is_charged else MEDIUM)]
        )
    rows.sort(key=lambda row: row.status != FLAGGED)
    return VoiceResult(profile.name, detected, tone, dict(profile.tone), tuple(rows), tuple(hits))


def _is_excused(mismatch: Mismatch, habits: Habits, tone: dict[str, float], profile: Profile) -> bool:
    """Short words and the voice's own contractions lower formality too, and leave nothing to mend."""
    if mismatch.topic == "formality" and not mismatch.above and profile.contracts:
        return tone["formality"] > _LOW_TONE and habits.count(CASUAL_WORDS) < habits.words / 100
    return is_own_story(mismatch, habits, profile)


def _is_a_fault(mismatch: Mismatch, tone: dict[str, float]) -> bool:
    """Whether an editor would raise it without knowing the voice: dense, hesitant or breathless prose.

    Any other departure from a voice that nobody chose says more about the guess than about the draft.
    Good writing of one kind varies widely, so even these count only when they are gross.
    """
    if mismatch.grade != MAJOR:
        return False
    if mismatch.topic in ("complexity", "energy"):
        return mismatch.above and tone[mismatch.topic] >= _HIGH_TONE
    return mismatch.topic == "confidence" and not mismatch.above and tone["confidence"] <= _LOW_TONE


def _moving_together(mismatches: list[Mismatch]) -> Iterable[list[Mismatch]]:
    """The gravest leads each group. Longer sentences also spread wider, so then the spread is no news."""
    length_sides = {m.above for m in mismatches if m.topic == "length"}
    groups: dict[str, list[Mismatch]] = {}
    for mismatch in mismatches:
        follows_length = mismatch.rule == VARIATION and mismatch.above in length_sides
        rule = COMPLEXITY if follows_length else mismatch.rule
        # To charge for being plainer than the voice would push a writer toward long words.
        grade = ADVISORY if rule == COMPLEXITY and not mismatch.above else mismatch.grade
        groups.setdefault(rule, []).append(mismatch._replace(rule=rule, grade=grade))
    return (sorted(group, key=lambda m: -m.grade) for group in groups.values())


def _hit(group: list[Mismatch], habits: Habits, profile: Profile) -> Hit:
    shown = group[:_STATEMENTS_SHOWN]
    names_words = any(mismatch.topic == "choices" for mismatch in shown)
    sentence, advice = explain(group[0], habits, profile, with_words=not names_words)
    message = " ".join([*(mismatch.statement for mismatch in shown), advice])
    return hit_on(sentence, message, rule=group[0].rule, severity=_SEVERITIES[group[0].grade])
