"""What the check itself would have a writer cut, and so is no loss."""

import re
from functools import cached_property

from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Document, Sentence, Span
from prosecheck.engine.pipeline import examine
from prosecheck.rewrite.verify.version import stems_of

_CHAT = frozenset(("chatbot-phrase", "chat-residue", "cutoff-disclaimer", "sycophancy"))
_EMPTY = _CHAT | frozenset(
    """aphorism faux-insight generic-conclusion recap-ending rhetorical-setup signposting
    significance-inflation throat-clearing formulaic-challenges""".split()
)
_PADDING = frozenset(
    "abstract-metaphor ai-vocabulary empty-adverb filler filler-transition promotional stock-phrase".split()
)
_SUMMING_UP = ("in conclusion", "in summary", "in short", "to sum", "overall,", "ultimately,", "all in all")


class Filler:
    """No settings are read, so that two files compare alike everywhere."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @cached_property
    def _hits(self) -> dict[int, list[Hit]]:
        config = ConfigLoader(use_files=False).for_path("-")
        rules = [rule for name, rule in config.catalog.rules.items() if name in _EMPTY | _PADDING]
        by_block: dict[int, list[Hit]] = {}
        for hit in examine(Scan(self._document, config), rules=rules).hits:
            by_block.setdefault(hit.block, []).append(hit)
        return by_block

    def _within(self, block: int, span: Span) -> list[Hit]:
        return [hit for hit in self._hits.get(block, ()) if hit.start < span.end and span.start < hit.end]

    def substance(self, sentence: Sentence) -> frozenset[str]:
        """The stems that say something."""
        hits, block = self._within(sentence.block.index, sentence.locate()), sentence.block
        if any(hit.rule in _EMPTY for hit in hits) or block.lower.startswith(_SUMMING_UP):
            return frozenset()
        stems = stems_of(sentence.words)
        padding = stems_of(
            w for hit in hits for w in self._document.source[hit.start : hit.end].lower().split()
        )
        return frozenset() if len(padding) * 4 >= len(stems) else stems - padding

    def excuses(self, kind: str, span: Span) -> bool:
        """Whether this stands in a chatbot's own remarks. An offer's figures and links still count."""
        block = self._document.block_from(span.start)
        if not block or block.span.start > span.end or not self._hits.get(block.index):
            return False
        start = block.index_of(span.start)
        sentence = next((one for one in block.sentences if start < one.end), block.sentences[-1])
        for hit in self._within(block.index, sentence.locate()):
            is_inside = hit.start < span.end and span.start < hit.end
            if hit.rule in _CHAT:
                # Of the sentence, only the clause that the remark stands in.
                between = self._document.source[hit.end : span.start]
                is_near = span.end > hit.start and not re.search(r"[,;:]", between)
                if is_near and (kind in ("name", "hedge") or (kind == "number" and hit.pattern != "offer")):
                    return True
            elif is_inside and kind in ("hedge", "negation") and hit.end - hit.start < 40:
                return True
        return False
