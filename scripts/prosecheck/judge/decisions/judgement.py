"""One round of judging: the writer's marks and the five passes, as numbered items."""

from itertools import count
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import Edit
from prosecheck.core.results import SetAside
from prosecheck.core.safe_text import one_line
from prosecheck.engine.claims import Claim, find_quote, nearest
from prosecheck.judge.decisions.items import BRACKETS, IN_DOUBT, MUST_FIX, REVIEW, Item, Wording
from prosecheck.judge.decisions.remarks import Remark
from prosecheck.judge.decisions.resolutions import Resolution, resolve
from prosecheck.judge.decisions.route import asks_for_structure, recommend
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.judge.marks.seams import seams
from prosecheck.judge.passes import Found, Inspection, inspect

_DOUBTS = {
    "[": "Is this a comment, or part of your text? It stays as typed unless you approve a change.",
    "~": "Is this a cut? It may be meant to show as struck, or the block beside it may need it. "
    "It stays as typed unless you approve a change.",
}


class Judgement(NamedTuple):
    """`unused` says which of the model's findings and resolutions were turned away, and why."""

    manuscript: Manuscript
    items: list[Item]
    inspection: Inspection
    route: str
    reason: str
    unused: list[str]


def run_passes(manuscript: Manuscript, config: Config, claims: list[Claim] | None = None) -> Inspection:
    path, blueprint = manuscript.draft.path, manuscript.blueprint
    return inspect(manuscript.document, config, blueprint=blueprint, path=path, claims=claims)


def judge_manuscript(
    manuscript: Manuscript, config: Config, remarks: list[Remark] | None, resolutions: list[Resolution]
) -> Judgement:
    claims = [_in_clean(remark.claim, manuscript) for remark in remarks or () if not remark.critic]
    inspection = run_passes(manuscript, config)
    # The code's findings are numbered first, so that their ids hold whatever the model adds or dismisses.
    mended, numbers = _seam_items(manuscript), count(1)
    ids = {
        _key(item): f"F{next(numbers)}" for item in _ordered(mended + _found_items(inspection, manuscript))
    }
    if claims:
        inspection = run_passes(manuscript, config, claims)
    findings = [
        item._replace(id=ids.pop(_key(item), "") or f"F{next(numbers)}")
        for item in _ordered(mended + _found_items(inspection, manuscript))
    ]
    unused = [f'{a.rule}, "{one_line(a.quote, 60)}": {a.reason}' for a in inspection.rejected]
    proposed = []
    for remark in remarks or ():
        if remark.critic:
            item = _criticism(remark, manuscript)
            if isinstance(item, str):
                unused.append(f'{remark.critic}, "{one_line(remark.claim.quote, 60)}": {item}')
                continue
            findings.append(item._replace(id=f"F{next(numbers)}"))
        owner = findings[-1] if remark.critic else _owner(remark, findings, manuscript)
        if remark.resolution and owner:
            proposed.append(remark.resolution._replace(id=owner.id))
    overruled = {resolution.id for resolution in resolutions}
    proposed = [resolution for resolution in proposed if resolution.id not in overruled]
    items, faults = resolve(_bracket_items(manuscript) + findings, proposed + resolutions, manuscript)
    route, reason = recommend(manuscript, items)
    return Judgement(manuscript, items, _in_copy(inspection, manuscript), route, reason, unused + faults)


def _key(item: Item) -> tuple[str, int, int]:
    return item.rule, item.start, item.end


def _ordered(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.group != MUST_FIX, item.start))


def _bracket_items(manuscript: Manuscript) -> list[Item]:
    items = []
    for number, bracket in enumerate(manuscript.marks.brackets, 1):
        text, (start, end, kept) = manuscript.copy.text, bracket
        item = Item(f"B{number}", BRACKETS, manuscript.lines.line_of(start), start, end, text[start:end])
        if bracket.is_in_doubt:
            items.append(item._replace(rule=IN_DOUBT, message=_DOUBTS[text[start]]))
            continue
        comment = text[kept.end if kept else start : end]
        message = "These are the draft's own words, so they stay unless you replace them." if kept else ""
        items.append(item._replace(structural=asks_for_structure(comment), message=message))
    return items


def _placed(manuscript: Manuscript, group: str, start: int, end: int, message: str) -> Item:
    place = manuscript.clean.to_copy(start, end)
    line = manuscript.lines.line_of(place.start)
    return Item("", group, line, *place, manuscript.clean.text[start:end], message)


def _wordings(manuscript: Manuscript, fix: Edit | None) -> tuple[Wording, ...] | None:
    if fix is None:
        return None
    clean = manuscript.clean
    return (Wording(*clean.to_copy(fix.start, fix.end), clean.text[fix.start : fix.end], fix.text),)


def _seam_items(manuscript: Manuscript) -> list[Item]:
    return [
        _placed(manuscript, MUST_FIX, fix.start, fix.end, reason)._replace(
            rule="after-cut", source="lexical", wordings=_wordings(manuscript, fix)
        )
        for fix, reason in seams(manuscript)
    ]


def _found_items(inspection: Inspection, manuscript: Manuscript) -> list[Item]:
    def item(found: Found) -> Item:
        finding, group = found.finding, MUST_FIX if found.must_fix else REVIEW
        return _placed(manuscript, group, finding.start, finding.end, finding.message)._replace(
            rule=finding.rule,
            pass_name=found.pass_name,
            numbers=found.numbers,
            severity=finding.severity,
            source=finding.source,
            wordings=_wordings(manuscript, finding.fix),
        )

    return [item(found) for found in inspection.findings]


def _criticism(remark: Remark, manuscript: Manuscript) -> Item | str:
    """The item, or why there is none."""
    claim = _in_clean(remark.claim, manuscript)
    if not claim.message:
        return "criticism needs a message"
    if not claim.quote:
        return Item("", REVIEW, 0, 0, 0, "", claim.message, source=remark.critic)
    places = nearest(manuscript.document, find_quote(manuscript.document, claim.quote), claim.line)
    if not places:
        return "the quote is not in the prose"
    return _placed(manuscript, REVIEW, *places[0], claim.message)._replace(source=remark.critic)


def _owner(remark: Remark, findings: list[Item], manuscript: Manuscript) -> Item | None:
    """The item that a model's finding became."""
    claim, document = _in_clean(remark.claim, manuscript), manuscript.document
    if not remark.resolution or not claim.quote or claim.dismiss is not None:
        return None
    for place in nearest(document, find_quote(document, claim.quote), claim.line)[:1]:
        start, end = manuscript.clean.to_copy(*place)
        for item in findings:
            if item.rule == claim.rule and item.start < end and start < item.end:
                return item
    return None


def _in_clean(claim: Claim, manuscript: Manuscript) -> Claim:
    return claim._replace(line=manuscript.line_in_clean(claim.line)) if claim.line else claim


def _in_copy(inspection: Inspection, manuscript: Manuscript) -> Inspection:
    """Every line that the writer is given is a line of the file that they edit."""

    def moved(entry: SetAside) -> SetAside:
        return entry._replace(line=manuscript.line_in_copy(entry.line)) if entry.line else entry

    metrics = inspection.metrics
    outliers = tuple(o._replace(line=manuscript.line_in_copy(o.line)) for o in metrics.outliers)
    dismissed = tuple(map(moved, inspection.dismissed))
    return inspection._replace(metrics=metrics._replace(outliers=outliers), dismissed=dismissed)
