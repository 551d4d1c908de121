"""A draft, the writer's copy of it and its blueprint: what one round of judging reads."""

import hashlib
import os
import re
from functools import cached_property

from prosecheck.config import ConfigLoader
from prosecheck.core.errors import InputError
from prosecheck.document import parse
from prosecheck.document.model import Document
from prosecheck.document.source import Source, read_source
from prosecheck.files.paths import relative
from prosecheck.files.text import Lines
from prosecheck.judge import files
from prosecheck.judge.blueprint import Blueprint, read_blueprint
from prosecheck.judge.header import body_start, read_header
from prosecheck.judge.marks.added import Bracket, Marks, find_marks
from prosecheck.judge.marks.clean_text import with_safe_cuts, without_marks
from prosecheck.judge.marks.edits import Change, list_changes
from prosecheck.judge.marks.stretches import Clean
from prosecheck.judge.marks.syntax import Pair

_LIKE_A_MARK = re.compile(r"(?<!~)~~(?!~)|(?<![\]\[\\])\[[^\W\d_]{2}[^\[\]]{0,300}\](?![(\[])")
_FORMATS = ("markdown", "text")


def find_draft(path: str) -> tuple[str, str | None]:
    """The draft that a path means, and the writer's copy where the path names that."""
    if os.path.isdir(path):
        found = _latest_drafts(path) or _drafts_one_down(path)
        if not found:
            example = "".join(f", such as {own}" for own in files.own_pieces(path)[:1])
            raise InputError(
                path, f"holds no draft-N.md or final-draft-N.md. Name the file to judge{example}"
            )
        return os.path.normpath(max(found, key=lambda p: (files.version_of(p), os.path.getmtime(p)))), None
    original = files.find_original(path) if os.path.isfile(path) else None
    if original and not os.path.isfile(original):
        raise InputError(original, f"is missing, and the marks in {path} are found by comparing the two")
    return (original, path) if original else (path, None)


def _latest_drafts(folder: str) -> list[str]:
    return list(filter(None, (files.latest(folder, files.DRAFT), files.latest(folder, files.FINAL))))


def _drafts_one_down(folder: str) -> list[str]:
    """The Madman gives each piece a folder, and the writer calls the Judge from the one above."""
    inner = (os.path.join(folder, name) for name in sorted(os.listdir(folder)) if not name.startswith("."))
    pieces = [os.path.normpath(path) for path in inner if os.access(path, os.R_OK) and _latest_drafts(path)]
    if len(pieces) > 1:
        raise InputError(folder, f"holds several pieces ({', '.join(pieces)}). Name the one to judge")
    return _latest_drafts(pieces[0]) if pieces else []


def todo_lines(document: Document) -> list[int]:
    """Where the Carpenter's questions for the writer still stand."""
    asking = (sentence for sentence in document.own_sentences if "TODO:" in sentence.text)
    return sorted({document.lines.line_of(sentence.locate().start) for sentence in asking})


def find_copy(draft: str) -> str | None:
    copies = files.find_copies(draft) if os.path.isfile(draft) else []
    if len(copies) > 1:
        raise InputError(draft, f"has several edit copies ({', '.join(copies)}). Choose one with --edits")
    return copies[0] if copies else None


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


class Manuscript:
    """With no edit copy, the draft stands for it."""

    def __init__(self, draft: str, copy: str | None, blueprint: str | None) -> None:
        self.folder = os.path.dirname(draft)
        self.draft = read_source(draft).editable()
        self.format = ConfigLoader().format_of(draft)
        if self.format not in _FORMATS:
            raise InputError(draft, "is neither Markdown nor plain text, and the Judge writes only those")
        if (kind := read_header(self.draft.text).type) in (files.REPORT, files.HANDOFF):
            raise InputError(draft, f"is a {kind}, not a draft")
        self.has_copy = copy is not None
        self.copy = read_source(copy).editable() if copy else self.draft
        if not self.copy.text.strip() and self.draft.text.strip():
            raise InputError(
                self.copy.path, "is empty, as a failed save can leave it. Restore it, or delete it"
            )
        self.outline = read_source(blueprint) if blueprint else None
        self._unasked: list[int] = []

    @property
    def sources(self) -> dict[str, Source]:
        found = {
            "draft": self.draft,
            "edits": self.copy if self.has_copy else None,
            "blueprint": self.outline,
        }
        return {role: source for role, source in found.items() if source}

    def name_of(self, path: str) -> str:
        """As the files in the draft's folder refer to it."""
        return relative(path, self.folder or os.curdir)

    @cached_property
    def blueprint(self) -> Blueprint | None:
        return read_blueprint(self.outline.text) if self.outline else None

    @cached_property
    def _reading(self) -> tuple[Marks, Clean]:
        marks = find_marks(self.draft.text, self.copy.text, self.format)
        return with_safe_cuts(self.copy.text, marks, self.format)

    @property
    def marks(self) -> Marks:
        return self._reading[0]

    def keep_to(self, reported: list[Pair]) -> None:
        """Read the marks as far as an older release's report agrees. Where the two differ, the text stays."""
        own = {Pair(bracket.start, bracket.end): bracket for bracket in self.marks.brackets}
        marks = self.marks._replace(brackets=[own.pop(pair, Bracket.in_doubt(pair)) for pair in reported])
        self._unasked = [pair.start for pair in own]
        self._reading = marks, without_marks(self.copy.text, marks, format=self.format)

    @cached_property
    def changes(self) -> list[Change]:
        return list_changes(self.draft.text, self.copy.text, self.marks)

    @property
    def clean(self) -> Clean:
        return self._reading[1]

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.copy.text)

    @cached_property
    def document(self) -> Document:
        return self.parse(self.clean.text)

    def parse(self, text: str) -> Document:
        if self.format == "text":  # Its reader knows no front matter.
            body = body_start(text)
            text = re.sub(r"[^\r\n]", " ", text[:body]) + text[body:]
        return parse(text, self.format, self.copy.path)

    def line_in_copy(self, clean_line: int) -> int:
        starts = self.document.lines.starts
        start = starts[min(clean_line, len(starts)) - 1]
        return self.lines.line_of(self.clean.to_copy(start, start).start)

    def line_in_clean(self, copy_line: int) -> int:
        start = self.lines.starts[min(copy_line, len(self.lines.starts)) - 1]
        return self.document.lines.line_of(self.clean.from_copy(start))

    @cached_property
    def unclosed_places(self) -> dict[int, int]:
        """By line, the first mark there that has no partner."""
        return dict(sorted({self.lines.line_of(p): p for p in reversed(self.marks.unclosed)}.items()))

    @cached_property
    def unclosed(self) -> list[str]:
        signs = {
            line: self.copy.text[place].replace("~", "~~") for line, place in self.unclosed_places.items()
        }
        return [
            f"Line {line} has an unclosed mark: its {sign} has no partner, and stays as typed."
            for line, sign in signs.items()
        ]

    @cached_property
    def lookalikes(self) -> list[str]:
        """A sentence for each new thing that resembles a mark, in case the writer meant it as one."""
        unasked = sorted(set(map(self.lines.line_of, self._unasked)))
        said = [
            f"Line {line} may hold a mark that the report did not ask about, so it stays." for line in unasked
        ]
        doubtful = (
            self.lines.line_of(bracket.start) for bracket in self.marks.brackets if bracket.is_in_doubt
        )
        told = {*self.unclosed_places, *unasked, *doubtful}
        for change in self.changes:
            line = self.lines.line_of(change.start)
            signs = (len(_LIKE_A_MARK.findall(text)) for text in (change.before, change.after))
            if next(signs) < next(signs) and told.isdisjoint(
                range(line, line + change.after.count("\n") + 1)
            ):
                said.append(
                    f"Line {line} has new brackets or tildes that read as code or notation, so they stay."
                )
        return said
