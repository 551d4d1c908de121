"""From hits to findings: thresholds, overlaps, silencing and the gate, in that order."""

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.findings import FLOW, NONE, RANK, Finding, Hit
from prosecheck.document.intact import keeps_markup
from prosecheck.document.model import Document
from prosecheck.grade.gate import Graded, default_severity, gate
from prosecheck.grade.overlap import one_per_stretch
from prosecheck.grade.silence import Silencer
from prosecheck.language.words import OPAQUE


def select(hits: list[Hit], config: Config, silencer: Silencer) -> list[Hit]:
    """Overlaps are settled before rules are silenced, so that no second rule takes a silenced one's words."""
    rules = config.catalog.rules
    likely = [
        hit for hit in hits if hit.probability is None or hit.probability >= config.threshold(rules[hit.rule])
    ]
    return [
        hit for hit in one_per_stretch(likely, rules) if config.is_on(hit.rule) and not silencer.silences(hit)
    ]


def grade(hits: list[Hit], document: Document, config: Config) -> list[Finding]:
    """Findings in the order of the text. A tell hidden for standing alone has the severity `none`."""
    graded = _without_echoes(_said_once(gate(hits, document, config), config.catalog.rules), config)
    return sorted(
        (_finding(item, document, config) for item in graded), key=lambda f: (f.start, f.end, f.rule)
    )


def _said_once(graded: list[Graded], rules: dict[str, Rule]) -> list[Graded]:
    """Where a tell and a house rule fall on the same words, only the graver is reported."""
    by_span: dict[tuple[int, int], list[Graded]] = {}
    for item in graded:
        if item.severity != NONE and not rules[item.hit.rule].measure:
            by_span.setdefault((item.hit.start, item.hit.end), []).append(item)
    dropped = set()
    for rivals in by_span.values():
        if len(rivals) > 1 and any(rules[item.hit.rule].is_tell for item in rivals):
            best = max(rivals, key=lambda item: _standing(item, rules[item.hit.rule]))
            dropped |= {id(item) for item in rivals if item is not best and _is_twin(item, best, rules)}
    return [item for item in graded if id(item) not in dropped]


def _without_echoes(graded: list[Graded], config: Config) -> list[Graded]:
    """An aside between two dashes needs no finding of its own where each dash has one."""
    rules = config.catalog.rules
    marks = {
        (rules[g.hit.rule].habit, g.hit.start)
        for g in graded
        if g.severity != NONE and rules[g.hit.rule].category != FLOW
    }
    return [
        item
        for item in graded
        if not (
            rules[item.hit.rule].category == FLOW
            and (habit := rules[item.hit.rule].habit)
            and (habit, item.hit.start) in marks
        )
        or config.chosen_severity(item.hit.rule)
    ]


def _standing(item: Graded, rule: Rule) -> tuple[bool, int, bool]:
    """The Judge's own rules run in its later passes, so they give way."""
    return not rule.judge_only, RANK[item.severity], rule.is_tell


def _is_twin(one: Graded, other: Graded, rules: dict[str, Rule]) -> bool:
    """A long sentence and an aphorism may share a span and still be two things to mend."""
    return "sentence" not in (rules[one.hit.rule].covers, rules[other.hit.rule].covers)


def _with_whole_markup(hit: Hit, document: Document) -> Hit:
    """A quote that holds one end of bold, italics or a link takes in the other end too."""
    block, source = document.block(hit.block), document.source
    if not block.marks:
        return hit
    start, end, first, last = hit.start, hit.end, block.index_of(hit.start), block.index_of(hit.end)
    if any(mark.start == first and mark.end < last for mark in block.marks_at(first, first)):
        while start and source[start - 1] in "*_[":
            start -= 1
    if any(first < mark.start < mark.end == last for mark in block.marks_at(last, last)):
        while source[end : end + 1] in ("*", "_"):
            end += 1
    return hit._replace(start=start, end=end)


def _context(hit: Hit, document: Document) -> str:
    quote = document.source[hit.start : hit.end]
    is_escaped = document.format == "notebook" and "\\" in quote  # A reader should not be shown JSON.
    if not is_escaped and (len(quote) > 4 or any(map(str.isalpha, quote))):
        return ""
    block = document.block(hit.block)
    start, end = block.index_of(hit.start), block.index_of(hit.end)
    if is_escaped:
        return block.typed[start:end].replace(OPAQUE, "…")
    before, after = block.typed[max(0, start - 60) : start].split(" "), block.typed[end : end + 60].split(" ")
    return (" ".join(before[-4:]) + block.typed[start:end] + " ".join(after[:4])).replace(OPAQUE, "…")


def _finding(graded: Graded, document: Document, config: Config) -> Finding:
    hit, rule = _with_whole_markup(graded.hit, document), config.catalog.rules[graded.hit.rule]
    line, column = document.lines.position(hit.start)
    end_line, end_column = document.lines.position(hit.end)
    return Finding(
        rule=hit.rule,
        category=rule.category,
        severity=graded.severity,
        default_severity=default_severity(hit, config),
        cluster=graded.cluster,
        line=line,
        column=column,
        end_line=end_line,
        end_column=end_column,
        quote=document.source[hit.start : hit.end],
        message=hit.message or rule.advice,
        replacements=hit.replacements,
        source=hit.source,
        probability=hit.probability,
        start=hit.start,
        end=hit.end,
        block=hit.block,
        pattern=hit.pattern,
        context=_context(hit, document),
        fix=hit.fix if hit.fix and keeps_markup(document, document.block(hit.block), *hit.fix) else None,
    )
