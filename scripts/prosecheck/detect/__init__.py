"""Running the rules over a document. Detectors only find; `grade` decides what a hit is worth."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import LOW, WEAK, Hit
from prosecheck.detect.fixing.safety import is_address, with_safe_fix_only
from prosecheck.detect.mention import Mentions, is_speech_and_no_chat, quotation_around
from prosecheck.detect.patterns import find_patterns
from prosecheck.detect.phrases import Listed, find_listed
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Scan

_FEWEST_IN_A_CROWD, _CROWDED_WORDS_APART = 2, 150

Detector = Callable[[Scan], Iterable[Hit]]


class Detected(NamedTuple):
    hits: list[Hit]
    notes: list[str]


def detect(scan: Scan, rules: Iterable[Rule], *, with_reader: bool) -> Detected:
    chosen = {rule.id: rule for rule in rules}
    budget = TimeBudget(len(scan.document.source))
    listed = find_listed(scan, set(chosen), budget)
    hits = [*listed.hits, *find_patterns(scan, set(chosen), budget)]
    for rule in chosen.values():
        if rule.detector:
            hits += (hit._replace(rule=rule.id) for hit in _detector(rule.detector)(scan))
    if with_reader and (trained := {rule.id for rule in chosen.values() if rule.trained}):
        from prosecheck.detect.reader import Reader  # numpy takes as long to import as the rest of a check.

        reader = Reader(scan)
        listed = _of_tells(listed, chosen)
        if not _is_thick(listed.hits, scan):
            hits = [hit for hit in hits if not (hit.pattern == WEAK and reader.finds_plain(hit))]
        hits += reader.hits(trained, listed)
    notes = [
        f"The rule {name} was skipped: its pattern took too long ({chosen[name].path})."
        for name in budget.exhausted
    ]
    used = _used(scan, [hit for hit in hits if hit.rule not in budget.exhausted])
    return Detected([with_safe_fix_only(scan, hit) for hit in used], notes)


def _is_thick(phrases: list[Hit], scan: Scan) -> bool:
    """Where many different listed phrases crowd together, the doubtful ones are no accident."""
    different = {scan.document.source[hit.start : hit.end].lower() for hit in phrases}
    return len(different) >= max(_FEWEST_IN_A_CROWD, len(scan.document.words) / _CROWDED_WORDS_APART)


def _of_tells(listed: Listed, rules: dict[str, Rule]) -> Listed:
    return Listed(
        [hit for hit in listed.hits if rules[hit.rule].is_tell],
        [(rule, place) for rule, place in listed.innocent if rules[rule].is_tell],
    )


@cache
def _detector(name: str) -> Detector:
    """A rule names its detector as `module.function`, and the module is imported only then."""
    module, _, function = name.rpartition(".")
    detector: Detector = getattr(import_module(f"{__name__}.{module}"), function)
    return detector


def _used(scan: Scan, hits: list[Hit]) -> list[Hit]:
    """Without the hits on words that are only mentioned, and the tells on a wordlist term."""
    document, rules = scan.document, scan.config.catalog.rules
    mentions, terms = Mentions(document), _term_characters(scan)
    kept = []
    for hit in hits:
        rule, block = rules[hit.rule], document.block(hit.block)
        start, end = block.index_of(hit.start), block.index_of(hit.end)
        is_term = hit.start in terms and terms[hit.start] == terms.get(hit.end - 1)
        if is_term and rule.is_tell and hit.rule != "stoplist":
            continue
        is_tag = block.text[start:end].replace("-", "").isalpha() and is_address(block, start, end)
        if is_tag or is_speech_and_no_chat(hit, block, start, end):
            continue
        is_wording = start < end and not rule.measure and any(map(str.isalpha, block.text[start:end]))
        if not (is_wording and (rule.is_tell or not rule.detector)):
            kept.append(hit)
        elif not mentions.covers(block, start, end):
            # Outside fiction, a speaker's words are not the writer's to change.
            is_spoken = scan.config.values["genre"] != "fiction" and quotation_around(block, start, end)
            kept.append(hit._replace(severity=LOW) if is_spoken and hit.rule != "chat-residue" else hit)
    return kept


def _term_characters(scan: Scan) -> dict[int, int]:
    """For each source offset inside a wordlist term, where that term starts."""
    if not scan.config.terms:
        return {}
    from prosecheck.detect.house_lists import listed_terms

    places = (sentence.block.locate(start, end) for sentence, start, end, _ in listed_terms(scan))
    return {offset: place.start for place in places for offset in range(*place)}
