"""Headings that skip a level, or whose capitals differ from those of their peers."""

from collections.abc import Iterator

from prosecheck.core.findings import DOUBTFUL, Hit
from prosecheck.detect.consistency.uses import Use, strays, usual_forms
from prosecheck.detect.judge import line_after, line_before
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in, shorten
from prosecheck.document.model import HEADING, Block, Document
from prosecheck.language.tagger import usual_tags
from prosecheck.language.words import FUNCTION_WORDS, per_million

TITLE_CASE, _SENTENCE = "title case", "sentence case"
_LATER_WORD = r"(?<=[^\d:.)?–—-] )[A-Za-z][a-z]{3,}(?![\w.('-])"


def skipped_levels(document: Document) -> Iterator[tuple[Block, int]]:
    """Each heading that lies too far below the one above it, and the level that it should have."""
    above: list[int] = []
    for heading in (block for block in document.own_blocks if block.kind == HEADING):
        level = heading.setting.level
        while above and above[-1] >= level:
            above.pop()
        if above and level > above[-1] + 1:
            yield heading, above[-1] + 1
        above.append(level)


def heading_levels(scan: Scan) -> Iterator[Hit]:
    source = scan.document.source
    for heading, wanted in skipped_levels(scan.document):
        level, (start, end) = heading.setting.level, heading.span
        message = f"A level-{level} heading stands under one of level {wanted - 1}. Make it level {wanted}."
        line = start - len(line_before(scan.document, start))
        if source.startswith("#" * level + " ", line):
            end += len(line_after(source, end))
            yield Hit(heading.index, line, end, message, (source[line + level - wanted : end],))
        else:
            yield Hit(heading.index, start, end, message)


def heading_case(scan: Scan) -> Iterator[Hit]:
    """Levels are compared apart, since many houses keep title case for the higher ones."""
    uses = [
        Use(str(block.setting.level), case, block, 0, len(block.text))
        for block in scan.document.own_blocks
        if block.kind == HEADING and block.index and (case := case_of(scan, block))
    ]
    usual = usual_forms(uses)
    for use in strays(uses, usual):
        form, times, example = usual[use.subject]
        is_clear = times >= 2 * sum(other.subject == use.subject and other.form != form for other in uses)
        message = f'This is in {use.form}, and "{shorten(example, 40)}" is in {form}. Keep to one.'
        yield hit_in(use.block, use.start, use.end, message, pattern="" if is_clear else DOUBTFUL)


def case_of(scan: Scan, heading: Block) -> str:
    """Empty where the words do not tell: a name keeps its capital in either case."""
    if heading.text[-1] in "?.!" or '"' in heading.text:
        return ""
    words = [w for w in built_in(_LATER_WORD).findall(heading.text) if w.lower() not in FUNCTION_WORDS]
    lower = [word for word in words if word.islower() and per_million(word) >= 1]
    raised = [word for word in words if not word.islower() and _is_ordinary(scan, word)]
    if raised and not any(map(str.islower, words)):
        return TITLE_CASE
    return _SENTENCE if lower and not raised else ""


def _is_ordinary(scan: Scan, word: str) -> bool:
    """The text never gives it a capital in mid-sentence, and it is no name in English at large."""
    sentences = (scan.sentences[number] for number in scan.places.get(word.lower(), ())[:30])
    running = [token for s in sentences if s.block.is_running and s.is_complete for token in s.cased[1:]]
    if word in running:
        return False
    is_common = per_million(word.lower()) >= 3 and usual_tags(word.lower())[:1] not in ([], ["NNP"])
    return word.lower() in running or is_common
