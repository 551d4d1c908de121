"""A writer's words: preferences, signature phrases, terms of the subject, and what is never said."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from prosecheck.config.model import Config
from prosecheck.document import parse
from prosecheck.document.model import Sentence
from prosecheck.language.words import FUNCTION_WORDS, per_million
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.tone import CASUAL_WORDS
from prosecheck.voice.choices import FAMILIES, count_choices, spelled
from prosecheck.voice.learning.rates import LONGEST_PHRASE, TIMES_ORDINARY, ordinary_rate, ranked
from prosecheck.voice.learning.samples import Sample
from prosecheck.voice.learning.signatures import signature_phrases
from prosecheck.voice.learning.tells import FoundTells

_FAVOURITE_SHARE = 0.8
# An absence says something once ordinary English would have had the phrase this often.
_EXPECTED_USES = 6
_DISPENSABLE = (
    *("however", "therefore", "thus", "for example", "in addition", "of course", "in fact", "as well as"),
    *("actually", "quite", "simply", "probably"),
)
_EVERYBODYS_RATE = 150  # Per million words, as for "often".
_SHOWN = 10


def learn_vocabulary(
    samples: list[Sample], whole: Habits, tells: FoundTells, config: Config
) -> dict[str, list[str]]:
    own = list(_own_sentences(samples))
    spread = min(2, len(samples))
    prefer = [*_favourites(whole), *_pet_words(own, whole.words, spread)]
    signatures = signature_phrases(own, whole.words)
    terms = [term for term in _domain_terms(own, whole.words) if not _is_only_in(signatures, term, own)]
    # Dashes are for `em_dash_usage` to allow or forbid.
    patterns = [t for t in (*tells.structures, *tells.formatting) if t != config.catalog.rules["dash"].title]
    return {
        "prefer": _without_tells(list(dict.fromkeys(prefer)), tells, config)[:_SHOWN],
        "avoid": [*tells.phrases, *_never_used(whole), *(f"(pattern: {title})" for title in patterns)],
        "signature_phrases": _without_tells(signatures, tells, config)[:_SHOWN],
        "domain_terms": _without_tells(terms, tells, config)[: _SHOWN + 5],
    }


def _own_sentences(samples: list[Sample]) -> Iterator[tuple[int, Sentence]]:
    """With each one's sample. A long sentence that is repeated word for word is boilerplate."""
    sentences = [(number, s) for number, sample in enumerate(samples) for s in sample.habits.sentences]
    copies = Counter(sentence.lower for _, sentence in sentences)
    return ((n, s) for n, s in sentences if copies[s.lower] == 1 or len(s.words) <= LONGEST_PHRASE + 2)


def _favourites(whole: Habits) -> Iterator[str]:
    counts = count_choices(whole)
    for family in FAMILIES:
        best = max(family, key=counts.__getitem__)
        is_clear = counts[best] >= max(3, _FAVOURITE_SHARE * sum(counts[choice] for choice in family))
        if is_clear and best not in ("while", "among"):  # Nearly everybody's choice.
            yield spelled(best)


def _never_used(whole: Habits) -> Iterator[str]:
    text = f" {' '.join(' '.join(s.words) for s in whole.sentences)} "
    for phrase in _DISPENSABLE:
        if ordinary_rate(phrase) * whole.words / 1e6 >= _EXPECTED_USES and f" {phrase} " not in text:
            yield phrase


def _pet_words(own: list[tuple[int, Sentence]], words: int, spread: int) -> list[str]:
    """Adverbs and casual words, since other words say more about the subject than the writer."""
    uses = defaultdict(list)
    for sample, sentence in own:
        for token, tag in zip(sentence.tokens, sentence.tags, strict=True):
            if token in CASUAL_WORDS or (tag == "RB" and token.isalpha() and token not in FUNCTION_WORDS):
                uses[token].append(sample)
    pets = ranked(uses, words, spread, TIMES_ORDINARY / 3)
    return [word for word in pets if per_million(word) < _EVERYBODYS_RATE]


def _domain_terms(own: list[tuple[int, Sentence]], words: int) -> list[str]:
    uses, spellings = defaultdict(list), defaultdict(list)
    for sample, sentence in own:
        for is_noun, run in groupby(zip(sentence.cased, sentence.tags, strict=True), key=_is_noun):
            nouns = [word for word, _ in run] if is_noun else []
            for term in (*nouns, *([" ".join(nouns)] if len(nouns) == 2 else [])):
                if per_million(term.lower()) < 100:
                    uses[term.lower()].append(sample)
                    spellings[term.lower()].append(term)
    terms = ranked(uses, words, 1, 2 * TIMES_ORDINARY)[: 3 * _SHOWN]
    singular = [term for term in terms if not (term.endswith("s") and term[:-1] in terms)]
    return [Counter(spellings[term]).most_common(1)[0][0] for term in singular]


def _is_noun(tagged: tuple[str, str]) -> bool:
    word, tag = tagged
    is_name = len(word) > 2 and word[0].isalpha() and "'" not in word and "." not in word
    return tag.startswith("NN") and is_name and word.lower() not in FUNCTION_WORDS


def _is_only_in(signatures: list[str], term: str, own: list[tuple[int, Sentence]]) -> bool:
    """As "truth" may be in "truth be told", which does not make it the writer's subject."""
    term = term.lower()
    holders = [phrase.lower() for phrase in signatures if term in phrase.split()]
    uses = (sentence.lower for _, sentence in own if term in sentence.tokens)
    return bool(holders) and all(any(phrase in text for phrase in holders) for text in uses)


def _without_tells(candidates: list[str], tells: FoundTells, config: Config) -> list[str]:
    """Leaves out what shares a word with a tell in the samples, and what is a tell by itself."""
    tainted = {word for phrase in tells.phrases for word in phrase.split()} - FUNCTION_WORDS
    probe = parse("\n\n".join(f"It is {candidate} here." for candidate in candidates), "text")
    findings = tells.find("-", probe, config, backend="none").findings
    flagged = {
        f.block for f in findings if config.catalog.rules[f.rule].covers == "phrase" and f.quote[-1:] != "."
    }
    return [
        candidate
        for number, candidate in enumerate(candidates)
        if number not in flagged
        and tainted.isdisjoint(candidate.lower().split())
        and candidate.lower() not in tells.phrases
    ]
