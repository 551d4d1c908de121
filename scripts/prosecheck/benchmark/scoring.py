"""Each arm's flags against the marks. A figure with nothing to stand on is None, never zero."""

from collections.abc import Collection
from typing import NamedTuple

from prosecheck.benchmark.record import ARMS, CLAUDE, Record

PERSON, MODEL = "person", "model"


class Tally(NamedTuple):
    """Of the marked rows: those flagged and marked yes, flagged and marked no, and yes but not flagged."""

    right: int
    wrong: int
    missed: int

    @property
    def precision(self) -> float | None:
        return _share(self.right, self.right + self.wrong)

    @property
    def recall_against_pool(self) -> float | None:
        return _share(self.right, self.right + self.missed)

    @property
    def f1(self) -> float | None:
        return _share(2 * self.right, 2 * self.right + self.wrong + self.missed)


class Scored(NamedTuple):
    overall: Tally
    by_tell: dict[str, Tally]
    flags: int
    seconds_per_document: float
    calls: int
    cost_usd: float


class Unscored(NamedTuple):
    status: str
    reason: str


class Scores(NamedTuple):
    record: Record
    marks: dict[str, bool]
    marked_by: str
    arms: dict[str, Scored | Unscored]


def score_arms(record: Record, marks: dict[str, bool], marked_by: str) -> Scores:
    return Scores(record, marks, marked_by, {name: _score(name, record, marks, marked_by) for name in ARMS})


def _score(name: str, record: Record, marks: dict[str, bool], marked_by: str) -> Scored | Unscored:
    if reason := record.why_not_run(name):
        return Unscored("not run", reason)
    if name == CLAUDE and marked_by != PERSON:
        return Unscored("not scored", "a model's marks would only show how far two models agree")
    arm, pool = record.arms[name], record.pool
    flags = arm.flags
    by_tell: dict[str, dict[str, bool]] = {}
    for row, mark in marks.items():
        by_tell.setdefault(pool[row], {})[row] = mark
    return Scored(
        _tally(flags, marks),
        {tell: _tally(flags, by_tell[tell]) for tell in sorted(by_tell)},
        len(flags),
        sum(reading.seconds for reading in arm.readings) / record.documents,
        sum(reading.calls for reading in arm.readings),
        sum(reading.cost_usd for reading in arm.readings),
    )


def _tally(flags: Collection[str], marks: dict[str, bool]) -> Tally:
    flagged = [mark for row, mark in marks.items() if row in flags]
    return Tally(sum(flagged), len(flagged) - sum(flagged), sum(marks.values()) - sum(flagged))


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
