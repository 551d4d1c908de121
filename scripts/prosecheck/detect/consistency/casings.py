"""Where a name is used in a way that shows how the writer cases it."""

from collections.abc import Iterator

from prosecheck.detect.consistency.abbreviations import known_abbreviations
from prosecheck.detect.consistency.uses import Use
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Sentence
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import per_million

CASE = "case:"
# As their makers write them. However often a text has another casing, that one is the slip.
MAKERS_CASINGS = frozenset(
    """macOS iOS iPadOS iPhone iPad GitHub GitLab JavaScript TypeScript PostgreSQL MySQL SQLite MongoDB
    GraphQL PowerShell WordPress YouTube LinkedIn PayPal PyPI NumPy SciPy PyTorch OpenSSL FreeBSD""".split()
)
_BEFORE_A_NAME = frozenset("in on with to for from and use uses run runs install".split())
_SOUNDS_LIKE_A_WORD = r"[^aeiou]{0,2}[aeiou]+[^aeiou]{0,2}e?"
_NEVER_WORDS = frozenset("api url html http json yaml sql css xml pdf cpu cli".split())


def casings(scan: Scan, capitals: set[str], names: set[str]) -> Iterator[Use]:
    terms = capitals | names
    for sentence in scan.sentences_with(*terms):
        for place, token in enumerate(sentence.tokens if not sentence.text.isupper() else ()):
            if token not in terms:
                continue
            if shows_casing(sentence.cased[place]) if token in capitals else _stands_as_name(sentence, place):
                yield Use(CASE + token, sentence.cased[place], sentence.block, *sentence.spans[place])


def shows_casing(word: str) -> bool:
    """Not where the capitals may be emphasis, or the small letters make an ordinary word."""
    if not (word.isupper() or word[1:].islower()):
        return True
    lower = word.lower()
    if any(word.upper() in known for known in known_abbreviations()):
        return lower in _NEVER_WORDS or not (
            is_ordinary(lower) or built_in(_SOUNDS_LIKE_A_WORD).fullmatch(lower)
        )
    return not (word.isupper() or is_ordinary(lower))


def _stands_as_name(sentence: Sentence, place: int) -> bool:
    """In mid-sentence, with no article before it and no other capital near."""
    if sentence.block.marks:  # A bold label or a title in italics has capitals of its own.
        return False
    near = sentence.cased[max(1, place - 2) : place] + sentence.cased[place + 1 : place + 3]
    before = sentence.tokens[place - 1] if place else ""
    return sentence.is_complete and before in _BEFORE_A_NAME and not any(word[0].isupper() for word in near)


def is_ordinary(word: str) -> bool:
    tags = usual_tags(word)
    return tags[0] != "NNP" if tags else per_million(word) >= 20
