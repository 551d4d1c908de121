"""The bundle for a rebuild. It holds the writer's words in full, since the Carpenter must keep them."""

import os
import re

from prosecheck.core.safe_text import fenced, markdown_text
from prosecheck.judge import files
from prosecheck.judge.decisions.items import BRACKETS, Item
from prosecheck.judge.decisions.owed_edits import promise_line
from prosecheck.judge.decisions.record import FORMAT
from prosecheck.judge.header import Header, body_start
from prosecheck.judge.marks.edits import ADDED, CHANGED, MOVED
from prosecheck.judge.marks.manuscript import Manuscript
from prosecheck.judge.output.routes import Settled

FOR_THE_ARCHITECT = "For the Architect first"


def write_handoff(manuscript: Manuscript, report: str, settled: Settled) -> str:
    names = {role: manuscript.name_of(source.path) for role, source in manuscript.sources.items()}
    wanted = [item for item in settled.approved if item.group == BRACKETS]
    findings = [item for item in settled.approved if item.group != BRACKETS]
    rejected = [item._replace(wordings=None, note="") for item in settled.rejected if item.group == BRACKETS]
    text = manuscript.clean.text
    sections = {
        FOR_THE_ARCHITECT: [_item(item, settled) for item in settled.structural],
        "The writer's edits, to keep as typed": _edits(manuscript),
        "Approved brackets": [_item(item, settled) for item in wanted],
        "Approved findings": [_item(item, settled) for item in findings],
        "Rejected brackets, to leave alone": [_item(item, settled) for item in rejected],
        "Unclosed marks, to ask the writer about": list(map(markdown_text, manuscript.unclosed)),
        "The writer's text, with the marks taken out": [_fenced(text[body_start(text) :].strip("\r\n"))],
    }
    blocks = [
        f"# Bundle for a rebuild of {markdown_text(names['draft'])}",
        "\n".join(f"- {role.capitalize()}: {markdown_text(name)}" for role, name in names.items()),
        f"Lines are those of {markdown_text(manuscript.name_of(manuscript.copy.path))}, "
        "which shows where each bracket stands.",
        *(f"## {title}\n\n" + "\n\n".join(parts) for title, parts in sections.items() if parts),
        promise_line(manuscript, settled.approved),
    ]
    version = files.next_number(manuscript.folder, files.HANDOFF)
    header = Header(files.HANDOFF, version, os.path.basename(report), tuple(names.values()), FORMAT)
    name = files.new_name(manuscript.folder, files.HANDOFF)
    return files.write_new(manuscript.folder, name, header, "\n" + "\n\n".join(blocks) + "\n")


def _fenced(text: str) -> str:
    return fenced(re.sub(r"\r\n?", "\n", text))


def _edits(manuscript: Manuscript) -> list[str]:
    parts = []
    for number, change in enumerate(manuscript.changes, 1):
        parts.append(f"**E{number}** line {manuscript.lines.line_of(change.start)}, {change.kind}:")
        parts.append(_fenced(change.after if change.kind in (ADDED, MOVED) else change.before))
        if change.kind == CHANGED:
            parts += ["to:", _fenced(change.after)]
    return parts


def _item(item: Item, settled: Settled) -> str:
    about = ", ".join(filter(None, (f"line {item.line}" * bool(item.line), item.rule or item.source)))
    said = markdown_text(f"{about}: {item.message} {item.note}")
    parts = [f"**{item.id}** {said}", item.quote and _fenced(item.quote)]
    if item.id in settled.modified:
        parts += ["The writer's instruction:", _fenced(settled.modified[item.id])]
    for wording in item.wordings or ():
        if not wording.quote:
            parts += ["Add the paragraph:", _fenced(wording.replacement.strip())]
            continue
        parts += ["Replace:" if wording.replacement else "Cut:", _fenced(wording.quote)]
        parts += ["with:", _fenced(wording.replacement)] if wording.replacement else []
    return "\n\n".join(filter(None, parts))
