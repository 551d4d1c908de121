"""The two routes. A polish writes the final pair; a rebuild writes the Carpenter's bundle."""

import os
from typing import NamedTuple

from prosecheck.config.dismissals import Dismissal
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.files.text import Lines
from prosecheck.judge import files
from prosecheck.judge.decisions.answers import Decision
from prosecheck.judge.decisions.declined import Unaccepted, carried_into
from prosecheck.judge.decisions.items import BRACKETS, Item, overlaps
from prosecheck.judge.decisions.resolutions import Resolution, resolve
from prosecheck.judge.header import Header, with_header
from prosecheck.judge.marks.clean_text import reworded, without_marks
from prosecheck.judge.marks.manuscript import Manuscript, todo_lines
from prosecheck.judge.marks.stretches import Stretch
from prosecheck.judge.output.recheck import Recheck, recheck


class Settled(NamedTuple):
    """The report's items, sorted by what the writer decided."""

    approved: list[Item]
    rejected: list[Item]
    structural: list[Item]
    modified: dict[str, str]


class Polished(NamedTuple):
    """Lines are those of `final`. The copy's front matter is `shorter_by` lines shorter."""

    final: str
    copy: str
    recheck: Recheck
    todos: list[int]
    shorter_by: int
    carried: list[Dismissal]


def settle(
    items: list[Item], decision: Decision, resolutions: list[Resolution], manuscript: Manuscript
) -> Settled:
    """Wording for an item that the writer did not approve is never used."""
    declined = {item.id for item in items} - decision.accepted
    resolved, faults = resolve(items, [r for r in resolutions if r.id not in declined], manuscript)
    if faults:
        raise _refusal("These resolutions cannot be used:", faults)
    for index, (item, proposed) in enumerate(zip(resolved, items, strict=True)):
        if item.id in decision.modified and item == proposed:
            resolved[index] = item._replace(wordings=None, note="")  # The writer turned that proposal down.
    return Settled(
        approved=[item for item in resolved if item.id in decision.accepted and not item.structural],
        rejected=[item for item in resolved if item.id not in decision.accepted and not item.structural],
        structural=[item for item in resolved if item.structural],
        modified=decision.modified,
    )


def polish(
    manuscript: Manuscript,
    report: str,
    settled: Settled,
    unaccepted: Unaccepted,
    named: frozenset[str],
    config: Config,
) -> Polished:
    """`named` are the items that the writer asked for, which may not be passed over for lack of wording."""
    unworded = [
        f"{item.id}, line {item.line}: {settled.modified.get(item.id) or item.message or item.quote}"
        for item in settled.approved
        if item.wordings is None and (item.id in named or item.group == BRACKETS)
    ]
    if unworded:
        raise _refusal("These approved items need new wording, or a new note:", unworded)
    if clashes := overlaps(settled.approved):
        heading = (
            "These approved changes overlap. Approve one of each pair, or give both the same resolution:"
        )
        raise _refusal(heading, [f"{one} and {other}" for one, other in clashes])
    text = final_text(manuscript, settled.approved)
    folder, draft = manuscript.folder, manuscript.draft.path
    name = files.new_name(folder, files.FINAL, extension=os.path.splitext(draft)[1] or ".txt")
    sources = [manuscript.copy.path] * manuscript.has_copy + [report]
    earlier = filter(None, (draft, files.latest(folder, files.FINAL) if files.parse_name(draft) else None))
    version = max(map(files.next_version, earlier))
    header = Header(files.FINAL, version, manuscript.name_of(draft), tuple(map(manuscript.name_of, sources)))
    result = manuscript.parse(with_header(text, header))
    copy_lines = Lines(with_header(text, header._replace(derived_from=())))
    carried = carried_into(result, manuscript, unaccepted, config)
    config = config._replace(dismissals=(*config.dismissals, *unaccepted.entries, *carried))
    rechecked = Recheck() if text == manuscript.clean.text else recheck(manuscript, result, config)
    return Polished(
        *files.write_pair(folder, name, header, manuscript.copy._replace(text=text)),
        rechecked,
        todo_lines(result),
        len(result.lines.starts) - len(copy_lines.starts),
        carried,
    )


def final_text(manuscript: Manuscript, approved: list[Item]) -> str:
    """The edit copy less its marks, with the approved wordings, each checked against the text it replaces."""
    wordings = {wording: item.id for item in approved for wording in item.wordings or ()}
    filled = {wording.start: wording.replacement for wording in wordings if wording.fills}
    clean = without_marks(manuscript.copy.text, manuscript.marks, filled, manuscript.format)
    stretches = []
    for wording, id in wordings.items():
        start, end = clean.from_copy(wording.start), clean.from_copy(wording.end)
        if not wording.fills and clean.text[start:end] != wording.quote:
            raise _refusal("These approved changes overlap a resolved bracket:", [id])
        if not wording.fills:
            stretches.append(Stretch(start, end, wording.replacement))
    return reworded(clean.text, stretches, manuscript.format)


def _refusal(heading: str, lines: list[str]) -> ProseError:
    listed = (f"  {' '.join(line.split())[:400]}" for line in lines)
    return ProseError("\n".join([f"Nothing was written. {heading}", *listed]))
