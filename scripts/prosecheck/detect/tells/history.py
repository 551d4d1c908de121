"""Documentation that tells of a change, outside the documents whose job that is."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, Document

_CUES = """added introduced refactored rewritten updated changed modified reworked now previously renamed
    longer""".split()
_CODE = (
    r"(?:function|method|class|module|handler|parser|code|script|endpoint|helper|component|logic"
    r"|implementation|field|parameter|option|flag|file|test|service|api|query|hook|\ufffc)s?"
)
_CHANGED = r"(?:refactored|rewritten|updated|changed|modified|reworked)"
_NARRATION = (
    r"\b(?:was|were|has been|have been) (?:added|introduced) to replace\b"
    rf"|\b(?:was|were|has been|have been) refactored (?:to|into|so)\b"
    rf"|{_CODE} (?P<passive>(?:has|have) (?:now )?been {_CHANGED} (?:to|so))\b"
    r"|\bnow (?:uses|returns|calls|reads|stores|takes|accepts|relies on)"
    r"(?: [^ ,;]+){1,5} (?:instead of|rather than)\b"
    r"|\bnow (?:correctly|properly) (?:handles|returns|parses|checks|reports)\b"
    rf"|^(?P<active>(?:we've|i've|i|i have|we have) (?:{_CHANGED}|renamed) the)(?: [^ ]+)? {_CODE}(?!\w)"
    rf"|^(?:this|the) {_CODE} (?P<dropped>no longer (?:uses|calls|returns|relies on))\b"
    rf"|^previously, (?:this|the)(?: [^ ]+)? {_CODE}(?!\w)"
)
_ABOUT_CHANGES = (
    r"change|release|what's new|\bnews\b|history|migrat|upgrad|\bv?\d+\.\d+\.\d|^\[?v?\d+\.\d+\]?(?:$| [-(])"
    r"|version \d|pull request|compatib|motivation|rationale|postmortem|announc"
)


def diff_narration(scan: Scan) -> Iterator[Hit]:
    found = [
        (sentence, match)
        for sentence in scan.sentences_with(*_CUES)
        for match in built_in(_NARRATION).finditer(sentence.lower)
    ]
    exempt = _blocks_about_changes(scan.document) if found else set()
    for sentence, match in found:
        if sentence.block.index not in exempt:
            start, end = match.span(match.lastgroup or 0)
            yield hit_in(sentence.block, sentence.start + start, sentence.start + end)


def _blocks_about_changes(document: Document) -> set[int]:
    """The blocks under a heading such as "Changelog" or "2.1.0", at any depth."""
    blocks, open_level = set(), 0
    for block in document.blocks:
        if block.kind == HEADING and (not open_level or block.setting.level <= open_level):
            open_level = block.setting.level if built_in(_ABOUT_CHANGES).search(block.lower) else 0
        if open_level:
            blocks.add(block.index)
    return blocks
