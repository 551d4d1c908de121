"""The five tone values, each from 0 to 1.

Each is a sum of round weights, chosen by judgement, on a logistic curve. A sign that can pile up
(contractions, exclamations) levels off, so that no single one decides a value.
"""

import math
import re

from prosecheck.document.model import PARAGRAPH
from prosecheck.language.words import per_million
from prosecheck.metrics.habits import ACTION_VERBS, HEDGES, PLURAL, SECOND_PERSON, SINGULAR, Habits

TONES = ("formality", "confidence", "warmth", "energy", "complexity")

CASUAL_WORDS = frozenset(
    """ok okay yeah yep yup nope nah hey hi oh ah wow oops ugh huh hmm guy guys folks dude buddy kid kids
    mom dad stuff thing things lot lots bunch ton tons pretty really just totally super awesome cool nice
    crazy weird stupid dumb funny cute hot get gets got getting gotten anyway anyways maybe basically
    honestly guess bit sure kinda sorta gonna wanna gotta ain't damn hell crap suck sucks shit""".split()
)
# Each with what a casual writer puts in its place.
FORMAL_WORDS = {
    **dict.fromkeys(("however", "nevertheless", "nonetheless"), "but"),
    **dict.fromkeys(("therefore", "thus", "hence", "consequently", "accordingly"), "so"),
    **dict.fromkeys(("furthermore", "moreover", "additionally"), "also"),
    **dict.fromkeys(("regarding", "concerning", "approximately"), "about"),
    **dict.fromkeys(("whereas", "whilst"), "while"),
    **{"subsequently": "then", "shall": "will", "upon": "on", "pursuant": "under", "prior": "before"},
    **{"sufficient": "enough", "obtain": "get", "utilize": "use", "commence": "start", "numerous": "many"},
    **{"notwithstanding": "despite", "thereafter": "then", "herein": "here", "albeit": "though"},
}
LIVELY_WORDS = frozenset(
    """amazing awesome incredible fantastic thrilled excited exciting huge wow love best brilliant epic wild
    fast instantly now today ready let's absolutely super""".split()
)

_CHAT_SPELLINGS = frozenset(
    """u ur r y lol lmao omg haha hahaha idk btw imo tbh plz pls thx cuz coz cos bc ya ppl dont cant wont
    didnt doesnt isnt im ive thats youre whats theres alot luv wat tho dunno""".split()
)
# Articles and prepositions come with nouns, and formal text is built of nouns (Heylighen and Dewaele, 1999).
_NOUN_MARKERS = frozenset("the a an of in by for from with as which between among within during".split())
_FIRM_WORDS = frozenset(
    "must will always never clearly certainly definitely every cannot proves proven undoubtedly".split()
)
_KIND_WORDS = frozenset(
    "thanks thank please welcome glad happy hope love together friend friends enjoy sorry dear".split()
)
_CALM_WORDS = frozenset(
    "quiet quietly calm calmly slow slowly gentle gently gradually modest slight slightly steady".split()
)
_QUALIFYING_PHRASES = ("i think", "i believe", "i feel", "not sure", "not certain", "a bit ", "it appears")
_RUN_OF_MARKS = re.compile(r"![!?]+|\?[!?]+|\.\.\.+|…|:-?[()DP](?![\w)])|;-?[()DP](?![\w)])")
_CAPITALS = re.compile(r"[A-Z](?<!\w.)[A-Z]{2,}\b")
_SAMPLE_SENTENCES = 400
# Added to each divisor, so that one word cannot swing the tone of a line.
_STEADYING_WORDS, _STEADYING_SENTENCES = 10, 1


def measure_tone(habits: Habits) -> dict[str, float]:
    signs = _Signs(habits)
    sums = (_formality(signs), _confidence(signs), _warmth(signs), _energy(signs), _complexity(signs))
    return {name: round(0.5 + math.tanh(total / 2) / 2, 3) for name, total in zip(TONES, sums, strict=True)}


class _Signs:
    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        figures = habits.readability
        self.sentence_length = min(
            figures.sentence_length_mean or habits.words / (len(habits.sentences) or 1), 45
        )
        self.letters = min(figures.letters_per_word or 4.5, 7)
        self.syllables = min(figures.syllables_per_word or 1.5, 2.4)
        self.passives = figures.passive_voice_pct
        self.questions = self.per_100_sentences(habits.sentences_with("?"))
        self.exclamations = self.per_100_sentences(habits.sentences_with("!"))
        # What needs the text itself, and not its counts, is read from an even sample.
        self.sample = habits.sentences[:: len(habits.sentences) // _SAMPLE_SENTENCES + 1]
        self.text = " ".join(sentence.text for sentence in self.sample)
        self.sample_words = sum(len(sentence.words) for sentence in self.sample) + _STEADYING_WORDS

    def rate(self, words: frozenset[str]) -> float:
        return 100 * self.habits.count(words) / (self.habits.words + _STEADYING_WORDS)

    def per_100_sentences(self, count: int) -> float:
        return 100 * count / (len(self.habits.sentences) + _STEADYING_SENTENCES)

    def slips(self) -> float:
        """Signs of typing as one talks, per 100 words: no capital, shouting, rows of marks, emoticons."""
        count = len(_RUN_OF_MARKS.findall(self.text)) + self.text.count(" i ")
        count += sum(per_million(word.lower()) >= 100 for word in _CAPITALS.findall(self.text)) // 2
        count += sum(s.block.kind == PARAGRAPH and s.text[0].islower() for s in self.sample)
        return 100 * count / self.sample_words + self.rate(_CHAT_SPELLINGS)

    def fragments(self) -> float:
        """Per 100 sentences. A list item or a lead-in is short by design, and does not count."""
        running = [s for s in self.sample if s.block.kind == PARAGRAPH and s.ending != ":"]
        return 100 * sum(len(s.words) <= 3 for s in running) / (len(running) + _STEADYING_SENTENCES)

    def qualifiers(self) -> float:
        lower = self.text.lower()
        return self.rate(HEDGES) + 100 * sum(map(lower.count, _QUALIFYING_PHRASES)) / self.sample_words


def _level(value: float, half: float) -> float:
    """From 0 toward 1, and halfway at `half`."""
    return value / (value + half)


def _formality(signs: _Signs) -> float:
    return (
        1.0
        + 0.8 * (signs.letters - 4.6)
        + 0.02 * (signs.sentence_length - 18)
        + 0.02 * (signs.rate(_NOUN_MARKERS) - 18)
        + 0.5 * _level(signs.passives, 20)
        + 0.5 * _level(signs.rate(frozenset(FORMAL_WORDS)), 1)
        - 1.5 * _level(signs.rate(signs.habits.contractions), 3)
        - 1.2 * _level(signs.rate(CASUAL_WORDS), 4)
        - 0.6 * _level(signs.rate(SINGULAR | SECOND_PERSON), 5)
        - 2.5 * _level(signs.slips(), 6)
        - 0.8 * _level(signs.exclamations, 25)
        - 0.5 * _level(signs.fragments(), 25)
    )


def _confidence(signs: _Signs) -> float:
    return (
        1.5
        + 1.0 * _level(signs.rate(_FIRM_WORDS), 2)
        - 5.0 * _level(signs.qualifiers(), 5)
        - 1.2 * _level(signs.questions, 25)
        - 1.2 * _level(signs.passives, 50)
    )


def _warmth(signs: _Signs) -> float:
    addressing = signs.rate(SECOND_PERSON) + 0.6 * signs.rate(PLURAL) + 0.4 * signs.rate(SINGULAR)
    return (
        -1.2
        + 4.0 * _level(addressing, 4)
        + 0.8 * _level(signs.rate(_KIND_WORDS), 1)
        + 0.6 * _level(signs.questions, 15)
        - 0.8 * _level(signs.passives, 40)
    )


def _energy(signs: _Signs) -> float:
    return (
        -1.0
        + 3.0 * _level(signs.exclamations, 30)
        + 1.5 * _level(signs.rate(ACTION_VERBS), 4)
        + 1.2 * _level(signs.rate(LIVELY_WORDS), 3)
        - 0.03 * (signs.sentence_length - 18)
        - 0.5 * _level(signs.passives, 40)
        - 0.8 * _level(signs.rate(_CALM_WORDS), 2)
    )


def _complexity(signs: _Signs) -> float:
    return (
        0.07 * (signs.sentence_length - 18)
        + 2.5 * (signs.syllables - 1.55)
        + 1.5 * (_level(signs.rate(signs.habits.technical_terms), 8) - 0.5)
    )
