"""Which role a piece needs next, told from the files in its folder."""

import os
from typing import NamedTuple

from prosecheck.document.source import read_source
from prosecheck.judge import files
from prosecheck.judge.drafting import Standing, standing
from prosecheck.judge.marks.manuscript import Manuscript, find_copy, find_draft
from prosecheck.judge.output.handoff import FOR_THE_ARCHITECT

MADMAN, ARCHITECT, CARPENTER, JUDGE, WRITER = "Madman", "Architect", "Carpenter", "Judge", "writer"
_MOST_OWN_PIECES = 5
_OWN_PIECE = (
    "If it is a whole piece, give the Judge this file, not its folder. "
    "Notes go to the Architect, and a new piece starts with the Madman."
)


class Step(NamedTuple):
    """`target` is the folder or the file to give that role."""

    role: str
    target: str
    reason: str


def next_steps(folder: str) -> list[Step]:
    """One for each piece: the folder's own, or else those in the folders directly inside it."""
    if steps := _steps_in(folder):
        return steps
    inner = (path for path in _listed(folder) if os.path.isdir(path) and os.access(path, os.R_OK | os.X_OK))
    steps = [step for path in inner for step in _steps_in(path)]
    if steps:
        return steps
    if 0 < len(own := files.own_pieces(folder)) <= _MOST_OWN_PIECES:
        return [Step(JUDGE, path, _OWN_PIECE) for path in own]
    reason = "No role has filed anything here. For a piece that is already written, give the Judge its file."
    return [Step(MADMAN, folder or os.curdir, reason)]


def _listed(folder: str) -> list[str]:
    names = os.listdir(folder or os.curdir) if os.path.isdir(folder or os.curdir) else []
    return [os.path.normpath(os.path.join(folder, name)) for name in sorted(names) if name[0] != "."]


def _steps_in(folder: str) -> list[Step]:
    latest = standing(folder)
    if any(latest):
        return [_step(folder or os.curdir, latest)]
    copies = (path for path in _listed(folder) if os.path.splitext(path)[0].lower().endswith(files.EDITS))
    return [_after_a_draft(original) for original in map(files.find_original, copies) if original]


def _step(folder: str, latest: Standing) -> Step:
    name = os.path.basename
    if latest.handoff:
        judged_against = files.header_of(latest.handoff).derived_from
        is_replanned = latest.outline and name(latest.outline) not in judged_against
        if f"## {FOR_THE_ARCHITECT}" in read_source(latest.handoff).text.splitlines() and not is_replanned:
            return Step(ARCHITECT, folder, f"{name(latest.handoff)} raises a matter of structure.")
        if not latest.outline:
            return Step(ARCHITECT, folder, f"{name(latest.handoff)} waits, and a rebuild needs an outline.")
        return Step(CARPENTER, folder, f"{name(latest.handoff)} waits for a rebuild.")
    draft = find_draft(folder)[0] if latest.draft or latest.final else None
    is_planned = _draws_on(latest.outline, latest.material) if latest.outline else draft
    if latest.material and not is_planned:
        return Step(ARCHITECT, folder, f"No outline draws on {name(latest.material)} yet.")
    if draft and _draws_on(draft, latest.outline):
        return _after_a_draft(draft)
    return Step(CARPENTER, folder, f"No draft follows {name(latest.outline or '')} yet.")


def _draws_on(path: str, source: str | None) -> bool:
    """False only where the lineage names an earlier file of the source's kind, and not the source."""
    wanted = files.parse_name(source or "")
    named = (name for _, header in files.lineage(path) for name in (header.parent, *header.derived_from))
    numbers = [n.number for n in map(files.parse_name, named) if n and wanted and n.kind == wanted.kind]
    return not (wanted and numbers) or max(numbers) >= wanted.number


def _after_a_draft(draft: str) -> Step:
    copy, name = find_copy(draft), files.parse_name(draft)
    manuscript = Manuscript(draft, copy, None)
    if copy and (manuscript.changes or manuscript.marks.brackets):
        return Step(JUDGE, draft, f"{os.path.basename(copy)} has the writer's marks.")
    if name and name.kind == files.FINAL:
        return Step(WRITER, copy or draft, "The piece is finished, unless it gets further marks.")
    if not copy:
        return Step(JUDGE, draft, "The draft has no copy to mark up.")
    return Step(WRITER, copy, "It has no marks yet. The Judge can also take it as it is.")
