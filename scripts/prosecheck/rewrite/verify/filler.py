"""What the check itself would have a writer cut, and so is no loss."""

import re
from functools import cached_property

from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Span
from prosecheck.engine.pipeline import examine
from prosecheck.grade.gate import SURE
from prosecheck.rewrite.verify.quotations import is_cited
from prosecheck.rewrite.verify.version import Version, stems_of

# A name that the catalogue lacks selects nothing.
_CHAT = frozenset("chatbot-phrase chat-residue cutoff-disclaimer sycophancy task-leak".split())
# A hit of these speaks for its whole sentence, however few words it quotes.
_EMPTY = _CHAT | frozenset(
    """aphorism binary-contrast colon-reveal engagement-bait faux-insight formulaic-challenges
    generic-conclusion recap-ending rhetorical-setup significance-inflation signposting staccato
    stock-heading throat-clearing""".split()
)
# These fault a word or a sign, which may well stand in a sentence that reports something.
_PADDING = frozenset(
    """abstract-metaphor ai-vocabulary coined-label empty-adverb filler filler-transition participial-tail
    promotional sincerity-marker stock-phrase symbol-for-word vague-attribution""".split()
)
_FEW = 3  # Stems beside the padding, up to which a sentence is all padding.
_SUMMING_UP = ("in conclusion", "in summary", "in short", "to sum", "overall,", "ultimately,", "all in all")
_DENIAL = re.compile(r"(?:\bnot|n't)(?: just)? $")  # Words that nobody said, set up to be knocked down.


class Filler:
    """No settings are read, so that two files compare alike everywhere."""

    def __init__(self, version: Version) -> None:
        self._version = version
        self._document = version.document

    @cached_property
    def _hits(self) -> dict[int, list[Hit]]:
        """By sentence. One hit may quote several."""
        config = ConfigLoader(use_files=False).for_path("-")
        rules = [rule for name, rule in config.catalog.rules.items() if name in _EMPTY | _PADDING]
        by_sentence: dict[int, list[Hit]] = {}
        for hit in examine(Scan(self._document, config), rules=rules).hits:
            for number in self._version.sentences_in(Span(hit.start, hit.end)):
                by_sentence.setdefault(number, []).append(hit)
        return by_sentence

    def padding(self, number: int) -> frozenset[str]:
        """The stems of a sentence that the check faults."""
        quotes = (self._document.source[hit.start : hit.end] for hit in self._hits.get(number, ()))
        words = (word for quote in quotes for word in re.findall(r"[\w'-]+", quote.lower()))
        return stems_of(words) & self._version.stems[number]

    def asked_to_cut(self, number: int) -> bool:
        padding = self.padding(number)
        return (
            any(hit.rule in _EMPTY for hit in self._hits.get(number, ()))
            or self._version.sentences[number].block.lower.startswith(_SUMMING_UP)
            or (bool(padding) and len(self._version.stems[number] - padding) <= _FEW)
        )

    def excuses(self, kind: str, span: Span) -> bool:
        """Whether this is part of the tell. Figures and names are not, but for a chatbot's own remarks."""
        number = self._version.sentence_at(span)
        if number is None:
            return False
        sentence = self._version.sentences[number]
        if kind == "quotation":
            start = sentence.block.index_of(span.start)
            is_denied = _DENIAL.search(sentence.block.lower, max(0, start - 16), start)
            return not is_cited(sentence.block) and bool(is_denied or self.asked_to_cut(number))
        for hit in self._hits.get(number, ()):
            is_inside = hit.start < span.end and span.start < hit.end
            is_sure = (hit.probability or 1) >= SURE  # The reader may take any denial for a contrast.
            if hit.rule in _CHAT:
                # Of the sentence, only the clause that the remark stands in.
                between = self._document.source[hit.end : span.start]
                is_near = span.end > hit.start and not re.search(r"[,;:]", between)
                if is_near and (kind in ("name", "hedge") or (kind == "number" and hit.pattern != "offer")):
                    return True
            elif is_inside and is_sure and kind in ("hedge", "negation") and hit.end - hit.start < 40:
                return True
        return False
