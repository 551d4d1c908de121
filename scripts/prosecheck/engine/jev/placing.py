"""Jev says whether a passage has a tell. The local back end says on which line, where it can."""

from prosecheck.config.model import Config
from prosecheck.core.findings import JEV, LEXICAL, UNPLACED, Hit
from prosecheck.core.results import UNDECIDED
from prosecheck.document.model import ITEM, Document
from prosecheck.engine.jev.outcome import Answer


def place_answers(
    answers: tuple[Answer, ...], local: list[Hit], document: Document, config: Config
) -> list[Hit]:
    """The local hits, which all stand, and a hit for each yes of Jev's."""
    by_place: dict[tuple[str, int], list[int]] = {}
    for number, hit in enumerate(local):
        by_place.setdefault((hit.rule, hit.block), []).append(number)
    hits = list(local)
    for answer in answers:
        threshold = config.threshold(config.catalog.rules[answer.rule])
        if answer.probability < threshold or UNDECIDED[0] <= answer.probability <= UNDECIDED[1]:
            continue
        near = [number for block in answer.blocks for number in by_place.get((answer.rule, block), ())]
        candidates = [number for number in near if local[number].source != LEXICAL]
        firing = [number for number in candidates if (local[number].probability or 0) >= threshold]
        if not near:
            hits.append(_unplaced(answer, document, config))
        elif not firing and len(candidates) == len(near):
            firing = [max(candidates, key=lambda number: local[number].probability or 0)]
        for number in firing:
            hits[number] = local[number]._replace(source=JEV, probability=answer.probability)
    return hits


def _unplaced(answer: Answer, document: Document, config: Config) -> Hit:
    first, last = document.blocks[answer.blocks[0]], document.blocks[answer.blocks[-1]]
    in_one_list = first.kind == ITEM and first.setting.group == last.setting.group
    if first is last or in_one_list:
        where = "this list" if in_one_list else "this paragraph"
    else:
        line_of = document.lines.line_of
        where = f"lines {line_of(first.span.start)} to {line_of(last.span.end - 1)}"
    return Hit(
        first.index if first is last or in_one_list else -1,
        first.span.start,
        last.span.end,
        f"Jev finds this somewhere in {where}. {config.catalog.rules[answer.rule].advice}",
        rule=answer.rule,
        source=JEV,
        pattern=UNPLACED,
        probability=answer.probability,
    )
