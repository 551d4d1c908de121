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
from prosecheck.voice.profile import Profile
from prosecheck.voice.wording import joined, quoted, tally, times

_STAY_PLAIN = "Plain words are no fault: change one only where the subject has a more exact term."
# For each topic: what to do about too much of it, and about too little.
_ADVICE = {
    "formality": ("Use shorter words, as in speech.", "Write whole sentences, and cut chatty words."),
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
    "energy": ("Let the facts carry the excitement.", "Use verbs of action."),
    "complexity": ("Use plainer words.", _STAY_PLAIN),
    "length": ("Split the longest sentences.", "Join sentences that belong together."),
    "words": ("Use plainer words.", _STAY_PLAIN),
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


def explain(
    mismatch: Mismatch, habits: Habits, profile: Profile, *, with_words: bool = True
) -> tuple[Sentence, str]:
    """The sentence to quote, and what to say after the figures."""
    culprits = _culprits(mismatch, habits, profile)
    used = habits.commonest([token for token in culprits if is_word(token)]) if with_words else []
    advice = _advice(mismatch, habits, profile)
    evidence = f"This draft has {tally(used)}. " if used else ""
    if used and all(word in FORMAL_WORDS for word, _ in used):
        plain = joined([quoted(word) for word in dict.fromkeys(FORMAL_WORDS[word] for word, _ in used)])
        evidence = f"This draft has {tally(used)}, where a casual voice says {plain}. "
    sentence = mismatch.example or _telling_sentence(mismatch, habits, culprits)
    if mismatch.above and mismatch.topic == "complexity":
        return sentence, _what_is_dense(habits.readability, profile)
    if "!" in culprits and (exclamations := habits.sentences_with("!")):
        evidence = f"This draft exclaims {times(exclamations)}. "
    return sentence, evidence + advice


def _advice(mismatch: Mismatch, habits: Habits, profile: Profile) -> str:
    """A tone has several causes, and only those that the profile bears out are named."""
    advice = _ADVICE[mismatch.topic][not mismatch.above]
    if mismatch.topic == "formality" and profile.contracts is mismatch.above:
        return f"{advice} {'Use contractions' if mismatch.above else 'Use full forms'}."
    if mismatch.topic == "warmth" and not mismatch.above and profile.second_person is False:
        return "Say who does what."
    if is_own_story(mismatch, habits, profile):
        return 'Keep "I" for what you did or think. Elsewhere, make the topic the subject.'
    return advice


def is_own_story(mismatch: Mismatch, habits: Habits, profile: Profile) -> bool:
    """A piece about the writer is more personal than their others, and nothing can be done about it."""
    is_personal = mismatch.above and mismatch.topic in ("warmth", "first")
    says_i = habits.count(SINGULAR) >= max(2, habits.words / 100)
    return is_personal and says_i and profile.first_person is not False


def _what_is_dense(figures: Readability, profile: Profile) -> str:
    """No words are named, because code cannot tell a term of the subject from a pompous word."""
    evidence = (
        f"Sentences average {figures.sentence_length_mean:.0f} words, "
        f"and {figures.complex_word_pct:.0f}% of the words are long."
    )
    is_long = figures.sentence_length_mean > max(_LONG_MEAN_WORDS, profile.sentence_words or 0)
    split = "Split the longest sentences and use" if is_long else "Use"
    return f"{evidence} {split} plainer words."


def _culprits(mismatch: Mismatch, habits: Habits, profile: Profile) -> Collection[str]:
    """The tokens that pull the draft away from the voice."""
    if not mismatch.above:
        too_little: dict[str, Collection[str]] = {
            "formality": CASUAL_WORDS.union(habits.contractions if profile.contracts is False else ()),
            "contractions": FORMAL_WORDS.keys(),
            "confidence": HEDGES,
            "balance": PLURAL,
        }
        return too_little.get(mismatch.topic, ())
    if is_own_story(mismatch, habits, profile):
        return ()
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
