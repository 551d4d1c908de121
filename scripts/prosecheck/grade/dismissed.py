"""Leaving out the hits that the writer has turned down."""

from prosecheck.catalog.rule import Rule
from prosecheck.config.dismissals import Dismissal
from prosecheck.config.model import Config
from prosecheck.core.findings import LEXICAL, Hit
from prosecheck.core.results import Declined
from prosecheck.document.anchors import words_and_sentence
from prosecheck.document.model import Document

STOPLIST = "stoplist"


def dismissal_for(rule: Rule, document: Document, start: int, end: int) -> Dismissal | None:
    """None for the stoplist, which is the team's word and no one writer's to overrule."""
    if rule.id == STOPLIST:
        return None
    if rule.measure:  # Its quote is only an example, and any edit may pick another.
        return Dismissal(rule.id, "", "")
    return Dismissal(rule.id, *_anchor(document, start, end))


def _anchor(document: Document, start: int, end: int) -> tuple[str, str]:
    block = document.holder_of(start)
    return words_and_sentence(block, start, end, document.source[start:end])


def without_dismissed(
    hits: list[Hit], document: Document, config: Config
) -> tuple[list[Hit], list[Declined]]:
    """It comes before the gate, so that a dismissed tell is no company for another."""
    if not config.dismissals:
        return hits, []
    rules, by_sentence = config.catalog.rules, dict[tuple[str, str], list[Dismissal]]()
    for entry in config.dismissals:
        by_sentence.setdefault((entry.rule, entry.sentence), []).append(entry)
    kept, declined, taken, settled = [], [], set[object](), set[str]()
    for hit in sorted(hits, key=lambda hit: hit.start):
        own = dismissal_for(rules[hit.rule], document, hit.start, hit.end)
        near = by_sentence.get((own.rule, own.sentence), []) if own else []
        # A reader, trained or not, may quote other words of the sentence the next time.
        entries = [e for e in near if own and (e.quote == own.quote or hit.source != LEXICAL)]
        if not entries:
            continue
        quote, line = document.source[hit.start : hit.end], document.lines.line_of(hit.start)
        if taken.isdisjoint(_places(hit, rules[hit.rule]) - {hit}):
            declined.append(Declined(hit.rule, quote, line, entries[0].reason, hit.start, hit.end))
        taken |= _places(hit, rules[hit.rule])
        if hit.fix:
            settled.add(entries[0].sentence)
    for hit in hits:
        if hit.rule == STOPLIST:
            kept.append(hit)
        elif taken.isdisjoint(_places(hit, rules[hit.rule])):
            # One fix in the sentence would end the dismissal, and the next would overrule the writer.
            is_held = hit.fix and settled and _anchor(document, hit.start, hit.end)[1] in settled
            kept.append(hit._replace(fix=None) if is_held else hit)
    return kept, declined


def _places(hit: Hit, rule: Rule) -> set[object]:
    """Two hits that share one are the same complaint, so the second must not step in for the first."""
    places: set[object] = {hit}
    if not rule.measure and rule.covers != "sentence":
        places.add((hit.start, hit.end))
    if rule.habit:
        places.add((rule.habit, hit.start))
    return places
