"""One thing under a new name in sentence after sentence."""

from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.core.findings import LOCAL, Hit
from prosecheck.detect.scan import Candidate, Scan, hit_in
from prosecheck.document.model import Block, Sentence
from prosecheck.language.table import Table
from prosecheck.language.words import FUNCTION_WORDS, OPAQUE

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


def _subject(sentence: Sentence, start: int, end: int) -> _Name | None:
    tags = sentence.tags
    for head in range(start + 1, end):
        if tags[head] in ("NN", "NNS") and tags[head + 1][:2] in ("VB", "MD", "RB"):
            return _Name(sentence, start, head)
    return None


def _hit(block: Block, names: list[_Name], kind: str) -> Hit:
    listed = ", ".join(f'"{name.noun}"' for name in names)
    message = f'One thing goes by {len(names)} names: {listed}. Choose one and repeat it, or say "it".'
    return hit_in(block, names[0].span[0], names[-1].span[1], message, source=LOCAL, pattern=kind)


def _candidate(block: Block, names: list[_Name]) -> Candidate:
    first, last = (block.sentences.index(name.sentence) for name in (names[0], names[-1]))
    origin = names[0].sentence.start
    parts = {
        part: (name.span[0] - origin, name.span[1] - origin) for part, name in zip("xyz", names, strict=True)
    }
    known = sum(bool(_KINDS[name.noun]) for name in names)
    described = sum(name.head - name.start > 1 for name in names)
    hit = _hit(block, names, f"known-{known}-described-{described}")
    return Candidate(hit, block.sentences[first : last + 1], {"at": parts["y"], **parts})


def synonym_cycling(scan: Scan) -> Iterator[Hit | Candidate]:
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
            yield _hit(block, list(known.values()), "subjects")
        elif OPAQUE not in block.text:
            subjects = list(filter(None, (_subject(*opening) for opening in openings)))
            for names in (subjects[index : index + 3] for index in range(len(subjects) - 2)):
                if len({name.noun for name in names}) == 3:
                    yield _candidate(block, names)
