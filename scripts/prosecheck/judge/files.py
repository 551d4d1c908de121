"""The workflow's files: their names, counters and lineage.

A role that writes a draft does it so:

    number = next_number(folder, DRAFT)
    header = Header(DRAFT, next_version(previous), parent="outline-1.md")
    write_pair(folder, new_name(folder, DRAFT, number), header, Source(path, text))
"""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.document.source import Source, read_source
from prosecheck.files.transaction import write_together
from prosecheck.judge.header import Header, read_header, with_header

MATERIAL, OUTLINE, DRAFT, FINAL = "raw-material", "outline", "draft", "final-draft"
REPORT, HANDOFF = "judge-report", "judge-handoff"
EDITS = "-human-edits"  # Ends the name and the type of a writer's copy.

_NAME = re.compile(
    rf"({MATERIAL}|{OUTLINE}|{DRAFT}|{FINAL}|{REPORT}|{HANDOFF})(?:-([0-9]{{1,9}}))?({EDITS})?\.\w+",
    re.IGNORECASE,
)
_PROSE = re.compile(r"[^.].*\.(?:md|markdown|txt)", re.IGNORECASE)
_NO_PIECE = re.compile(
    r"(?:readme|licen[cs]e|changelog|contributing|code_of_conduct|security|claude|agents|requirements)\b",
    re.IGNORECASE,
)


class Name(NamedTuple):
    """What a file's name says. A name with no number counts as the first."""

    file: str
    kind: str
    number: int
    width: int
    is_copy: bool


def parse_name(path: str) -> Name | None:
    match = _NAME.fullmatch(os.path.basename(path))
    if not match:
        return None
    digits = match[2] or "1"
    width = len(digits) if digits.startswith("0") else 1
    return Name(match[0], match[1].lower(), int(digits), width, bool(match[3]))


def names_in(folder: str, kind: str, *, copies: bool = False) -> list[Name]:
    """The files of one kind, lowest number first."""
    files = os.listdir(folder or os.curdir) if os.path.isdir(folder or os.curdir) else []
    names = (name for name in map(parse_name, files) if name and name.kind == kind)
    return sorted((n for n in names if copies or not n.is_copy), key=lambda name: (name.number, name.file))


def own_pieces(folder: str) -> list[str]:
    """The paths of the texts that no role filed, less those that any repository has."""
    files = sorted(os.listdir(folder or os.curdir)) if os.path.isdir(folder or os.curdir) else []
    own = (f for f in files if _PROSE.fullmatch(f) and not _NO_PIECE.match(f) and not parse_name(f))
    return list(filter(os.path.isfile, (os.path.normpath(os.path.join(folder, file)) for file in own)))


def latest(folder: str, kind: str) -> str | None:
    """The path of the file with the highest number."""
    names = names_in(folder, kind)
    return os.path.join(folder, names[-1].file) if names else None


def next_number(folder: str, kind: str) -> int:
    """A writer's copy holds its number even when its original is gone."""
    return max((name.number for name in names_in(folder, kind, copies=True)), default=0) + 1


def new_name(folder: str, kind: str, number: int | None = None, extension: str = ".md") -> str:
    """The next free name, or that of `number`, padded as the folder's other files are."""
    number = next_number(folder, kind) if number is None else number
    if kind == MATERIAL and number == 1:
        return kind + extension
    kin = names_in(folder, kind) or names_in(folder, DRAFT)
    return f"{kind}-{number:0{max((name.width for name in kin), default=1)}d}{extension}"


def copy_name(path: str) -> str:
    stem, extension = os.path.splitext(path)
    return stem + EDITS + extension


def header_of(path: str) -> Header:
    """An empty header for a file that is missing or unreadable, since lineage is only a help."""
    try:
        return read_header(read_source(path).text) if os.path.isfile(path) else Header()
    except InputError:
        return Header()


def version_of(path: str) -> int:
    name = parse_name(path)
    return header_of(path).version or (name.number if name else 1)


def next_version(previous: str | None) -> int:
    """The version of the file that follows `previous` in its lineage."""
    return version_of(previous) + 1 if previous else 1


def lineage(path: str) -> Iterator[tuple[str, Header]]:
    """The file, its parent, and so on back, for as long as they exist."""
    seen: set[str] = set()
    while os.path.isfile(path) and os.path.realpath(path) not in seen:
        seen.add(os.path.realpath(path))
        header = header_of(path)
        yield path, header
        if not header.parent:
            return
        path = os.path.normpath(os.path.join(os.path.dirname(path), header.parent))


def find_blueprint(draft: str) -> str | None:
    """The outline in the draft's lineage. A workflow draft whose lineage breaks off takes the latest."""
    for path, header in lineage(draft):
        name = parse_name(path)
        if header.type == OUTLINE or (name and name.kind == OUTLINE):
            return path
        if not name and not header.type:
            return None
    return latest(os.path.dirname(draft), OUTLINE)


def find_original(path: str) -> str | None:
    """The draft that a writer's copy was made from, or None where `path` is no such copy."""
    stem, extension = os.path.splitext(path)
    by_name = stem[: -len(EDITS)] + extension if stem.lower().endswith(EDITS) else None
    if by_name and os.path.isfile(by_name):
        return by_name
    header = header_of(path)
    if header.type.endswith(EDITS) and header.parent:
        return os.path.join(os.path.dirname(path), header.parent)
    return by_name


def find_copies(draft: str) -> list[str]:
    """The writer's copies of a draft: the one with its name, and those whose front matter names it."""
    folder, file = os.path.split(draft)
    own, found = parse_name(file), list[str]()
    for other in sorted(os.listdir(folder or os.curdir)):
        path, name = os.path.join(folder, other), parse_name(other)
        if other == file or other.startswith(".") or os.path.splitext(other)[1] != os.path.splitext(file)[1]:
            continue
        is_twin = own and name and name.is_copy and (name.kind, name.number) == (own.kind, own.number)
        if is_twin or other.lower() == copy_name(file).lower():
            found.insert(0, path)
        elif not name and (header := header_of(path)).type.endswith(EDITS) and header.parent == file:
            found.append(path)
    return found


def write_new(folder: str, name: str, header: Header, text: str) -> str:
    """One new file in UTF-8, and its path. A file that exists is never replaced."""
    write_together(folder, {name: with_header(text, header).encode("utf-8", "replace")})
    return os.path.join(folder, name)


def write_pair(folder: str, name: str, header: Header, source: Source) -> tuple[str, str]:
    """An original and the writer's copy of it, both or neither, in the source's encoding."""
    copy_header = Header(header.type + EDITS, header.version, parent=name)
    texts = {name: with_header(source.text, header), copy_name(name): with_header(source.text, copy_header)}
    write_together(folder, {file: source.encode(text) for file, text in texts.items()})
    return os.path.join(folder, name), os.path.join(folder, copy_name(name))
