"""Voice profiles, and holding a draft to one."""

from copy import copy
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.config.schema import DEFAULTS
from prosecheck.core.errors import did_you_mean
from prosecheck.core.results import VoiceResult
from prosecheck.detect.scan import Scan
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.tone import measure_tone
from prosecheck.voice import library
from prosecheck.voice.detection import detect_voice
from prosecheck.voice.profile import Profile
from prosecheck.voice.voice_check import hold

_NOT_FOR_READING = ("fingerprint", "tolerated", "passages")  # The passages are for writing, and are long.
_TARGET, _LEEWAY_WORDS = "style.target_sentence_length", 2.5


class _Choice(NamedTuple):
    """With no profile, `note` says why."""

    profile: Profile | None
    detected: bool = False
    note: str = ""


def assess_voice(scan: Scan, requested: str | None) -> VoiceResult:
    habits = Habits(scan.document, scan.readability)
    tone = measure_tone(habits)
    profile, detected, note = _choose_or_detect(scan.config, requested, habits, tone)
    if profile is None or not habits.sentences:
        return VoiceResult(None, False, tone, {}, note=note)
    return hold(scan, habits, tone, profile, detected)


def with_room_for_voice(scan: Scan, requested: str | None) -> Scan:
    """The default target for sentence length widens to take in a chosen voice. A team's own stays."""
    config, (low, high) = scan.config, DEFAULTS[_TARGET]
    profile = _choose(config, requested).profile
    words = profile and profile.sentence_words
    if not words or low <= words <= high or list(config.values[_TARGET]) != [low, high]:
        return scan
    target = [min(low, round(words - _LEEWAY_WORDS)), max(high, round(words + _LEEWAY_WORDS))]
    widened = copy(scan)  # It shares `answers`, which the cache of results reads afterward.
    widened.config = config._replace(values=config.values | {_TARGET: target})
    return widened


def describe_voice(scan: Scan, requested: str | None) -> str:
    """The active profile as a model should see it, with the keys that code does not know."""
    habits = Habits(scan.document, scan.readability)
    profile, detected, note = _choose_or_detect(scan.config, requested, habits, measure_tone(habits))
    if profile is None:
        return note
    import yaml

    origin = "Detected from the text: report only plain departures." if detected else "Chosen by the writer."
    readable = {key: value for key, value in profile.data.items() if key not in _NOT_FOR_READING}
    body = yaml.safe_dump({"name": profile.name} | readable, sort_keys=False, allow_unicode=True, width=110)
    return f"# {origin}\n{body.rstrip()}"


def chosen_profile(config: Config, requested: str | None) -> Profile | None:
    """The voice to write in. With no text to detect one from, there may be none."""
    from prosecheck.voice.listing import require

    if config.voice_file and not requested:
        return library.load_configured(config.voice_file)
    wanted = requested or config.values["voice.default_profile"]
    return require(wanted, config) if requested else wanted and library.find_named(wanted, config)


def _choose_or_detect(
    config: Config, requested: str | None, habits: Habits, tone: dict[str, float]
) -> _Choice:
    choice = _choose(config, requested)
    return _Choice(library.built_in(detect_voice(habits, tone)), detected=True) if choice.detected else choice


def _choose(config: Config, requested: str | None) -> _Choice:
    if requested:
        wanted, profile = requested, library.find_profile(requested, config)
    elif config.voice_file:
        return _Choice(library.load_configured(config.voice_file))
    elif wanted := config.values["voice.default_profile"]:
        profile = library.find_named(wanted, config)
    else:
        return _Choice(None, detected=True)
    if profile:
        return _Choice(profile)
    names = list(library.profile_paths(config))
    hint = did_you_mean(wanted, names) or "."
    note = (
        f'The voice check was skipped: there is no profile "{wanted}"{hint} These exist: {", ".join(names)}.'
    )
    return _Choice(None, note=note)
