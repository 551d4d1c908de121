"""Words that are in no dictionary, and are one slip away from a common one."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import filterfalse

from prosecheck.config.model import Config
from prosecheck.core.findings import Hit
from prosecheck.detect.fixing.rewording import advise
from prosecheck.detect.mention import Mentions, quotation_around
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.detect.slips.reading import may_be_meant, parts
from prosecheck.document.model import HEADING, LINK, Sentence
from prosecheck.language.inflect import match_case
from prosecheck.language.spelling import Guess, bases, common_words, is_known, meant
from prosecheck.language.word_classes import ARTICLES

# The `pattern` of a hit on a word that would be jargon, if the project's other pages had it too.
MAY_BE_JARGON = "may-be-jargon"


def misspelling(scan: Scan) -> Iterator[Hit]:
    suspects = _suspects(scan)
    places = [
        (sentence, at)
        for part in parts(scan)
        for sentence in part.sentences_with(*suspects)
        for at, token in enumerate(sentence.tokens)
        if token in suspects
    ]
    names = {s.tokens[at] for s, at in places if _is_name(s, at, suspects[s.tokens[at]][1])}
    mentions = Mentions(scan.document)
    places = [(s, at) for s, at in places if s.tokens[at] not in names and not _is_set_apart(mentions, s, at)]
    if not places:
        return
    in_prose = Counter(suspects[s.tokens[at]][0] for s, at in places)
    left_alone = _used_elsewhere(scan.document.source, in_prose) | _the_teams(scan, tuple(sorted(in_prose)))
    for sentence, at in places:
        word, guess = suspects[sentence.tokens[at]]
        if word not in left_alone:
            start = sentence.spans[at][0] + sentence.tokens[at].index(word)
            written = sentence.block.text[start : start + len(word)]
            mended = tuple(match_case(other, written) for other in guess.words)
            message = advise(written, mended, "") + " If it is right, add it to the wordlist." * (
                not guess.is_sure
            )
            pattern = "" if guess.is_sure else MAY_BE_JARGON
            yield hit_in(
                sentence.block, start, start + len(word), message, replacements=mended, pattern=pattern
            )


def possible_jargon(scan: Scan) -> frozenset[str]:
    return frozenset(word for word, guess in _suspects(scan).values() if not guess.is_sure)


def _strangers(scan: Scan) -> Iterator[str]:
    """The uncommon tokens, without those that a capital shows to be names, since a guess takes time."""
    for part in parts(scan):
        for token in filterfalse(common_words().__contains__, part.places):
            first = part.sentences[part.places[token][0]]
            if token in first.text or token == first.tokens[0] or first.block.kind == HEADING:
                yield token


@lru_cache(maxsize=1)  # A run over many files asks again, for the jargon.
def _suspects(scan: Scan) -> dict[str, tuple[str, Guess]]:
    """For each token that may hold a misspelling, that word and what was meant."""
    found = {}
    for token in _strangers(scan):
        word = token.removesuffix("'s") if len(token) > 6 else token
        if "-" in word:  # The names of packages have hyphens too, so only a sure slip counts here.
            strange = [part for part in word.split("-") if not is_known(part)]
            if len(strange) == 1 and (guess := meant(strange[0])) and guess.is_sure:
                found[token] = strange[0], guess
        elif guess := meant(word):
            found[token] = word, guess
    return found


def _is_name(sentence: Sentence, at: int, guess: Guess) -> bool:
    """A capital makes one, unless its place explains it and the slip is a sure one."""
    cased = sentence.cased
    if cased[at].islower():
        return False
    if not (guess.is_sure and cased[at][1:].islower()):
        return True
    if sentence.block.kind == HEADING:
        return len(cased[at]) < 8 and cased[at].lower() != "teh"
    return at > 0 or len(cased) < 3 or not cased[1].islower()


def _is_set_apart(mentions: Mentions, sentence: Sentence, at: int) -> bool:
    """A link of one word is often a program's name, and a speaker may have an accent."""
    block, (start, end) = sentence.block, sentence.spans[at]
    guess = meant(sentence.tokens[at])
    is_sure = not guess or guess.is_sure
    is_whole_link = any(mark == (LINK, start, end) for mark in block.marks_at(start, start))
    is_label = len(sentence.words) == 1 or (at == 0 and sentence.tokens[1] in ":-")
    is_doubtful = (
        is_whole_link
        or _may_be_abbreviation(sentence, at)
        or is_label
        or bool(quotation_around(block, start, end))
    )
    return (is_doubtful and not is_sure) or may_be_meant(mentions, sentence, start, end)


def _may_be_abbreviation(sentence: Sentence, at: int) -> bool:
    """A short word counts only in the run of a sentence, and not where a noun would stand."""
    if len(sentence.tokens[at]) > 4:
        return False
    before, after = sentence.cased[at - 1] if at else "", "".join(sentence.cased[at + 1 : at + 2])
    is_running = before.lower() in common_words() and after in common_words() and sentence.is_complete
    return not is_running or before.lower() in ARTICLES


def _used_elsewhere(source: str, in_prose: Counter[str]) -> set[str]:
    """Jargon comes back, in the prose or in code. So may a sure slip, but then in the prose alone."""
    times = _counts(source.lower(), list(in_prose))
    return {
        word
        for word, count in in_prose.items()
        if times[word] > (count if (guess := meant(word)) and guess.is_sure else 1)
    }


def _counts(text: str, words: list[str]) -> Counter[str]:
    if len(words) > 20:
        return Counter(re.findall(r"[a-z]+", text))
    return Counter({word: len(re.findall(rf"{word}(?<![a-z]{word})s?(?![a-z])", text)) for word in words})


def _the_teams(scan: Scan, words: tuple[str, ...]) -> frozenset[str]:
    config = scan.config
    found = _among(words, _listed(config))
    if config.folder is not None:
        found |= scan.ask(_in_vocabulary, config.folder, tuple(config.values["style.dictionaries"]), words)
    return found


def _listed(config: Config) -> frozenset[str]:
    """The stoplist has its own say on its words."""
    entries = [*(term[0] for term in config.terms), *(entry for entry, _ in config.stoplist)]
    return frozenset(re.findall(r"[\w']+", " ".join(entries).lower()))


def _among(words: tuple[str, ...], listed: frozenset[str]) -> frozenset[str]:
    return frozenset(word for word in words if not listed.isdisjoint((word, *bases(word))))


def _in_vocabulary(folder: str, named: tuple[str, ...], words: tuple[str, ...]) -> frozenset[str]:
    from prosecheck.config.vocabulary import vocabularies

    found, lines = set[str](), "\n".join(words)
    budget = TimeBudget(len(lines))
    for vocabulary in vocabularies(folder, named):
        found |= _among(words, vocabulary.words)
        for expression in vocabulary.expressions:
            found.update(_matching(budget, expression, lines))
    return frozenset(found)


def _matching(budget: TimeBudget, expression: str, lines: str) -> list[str]:
    import regex

    try:
        return [match[0] for match in budget.matches(expression, f"(?m)^(?:{expression})$", lines)]
    except (regex.error, RecursionError):
        return []
