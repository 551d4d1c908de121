"""A quick test that a text must pass before a pattern can match it.

Keywords are single words, and many patterns have only common ones. A cue is a run of literal text,
such as ", not ", which `re` finds far sooner than it gives up on the whole pattern.
"""

import re
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from prosecheck.catalog.keywords import commonness, spellings
from prosecheck.language.words import TOKEN

_MOST_TEXTS = 80
_WORDS_A_SENTENCE = 20

Texts = set[str]


def cue_of(regex: str) -> str:
    """An expression that every text with a match also matches; empty where none would save time."""
    items = list(_parser.parse(regex))
    texts = None if _opens_on_anchor(items) else _rarest(items)
    if _opens_on_literal(items) and (not texts or _chance(texts) > 0.01):
        return regex  # Without the test for a word's edge, `re` can skip to the first letters.
    if not texts or _chance(texts) > 0.5:
        return ""
    return "|".join(map(re.escape, sorted(t for t in texts if not any(o != t and o in t for o in texts))))


def is_anchored(regex: str) -> bool:
    """Whether a match can begin only where the text does."""
    return _opens_on_anchor(list(_parser.parse(regex)))


def _opens_on_anchor(items: list[Any]) -> bool:
    if not items:
        return False
    operator, value = str(items[0][0]), items[0][1]
    if operator == "SUBPATTERN":
        return _opens_on_anchor(list(value[3]))
    if operator == "BRANCH":
        return all(_opens_on_anchor(list(branch)) for branch in value[1])
    return operator == "AT" and str(value) == "AT_BEGINNING"


def _opens_on_literal(items: list[Any]) -> bool:
    if not items:
        return False
    operator, value = str(items[0][0]), items[0][1]
    if operator == "SUBPATTERN":
        return _opens_on_literal(list(value[3]))
    if operator == "BRANCH":
        return all(branch and str(branch[0][0]) == "LITERAL" for branch in value[1])
    return operator == "LITERAL"


def _rarest(items: list[Any]) -> Texts | None:
    """Literal texts, one of which every match of the items holds."""
    literal = [spellings([item], anchor="") for item in items]
    options = [_inside(item) for item, texts in zip(items, literal, strict=True) if not _is_small(texts)]
    for start in range(len(items)):
        if start and literal[start - 1] and len(literal[start - 1] or ()) == 1:
            continue  # The run from the item before is as narrow and longer.
        run = {""}
        for texts in literal[start:]:
            if texts is None or len(texts) * len(run) > _MOST_TEXTS:
                break
            run = {head + tail for head in run for tail in texts}
        options.append(run)
    return min((texts for texts in options if texts and "" not in texts), key=_chance, default=None)


def _is_small(texts: Texts | None) -> bool:
    return texts is not None and len(texts) <= _MOST_TEXTS


def _inside(item: Any) -> Texts | None:
    operator, value = str(item[0]), item[1]
    if operator == "SUBPATTERN" and not value[1]:
        return _rarest(list(value[3]))
    if operator.endswith("_REPEAT") and value[0] > 0:
        return _rarest(list(value[2]))
    if operator == "BRANCH":
        branches = [_rarest(list(branch)) for branch in value[1]]
        joined = {text for texts in branches for text in texts or ()}
        return joined if all(branches) and len(joined) <= _MOST_TEXTS else None
    return None


def _chance(texts: Texts) -> float:
    """Roughly the share of sentences that hold one of the texts."""
    total = 0.0
    for text in sorted(texts):
        shares = sorted(commonness(token) / 1e6 for token in TOKEN.findall(text.lower()))
        is_piece_of_a_word = len(text.strip()) < 3 and text.strip().isalpha() and len(text) < 4
        total += (
            1
            if is_piece_of_a_word or not shares
            else _WORDS_A_SENTENCE * shares[0] * 0.2 ** (len(shares) - 1)
        )
    return total
