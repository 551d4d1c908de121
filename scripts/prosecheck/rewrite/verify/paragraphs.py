"""Paragraphs and list items of which the other version holds no trace."""

from collections.abc import Callable, Iterator

from prosecheck.document.model import Block, Sentence
from prosecheck.rewrite.verify.version import Gap, Version

# Shares of a paragraph's content words. Under the first it has no trace; from the second it is surely there.
_TRACE, _SURE = 0.2, 0.4
_LEAST_SUBSTANCE = 3
# So few words may all change in an honest rewording.
_SHORT = 8


class _Traces:
    def __init__(self, version: Version) -> None:
        blocks, other = version.document.blocks, version.other
        self.stems: list[set[str]] = [set() for _ in blocks]
        self.kept: list[set[str]] = [set() for _ in blocks]
        self.lands: list[int] = [-1] * len(blocks)  # Where each block's last words went.
        self.sources: set[int] = set()  # Blocks from which a sentence of the other version plainly comes.
        for number, sentence in enumerate(version.sentences):
            index, stems = sentence.block.index, version.stems[number]
            self.stems[index] |= stems
            for found in version.counterparts(number):
                shared = stems & other.stems[found]
                is_mutual = number in other.counterparts(found) and len(shared) >= min(
                    2, len(stems), len(other.stems[found])
                )
                if other.counterparts(found)[:1] == [number] and len(shared) >= max(
                    2, len(other.stems[found]) / 2
                ):
                    self.sources.add(index)
                if version.is_unchanged(number) or is_mutual or len(shared) >= 0.8 * len(stems):
                    self.kept[index] |= shared
                    self.lands[index] = max(self.lands[index], other.sentences[found].block.index)

    def share(self, index: int) -> float:
        return len(self.kept[index]) / len(self.stems[index]) if self.stems[index] else 1.0


def missing_paragraphs(version: Version, substance: Callable[[Sentence], frozenset[str]]) -> Iterator[Gap]:
    if not version.changed:
        return
    ours, theirs = _Traces(version), _Traces(version.other)
    landing, waiting = -1, 0
    for block in version.document.blocks:
        if ours.share(block.index) >= _SURE:
            landing, waiting = (ours.lands[block.index], 0) if ours.stems[block.index] else (landing, waiting)
            continue
        waiting += 1
        has_trace = ours.share(block.index) >= _TRACE or block.index in ours.sources
        if block.is_running and not has_trace and not _is_lead_in(block):
            rivals = version.other.document.blocks[
                max(landing, landing + waiting - 3, 0) : landing + waiting + 2
            ]
            if any(
                _may_be_reworded(ours, block, theirs, rival, rival.index - landing == waiting)
                for rival in rivals
            ):
                continue
            if len(frozenset().union(*map(substance, block.sentences))) >= _LEAST_SUBSTANCE:
                yield Gap("paragraph", block.span)


def _is_lead_in(block: Block) -> bool:
    return block.text.endswith(":") and len(block.sentences) == 1 and block.word_count <= 15


def _may_be_reworded(ours: _Traces, block: Block, theirs: _Traces, rival: Block, in_its_place: bool) -> bool:
    """Whether a block nearby has new words enough to be this one, said differently."""
    stems, new = ours.stems[block.index], theirs.stems[rival.index] - theirs.kept[rival.index]
    if in_its_place and rival.is_running and theirs.share(rival.index) < _SURE:
        return bool(stems & new) or min(len(stems), len(new)) <= _SHORT
    return len(stems & new) >= max(1, _TRACE * len(stems))
