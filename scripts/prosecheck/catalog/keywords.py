"""Which words a regular expression cannot match without.

Compiling every pattern would take longer than the rest of a short check, and running each on
every sentence longer than the rest of a long one. So a pattern runs only where its keywords are.
"""

import re
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from prosecheck.language.words import per_million

_MAX_SPELLINGS = 2000
_EDGE = " "
_UNKNOWN = "\0"
_WHOLE_WORD = re.compile(r"(?<=[ ,;:?!\n\"(])[a-z]+(?:['-][a-z]+)*(?=[ ,;:?!\n\")]|\.[ \n])|[?:;!—]")

Groups = list[frozenset[str]]


def required_words(regex: str) -> tuple[str, ...]:
    """Groups of words, the rarest first. Every match holds a word from each group."""
    groups = set(_groups(list(_parser.parse(regex)), {_EDGE}, _EDGE))
    ranked = sorted(groups, key=lambda group: (_commonness(group), sorted(group)))
    return tuple(" ".join(sorted(group)) for group in ranked[:4])


def commonness(word: str) -> float:
    return per_million(word) + 1 if word[0].isalnum() else 3000 if word in "?:;!—" else 50_000


def _commonness(group: frozenset[str]) -> float:
    return sum(map(commonness, group))


def _groups(items: list[Any], run: set[str], closing: str) -> Groups:
    """`run` holds every spelling of the stretch so far that has only a few."""
    groups: Groups = []
    for index, item in enumerate(items):
        texts = _spellings([item])
        if texts is not None and len(texts) * len(run) <= _MAX_SPELLINGS:
            run = {head + tail for head in run for tail in texts}
            if all(text.endswith(_EDGE) for text in run):
                groups += _words_of(run)
                run = {_EDGE}
            continue
        opens = _EDGE if all(text.endswith(_EDGE) for text in run) else _UNKNOWN
        groups += _words_of({text + _first(items[index:], closing) for text in run})
        groups += _inner_groups(item, opens, _first(items[index + 1 :], closing))
        run = {_EDGE if _ends_at_edge([item], opens == _EDGE) else _UNKNOWN}
    return groups + _words_of({text + closing for text in run})


def _inner_groups(item: Any, opens: str, closing: str) -> Groups:
    operator, value = str(item[0]), item[1]
    if operator == "SUBPATTERN":
        return _groups(list(value[3]), {opens}, closing)
    if operator == "BRANCH":
        branches = [_groups(list(branch), {opens}, closing) for branch in value[1]]
        if all(branches):
            return [frozenset().union(*(min(groups, key=_commonness) for groups in branches))]
    return []


def _words_of(texts: set[str]) -> Groups:
    found = [_WHOLE_WORD.findall(text.lower()) for text in texts]
    return [frozenset(min(words, key=commonness) for words in found)] if all(found) else []


def _first(items: list[Any], closing: str) -> str:
    """`_EDGE` where whatever the items match begins a new token."""
    if not items:
        return closing
    operator, value = str(items[0][0]), items[0][1]
    if operator == "SUBPATTERN":
        return _first([*value[3], *items[1:]], closing)
    if operator == "BRANCH":
        ways = [[*branch, *items[1:]] for branch in value[1]]
    elif operator.endswith("_REPEAT"):
        ways = [[*value[2], *items[1:]], *([items[1:]] if value[0] == 0 else [])]
    else:
        texts = _spellings(items[:1])
        if texts == {""}:
            return _first(items[1:], closing)
        return _EDGE if texts and all(text[0] in " ,;:?!\n" for text in texts) else _UNKNOWN
    return _EDGE if all(_first(way, closing) == _EDGE for way in ways) else _UNKNOWN


def _ends_at_edge(items: list[Any], at_edge: bool) -> bool:
    for item in items:
        operator, value = str(item[0]), item[1]
        if operator == "SUBPATTERN":
            at_edge = _ends_at_edge(list(value[3]), at_edge)
        elif operator == "BRANCH":
            at_edge = all(_ends_at_edge(list(branch), at_edge) for branch in value[1])
        elif operator.endswith("_REPEAT"):
            at_edge = _ends_at_edge(list(value[2]), False) and (value[0] > 0 or at_edge)
        elif (texts := _spellings([item])) != {""}:
            at_edge = bool(texts) and all(text[-1] in " \n" for text in texts or ())
    return at_edge


def _spellings(items: list[Any]) -> set[str] | None:
    """Every text that the items match, or None where there are too many."""
    texts = {""}
    for item in items:
        options = _item_spellings(str(item[0]), item[1])
        if options is None or len(options) * len(texts) > _MAX_SPELLINGS:
            return None
        texts = {head + tail for head in texts for tail in options}
    return texts


def _item_spellings(operator: str, value: Any) -> set[str] | None:
    if operator == "LITERAL":
        return {chr(value)}
    if operator == "AT":
        return {""} if "BOUNDARY" in str(value) else {_EDGE}  # `\b` also holds inside "well-known".
    if operator in ("ASSERT", "ASSERT_NOT"):
        return {""}
    if operator == "SUBPATTERN":
        return _spellings(list(value[3]))
    if operator == "IN" and all(str(kind) == "LITERAL" for kind, _ in value):
        return {chr(code) for _, code in value}
    if operator == "BRANCH":
        branches = [_spellings(list(branch)) for branch in value[1]]
        return None if None in branches else {text for branch in branches for text in branch or ()}
    if operator.endswith("_REPEAT") and value[:2] == (0, 1):
        inner = _spellings(list(value[2]))
        return None if inner is None else inner | {""}
    return None
