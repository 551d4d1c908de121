"""One stretch of text is one tell, under its most specific rule."""

from bisect import bisect_left, insort

from prosecheck.catalog.rule import Rule
from prosecheck.findings import LEXICAL, MODEL, RANK, UNPLACED, Hit


def one_per_stretch(hits: list[Hit], rules: dict[str, Rule]) -> list[Hit]:
    def precedence(hit: Hit) -> tuple[object, ...]:
        rule = rules[hit.rule]
        certainty = 2 if hit.source == LEXICAL else -1 if hit.source == MODEL else hit.probability or 0
        return (-rule.priority, -certainty, hit.start - hit.end, -RANK[rule.severity], hit.rule, hit.start)

    kept: list[Hit] = []
    spans: list[tuple[int, int, int]] = []
    longest = 0
    for hit in sorted(hits, key=precedence):
        is_placeless = rules[hit.rule].measure or hit.pattern == UNPLACED
        near = spans[bisect_left(spans, (hit.start - longest,)) : bisect_left(spans, (hit.end,))]
        if is_placeless or not any(_same_stretch(hit, kept[index], rules) for _, _, index in near):
            if not is_placeless:
                insort(spans, (hit.start, hit.end, len(kept)))
                longest = min(max(longest, hit.end - hit.start), 2000)
            kept.append(hit)
    return _one_measure_each(kept, rules)


def _same_stretch(one: Hit, other: Hit, rules: dict[str, Rule]) -> bool:
    shared = min(one.end, other.end) - max(one.start, other.start)
    if shared <= 0:
        return False
    if one.rule == other.rule:
        return True
    if rules[one.rule].is_tell != rules[other.rule].is_tell or not rules[one.rule].is_tell:
        return False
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
