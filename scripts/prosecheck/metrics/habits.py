"""A writer's countable habits. Quotations are someone else's voice, so their words are left out."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from prosecheck.document.model import Block, Document, Sentence
from prosecheck.language.inflect import forms
from prosecheck.language.words import OPAQUE, is_word, per_million
from prosecheck.metrics.readability import FILLER_WORDS, Readability

SHORT_SENTENCE_WORDS = 8

SINGULAR = frozenset("i me my mine myself i'm i've i'd i'll".split())
PLURAL = frozenset("we us our ours ourselves we're we've we'd we'll let's".split())
FIRST_PERSON = SINGULAR | PLURAL
SECOND_PERSON = frozenset("you your yours yourself yourselves you're you've you'd you'll".split())
CONJUNCTIONS = frozenset("and but so or yet".split())
HEDGES = frozenset(
    """maybe perhaps possibly probably presumably apparently arguably seemingly supposedly potentially
    conceivably might may could seem seems seemed suggest suggests somewhat somehow fairly relatively likely
    unlikely roughly tend tends guess suppose unsure unclear uncertain hopefully wonder kinda sorta""".split()
)
ACTION_VERBS = frozenset(
    spelling
    for verb in """attack beat blast boost burst charge chase crash crush dash dive drive explode fight
    fire fly grab hit hurry ignite join jump kick launch leap punch push race rip roar rush seize shake ship
    shout slam smash soar sprint strike tackle throw unleash win""".split()
    for spelling in forms(verb)
)

_CONTRACTED_ENDINGS = ("n't", "'re", "'ve", "'ll", "'d", "'m")
# After any other word, 's is most often a possessive.
_CONTRACTED_IS = frozenset(f"{word}'s" for word in "it that there here what who he she let how where".split())
_NOT_PRONOUNS = (("I/O", "i"), ("(i)", "i"), ("US", "us"))


class Measurement(NamedTuple):
    """`samples` counts the words, sentences or paragraphs behind it. A rate is `scale` * events / samples."""

    value: float
    samples: int
    scale: int = 0


class Habits:
    def __init__(self, document: Document, readability: Readability) -> None:
        self.document = document
        self.readability = readability
        # A document that is only a table, a heading or a quotation still has a tone.
        blocks = [block for block in document.own_blocks if block.is_running] or document.blocks
        self.sentences = [sentence for block in blocks for sentence in block.sentences]
        self.tokens = [tokens for block in blocks for tokens in _unquoted(block)]
        if not any(is_word(token) for tokens in self.tokens for token in tokens):
            self.tokens = [sentence.tokens for sentence in self.sentences]
        self.counts = Counter(chain.from_iterable(self.tokens))
        self.words = sum(count for token, count in self.counts.items() if is_word(token))
        self.starters = Counter(tokens[0] for tokens in self.tokens if tokens)

    def count(self, tokens: Collection[str]) -> int:
        return sum(self.counts[token] for token in self.counts.keys() & tokens)

    def commonest(self, tokens: Collection[str], limit: int = 3) -> list[tuple[str, int]]:
        used = [(token, self.counts[token]) for token in self.counts.keys() & tokens]
        return sorted(used, key=lambda pair: (-pair[1], -len(pair[0]), pair[0]))[:limit]

    def sentences_with(self, token: str) -> int:
        return sum(token in tokens for tokens in self.tokens) if self.counts[token] else 0

    @cached_property
    def contractions(self) -> frozenset[str]:
        """Those that the text uses."""
        return frozenset(t for t in self.counts if t.endswith(_CONTRACTED_ENDINGS) or t in _CONTRACTED_IS)

    @cached_property
    def technical_terms(self) -> frozenset[str]:
        """Code, and long words that are rare in ordinary English."""
        return frozenset(t for t in self.counts if t == OPAQUE or (len(t) > 7 and per_million(t) < 10))

    @cached_property
    def measurements(self) -> dict[str, Measurement]:
        """Everything that a profile's `measurements` can name."""
        figures, sentences = self.readability, len(self.sentences)

        def rate(events: int, samples: int, scale: int = 100) -> Measurement:
            return Measurement(scale * events / max(samples, 1), samples, scale)

        questions = self.sentences_with("?")
        short = sum(s.is_complete and len(s.words) <= SHORT_SENTENCE_WORDS for s in self.sentences)
        return {
            "sentence_length_mean": Measurement(figures.sentence_length_mean, figures.sentences),
            "sentence_length_std_dev": Measurement(figures.sentence_length_std_dev, figures.sentences),
            "paragraph_length_mean": Measurement(figures.paragraph_length_mean, figures.paragraphs),
            "paragraph_length_std_dev": Measurement(figures.paragraph_length_std_dev, figures.paragraphs),
            "syllables_per_word": Measurement(figures.syllables_per_word, self.words),
            "letters_per_word": Measurement(figures.letters_per_word, self.words),
            "flesch_reading_ease": Measurement(figures.flesch_reading_ease, self.words),
            "flesch_kincaid_grade": Measurement(figures.flesch_kincaid_grade, self.words),
            "passive_voice_pct": Measurement(figures.passive_voice_pct, figures.sentences, 100),
            "complex_word_pct": Measurement(figures.complex_word_pct, self.words, 100),
            "filler_word_pct": rate(self.count(FILLER_WORDS), self.words),
            "technical_term_pct": rate(self.count(self.technical_terms), self.words),
            "contractions_per_100_words": rate(self.count(self.contractions), self.words),
            "first_person_per_100_words": rate(self.count(FIRST_PERSON), self.words),
            "second_person_per_100_words": rate(self.count(SECOND_PERSON), self.words),
            "hedges_per_100_words": rate(self.count(HEDGES), self.words),
            "action_verbs_per_100_words": rate(self.count(ACTION_VERBS), self.words),
            "em_dashes_per_1000_words": rate(self.counts["—"], self.words, 1000),
            "semicolons_per_1000_words": rate(self.counts[";"], self.words, 1000),
            "short_sentence_pct": rate(short, sentences),
            "question_pct": rate(questions, sentences),
            "questions_per_paragraph": rate(questions, figures.paragraphs, 1),
            "exclamation_pct": rate(self.sentences_with("!"), sentences),
            "conjunction_start_pct": rate(sum(self.starters[word] for word in CONJUNCTIONS), sentences),
        }


def _unquoted(block: Block) -> Iterator[list[str]]:
    """Each sentence's tokens outside quotation marks. Marks that do not pair up may be inches."""
    marks = block.text.count('"')
    is_inside = False
    for sentence in block.sentences:
        tokens = _without_lookalikes(sentence)
        if marks and marks % 2 == 0:
            kept = []
            for token in tokens:
                if token == '"':
                    is_inside = not is_inside
                elif not is_inside:
                    kept.append(token)
            tokens = kept
        yield tokens


def _without_lookalikes(sentence: Sentence) -> list[str]:
    tokens = sentence.tokens
    for written, token in _NOT_PRONOUNS:
        if written in sentence.text:
            tokens = [other for other in tokens if other != token]
    return tokens
