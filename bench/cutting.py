"""A stand-in writer who cuts anywhere, and the check that no block which remains changes its kind.

Each word of a draft is unique, so it can be followed into the result without the Judge's code.
"""

import re
from itertools import count
from random import Random
from typing import Any

import pyromark

# Harmless in the middle of a line, and the start of a block at its beginning.
OPENERS = [*"1984. 1. 7) - + * # ## > --- === *** -- [9]: ~ : ===".split(), "[x]", "<b>", "`x`"]
SHAPES = [
    *["@", "@\n@", "@\n@\n@"] * 2,
    *["# @", "## @ ##", "@\n===", "@\n---", "@\n# @\n@", "@\n# @\n---", "@\n     @"],
    *["> @", "> @\n> @", "> @\n>\n> @", "> # @\n> @", "> - @\n> - @", "> @\n# @\n@"],
    *["- @\n- @", "1. @\n2. @", "@\n1. @\n2. @", "- @\n  @\n- @", "- @\n\n  @", "- [ ] @\n- [x] @"],
    *["- @\n  - @\n  - @\n- @", "1. @\n    - @\n    - @", "- > @", "- @\n# @\n@"],
    *["| % | % |\n|---|---|\n| % | % |\n| % | % |", "% | %\n--|--\n% | %\n% | %"],
    *["@\n\n    $", "```\n$\n```", "***", "[^&]: @", "@\n\n  @"],
]
_WORD = re.compile(r"[wc]\d+z")
_OPTIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_FOOTNOTES
_ONE_COLUMN = "one column"
_KINDS = {"BlockQuote", "Item", "CodeBlock", "HtmlBlock", "FootnoteDefinition", "TableHead", "Table"}


def draft_and_copy(random: Random) -> tuple[str, str, set[str]]:
    """The third value has the words that were cut."""
    numbers = count()

    def fill(match: re.Match[str]) -> str:
        if match[0] in "$&":
            return f"c{next(numbers)}z" if match[0] == "$" else str(next(numbers))
        words = [f"w{next(numbers)}z" for _ in range(random.randint(1, 3))]
        if match[0] == "@" and random.random() < 0.6:
            words += [random.choice(OPENERS), f"w{next(numbers)}z"]
        return " ".join(words)

    draft = re.sub(r"[@%$&]", fill, "\n\n".join(random.choices(SHAPES, k=random.randint(1, 6)))) + "\n"
    kinds = kinds_of_words(draft)
    words = [m for m in _WORD.finditer(draft) if m[0][0] == "w" and "CodeBlock" not in kinds[m[0]]]
    copy, cut, done, index = "", set(), 0, 0
    while (index := index + random.randint(0, 5)) < len(words):
        last = min(index + random.choice([0, 0, 1, 2, 3, 6]), len(words) - 1)
        start, end = words[index].start(), words[last].end()
        line = draft.rfind("\n", 0, start) + 1
        if random.random() < 0.3 and line >= done and re.fullmatch(r"(?:[-#>]+|\d\.) ", draft[line:start]):
            start = line
        copy += f"{draft[done:start]}~~{draft[start:end]}~~"
        cut.update(_WORD.findall(draft, start, end))
        done, index = end, last + 1
    return draft, copy + draft[done:], cut


def kinds_of_words(text: str) -> dict[str, set[str]]:
    kinds, column, path = dict[str, set[str]](), 0, list[str]()
    events: Any = pyromark.events(text, options=_OPTIONS)
    for event in events:
        value: Any
        ((name, value),) = event.items() if isinstance(event, dict) else [(event, "")]
        if name == "Start":
            tag = value if isinstance(value, str) else next(iter(value))
            column = column + 1 if tag == "TableCell" else 0 if tag.startswith("Table") else column
            special = {"TableCell": f"column {column}"}.get(tag, tag * (tag in _KINDS))
            special = _ONE_COLUMN if tag == "Table" and len(value[tag]) == 1 else special
            path.append(value[tag]["level"] if tag == "Heading" else special)
        elif name == "End":
            path.pop()
        elif name in ("Text", "Html"):
            kinds |= dict.fromkeys(_WORD.findall(value), set(path) - {""})
    return kinds


def kind_faults(draft: str, cut: set[str], final: str, asked: list[str]) -> list[str]:
    """`asked` are the cuts that the Judge left in place, to ask about them."""
    before, after = kinds_of_words(draft), kinds_of_words(final)
    held = set(_WORD.findall(" ".join(asked)))
    found = [f"{word} was not cut" for word in sorted(cut - held) if word in final]
    return found + [
        f"{word} went from {kind or 'a paragraph'} to {after.get(word)}"
        for word, kind in before.items()
        if word not in cut and after.get(word) not in (kind, _with_a_column_cut(kind))
    ]


def _with_a_column_cut(kind: set[str]) -> set[str]:
    return kind - {"Table", "column 2"} | {_ONE_COLUMN, "column 1"} if "Table" in kind else kind
