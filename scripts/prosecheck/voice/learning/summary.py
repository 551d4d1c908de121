"""A learned profile in words, with the evidence for each value."""

from typing import Any

from prosecheck.core.safe_text import counted, one_line
from prosecheck.metrics.habits import ACTION_VERBS, FIRST_PERSON, HEDGES, SECOND_PERSON, Habits
from prosecheck.metrics.tone import CASUAL_WORDS, FORMAL_WORDS
from prosecheck.voice.choices import FAMILIES, spelled
from prosecheck.voice.learning.samples import Confidence
from prosecheck.voice.wording import joined, quoted, tally

_ENDS = {
    "formality": ("casual", "formal"),
    "confidence": ("tentative", "direct"),
    "warmth": ("impersonal", "warm"),
    "energy": ("calm", "lively"),
    "complexity": ("plain", "dense"),
}
_LOW, _HIGH = 0.35, 0.65  # Halfway between the named bands.
_UNIFORM_WORDS = 4
# The check needs to know who says "but" for "however", but that is nobody's favourite word.
_CHOICES = frozenset(spelled(choice) for family in FAMILIES for choice in family)


def _sounds(name: str, value: float) -> str:
    return "mixed" if _LOW <= value < _HIGH else _ENDS[name][value >= _HIGH]


def description(tone: dict[str, float], whole: Habits) -> str:
    marked = [word for name, value in tone.items() if (word := _sounds(name, value)) != "mixed"]
    length = whole.readability.sentence_length_mean
    return f"{joined(marked or ['even in tone']).capitalize()}, in sentences of about {length:.0f} words."


def summarize(profile: dict[str, Any], whole: Habits, confidence: Confidence) -> list[str]:
    source, evidence = profile["analysis_source"], _evidence(whole)
    size = f"{counted(source['sample_size'], 'word')} in {counted(source['sample_count'], 'sample')}"
    return [
        f"{profile['name']}: {profile['description']}",
        f"Learned from {size}, with {confidence.level} confidence ({confidence.value:.2f}).",
        *confidence.reasons,
        "",
        *(
            f"{name.capitalize()} {value:.2f}, {_sounds(name, value)}: {evidence[name]}."
            for name, value in profile["tone"].items()
        ),
        "",
        *profile["habits"],
        *_uniformity(whole),
        *_words(profile),
        _tells(profile["ai_tells_report"]),
        *_passages(profile.get("passages", [])),
    ]


def _evidence(whole: Habits) -> dict[str, str]:
    figure = {name: measurement.value for name, measurement in whole.measurements.items()}

    def used(label: str, words: frozenset[str]) -> str:
        if not (count := whole.count(words)):
            return f"no {label}s"
        examples = ", ".join(quoted(word) for word, _ in whole.commonest(words, 2))
        rate = f"{1000 * count / whole.words:.0f} {label}s in 1,000 words"
        return f"{rate if count > 9 and count > whole.words / 500 else counted(count, label)} ({examples})"

    def sentences(mark: str, label: str) -> str:
        count = whole.sentences_with(mark)
        return counted(count, label) if count else f"no {label}s"

    formal = whole.commonest(FORMAL_WORDS, 2)
    parts = {
        "formality": (
            used("contraction", whole.contractions),
            used("casual word", CASUAL_WORDS),
            *([tally(formal)] if formal else []),
            f"{figure['letters_per_word']:.1f} letters a word",
        ),
        "confidence": (used("hedge", HEDGES), f"{figure['passive_voice_pct']:.0f}% of sentences passive"),
        "warmth": (
            used("first-person word", FIRST_PERSON),
            used("second-person word", SECOND_PERSON),
            sentences("?", "question"),
        ),
        "energy": (sentences("!", "exclamation"), used("action verb", ACTION_VERBS)),
        "complexity": (
            f"{figure['sentence_length_mean']:.0f} words a sentence",
            f"{figure['syllables_per_word']:.2f} syllables a word",
            f"{figure['technical_term_pct']:.0f}% technical terms",
        ),
    }
    return {name: "; ".join(found) for name, found in parts.items()}


def _uniformity(whole: Habits) -> list[str]:
    spread = whole.readability.sentence_length_std_dev
    is_uniform = spread < _UNIFORM_WORDS and len(whole.sentences) >= 6
    return [f"Sentence lengths are uniform (a deviation of {spread:.1f})."] * is_uniform


def _words(profile: dict[str, Any]) -> list[str]:
    vocabulary, report = profile["vocabulary"], profile["ai_tells_report"]
    found = report["banned_vocabulary_found"] + report["banned_transitions_found"]
    tells = {entry.rpartition(" (")[0] for entry in found}
    lists = {
        "Favourite words": [word for word in vocabulary["prefer"] if word not in _CHOICES],
        "Signature phrases": vocabulary["signature_phrases"],
        "Terms of the subject": vocabulary["domain_terms"],
        "Never used": [entry for entry in vocabulary["avoid"] if entry not in tells and entry[0] != "("],
    }
    return [f"{label}: {', '.join(map(quoted, words[:6]))}." for label, words in lists.items() if words]


def _passages(passages: list[str]) -> list[str]:
    heading = f"{counted(len(passages), 'passage')} kept in the profile, for you to change or delete:"
    return ["", heading, *(f"- {one_line(text, 100)}" for text in passages)] if passages else []


def _tells(report: dict[str, Any]) -> str:
    found = [
        entry
        for key, entries in report.items()
        if key.endswith("_found") and key != "tells_found"
        for entry in entries
    ]
    if not found:
        return "Tells: none found."
    found.sort(key=lambda entry: -int(entry.rpartition("(")[2][:-2]))
    return f"Tells: {report['tells_found']}, now on the avoid list. The commonest: {', '.join(found[:4])}."
