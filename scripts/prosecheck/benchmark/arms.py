"""Running the arms. Each reading that was paid for is saved at once, and a second run goes on from it."""

import os
from collections.abc import Callable, Sequence

from prosecheck.benchmark.claude import read_with_claude
from prosecheck.benchmark.drafts import Draft, fingerprint
from prosecheck.benchmark.record import (
    CLAUDE,
    Arm,
    ArmError,
    Reading,
    Record,
    load_record,
    record_path,
    save_record,
)
from prosecheck.core.errors import InputError
from prosecheck.core.findings import LEXICAL, LOCAL
from prosecheck.detect.scan import Scan
from prosecheck.engine.jev.outcome import UNANSWERED
from prosecheck.engine.pipeline import NO_BACKEND, Backend, examine

JEV_SECONDS = 300.0


def run_arms(
    folder: str, drafts: Sequence[Draft], send_to: Sequence[str], model: str, report: Callable[[str], None]
) -> Record:
    record = _opened(folder, drafts)
    earlier = record.arms.get(CLAUDE)
    if CLAUDE in send_to and earlier and earlier.readings and earlier.model != model:
        raise InputError(folder, "holds a run with another --claude-model; choose a new folder with --out")
    if LOCAL not in record.finished:
        for draft in drafts:  # Untimed, so that the first arm does not pay for loading the rules.
            _read_with_engine(draft, LOCAL)
    for name in dict.fromkeys((LEXICAL, LOCAL, *send_to)):
        arm = record.arms.setdefault(name, Arm())
        arm.model, arm.failure = model if name == CLAUDE else "", ""
        for draft in drafts[len(arm.readings) :]:
            if name in send_to:
                report(f"{name}: sending {draft.path} ({len(arm.readings) + 1} of {len(drafts)})")
            try:
                reading = read_with_claude(draft, model) if name == CLAUDE else _read_with_engine(draft, name)
            except ArmError as error:
                arm.failure = f"it failed on {draft.path}: {error}"
                break
            arm.readings.append(reading)
            if name in send_to:
                save_record(folder, record)
        save_record(folder, record)
    return record


def _opened(folder: str, drafts: Sequence[Draft]) -> Record:
    if not os.path.lexists(record_path(folder)):
        os.makedirs(folder, exist_ok=True)
        passages = sum(len(draft.passages) for draft in drafts)
        return Record(fingerprint(drafts), len(drafts), passages, sum(len(d.document.words) for d in drafts))
    record = load_record(folder)
    if record.fingerprint != fingerprint(drafts):
        raise InputError(
            folder, "holds a run on other text, rules or another version; choose a new folder with --out"
        )
    return record


def _read_with_engine(draft: Draft, name: str) -> Reading:
    """Overlaps are left unsettled, or an arm would lose one tell by finding another on the same words."""
    document, config = draft.document.without_analysis(), draft.config  # Or a later arm would seem quicker.
    backend = Backend(NO_BACKEND if name == LEXICAL else name, by="paragraph")
    examined = examine(Scan(document, config), rules=draft.rules, backend=backend)
    if failures := [note for note in examined.jev.notes if note.startswith(UNANSWERED)]:
        raise ArmError(failures[0].rpartition(". ")[0])  # Here, no local findings stand in for Jev's.
    passages = {
        (block, rule.id): passage
        for passage in draft.passages
        for block in passage.blocks
        for rule in passage.rules
    }
    flags = {}
    for hit in examined.hits:
        block = document.block_from(hit.start)
        fires = hit.probability is None or hit.probability >= config.threshold(config.catalog.rules[hit.rule])
        if fires and block and (passage := passages.get((block.index, hit.rule))):
            flags[draft.row_id(passage, hit.rule)] = hit.rule
    return Reading(flags, examined.seconds, examined.jev.calls, examined.jev.cost_usd)
