"""Running the rules over a document. Detectors only find; `grade` decides what a hit is worth."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import LOCAL, Hit
from prosecheck.detect.mention import Mentions, is_speech_and_no_chat
from prosecheck.detect.patterns import find_patterns
from prosecheck.detect.phrases import find_listed
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.safety import with_safe_fix_only
from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic import scorer

Detector = Callable[[Scan], Iterable[Hit | Candidate]]


class Detected(NamedTuple):
    hits: list[Hit]
    notes: list[str]


def find(scan: Scan, rules: dict[str, Rule], budget: TimeBudget) -> Iterator[Hit | Candidate]:
    """Everything that the rules match, before the scorer and before use is told from mention."""
    yield from find_listed(scan, set(rules), budget)
    yield from find_patterns(scan, set(rules), budget)
    for rule in rules.values():
        for found in _detector(rule.detector)(scan) if rule.detector else ():
            yield as_rule(found, rule)


def as_rule(found: Hit | Candidate, rule: Rule) -> Hit | Candidate:
    if isinstance(found, Candidate):
        return found._replace(hit=found.hit._replace(rule=rule.id))
    return found._replace(rule=rule.id)


def settle(scan: Scan, found: Hit | Candidate) -> Hit | None:
    """The hit with its probability, unless the scorer turns it down."""
    hit = scorer.judge(scan, found) if isinstance(found, Candidate) else found
    return _with_probability(scan, hit) if hit else None


def detect(scan: Scan, rules: Iterable[Rule]) -> Detected:
    chosen = {rule.id: rule for rule in rules}
    budget = TimeBudget(len(scan.document.source))
    settled = [settle(scan, item) for item in find(scan, chosen, budget)]
    hits = [hit for hit in settled if hit and hit.rule not in budget.exhausted]
    notes = [
        f"The rule {name} was skipped: its pattern took too long ({chosen[name].path})."
        for name in budget.exhausted
    ]
    return Detected([with_safe_fix_only(scan, hit) for hit in _used(scan, hits)], notes)


@cache
def _detector(name: str) -> Detector:
    """A rule names its detector as `module.function`, and the module is imported only then."""
    module, _, function = name.rpartition(".")
    detector: Detector = getattr(import_module(f"{__name__}.{module}"), function)
    return detector


def _with_probability(scan: Scan, hit: Hit) -> Hit:
    if hit.source != LOCAL:
        return hit
    right, found = scan.config.catalog.sample(hit.rule, hit.pattern)
    return hit._replace(probability=round(right / found, 2) if found else 0.0)


def _used(scan: Scan, hits: list[Hit]) -> list[Hit]:
    """Without the hits on words that are only mentioned, and the tells on a wordlist term."""
    document, rules = scan.document, scan.config.catalog.rules
    mentions, terms = Mentions(document), _term_characters(scan)
    kept = []
    for hit in hits:
        rule, block = rules[hit.rule], document.blocks[hit.block]
        start, end = block.index_of(hit.start), block.index_of(hit.end)
        is_term = hit.start in terms and terms[hit.start] == terms.get(hit.end - 1)
        if is_term and rule.is_tell and hit.rule != "stoplist":
            continue
        if is_speech_and_no_chat(hit, block, start, end):
            continue
        is_wording = start < end and not rule.measure and any(map(str.isalpha, block.text[start:end]))
        if not (is_wording and (rule.is_tell or not rule.detector) and mentions.covers(block, start, end)):
            kept.append(hit)
    return kept


def _term_characters(scan: Scan) -> dict[int, int]:
    """For each source offset inside a wordlist term, where that term starts."""
    if not scan.config.terms:
        return {}
    from prosecheck.detect.house_lists import listed_terms

    places = (sentence.block.locate(start, end) for sentence, start, end, _ in listed_terms(scan))
    return {offset: place.start for place in places for offset in range(*place)}
