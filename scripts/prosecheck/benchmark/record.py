"""run.json: what each arm flagged. It is kept apart from the sheet, which must not show that."""

import json
import os
from dataclasses import asdict, dataclass, field

from prosecheck.core.errors import InputError
from prosecheck.core.findings import JEV, LEXICAL, LOCAL
from prosecheck.document.source import decode
from prosecheck.files.atomic import write_atomic

CLAUDE = "claude"
ARMS = (LEXICAL, LOCAL, JEV, CLAUDE)
SCHEMA = 1


class ArmError(Exception):
    """An arm could not judge a document."""


@dataclass
class Reading:
    """One arm on one document. `flags` gives the tell for each row's id."""

    flags: dict[str, str]
    seconds: float
    calls: int = 0
    cost_usd: float = 0.0


@dataclass
class Arm:
    readings: list[Reading] = field(default_factory=list)
    model: str = ""  # As the user named it.
    failure: str = ""

    @property
    def flags(self) -> dict[str, str]:
        return {row: tell for reading in self.readings for row, tell in reading.flags.items()}


@dataclass
class Record:
    fingerprint: str
    documents: int
    passages: int
    words: int
    arms: dict[str, Arm] = field(default_factory=dict)

    @property
    def finished(self) -> dict[str, Arm]:
        """Only an arm that read every document can be set beside the others."""
        return {name: arm for name, arm in self.arms.items() if len(arm.readings) == self.documents}

    @property
    def pool(self) -> dict[str, str]:
        return {row: tell for arm in self.finished.values() for row, tell in arm.flags.items()}

    def why_not_run(self, name: str) -> str:
        if name not in self.arms:
            return f"it takes --send-to {name}" if name in (JEV, CLAUDE) else "it was interrupted"
        return "" if name in self.finished else self.arms[name].failure or "it was interrupted"


def record_path(folder: str) -> str:
    return os.path.join(folder, "run.json")


def save_record(folder: str, record: Record) -> None:
    write_atomic(record_path(folder), json.dumps({"schema": SCHEMA} | asdict(record), indent=1).encode())


def load_record(folder: str) -> Record:
    path = record_path(folder)
    if not os.path.isfile(path):
        raise InputError(folder, "holds no run.json; `prose benchmark run` writes one")
    with open(path, "rb") as stream:
        text = decode(path, stream.read()).text
    try:
        data = json.loads(text)
        if data["schema"] != SCHEMA:
            raise InputError(path, "was written by another version of prose")
        arms = {
            name: Arm(
                [
                    Reading(
                        {row: str(tell) for row, tell in item["flags"].items()},
                        float(item["seconds"]),
                        int(item["calls"]),
                        float(item["cost_usd"]),
                    )
                    for item in arm["readings"]
                ],
                str(arm["model"]),
                str(arm["failure"]),
            )
            for name, arm in data["arms"].items()
        }
        documents, passages, words = (int(data[name]) for name in ("documents", "passages", "words"))
        if documents < 1:
            raise ValueError(documents)
        return Record(data["fingerprint"], documents, passages, words, arms)
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise InputError(path, "is damaged, or is not the record of a benchmark") from None
