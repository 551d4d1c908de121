"""Every key of config.yaml: its default, what it takes, and what it does."""

from typing import Any, NamedTuple

from prosecheck.catalog.rule import GENRES


class Option(NamedTuple):
    default: Any
    kind: str | tuple[str, ...]
    help: str
    personal: bool = False  # Never taken from a project, which may be a stranger's.


OPTIONS = {
    "severity_threshold": Option("low", "severity", "The lowest severity that a report shows."),
    "genre": Option(None, GENRES, f"Drops the rules that do not apply: {', '.join(GENRES)}."),
    "exclude": Option([], "globs", "Paths to skip, written as in .gitignore."),
    "ignore_patterns": Option([], "patterns", "Regular expressions for stretches of a file to pass over."),
    "accept_patterns": Option([], "patterns", "Regular expressions for words that are right as written."),
    "formats": Option({}, "formats", "The format of each further extension, as in {.mdoc: markdown}."),
    "style.target_sentence_length": Option(
        [15, 20], "range", "The mean sentence length to aim for, in words."
    ),
    "style.max_sentence_length": Option(40, "count", "The longest sentence allowed, in words."),
    "style.target_active_voice_pct": Option(80, "percent", "The share of sentences to keep active."),
    "style.passive_voice_threshold": Option(
        None,
        "percent",
        "The share of passive sentences that is a finding; by default, what the target leaves.",
    ),
    "style.spelling": Option(None, ("us", "uk"), "us or uk; by default, whichever a document mostly has."),
    "style.dictionaries": Option([], "globs", "Hunspell dictionaries or lists of words that are no slips."),
    "consistency.duplication_similarity": Option(
        0.65, "fraction", "How alike two sentences must be to repeat."
    ),
    "consistency.filler_word_density_max": Option(
        3, "density", "The share of filler words allowed, in percent."
    ),
    "readability.flesch": Option([50, 60], "range", "The Flesch Reading Ease to aim for."),
    "readability.complex_word_pct": Option(10, "percent", "The share of long words to stay under."),
    "voice.default_profile": Option(None, "name", "The voice to use where there is no voice.yaml."),
    "score.pass": Option(85, "count", "The lowest score that passes."),
    "score.warn": Option(70, "count", "The lowest score that passes with warnings."),
    "score.verdict": Option(
        "full", ("full", "total"), "With total, only the score and CRITICAL findings decide the verdict."
    ),
    "score.tells_to_warn": Option(7, "number", "The tells in 1,000 words that keep a piece from PASS."),
    "score.tells_to_fail": Option(15, "number", "The tells in 1,000 words that fail a piece."),
    "tells.threshold": Option(0.7, "fraction", "The probability at which a semantic tell is reported."),
    "tells.backend": Option(
        "local", ("local", "jev", "none"), "With jev, `prose tells` and the hook send text to TypeSafe.", True
    ),
    "tells.cluster_size": Option(3, "count", "How many kinds of tell in a paragraph make a cluster."),
    "hook.min_words": Option(40, "count", "In a reply with fewer words, the hook remarks only on flattery."),
}

DEFAULTS = {key: option.default for key, option in OPTIONS.items()}
