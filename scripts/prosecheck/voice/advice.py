"""Making a mismatch concrete: the draft's own words as evidence, a sentence that shows it, and what to do."""

from collections.abc import Callable, Collection

from prosecheck.document.model import Sentence
from prosecheck.language.syllables import syllables
from prosecheck.language.words import is_word
from prosecheck.metrics.habits import (
    ACTION_VERBS,
    CONJUNCTIONS,
    FIRST_PERSON,
    HEDGES,
    PLURAL,
    SECOND_PERSON,
    SINGULAR,
    Habits,
)
from prosecheck.metrics.readability import FILLER_WORDS, Readability
from prosecheck.metrics.tone import CASUAL_WORDS, FORMAL_WORDS, LIVELY_WORDS
from prosecheck.voice.mismatch import Mismatch
from prosecheck.voice.wording import joined, quoted, tally, times

# For each topic: what to do about too much of it, and about too little.
_ADVICE = {
    "formality": ("Use shorter words and contractions, as in speech.", "Use full forms and exact words."),
    "choices": ("Use your own words.", ""),
    "contractions": ("Write them out.", "Contract where you would in speech."),
    "fillers": ("Cut those that add nothing.", "Let some of the voice's small spoken words back in."),
    "confidence": ("Say where you are unsure, and of what.", "Keep only the doubts that you mean."),
    "hedges": ("Keep only the doubts that you mean.", "Say where you are unsure, and of what."),
    "passives": ("Say who does what.", "Where the actor does not matter, put the thing first."),
    "warmth": ("Make the topic the subject of more sentences.", 'Speak to the reader, as "you" or "we".'),
    "first": ("Make the topic the subject instead.", "Say what you did and what you think."),
    "singular": ('Write "we", or make the topic the subject.', "Say what you did and what you think."),
    "second": ("Make the topic the subject instead.", 'Speak to the reader as "you".'),
    "balance": ('Write "we" for what you do together.', 'Write "you" for what the reader does.'),
    "energy": ("Let the facts carry the excitement.", "Use verbs of action, and shorter sentences."),
    "complexity": (
        "Split long sentences and use plainer words.",
        "Join related sentences, and use exact terms.",
    ),
    "length": ("Split the longest sentences.", "Join sentences that belong together."),
    "words": ("Use plainer words.", "Use the exact terms of the subject."),
    "variation": ("Split the longest sentences.", "Cut one sentence short, and let another run."),
    "paragraphs": ("Break a paragraph where its subject turns.", "Join paragraphs that make one point."),
    "shapes": (
        "Break up the longest paragraphs.",
        "Give a big point a long paragraph, and a small one a line.",
    ),
    "questions": ("Turn them into statements.", "Ask what the reader would ask, then answer it."),
    "conjunctions": ("Join some to the sentence before.", 'Let a sentence open on "But" or "So".'),
    "starters": ("Open on the subject instead.", "Use one where the argument turns."),
    "dashes": ("Use commas or full stops.", "The voice sets off its asides with dashes."),
    "semicolons": ("Use full stops.", "The voice joins related clauses with semicolons."),
}
_LONGEST_QUOTE_WORDS = 80
_LONG_MEAN_WORDS = 20


def explain(mismatch: Mismatch, habits: Habits, *, with_words: bool = True) -> tuple[Sentence, str]:
    """The sentence to quote, and what to say after the figures."""
    culprits = _culprits(mismatch, habits)
    used = habits.commonest([token for token in culprits if is_word(token)]) if with_words else []
    advice = _ADVICE[mismatch.topic][not mismatch.above]
    evidence = f"This draft has {tally(used)}. " if used else ""
    if used and all(word in FORMAL_WORDS for word, _ in used):
        plain = joined([quoted(word) for word in dict.fromkeys(FORMAL_WORDS[word] for word, _ in used)])
        evidence = f"This draft has {tally(used)}, where a casual voice says {plain}. "
    sentence = mismatch.example or _telling_sentence(mismatch, habits, culprits)
    if mismatch.above and mismatch.topic == "complexity":
        return sentence, _what_is_dense(habits.readability)
    if "!" in culprits and (exclamations := habits.sentences_with("!")):
        evidence = f"This draft exclaims {times(exclamations)}. "
    return sentence, evidence + advice


def _what_is_dense(figures: Readability) -> str:
    """No words are named, because code cannot tell a term of the subject from a pompous word."""
    evidence = (
        f"Sentences average {figures.sentence_length_mean:.0f} words, "
        f"and {figures.complex_word_pct:.0f}% of the words are long."
    )
    split = (
        "Split the longest sentences and use" if figures.sentence_length_mean > _LONG_MEAN_WORDS else "Use"
    )
    return f"{evidence} {split} plainer words."


def _culprits(mismatch: Mismatch, habits: Habits) -> Collection[str]:
    """The tokens that pull the draft away from the voice."""
    if not mismatch.above:
        too_little: dict[str, Collection[str]] = {
            "formality": CASUAL_WORDS | habits.contractions,
            "contractions": FORMAL_WORDS.keys(),
            "confidence": HEDGES,
            "balance": PLURAL,
        }
        return too_little.get(mismatch.topic, ())
    if mismatch.topic in ("words", "complexity"):
        return {token for token in habits.counts if token.isalpha() and syllables(token) >= 4}
    too_much: dict[str, Collection[str]] = {
        "formality": FORMAL_WORDS.keys(),
        "contractions": habits.contractions,
        "fillers": FILLER_WORDS,
        "hedges": HEDGES,
        "warmth": FIRST_PERSON | SECOND_PERSON,
        "first": FIRST_PERSON,
        "singular": SINGULAR,
        "second": SECOND_PERSON,
        "balance": SECOND_PERSON,
        "energy": LIVELY_WORDS | ACTION_VERBS | {"!"},
        "questions": {"?"},
        "dashes": {"—"},
        "semicolons": {";"},
    }
    return too_much.get(mismatch.topic, ())


def _telling_sentence(mismatch: Mismatch, habits: Habits, culprits: Collection[str]) -> Sentence:
    """The one with the most culprits; failing that, the one that shows the topic best."""
    sign = 1 if mismatch.above else -1
    by_topic: dict[str, Callable[[Sentence], float]] = {
        **dict.fromkeys(("length", "complexity", "variation"), lambda s: sign * len(s.words)),
        **dict.fromkeys(("paragraphs", "shapes"), lambda s: sign * len(s.block.sentences)),
        **dict.fromkeys(("confidence", "warmth", "first", "second"), lambda s: -sign * len(s.passives)),
        "passives": lambda s: sign * len(s.passives),
        "formality": lambda s: sign * (len(s.text) - 6 * len(s.words)),
        "conjunctions": lambda s: sign * any(word in CONJUNCTIONS for word in s.words[:1]),
    }
    shows = by_topic.get(mismatch.topic, lambda _: 0)

    def weight(pair: tuple[Sentence, list[str]]) -> tuple[bool, int, bool, float]:
        sentence, tokens = pair
        found = sum(token in culprits for token in tokens) if culprits else 0
        return len(sentence.words) <= _LONGEST_QUOTE_WORDS, found, sentence.is_complete, shows(sentence)

    return max(zip(habits.sentences, habits.tokens, strict=True), key=weight)[0]
