"""Signature phrases: whole turns of phrase that a writer takes from one subject to the next.

Most runs of words that recur are pieces of the subject or of grammar. So a phrase counts only if it is
an aside ("to be fair"), leads into a clause ("I propose that"), or rounds one off ("good enough for me").
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from prosecheck.document.model import Sentence
from prosecheck.language.words import FUNCTION_WORDS, per_million
from prosecheck.voice.learning.rates import RAREST_LISTED, TIMES_ORDINARY, phrases_in, ranked

_MARKS = frozenset(".,;:!?()—–…")
_JOINERS = frozenset(("and", "but", "so", "or", "because", "though", "although", "since"))
_SPEAKERS = frozenset(("i", "we", "you", "it", "this", "that", "here", "there", "let"))
_LEADS_ON = frozenset(("to", "that", "how", "why", "whether"))
_DANGLING = frozenset("the a an and or but is are be was were in on for with by as at from of my".split())
_ARTICLES = ("the", "a", "an")
_SUBJECT_TIMES_ORDINARY = 5
_MOST_WEIGHED = 100
_FEWEST_SAMPLES = 2  # What recurs in only one may be its subject.


class _Use(NamedTuple):
    sentence: Sentence
    start: int
    end: int


def signature_phrases(own: list[tuple[int, Sentence]], words: int) -> list[str]:
    samples: dict[str, list[int]] = defaultdict(list)
    uses: dict[str, list[_Use]] = defaultdict(list)
    for sample, sentence in own:
        for start, phrase in phrases_in(sentence.tokens):
            samples[phrase].append(sample)
            uses[phrase].append(_Use(sentence, start, start + phrase.count(" ") + 1))
    counts = Counter(token for _, sentence in own for token in sentence.tokens)
    whole = (
        phrase
        for phrase in ranked(samples, words, _FEWEST_SAMPLES, TIMES_ORDINARY)
        if 2 * sum(map(_is_whole, uses[phrase])) > len(uses[phrase])
        and not any(_subject_words(uses[phrase], counts, words))
    )
    candidates = list(islice(whole, _MOST_WEIGHED))
    kept: list[str] = []
    for phrase in candidates:
        is_part = any(phrase in it != phrase and len(uses[it]) == len(uses[phrase]) for it in candidates)
        if not is_part and all(_pairs(phrase).isdisjoint(_pairs(other)) for other in kept):
            kept.append(phrase)
    return [" ".join(w.capitalize() if w.split("'")[0] == "i" else w for w in p.split()) for p in kept]


def _is_whole(use: _Use) -> bool:
    sentence, start, end = use
    tokens, tags = sentence.tokens[start:end], sentence.tags[start:end]
    names = (word[0].isupper() and word[:2] not in ("I", "I'") for word in sentence.cased[start + 1 : end])
    if any(names) or tokens[0] in ("of", "and", "or") or "or" in tokens or tokens[-1] in _DANGLING:
        return False
    is_a_thing = all(tag[:2] in ("NN", "JJ", "DT") for tag in tags)
    if is_a_thing:
        return False
    before, after = sentence.tokens[max(start - 1, 0) : start], sentence.tokens[end : end + 1]
    opens, closes = _MARKS.issuperset(before), _MARKS.issuperset(after)
    if (opens and closes) or FUNCTION_WORDS.issuperset(tokens):
        return opens and closes
    if closes:
        ends_on_a_name = tokens[-2] in _ARTICLES or tags[-2][:2] == tags[-1][:2] == "NN"
        return len(tokens) > 2 and tags[0] in ("IN", "TO", "JJ") and not ends_on_a_name
    return (opens or before[0] in _JOINERS) and _leads_into_a_clause(tokens, tags)


def _leads_into_a_clause(tokens: list[str], tags: list[str]) -> bool:
    speaker = tokens[0].split("'")[0]
    if speaker == "i" and tags[-1] in ("VB", "VBP"):
        return True
    is_addressed = speaker in _SPEAKERS or tags[0] == "VB"
    return tokens[-1] in _LEADS_ON and (is_addressed or (tokens[-1] == "that" and len(tokens) > 2))


def _subject_words(uses: list[_Use], counts: Counter[str], words: int) -> Iterator[str]:
    """The nouns and adjectives that the writer also uses a great deal outside the phrase."""
    sentence, start, end = uses[0]
    for token, tag in zip(sentence.tokens[start:end], sentence.tags[start:end], strict=True):
        outside, expected = counts[token] - len(uses), max(per_million(token), RAREST_LISTED) * words / 1e6
        is_content = tag[:2] in ("NN", "JJ") and token not in FUNCTION_WORDS
        if is_content and outside >= max(2, _SUBJECT_TIMES_ORDINARY * expected):
            yield token


def _pairs(phrase: str) -> set[str]:
    return {pair for _, pair in phrases_in(phrase.split())}
