"""A stretch of a sentence, and the grammar on either side of it."""

from bisect import bisect_left, bisect_right

from prosecheck.document.model import Sentence
from prosecheck.language import word_classes as classes
from prosecheck.language.tagger import FINITE, usual_tags
from prosecheck.language.word_classes import AUXILIARIES, DETERMINERS, PREPOSITIONS, SUBJECTS, is_adverb
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

_REACH = 60
_OPENS_ANOTHER_CLAUSE = SUBJECTS | classes.RELATIVES | classes.SUBORDINATORS
CLAUSE_MARKS = frozenset(",;:(—–")
ENDS = frozenset(("", ".", "!", "?", ",", ";", ":", ")"))


class Place:
    """Tokens are counted from the stretch: -1 is the one before it, and 1 the one after."""

    def __init__(self, sentence: Sentence, start: int, end: int) -> None:
        self.sentence, self.start, self.end = sentence, start, end
        self._first = bisect_right(sentence.spans, start, key=lambda span: span[1])
        self._last = bisect_left(sentence.spans, end, key=lambda span: span[0]) - 1
        self.text = sentence.block.lower[start:end]
        self.opens = start == sentence.start
        self.before = sentence.tokens[max(0, self._first - _REACH) : self._first]
        self.after = sentence.tokens[self._last + 1 : self._last + 1 + _REACH]

    def _at(self, items: list[str], step: int) -> str:
        index = step + (self._last if step > 0 else self._first)
        return items[index] if 0 <= index < len(items) and abs(step) <= _REACH else ""

    def word(self, step: int) -> str:
        return self._at(self.sentence.tokens, step)

    def cased(self, step: int) -> str:
        return self._at(self.sentence.cased, step)

    def tag(self, step: int) -> str:
        return self._at(self.sentence.tags, step)

    @property
    def context(self) -> str:
        """The sentence in lower case, with `@@` for the stretch, as a rule's guards see it."""
        lower, sentence = self.sentence.block.lower, self.sentence
        before = lower[max(sentence.start, self.start - 200) : self.start]
        return f"{before}@@{lower[self.end : min(sentence.end, self.end + 200)]}"

    def past_adverbs(self, step: int) -> int:
        """The first token that is no adverb, from this one outward."""
        while is_adverb(self.word(step)):
            step += 1 if step > 0 else -1
        return step

    def lead(self) -> range:
        """The tokens of its clause that come before it, the nearest first."""
        step = -1
        while self.word(step) and self.word(step) not in CLAUSE_MARKS:
            step -= 1
            if self.word(step + 1) in classes.SUBORDINATORS:
                break
        return range(-1, step, -1)

    def rest(self, step: int = 1) -> range:
        """The tokens from this one to the next punctuation that ends a clause."""
        stop = step
        while self.word(stop) not in ENDS and self.word(stop) not in CLAUSE_MARKS:
            stop += 1
        return range(step, stop)

    def is_finite(self, step: int) -> bool:
        return self.word(step) in AUXILIARIES or self.tag(step) in FINITE

    def is_noun(self, step: int) -> bool:
        word = self.word(step)
        return word == OPAQUE or (self.tag(step) in ("NN", "NNS", "NNP") and word not in FUNCTION_WORDS)

    def is_only_a_noun(self, step: int) -> bool:
        """A noun that no reader could take for an adjective or an adverb."""
        tags = usual_tags(self.word(step))
        is_likely = (
            tags[0] in ("NN", "NNS") and "JJ" not in tags if tags else classes.looks_plural(self.word(step))
        )
        return is_likely and self.is_noun(step)

    def opens_noun_phrase(self, step: int) -> bool:
        word = self.word(step)
        if word in DETERMINERS or word[:1].isdigit() or word in ("many", "more", "most", "other", "one"):
            return True
        if word in FUNCTION_WORDS or word in PREPOSITIONS or is_adverb(word) or not word[:1].isalpha():
            return word == OPAQUE
        return self.is_noun(step) or self.tag(step) in ("NN$", "JJ") or self.is_noun(step + 1)

    def verb_of_clause(self, step: int) -> int:
        """Where the verb is, if a subject starts at this token and a finite verb follows it; else 0."""
        word = self.word(step)
        if word.partition("'")[0] in SUBJECTS | {"there"} and "'" in word:
            return step
        if word in SUBJECTS or word == "there":
            verb = self.past_adverbs(step + 1)
            return verb if self.is_finite(verb) or classes.is_bare_verb(self.word(verb)) else 0
        if not self.opens_noun_phrase(step):
            return 0
        for later in self.rest(step + 1):
            word = self.word(later)
            if word in AUXILIARIES:
                return later
            if word.partition("'")[0] in _OPENS_ANOTHER_CLAUSE:
                return 0
            if word in DETERMINERS and self.is_noun(later - 1):
                return 0  # "The day the pump failed" is no clause.
            if self.word(later - 1) not in classes.ARTICLES | {"to"} and self._is_main_verb(later):
                return later
        return 0

    def _is_main_verb(self, step: int) -> bool:
        """The tagger takes a verb that it does not know for one more noun: "the server fails"."""
        word, tags = self.word(step), usual_tags(self.word(step))
        agrees = self.is_noun(step - 1) and classes.looks_plural(self.word(step - 1)) != word.endswith("s")
        is_verb = (not tags or tags[0][0] == "V") and classes.is_bare_verb(word.removesuffix("s"))
        return self.is_finite(step) or (agrees and is_verb and self.word(step + 1) in ENDS | DETERMINERS)
