"""The words and phrases that the rules list."""

from typing import NamedTuple

from prosecheck.catalog.rule import Wording
from prosecheck.core.findings import WEAK, Hit
from prosecheck.detect import regexes
from prosecheck.detect.fixing.connectives import is_by_chance
from prosecheck.detect.fixing.place import Place
from prosecheck.detect.fixing.rewording import advise, form_is_certain, in_form, safe_edit
from prosecheck.detect.fixing.safety import is_address
from prosecheck.detect.phrase_index import find_phrases
from prosecheck.detect.scan import Scan, hit_in
from prosecheck.document.model import HEADING, Sentence, Span


class Listed(NamedTuple):
    """`innocent` has the rule and the place of each listed phrase that has another sense there."""

    hits: list[Hit]
    innocent: list[tuple[str, Span]]


def find_listed(scan: Scan, rules: set[str], budget: regexes.TimeBudget) -> Listed:
    catalog, listed = scan.config.catalog, Listed([], [])
    for sentence in scan.sentences_with(*(scan.places.keys() & catalog.phrase_index.keys())):
        for match in find_phrases(catalog.phrase_index, sentence.tokens):
            wording = catalog.wording(match.entry)
            if wording.rule not in rules:
                continue
            start, end = sentence.spans[match.first][0], sentence.spans[match.last][1]
            is_built_in, place = catalog.rules[wording.rule].built_in, Place(sentence, start, end)
            if (
                not (is_built_in and (is_name(sentence, match.first, match.last) or is_by_chance(place)))
                and not is_address(sentence.block, start, end)
                and fits_sense(wording, place, None if is_built_in else budget)
            ):
                listed.hits.append(_hit(scan, wording, match.form, place))
            else:
                listed.innocent.append((wording.rule, sentence.block.locate(start, end)))
    return listed


def is_name(sentence: Sentence, first: int, last: int) -> bool:
    """Capitals that no sentence opening or title case explains: "Ann Foster", "the Old Testament"."""
    cased = sentence.cased
    if cased[last].isupper() or not cased[last][0].isupper() or cased[last].startswith("I'"):
        return False
    if sentence.block.kind == HEADING or not sentence.is_complete:
        return False
    return last > 0 and cased[last - 1][-1].isalnum()


def fits_sense(wording: Wording, place: Place, budget: regexes.TimeBudget | None = None) -> bool:
    """Whether the guards, which see the sentence with `@@` for the phrase, let it stand."""
    if not (wording.only or wording.unless):
        return True
    context = place.context

    def holds(guard: str) -> bool:
        if budget:
            return any(budget.matches(wording.rule, guard, context))
        return bool(regexes.built_in(guard).search(context))

    return not (wording.unless and holds(wording.unless)) and (not wording.only or holds(wording.only))


def _hit(scan: Scan, wording: Wording, form: str, place: Place) -> Hit:
    sentence, start, end = place.sentence, place.start, place.end
    quote = sentence.block.text[start:end]
    replacements = tuple(in_form(text, form, sentence, start, end) for text in wording.use)
    fix = None
    if wording.safe and replacements and form_is_certain(wording.use[0], form):
        fix = safe_edit(scan.document, place, replacements[0], is_vouched_for=True)
    message = wording.message.replace("{quote}", quote) or advise(quote, replacements, "")
    return hit_in(
        sentence.block,
        start,
        end,
        message,
        replacements=replacements,
        fix=fix,
        rule=wording.rule,
        pattern=WEAK * wording.weak,
    )
