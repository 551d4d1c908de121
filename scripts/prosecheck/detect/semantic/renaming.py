"""One thing under a new name in sentence after sentence."""

from collections.abc import Iterator

from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import Sentence
from prosecheck.findings import LOCAL, Hit
from prosecheck.language.table import Table
from prosecheck.language.words import FUNCTION_WORDS

# A noun, and the kinds of thing that it can stand in for.
_KINDS = Table("stand_ins.tsv")
_CLAUSE_OPENERS = frozenset(("and", "but", "yet", "while", "so", ",", ";"))


def _subjects(sentence: Sentence) -> Iterator[tuple[Sentence, int, int]]:
    """Each "the … NOUN" that opens a clause, where the noun is a common stand-in."""
    tokens = sentence.tokens
    for start, token in enumerate(tokens):
        if token in ("the", "this") and (start == 0 or tokens[start - 1] in _CLAUSE_OPENERS):
            for head in range(start + 1, min(start + 4, len(tokens) - 1)):
                if tokens[head] in FUNCTION_WORDS or not tokens[head][0].isalpha():
                    break
                if _KINDS[tokens[head]] and not _KINDS[tokens[head + 1]]:
                    yield sentence, start, head
                    break


def synonym_cycling(scan: Scan) -> Iterator[Hit]:
    for block in scan.document.paragraphs:
        if len(block.sentences) < 2:
            continue
        by_kind: dict[str, dict[str, tuple[Sentence, int, int]]] = {}
        for subject in (subject for sentence in block.sentences[:40] for subject in _subjects(sentence)):
            noun = subject[0].tokens[subject[2]]
            for kind in _KINDS[noun].split():
                by_kind.setdefault(kind, {}).setdefault(noun, subject)
        names = max(by_kind.values(), key=len, default={})
        if len(names) >= 3:
            (first, start, _), *_, (last, _, head) = names.values()
            listed = ", ".join(f'"{noun}"' for noun in names)
            message = (
                f'One thing goes by {len(names)} names: {listed}. Choose one and repeat it, or say "it".'
            )
            yield hit_in(
                block, first.spans[start][0], last.spans[head][1], message, source=LOCAL, pattern="subjects"
            )
