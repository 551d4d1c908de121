"""Readability beside its targets. These cost no points of their own."""

from prosecheck.config.model import Config
from prosecheck.core.results import Target
from prosecheck.metrics.readability import Readability


def readability_targets(figures: Readability, config: Config) -> tuple[Target, ...]:
    values = config.values
    if not figures.sentences or values["genre"] in ("pull-request", "commit", "fiction"):
        return ()
    active, least_active = 100 - figures.passive_main_clause_pct, values["style.target_active_voice_pct"]
    return (
        _within(
            "Mean sentence length", figures.sentence_length_mean, *values["style.target_sentence_length"]
        ),
        Target(
            "Active voice", f"{active:.0f}%", f"over {least_active:g}%", _status(active, least_active, 100)
        ),
        _within("Flesch Reading Ease", figures.flesch_reading_ease, *values["readability.flesch"]),
        _under("Complex words", figures.complex_word_pct, values["readability.complex_word_pct"]),
        _under("Filler words", figures.filler_word_pct, values["consistency.filler_word_density_max"]),
    )


def _within(name: str, value: float, low: float, high: float) -> Target:
    return Target(name, f"{value:.1f}", f"{low:g} to {high:g}", _status(round(value, 1), low, high))


def _under(name: str, share: float, limit: float) -> Target:
    return Target(name, f"{share:.1f}%", f"under {limit:g}%", _status(share, 0, limit))


def _status(value: float, low: float, high: float) -> str:
    return "below" if value < low else "above" if value > high else "met"
