"""Use against mention: a phrase that is quoted, named or listed as one to avoid is not the writer's."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import islice

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.document.model import CELL, EMPHASIS, HEADING, ITEM, STRONG, STRUCK, Block, Document

_MOST_MARKS_AROUND = 20  # Emphasis can nest without end.
_MOST_HEADERS_TRIED = 100  # A column's header is not at its own number where earlier ones are empty.
_NEVER_SPOKEN = ("blank", "marker")
_CHAT_RULES = ("chatbot-phrase", "sycophancy", "cutoff-disclaimer", "chat-residue")
_ELISION = r"(?:\d\ds?|em|til|till|tis|twas|cause|n)\b"  # Its apostrophe opens no quotation.
_QUOTATION = rf"\"[^\"]{{1,600}}\"|(?<![\w.,])'(?!{_ELISION})(?:[^']|(?<=\w)'(?=\w)){{1,200}}'(?!\w)"
_NAMED = r"\b(?:words?|phrases?|terms?|verbs?|adjectives?|expressions?|clichés?|buzzwords?)"
_NAMED_BEFORE = (
    rf"(?:\b(?:the|a) (?:word|phrase|term|verb|adjective|expression)|{_NAMED},? (?:like|such as)"
    rf"|{_NAMED}(?: to avoid)?:|\b(?:avoid|banned|never (?:write|say|use)|don't (?:write|say|use)):"
    r"|\b(?:never|don't|do not|avoid) (?:write|say|writing|saying))"
    r"(?: [\w' -]{1,30},)*(?: [\w'-]+ (?:and|or)| and| or)? $"
)
_NAMING_CUES = ("word", "phrase", "term", "verb", "adjective", "expression", "clich", "avoid", "ban", "never")
_NAMED_AFTER = (" is a word", " is a phrase", " is a term", " as a verb", " as a noun", " ->", " →")
# A command about the bare phrase, which `@@` stands for: "Never use @@.", "Replace @@ with use."
_WORD_LIST = r"(?:[\w'-]+(?: [\w'-]+){0,2}, )*"
_COMMAND = (
    rf"^(?:avoid|never use|don't use|do not use) {_WORD_LIST}(?:[\w'-]+ (?:and|or) |and |or )?@@"
    r"(?:\.?$|, (?:[\w'-]+,? ){0,8}(?:and|or) [\w'-]+\.?$| (?:and|or) [\w'-]+\.?$)"
    r"|^(?:replace|swap) @@ (?:with|for) \"?[\w' ]{1,15}\"?\.?$|\" (?:instead of|rather than|not) @@\.?$"
)
_BAD_EXAMPLE = ("bad:", "before:", "wrong:", "avoid:", "don't:", "not this:", "instead of:", "wordy:")
_REPLACEMENT_HEADERS = (
    "replacement",
    "replace with",
    "use instead",
    "instead",
    "prefer",
    "better",
    "plain",
    "new",
)
_ABOUT_WORDING = (
    rf"{_NAMED}|\b(?:avoid\w*|writ(?:e|es|ing)|instead|rather than|such as|for example|e\.g|examples?"
    r"|ban(?:s|ned)?|replac\w+|cut|delete|flag\w*|opener|sentences?|prefer|never say|don't say|bad|before"
    r"|wording)\b"
)
_ABOUT_EXAMPLES = (
    r"\b(?:phrases?|clichés?|avoid|examples?|openers?|sentences?|wording|instead of|prefer|write|rewrite)\b"
)
_SPEECH = (
    r"\b(?:said|says|asked|asks|replied|whispered|shouted|murmured|told|added|cried|muttered|answered"
    r"|explain(?:s|ed)|remarked|recalled|recalls|announced|declared|exclaimed|sighed|laughed)\b"
)
_AVOID_LABEL = (
    rf"{_NAMED}.*\b(?:avoid|ban|banned|cut|not|never|don't|drop|skip|watch)\b"
    rf"|\b(?:avoid|ban|banned|overused|forbidden|cut|never use|don't use|do not use)\b.*{_NAMED}"
    r"|^(?:avoid|don't|do not|instead of|not this|bad|wrong|banned|wordy|jargon|never|replace|before)"
    r"(?: (?:use|write|say|this|these|using|saying|writing|the following))*:?$"
    r"|\b(?:never|don't|do not) use (?:these|the following)\b"
    r"|\b(?:never|don't|do not) (?:write|say)\b|\b(?:stoplist|buzzwords|clichés)\b"
)


@lru_cache(maxsize=8)
def _quotations(text: str) -> list[tuple[int, int]]:
    if '"' not in text and " '" not in text and text[0] != "'":
        return []
    return [match.span() for match in built_in(_QUOTATION).finditer(text)]


def quotation_around(block: Block, start: int, end: int) -> tuple[int, int] | None:
    quotations = _quotations(block.text)
    index = bisect_right(quotations, (start, len(block.text))) - 1
    return quotations[index] if index >= 0 and end <= quotations[index][1] else None


def is_speech_and_no_chat(hit: Hit, block: Block, start: int, end: int) -> bool:
    """Dialogue is use, but one character's offer or praise to another is no leftover from a chat."""
    return (
        hit.rule in _CHAT_RULES
        and hit.pattern not in _NEVER_SPOKEN
        and bool(quotation_around(block, start, end))
    )


class Mentions:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._labels: dict[tuple[int, int], bool] = {}

    def covers(self, block: Block, start: int, end: int) -> bool:
        """Whether a stretch of a block is mentioned and not used."""
        return (
            block.setting.quoted
            or block.lower.startswith(_BAD_EXAMPLE)
            or _is_quoted_example(block, start, end)
            or _is_marked_example(block, start, end)
            or _is_named(block, start, end)
            or self._is_listed_to_avoid(block, start)
        )

    def _is_listed_to_avoid(self, block: Block, start: int) -> bool:
        if block.kind not in (ITEM, CELL):
            has_lead = block.index > 0 and not block.is_label
            return has_lead and _is_run_of_words(block) and self._follows_avoid_label(block)
        key = (block.setting.group, block.setting.column)
        if key not in self._labels:
            self._labels[key] = any(map(_is_avoid_label, self._labels_of(block)))
        return self._labels[key] and (start < 40 or block.word_count < 25)

    def _follows_avoid_label(self, block: Block) -> bool:
        return _is_avoid_label(self._document.blocks[block.index - 1].lower)

    def _labels_of(self, block: Block) -> list[str]:
        """A list's or a table's lead-in, the heading just above it, and a column's header."""
        blocks = self._document.blocks
        first = self._document.block_from(block.setting.group) or block
        labels = []
        if block.kind == CELL:
            cells, top = blocks, first.index
            if block.is_label:
                cells = self._document.labels
                top = bisect_right(cells, block.setting.group, key=lambda cell: cell.span.start)
            after = top + block.setting.column + 1
            headers = cells[max(top, after - _MOST_HEADERS_TRIED) : after]
            labels += [cell.lower for cell in headers if cell.setting[-2:] == (0, block.setting.column)]
            beside = cells[after : after + 1]
            if any(cell.setting.row == 0 and cell.lower in _REPLACEMENT_HEADERS for cell in beside):
                labels.append("avoid")
        below = min(first.index, len(blocks))
        above = blocks[max(0, below - 3) : below]
        labels += [earlier.sentences[-1].lower for earlier in above[-1:]]
        return labels + [earlier.lower for earlier in above if earlier.kind == HEADING][-1:]


def _is_run_of_words(block: Block) -> bool:
    """Words between commas, with no sentence around them."""
    return len(block.text) < 2000 and block.text.count(",") > max(1, block.word_count / 3)


def _is_avoid_label(label: str) -> bool:
    cues = ("word", "phrase", "term", "avoid", "don't", "not", "never", "instead", "ba", "wrong", "clich")
    is_likely = len(label) < 20 or any(cue in label for cue in (*cues, "stoplist", "verb"))
    return is_likely and bool(built_in(_AVOID_LABEL).search(label[-200:]))


def _around(block: Block, start: int, end: int) -> str:
    return block.lower[max(0, start - 120) : start] + " " + block.lower[end : end + 60]


def _is_quoted_example(block: Block, start: int, end: int) -> bool:
    quotation = quotation_around(block, start, end)
    if quotation is None:
        return False
    inner = block.text[quotation[0] + 1 : quotation[1] - 1]
    outside = built_in(_QUOTATION).sub(" ", _around(block, *quotation))
    is_utterance = not inner[0].islower() and inner[-1] in ".,?!—…"
    if re.search(_SPEECH, outside) and (is_utterance or inner[-1] in ".,?!"):
        return False
    if not is_utterance and inner.count(" ") <= block.text.count(" ", start, end) + 6:
        return True
    runs_into_sentence = (
        block.text[max(0, quotation[0] - 2) : quotation[0] - 1].isalpha() and quotation[0] > 1
    )
    # Beside a line of dialogue, "cut", "before" or "words" is part of the story.
    is_own_sentence = is_utterance and block.text[max(0, quotation[0] - 2) : quotation[0]] in ("", ". ")
    cue = _ABOUT_EXAMPLES if is_own_sentence else _ABOUT_WORDING
    return runs_into_sentence or bool(built_in(cue).search(outside))


def _is_marked_example(block: Block, start: int, end: int) -> bool:
    around = (mark for mark in block.marks_at(start, start) if end <= mark.end)
    for mark in islice(around, _MOST_MARKS_AROUND):
        if mark.kind == STRUCK:
            return True
        is_whole = (mark.end - mark.start) - (end - start) <= 2 and mark.end - mark.start < len(block.text)
        if mark.kind == EMPHASIS and is_whole:
            return True
        if mark.kind == EMPHASIS or (mark.kind == STRONG and is_whole):
            lead = block.lower[max(0, mark.start - 60) : mark.start].rpartition(". ")[2]
            if lead and built_in(_ABOUT_WORDING).search(lead):
                return True
    return False


def _is_named(block: Block, start: int, end: int) -> bool:
    before = block.lower[max(0, start - 150) : start]
    has_cue = any(cue in before for cue in (*_NAMING_CUES, "n't", "do not"))
    if has_cue and built_in(_NAMED_BEFORE).search(before):
        return True
    if any(cue in before for cue in ("avoid ", " use ", "replace ", "swap ", '" ')):
        sentence = f"{before.rpartition('. ')[2]}@@{block.lower[end : end + 120].partition('. ')[0]}"
        if built_in(_COMMAND).search(sentence):
            return True
    return block.lower.startswith(_NAMED_AFTER, end)
