"""One thing under a new name in sentence after sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import Block, Sentence
from prosecheck.language.table import Table
from prosecheck.language.words import FUNCTION_WORDS

# A noun, and the kinds of thing that it can stand in for.
_KINDS = Table("stand_ins.tsv")
_CLAUSE_OPENERS = frozenset(("and", "but", "yet", "while", "so", "though", "although", "when", ",", ";"))
_DEFINITE = frozenset(("the", "this", "these"))


class _Name(NamedTuple):
    """A phrase such as "the briny morsel", from its first token to its noun."""

    sentence: Sentence
    start: int
    head: int

    @property
    def noun(self) -> str:
        return self.sentence.tokens[self.head]

    @property
    def span(self) -> tuple[int, int]:
        return self.sentence.spans[self.start][0], self.sentence.spans[self.head][1]


def _openings(sentence: Sentence) -> list[tuple[int, int]]:
    """For each clause that opens with "the" or "this", where it starts and where its content words end."""
    tokens, found = sentence.tokens, []
    for start, token in enumerate(tokens):
        if token in _DEFINITE and (start == 0 or tokens[start - 1] in _CLAUSE_OPENERS):
            end, limit = start + 1, min(start + 4, len(tokens) - 1)
            while end < limit and tokens[end] not in FUNCTION_WORDS and tokens[end][0].isalpha():
                end += 1
            found.append((start, end))
    return found


def _stand_in(sentence: Sentence, start: int, end: int) -> _Name | None:
    tokens = sentence.tokens
    heads = (head for head in range(start + 1, end) if _KINDS[tokens[head]] and not _KINDS[tokens[head + 1]])
    return next((_Name(sentence, start, head) for head in heads), None)


def _hit(block: Block, names: list[_Name]) -> Hit:
    listed = ", ".join(f'"{name.noun}"' for name in names)
    message = f'One thing goes by {len(names)} names: {listed}. Choose one and repeat it, or say "it".'
    return hit_in(block, names[0].span[0], names[-1].span[1], message)


def synonym_cycling(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.paragraphs:
        if len(block.sentences) < 2:
            continue
        openings = [(s, *opening) for s in block.sentences[:40] for opening in _openings(s)]
        if len(openings) < 3:
            continue
        by_kind: dict[str, dict[str, _Name]] = {}
        for name in filter(None, (_stand_in(*opening) for opening in openings)):
            for kind in _KINDS[name.noun].split():
                by_kind.setdefault(kind, {}).setdefault(name.noun, name)
        if len(known := max(by_kind.values(), key=len, default={})) >= 3:
            yield _hit(block, list(known.values()))
