"""One stretch of text is one tell, under its most specific rule."""

from prosecheck.catalog.rule import SLIPS, Rule
from prosecheck.core.findings import LEXICAL, LOCAL, MODEL, RANK, UNPLACED, Hit

_STRETCH = 16  # Kept hits are filed under each stretch of this many characters that they reach into.


def one_per_stretch(hits: list[Hit], rules: dict[str, Rule]) -> list[Hit]:
    def precedence(hit: Hit) -> tuple[object, ...]:
        rule = rules[hit.rule]
        certainty = 2 if hit.source == LEXICAL else -1 if hit.source == MODEL else hit.probability or 0
        return (
            hit.source == LOCAL,
            -rule.priority,
            -certainty,
            hit.start - hit.end,
            -RANK[rule.severity],
            hit.rule,
            hit.start,
        )

    kept: list[Hit] = []
    filed: dict[int, list[Hit]] = {}
    for hit in sorted(hits, key=precedence):
        is_placeless = rules[hit.rule].measure or hit.pattern == UNPLACED
        stretches = () if is_placeless else range(hit.start // _STRETCH, hit.end // _STRETCH + 1)
        if not any(_same_stretch(hit, other, rules) for at in stretches for other in filed.get(at, ())):
            for at in stretches:
                filed.setdefault(at, []).append(hit)
            kept.append(hit)
    return _one_measure_each(kept, rules)


def _same_stretch(one: Hit, other: Hit, rules: dict[str, Rule]) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    if shared <= 0:
        return False
    if one.rule == other.rule or (one.rule in SLIPS and other.rule in SLIPS):
        return True
    if rules[one.rule].is_tell != rules[other.rule].is_tell or not rules[one.rule].is_tell:
        return False
    if LOCAL in (one.source, other.source):  # The reader's quote is loose, so a phrase may fill little of it.
        read, phrase = (one, other) if one.source == LOCAL else (other, one)
        return (
            rules[phrase.rule].corroborates
            and not rules[phrase.rule].common
            and shared > 0.3 * (read.end - read.start)
        )
    inner, outer = sorted((one, other), key=lambda hit: hit.end - hit.start)
    covers = rules[outer.rule].covers
    if covers == "phrase" or (covers == "clause" and inner.start == outer.start):
        return rules[inner.rule].id not in ("dash", "curly-quotes")
    return shared > 0.7 * (outer.end - outer.start)


def _one_measure_each(hits: list[Hit], rules: dict[str, Rule]) -> list[Hit]:
    """The model's finding on a whole-document rule joins the code's."""
    by_code = {hit.rule for hit in hits if hit.source != MODEL}
    return [
        hit for hit in hits if not (hit.source == MODEL and rules[hit.rule].measure and hit.rule in by_code)
    ]
