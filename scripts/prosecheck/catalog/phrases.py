"""From a phrase as a rule writes it to the index that finds it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from prosecheck.catalog.keywords import commonness
from prosecheck.language.inflect import BASE, forms
from prosecheck.language.words import STRAIGHT

MAX_SPELLINGS = 5000
# The anchor's place, the tokens, the entry's number and the form.
Entry = tuple[int, list[str], int, str]

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")
_INFLECTED = re.compile(r"([a-z]+)~")


def read_phrase(line: str, use: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """A phrase and its replacements: those after its arrow, or else `use`."""
    phrase, *advice = re.split(r"-+>|→", line, maxsplit=1)
    if advice:
        use = tuple(map(str.strip, advice[0].split(",")))
    if not all(use):
        raise ValueError("expected a replacement after ->")
    return phrase, tuple("(remove)" if text.lower() == "(remove entirely)" else text for text in use)


def spellings(phrase: str) -> dict[str, str]:
    """Each text that a phrase stands for, with the form of its first inflected word.

    `(a|b)` is a choice, `(a|)` is optional, and `word~` takes every inflection.
    """
    if phrase.count("(") != phrase.count(")"):
        raise ValueError("its brackets do not pair up")
    found: dict[str, str] = {}
    pending, seen = [(phrase.lower().translate(STRAIGHT), "")], set()
    while pending:
        text, form = item = pending.pop()
        if item in seen:
            continue
        seen.add(item)
        if choice := _INNERMOST_CHOICE.search(text):
            pending += [(_put(choice, option), form) for option in choice[1].split("|")]
        elif word := _INFLECTED.search(text):
            pending += [(_put(word, spelling), form or its) for spelling, its in forms(word[1]).items()]
        elif re.search("[()|]", text):
            raise ValueError("a choice takes brackets around it: (a|b)")
        elif text.strip():
            found.setdefault(" ".join(text.split()), form or BASE)
        if len(seen) > 4 * MAX_SPELLINGS or len(found) > MAX_SPELLINGS:
            raise ValueError(f"it stands for more than {MAX_SPELLINGS:,} phrases; write a pattern instead")
    if not found:
        raise ValueError("it holds no words")
    return found


def _put(match: re.Match[str], text: str) -> str:
    return match.string[: match.start()] + text + match.string[match.end() :]


def build_index(phrases: Iterable[tuple[list[str], int, str]]) -> dict[str, str]:
    """Phrases, given as tokens with an entry's number and a form, filed under their rarest token."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for tokens, entry, form in phrases:
        anchor = min(tokens, key=commonness)
        groups[anchor].append((tokens.index(anchor), tokens, entry, form))
    return {anchor: pack(group) for anchor, group in groups.items()}


def pack(entries: list[Entry]) -> str:
    """One anchor's phrases as text, which is searched as it is: a paragraph for each shape, a line a phrase.

    A shape is the anchor's place and the number of tokens.
    """
    shapes: dict[str, list[str]] = defaultdict(list)
    for place, tokens, entry, form in entries:
        shapes[f"{place} {len(tokens)}"].append(f"{' '.join(tokens)}\t{entry} {form}\n")
    return "\n".join(f"{shape}\n{''.join(lines)}" for shape, lines in shapes.items())


def entries_of(packed: str) -> Iterator[Entry]:
    for paragraph in packed.split("\n\n") if packed else ():
        shape, *lines = paragraph.removesuffix("\n").split("\n")
        for line in lines:
            *tokens, entry, form = line.replace("\t", " ").split(" ")
            yield int(shape.split()[0]), tokens, int(entry), form
