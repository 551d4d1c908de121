"""A rewrite in progress: a draft in a scratch folder, which reaches the writer only as a new file."""

import itertools
import json
import os
import re
from typing import NamedTuple

from prosecheck.config import ConfigLoader
from prosecheck.config.dismissals import Dismissals
from prosecheck.config.model import Config
from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.findings import LOW, VOICE
from prosecheck.core.results import FAIL, Report
from prosecheck.core.safe_text import counted
from prosecheck.document import parse, why_not_judged
from prosecheck.document.anchors import checksum
from prosecheck.document.source import Source, read_source
from prosecheck.engine.check import check_document
from prosecheck.engine.decisions import carried_over
from prosecheck.files.atomic import write_atomic
from prosecheck.files.text import line_end_of
from prosecheck.rewrite.record import damaged, read_record
from prosecheck.rewrite.verify import Difference, compare_closely
from prosecheck.rewrite.verify.passages import Passage
from prosecheck.voice import listing

ROUNDS = 3
_RECORD, _VERSION = "rewrite.json", 1


class Rewrite(NamedTuple):
    folder: str
    original: str
    voice: str | None
    rounds: int = 0

    @property
    def draft(self) -> str:
        return os.path.join(self.folder, "draft" + os.path.splitext(self.original)[1])

    @property
    def shown(self) -> str:
        """The original's path as a patch names it."""
        return self.original.removeprefix(os.path.join(os.getcwd(), ""))

    def record(self) -> None:
        entry = {"version": _VERSION, "original": self.original, "voice": self.voice, "rounds": self.rounds}
        write_atomic(os.path.join(self.folder, _RECORD), json.dumps(entry).encode())


def begin(folder: str, path: str, voice: str | None) -> tuple[Rewrite, Report, Config]:
    """The draft is UTF-8 with LF, which is all that a model's tools edit safely."""
    original, config = read_source(path).editable(), ConfigLoader().for_path(path)
    document = parse(original.text, ConfigLoader().format_of(path), path)
    if reason := why_not_judged(document):
        raise InputError(path, f"cannot be rewritten safely. {reason}")
    if voice:
        listing.require(voice, config)
    report = check_document(path, document, config, voice=voice)
    if os.path.lexists(os.path.join(folder, _RECORD)):
        raise InputError(folder, "holds a rewrite already; each text needs a new scratch folder")
    rewrite = Rewrite(folder, os.path.abspath(original.path), voice)
    write_atomic(rewrite.draft, _with_line_ends(original.text, "\n").encode(), replace=False)
    rewrite.record()
    return rewrite, report, config


def resume(folder: str) -> Rewrite:
    match read_record(folder, _RECORD, "rewrite"):
        case {"version": 1, "original": str(original), "voice": str() | None as voice, "rounds": int(rounds)}:
            return Rewrite(folder, original, voice, rounds)
    raise damaged(folder, _RECORD)


def _like_original(text: str, original: Source) -> str:
    """With the original's line ends, so that a diff shows only the words that changed."""
    closing = "\n" * original.text.endswith(("\n", "\r"))
    text = text if text.endswith(("\n", "\r")) else text + closing
    return _with_line_ends(text, line_end_of(original.text))


def save_copy(text: str, original: Source) -> str:
    """Under the first free name beside the original, in its encoding if that can hold the text."""
    try:
        data = original.encode(text)
    except InputError:
        data = text.encode()
    stem, extension = os.path.splitext(original.path)
    stem = re.sub(r"\.rewrite(?:-\d+)?$", "", stem)
    marks = itertools.chain(["rewrite"], (f"rewrite-{number}" for number in itertools.count(2)))
    names = (f"{stem}.{mark}{extension or '.txt'}" for mark in marks)
    path = next(name for name in names if not os.path.lexists(name))
    write_atomic(path, data, replace=False)
    return path


def _with_line_ends(text: str, ending: str) -> str:
    return re.sub(r"\r\n?|\n", ending, text)


class Review(NamedTuple):
    original: Source
    text: str
    config: Config
    differences: list[Difference]
    passages: list[Passage]
    before: Report
    after: Report


def review(job: Rewrite) -> Review:
    """The draft is checked under the settings of the place where the original lies.

    What the writer dismissed stays dismissed where the words outlast a change to their sentence.
    """
    original, config = read_source(job.original), ConfigLoader().for_path(job.original)
    text = _like_original(read_source(job.draft).text, original)
    old = parse(original.text, ConfigLoader().format_of(job.original), job.original)
    new = parse(text, old.format, job.draft)
    if reason := why_not_judged(new):
        raise InputError(job.draft, f"is no rewrite of the original. {reason}")
    before = check_document(job.shown, old, config, voice=job.voice)
    sentences = {"", *(checksum(sentence.text) for block in new.blocks for sentence in block.sentences)}
    lasting = [entry for entry in config.dismissals if entry.sentence in sentences]
    config = config._replace(dismissals=(*lasting, *carried_over(list(config.dismissals), old, new)))
    after = check_document(job.shown, new, config, voice=job.voice)
    return Review(original, text, config, *compare_closely(old, new), before, after)


def save(result: Review) -> str:
    """The copy takes the dismissals along, so that a check gives it the same score. Returns what to say."""
    path = save_copy(result.text, result.original)
    try:
        Dismissals(path).add(path, result.config.dismissals)
    except ProseError as error:  # The copy is written, and it stands.
        return f"Saved {path}\nThe findings that you dismissed will come back there, since {error}"
    return f"Saved {path}"


def scores(result: Review) -> str:
    before, after = result.before, result.after
    return (
        f"Score {before.score} ({before.verdict}) before, {after.score} ({after.verdict}) after, "
        f"with {counted(len(after.findings), 'finding')} left."
    )


def next_step(job: Rewrite, result: Review) -> str:
    after = result.after
    if result.differences:
        work = "put back what was lost and take out what was invented"
    elif after.verdict == FAIL or (after.score or 0) < (result.before.score or 0):
        work = "mend the findings that cost the most"
    elif any(f.severity != LOW or (job.voice and f.category == VOICE) for f in after.findings):
        return (
            "save, unless a finding above is right and you can mend it." if job.rounds < ROUNDS else "save."
        )
    else:
        return "save."
    return f"{work}, then {'review again' if job.rounds < ROUNDS else 'save, since no round is left'}."


def next_round(folder: str) -> tuple[Rewrite, Review]:
    job = resume(folder)
    if job.rounds >= ROUNDS:
        raise ProseError(f"all {ROUNDS} rounds are used, so go on to save")
    result, job = review(job), job._replace(rounds=job.rounds + 1)
    job.record()
    return job, result
