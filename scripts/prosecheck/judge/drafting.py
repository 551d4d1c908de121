"""Filing what the Madman, the Architect and the Carpenter write."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.core.errors import InputError, ProseError
from prosecheck.document.source import Source
from prosecheck.files.paths import relative
from prosecheck.files.text import line_end_of
from prosecheck.files.transaction import finish_interrupted
from prosecheck.judge import files
from prosecheck.judge.blueprint import REQUIRED_HEADINGS, read_blueprint
from prosecheck.judge.decisions.owed_edits import check_rebuild
from prosecheck.judge.header import Header, body_start


class Standing(NamedTuple):
    """The latest file of each kind, or None. `handoff` is a bundle that no draft has taken yet."""

    material: str | None
    outline: str | None
    draft: str | None
    final: str | None
    handoff: str | None


def standing(folder: str) -> Standing:
    _settle(folder)
    kinds = (files.MATERIAL, files.OUTLINE, files.DRAFT, files.FINAL, files.HANDOFF)
    latest = Standing(*(files.latest(folder, kind) for kind in kinds))
    drafts = (os.path.join(folder, name.file) for name in files.names_in(folder, files.DRAFT))
    taken = {source for draft in drafts for source in files.header_of(draft).derived_from}
    if latest.handoff and (os.path.basename(latest.handoff) in taken or _is_passed_over(latest)):
        return latest._replace(handoff=None)
    return latest


def _is_passed_over(latest: Standing) -> bool:
    """The writer went back to the Judge, and had a later report polished."""
    report = files.parse_name(files.header_of(latest.handoff or "").parent)
    polished = map(files.parse_name, files.header_of(latest.final or "").derived_from)
    later = (name.number for name in polished if name and name.kind == files.REPORT)
    return report is not None and any(number > report.number for number in later)


def file_material(folder: str, body: Source, sources: Sequence[str] = ()) -> str:
    version = files.next_version(standing(folder).material)
    header = Header(files.MATERIAL, version, derived_from=_named_from(folder, sources))
    return files.write_new(folder, files.new_name(folder, files.MATERIAL), header, _text(body))


def file_outline(folder: str, body: Source, material: str | None = None, sources: Sequence[str] = ()) -> str:
    text = _text(body)
    blueprint = read_blueprint(text)
    if blueprint.missing:
        reason = f"lacks {', '.join(blueprint.missing)}. An outline needs these headings: "
        raise InputError(body.path, reason + ", ".join(REQUIRED_HEADINGS))
    sections = (blueprint.thesis, blueprint.audience, blueprint.structure)  # There may be no gaps.
    if empty := [name for name, section in zip(REQUIRED_HEADINGS, sections, strict=False) if not section]:
        raise InputError(body.path, f"has nothing under {', '.join(empty)}")
    latest = standing(folder)
    parent = "".join(_named_from(folder, list(filter(None, [material or latest.material]))))
    header = Header(files.OUTLINE, files.next_version(latest.outline), parent, _named_from(folder, sources))
    return files.write_new(folder, files.new_name(folder, files.OUTLINE), header, text)


def file_pair(
    folder: str,
    body: Source,
    outline: str | None = None,
    sources: Sequence[str] = (),
    waived: Sequence[str] = (),
) -> tuple[str, str]:
    """`waived` are the ids of a bundle's edits that the writer no longer wants kept."""
    latest = standing(folder)
    outline = outline or latest.outline
    if not outline:
        raise ProseError(f"there is no outline in {folder or os.curdir}; file one, or name it with --outline")
    # A rebuild may follow a final draft, and is then the round after that.
    version = max(files.next_version(latest.draft), files.next_version(latest.final))
    header = Header(files.DRAFT, version, _named_from(folder, [outline])[0], _named_from(folder, sources))
    text = _text(body)
    for source in sources:
        if files.header_of(source).type == files.HANDOFF:
            check_rebuild(source, text, {id.strip().upper() for ids in waived for id in ids.split(",")})
    return files.write_pair(folder, files.new_name(folder, files.DRAFT), header, Source(body.path, text))


def _settle(folder: str) -> None:
    if os.path.isdir(folder or os.curdir):
        finish_interrupted(folder)
    elif os.path.lexists(folder):
        raise InputError(folder, "is not a folder")


def _text(body: Source) -> str:
    text, start, newline = body.text, body_start(body.text), line_end_of(body.text)
    if not text[start:].strip():
        raise InputError(body.path, "has no text, so nothing was filed")
    return ("" if start else newline) + text + ("" if text.endswith(("\n", "\r")) else newline)


def _named_from(folder: str, paths: Sequence[str]) -> tuple[str, ...]:
    """As the front matter names files: from the piece's folder, so that it can be moved."""
    names = []
    for path in paths:
        if not os.path.isfile(path):
            raise InputError(path, "is not a file" if os.path.exists(path) else "is missing: no such file")
        names.append(relative(os.path.realpath(path), os.path.realpath(folder or os.curdir)))
    return tuple(dict.fromkeys(names))
