"""Whether the Judge finds every mark, invents none and keeps the writer's text; and how long it takes."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from click.testing import CliRunner

from corpus import Row, arguments, rows
from cutting import draft_and_copy, kind_faults
from marking import faults, mark_up
from prosecheck.cli.group import prose
from prosecheck.judge.header import body_start
from prosecheck.judge.marks.added import find_marks
from prosecheck.judge.marks.clean_text import with_safe_cuts
from prosecheck.judge.marks.edits import list_changes

MEGABYTE, SENTENCE = 1 << 20, "The pump ran all night. "
HOSTILE: dict[str, Callable[[int], tuple[str, str]]] = {
    "[": lambda size: ("Text.", "[" * size),
    "[ in both": lambda size: ("[" * size, "Text " + "[" * size),
    "nested [ ]": lambda size: ("Text.", "[" * (size // 2) + "]" * (size // 2)),
    "[a b]": lambda size: ("Text.", "[a b] " * (size // 6)),
    "~~": lambda size: ("Text.", "Text " + "~~" * (size // 2)),
    "~~ and a space": lambda size: ("Text.", "Text " + "~~ " * (size // 3)),
    "~~a~~ b": lambda size: ("a b " * (size // 8), "~~a~~ b " * (size // 8)),
    "a cut before each number": lambda size: ("a 1. b\n\n" * (size // 12), "~~a~~ 1. b\n\n" * (size // 12)),
    "equal sentences": lambda size: (
        SENTENCE * (size // 21),
        (SENTENCE * 99 + "The pump ~~ran~~ hummed [did it?] all night. ") * (size // 2100),
    ),
}


def polish(draft: str, copy: str, extension: str) -> tuple[Row, str]:
    """The report, and the final draft less the front matter that the Judge adds."""
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, f"draft-1{extension}")
        Path(path).write_bytes(draft.encode())
        Path(folder, f"draft-1-human-edits{extension}").write_bytes(copy.encode())
        report = CliRunner().invoke(prose, ["judge", "report", path, "--format", "json", "--no-config"])
        applied = CliRunner().invoke(prose, ["judge", "apply", path, "--route", "polish", "--no-config"])
        if report.exit_code or applied.exit_code:
            sys.exit(f"{report.stderr}{applied.stderr}{report.exception or applied.exception}")
        final = Path(folder, f"final-draft-1{extension}").read_bytes().decode()
        return json.loads(report.stdout), final[body_start(final) :]


def faithfulness(documents: list[Row], seed: int) -> None:
    made, wrong = Counter[str](), Counter[str]()
    for row in documents:
        # The Judge reads reStructuredText and AsciiDoc only when they are saved as text.
        format, extension = ("markdown", ".md") if row["format"] == "md" else ("text", ".txt")
        draft = row["text"][body_start(row["text"]) :]
        marked = mark_up(draft, Random(f"{seed} {row['id']}"), 30, format)
        made.update(kind for kind, _, _ in marked.marks)
        for fault in faults(marked, *polish(draft, marked.copy, extension)):
            wrong[" ".join(fault.split()[:2])] += 1
            print(f"{row['id']}: {fault}")
    print(f"{len(documents)} documents, {made.total()} marks {dict(made)}; faults: {dict(wrong) or 'none'}")


def kinds(drafts: int, seed: int) -> None:
    cuts = asked = wrong = 0
    for number in range(drafts):
        draft, copy, cut = draft_and_copy(Random(f"{seed} {number}"))
        marks, clean = with_safe_cuts(copy, find_marks(draft, copy), "markdown")
        held = [copy[bracket.start : bracket.end] for bracket in marks.brackets]
        cuts, asked = cuts + copy.count("~~") // 2, asked + len(held)
        if found := kind_faults(draft, cut, clean.text, held):
            wrong += 1
            print(f"{copy!r}: {found[0]}")
    print(f"{drafts} made-up drafts, {cuts} cuts, {asked} asked about; drafts with a fault: {wrong}")


def speed(documents: list[Row]) -> None:
    draft = ""
    for row in documents:
        if row["format"] == "md" and len(draft.split()) < 20_000:
            draft += row["text"][body_start(row["text"]) :].strip() + "\n\n"
    marked = mark_up(draft, Random(0), 500)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "draft-1.md").write_bytes(draft.encode())
        Path(folder, "draft-1-human-edits.md").write_bytes(marked.copy.encode())
        print(f"{len(draft.split()):,} words, {len(marked.marks)} marks; CPU seconds, start-up included:")
        for command in (["report"], ["apply", "--route", "polish", "--accept", "recommended"]):
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            program = [sys.executable, "-c", "from prosecheck.cli import main; main()", "judge"]
            subprocess.run([*program, *command, folder, "--no-config"], check=True, capture_output=True)
            print(f"  {command[0]}: {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:.2f}")


def growth() -> None:
    print("Marks, edits and mending; CPU seconds for a quarter of a megabyte, then a whole one:")
    for name, make in HOSTILE.items():
        seconds = []
        for size in (MEGABYTE // 4, MEGABYTE):
            draft, copy = make(size)
            start = time.process_time()
            marks = find_marks(draft, copy)
            list_changes(draft, copy, marks)
            with_safe_cuts(copy, marks, "markdown")
            seconds.append(time.process_time() - start)
        print(f"  {name}: {seconds[0]:.2f}, {seconds[1]:.2f}", flush=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--part", choices=("marks", "kinds", "speed", "growth"), help="by default, all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth document")
    options = parser.parse_args()
    documents = rows(options.data, "tech-human")
    if options.part in (None, "marks"):
        faithfulness(documents[:: options.every], options.seed)
    if options.part in (None, "kinds"):
        kinds(5000 // options.every, options.seed)
    if options.part in (None, "speed"):
        speed(documents)
    if options.part in (None, "growth"):
        growth()


if __name__ == "__main__":
    main()
