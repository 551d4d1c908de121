"""From a phrase as a rule writes it to the index that finds it."""

import re
from collections import defaultdict
from collections.abc import Iterable

from prosecheck.catalog.keywords import commonness
from prosecheck.language.inflect import BASE, forms

MAX_SPELLINGS = 5000

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")
_INFLECTED = re.compile(r"([a-z]+)~")


def spellings(phrase: str) -> dict[str, str]:
    """Each text that a phrase stands for, with the form of its first inflected word.

    `(a|b)` is a choice, `(a|)` is optional, and `word~` takes every inflection.
    """
    if phrase.count("(") != phrase.count(")"):
        raise ValueError("its brackets do not pair up")
    found: dict[str, str] = {}
    pending, seen = [(phrase.lower().replace("’", "'"), "")], set()
    while pending:
        text, form = item = pending.pop()
        if item in seen:
            continue
        seen.add(item)
        if choice := _INNERMOST_CHOICE.search(text):
            pending += [(_put(choice, option), form) for option in choice[1].split("|")]
        elif word := _INFLECTED.search(text):
            pending += [(_put(word, spelling), form or its) for spelling, its in forms(word[1]).items()]
        elif text.strip():
            found.setdefault(" ".join(text.split()), form or BASE)
        if len(seen) > 4 * MAX_SPELLINGS or len(found) > MAX_SPELLINGS:
            raise ValueError(f"it stands for more than {MAX_SPELLINGS:,} phrases; write a pattern instead")
    return found


def _put(match: re.Match[str], text: str) -> str:
    return match.string[: match.start()] + text + match.string[match.end() :]


def build_index(phrases: Iterable[tuple[list[str], int, str]]) -> dict[str, str]:
    """Phrases, given as tokens with an entry's number and a form, filed under their rarest token.

    The values stay as text, one line a phrase, so that loading the index builds few objects.
    """
    lines: dict[str, list[str]] = defaultdict(list)
    for tokens, entry, form in phrases:
        anchor = min(tokens, key=commonness)
        lines[anchor].append(f"{tokens.index(anchor)} {entry} {form} {' '.join(tokens)}")
    return {anchor: "\n".join(group) for anchor, group in lines.items()}
