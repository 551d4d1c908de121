"""A writer's words: preferences, signature phrases, terms of the subject, and what is never said."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from prosecheck.config.model import Config
from prosecheck.document import parse
from prosecheck.document.model import Sentence
from prosecheck.language.table import Table
from prosecheck.language.words import FUNCTION_WORDS, per_million
from prosecheck.learning.samples import Sample
from prosecheck.learning.tells import FoundTells
from prosecheck.metrics.habits import Habits
from prosecheck.metrics.tone import CASUAL_WORDS
from prosecheck.telling import find_tells
from prosecheck.voice.choices import FAMILIES, count_choices, spelled

LONGEST_PHRASE = 4
RAREST_LISTED = 12  # Per million words: `phrases.tsv` leaves out what is rarer.
_PHRASE_RATES = Table("phrases.tsv")
_TIMES_ORDINARY = 15
_FAVOURITE_SHARE = 0.8
# An absence says something once ordinary English would have had the phrase this often.
_EXPECTED_USES = 6
_DISPENSABLE = (
    *("however", "therefore", "thus", "for example", "in addition", "of course", "in fact", "as well as"),
    *("actually", "quite", "simply", "probably"),
)
_DANGLING = frozenset("the a an and or but is are be was were in on for with by as at from this my".split())
_SHOWN = 10


def learn_vocabulary(
    samples: list[Sample], whole: Habits, tells: FoundTells, config: Config
) -> dict[str, list[str]]:
    own = list(_own_sentences(samples))
    spread = min(2, len(samples))
    terms = _domain_terms(own, whole.words)
    topic = {word for term in terms for word in term.lower().split()}
    prefer = [*_favourites(whole), *_pet_words(own, whole.words, spread)]
    signatures = _signatures(own, whole.words, spread, topic)
    # Dashes are for `em_dash_usage` to allow or forbid.
    patterns = [t for t in (*tells.structures, *tells.formatting) if t != config.catalog.rules["dash"].title]
    return {
        "prefer": _without_tells(list(dict.fromkeys(prefer)), tells, config)[:_SHOWN],
        "avoid": [*tells.phrases, *_never_used(whole), *(f"(pattern: {title})" for title in patterns)],
        "signature_phrases": _without_tells(signatures, tells, config)[:_SHOWN],
        "domain_terms": _without_tells(terms, tells, config)[: _SHOWN + 5],
    }


def phrases_in(tokens: list[str]) -> Iterator[tuple[int, str]]:
    """Each run of two words or more that no mark interrupts, with its place."""
    is_plain = [token.replace("'", "").isalpha() for token in tokens]
    for start in range(len(tokens) - 1):
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(tokens)) + 1):
            if not (is_plain[start] and is_plain[end - 1]):
                break
            yield start, " ".join(tokens[start:end])


def _ordinary_rate(phrase: str) -> float:
    return float(_PHRASE_RATES[phrase] or 0) if " " in phrase else per_million(phrase)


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
        if _ordinary_rate(phrase) * whole.words / 1e6 >= _EXPECTED_USES and f" {phrase} " not in text:
            yield phrase


def _ranked(uses: dict[str, list[int]], words: int, spread: int, times: float) -> list[str]:
    """Those far commoner than in ordinary English. Turning up in many samples counts for most."""
    scores = {}
    for phrase, samples in uses.items():
        is_recurrent = len(samples) >= (2 if phrase.count(" ") >= 3 and spread > 1 else 3)
        if is_recurrent and len(set(samples)) >= spread:
            ratio = 1e6 * len(samples) / words / max(_ordinary_rate(phrase), RAREST_LISTED / 2)
            if ratio >= times:
                scores[phrase] = len(set(samples)) * math.log(len(samples)) * math.log(ratio)
    return sorted(scores, key=lambda phrase: (-scores[phrase], -len(phrase), phrase))


def _pet_words(own: list[tuple[int, Sentence]], words: int, spread: int) -> list[str]:
    """Adverbs and casual words, since other words say more about the subject than the writer."""
    uses = defaultdict(list)
    for sample, sentence in own:
        for token, tag in zip(sentence.tokens, sentence.tags, strict=True):
            if token in CASUAL_WORDS or (tag == "RB" and token.isalpha() and token not in FUNCTION_WORDS):
                uses[token].append(sample)
    return _ranked(uses, words, spread, _TIMES_ORDINARY / 3)


def _domain_terms(own: list[tuple[int, Sentence]], words: int) -> list[str]:
    uses, spellings = defaultdict(list), defaultdict(list)
    for sample, sentence in own:
        for is_noun, run in groupby(zip(sentence.cased, sentence.tags, strict=True), key=_is_noun):
            nouns = [word for word, _ in run] if is_noun else []
            for term in (*nouns, *([" ".join(nouns)] if len(nouns) == 2 else [])):
                if per_million(term.lower()) < 100:
                    uses[term.lower()].append(sample)
                    spellings[term.lower()].append(term)
    ranked = _ranked(uses, words, 1, 2 * _TIMES_ORDINARY)[: 3 * _SHOWN]
    singular = [term for term in ranked if not (term.endswith("s") and term[:-1] in ranked)]
    return [Counter(spellings[term]).most_common(1)[0][0] for term in singular]


def _is_noun(tagged: tuple[str, str]) -> bool:
    word, tag = tagged
    is_name = len(word) > 2 and word[0].isalpha() and "'" not in word and "." not in word
    return tag.startswith("NN") and is_name and word.lower() not in FUNCTION_WORDS


def _signatures(own: list[tuple[int, Sentence]], words: int, spread: int, topic: set[str]) -> list[str]:
    uses: dict[str, list[int]] = defaultdict(list)
    whole_units: Counter[str] = Counter()
    for sample, sentence in own:
        tokens = sentence.tokens
        for start, phrase in phrases_in(tokens):
            end = start + phrase.count(" ") + 1
            if topic.isdisjoint(tokens[start:end]) and _is_a_turn_of_phrase(sentence, start, end):
                uses[phrase].append(sample)
                edges = (tokens[start - 1] if start else ".", tokens[end] if end < len(tokens) else ".")
                whole_units[phrase] += end - start > 2 or not all(edge[0].isalnum() for edge in edges)
    # Two words are a phrase only where they open or close a clause.
    units = {phrase: seen for phrase, seen in uses.items() if 2 * whole_units[phrase] > len(seen)}
    ranked = _ranked(units, words, spread, _TIMES_ORDINARY)[: 10 * _SHOWN]
    kept: list[str] = []
    for phrase in ranked:
        is_part = any(phrase in other != phrase and len(uses[other]) == len(uses[phrase]) for other in ranked)
        if not is_part and all(_pairs(phrase).isdisjoint(_pairs(other)) for other in kept):
            kept.append(phrase)
    return [" ".join(w.capitalize() if w.split("'")[0] == "i" else w for w in p.split()) for p in kept]


def _is_a_turn_of_phrase(sentence: Sentence, start: int, end: int) -> bool:
    """As opposed to the name of a thing, or a stretch of grammar that stops in mid-air."""
    tokens, tags = sentence.tokens[start:end], sentence.tags[start:end]
    if tokens[-1] in _DANGLING or tokens[0] in ("of", "and", "or") or any(t[:3] == "NNP" for t in tags):
        return False
    # What opens on a noun or ends on a participle is a piece of the subject in hand.
    if tags[-1] in ("VBN", "MD") or tags[0].startswith("NN") or "or" in tokens:
        return False
    has_a_name = any(
        word[0].isupper() and word[:2] not in ("I", "I'") for word in sentence.cased[start + 1 : end]
    )
    if has_a_name or (tokens[0] == "the" and FUNCTION_WORDS.isdisjoint(tokens[1:])):
        return False
    is_a_thing = tags[-1].startswith("NN") and all(tag[:2] in ("NN", "JJ", "DT") for tag in tags)
    return not is_a_thing and not FUNCTION_WORDS.issuperset(tokens)


def _pairs(phrase: str) -> set[str]:
    return {pair for _, pair in phrases_in(phrase.split())}


def _without_tells(candidates: list[str], tells: FoundTells, config: Config) -> list[str]:
    """Leaves out what shares a word with a tell in the samples, and what is a tell by itself."""
    tainted = {word for phrase in tells.phrases for word in phrase.split()} - FUNCTION_WORDS
    probe = parse("\n\n".join(f"It is {candidate} here." for candidate in candidates), "text")
    findings = find_tells("-", probe, config, backend="none").findings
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
