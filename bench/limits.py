"""Whether anything grows faster than the text. The status is 1 if something does, or passes a cap.

python bench/limits.py screen                  # every hostile text, small, in one process
python bench/limits.py megabyte                # the best-known ones, large, under caps
python bench/limits.py screen --only "run of" --formats rst --commands fix
python bench/limits.py book DATA               # a real document, and one ten times as long
"""

import argparse
import gc
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from click.testing import CliRunner

from corpus import rows
from hostile import BEST_KNOWN, LONG_STOPLIST, OPENING, TEXTS, stoplist
from prosecheck.cli.group import prose

COMMANDS = {"check": ["check", "--no-cache"], "fix": ["fix"]}
FORMATS = ("md", "txt", "rst", "adoc", "html")
STEP = 4
# Of the time per byte. Work that grows as the square gives STEP, and a busy machine up to 1.5.
WORST_GROWTH = 2.0
LEAST_SECONDS = 0.15  # Anything quicker is mostly noise.
MEMORY_CAP = 2 << 30


class Cost(NamedTuple):
    seconds: float  # Of CPU, since other work on the machine disturbs that least.
    status: int
    megabytes: float = 0


def in_this_process(arguments: list[str], cap: int) -> Cost:
    gc.collect()
    gc.disable()  # The command all but does so too.
    signal.signal(signal.SIGPROF, lambda *_: sys.exit(-signal.SIGXCPU))
    signal.setitimer(signal.ITIMER_PROF, cap)
    began = time.process_time()
    with patch("prosecheck.document.looks_english", return_value=True):  # Or no rule would see most texts.
        status = CliRunner().invoke(prose, arguments, catch_exceptions=False).exit_code
    signal.setitimer(signal.ITIMER_PROF, 0)
    return Cost(time.process_time() - began, status)


def under_caps(arguments: list[str], cap: int) -> Cost:
    def set_caps() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (cap, cap))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    # A child's peak memory starts at its parent's, so the command is started by a small go-between.
    go_between = (
        "import os, sys; _, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0); "
        "print(usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status), usage.ru_maxrss, "
        "file=sys.stderr)"
    )
    command = [sys.executable, "-Sc", go_between, str(Path(sys.executable).with_name("prose")), *arguments]
    run = subprocess.run(command, preexec_fn=set_caps, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    seconds, status, kilobytes = run.stderr.split()[-3:]
    has_broken = b"Traceback" in run.stderr or b"not enough memory" in run.stderr
    return Cost(float(seconds), -1 if has_broken else int(status), int(kilobytes) / 1024)


def hostile_cost(name: str, path: Path, size: int, run: Callable[[], Cost]) -> Cost:
    path.write_text(OPENING + TEXTS[name](size), encoding="utf-8")
    Path(".style/stoplist.txt").write_text(stoplist(size // 100) if name == LONG_STOPLIST else "")
    return run()


def report_growth(options: argparse.Namespace) -> bool:
    is_large = options.part == "megabyte"
    size, cap = options.size or (1_000_000 if is_large else 60_000), options.cap or (60 if is_large else 15)
    runner = under_caps if is_large else in_this_process
    names = [name for name in TEXTS if any(part in name for part in options.only)]
    cases = list(product(names or (BEST_KNOWN if is_large else TEXTS), options.formats, options.commands))
    faults = 0
    for number, (name, extension, command) in enumerate([cases[0], *cases]):
        path = Path(f"text.{extension}")
        run = partial(runner, [*COMMANDS[command], str(path)], cap)
        small = hostile_cost(name, path, size // STEP, run)
        if number == 0:  # This one only fills the caches.
            continue
        large = small if small.status < 0 else hostile_cost(name, path, size, run)
        growth = large.seconds / small.seconds / STEP
        is_fault = large.status < 0 or (growth > WORST_GROWTH and large.seconds > LEAST_SECONDS)
        faults += is_fault
        outcome = (
            "PAST A CAP" if large.status < 0 else "GROWS" if is_fault else "refused" * (large.status == 2)
        )
        memory = f"{large.megabytes:5.0f} MB" if is_large else ""
        figures = f"{small.seconds:6.2f} s {large.seconds:6.2f} s {memory} per byte x{growth:.2f}"
        print(f"{name:<40} {extension:<5} {command:<6}{figures}  {outcome}", flush=True)
    print(f"{faults} of {len(cases)} grew too fast or passed a cap ({size // STEP:,} and {size:,} bytes)")
    return not faults


def report_book(data: Path) -> bool:
    """The long document is cut into ten, so that both sizes are measured on the same words."""
    texts = iter(dict.fromkeys(row["text"] for row in rows(data, "tech-human") if row["format"] == "md"))
    parts = [b""]
    while sum(map(len, parts)) < 1_500_000:
        if sum(map(len, parts)) >= 150_000 * len(parts):
            parts.append(b"")
        parts[-1] += next(texts).encode() + b"\n\n"

    def least(text: bytes) -> Cost:
        Path("book.md").write_bytes(text)
        return min(under_caps([*COMMANDS["check"], "book.md"], 120) for _ in range(2))

    idle, short, long = least(OPENING.encode()), list(map(least, parts)), least(b"".join(parts))
    print(f"{sum(map(len, parts)):,} bytes, whole and in {len(parts)} parts; the better of two runs")
    ratios = []
    for unit in ("seconds", "megabytes"):
        start, whole = getattr(idle, unit), getattr(long, unit)
        part = sum(getattr(cost, unit) for cost in short) / len(short)
        ratios.append(whole / part / len(parts))
        net = (whole - start) / (part - start) / len(parts)
        print(f"{unit}: one sentence {start:.2f}, mean part {part:.2f}, whole {whole:.2f}")
        print(f"  per byte x{ratios[-1]:.2f}, or x{net:.2f} without the cost of starting")
    return max(ratios) <= 1.2 and long.status in (0, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("screen", "megabyte", "book"))
    parser.add_argument("data", nargs="?", type=lambda path: Path(path).resolve())
    parser.add_argument("--only", nargs="+", default=[], help="the texts whose names hold one of these")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=list(FORMATS))
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--size", type=int, help="of the larger text, in bytes")
    parser.add_argument("--cap", type=int, help="on one run, in seconds of CPU")
    options = parser.parse_args()
    if options.part == "book" and not options.data:
        parser.error("book needs the folder of data")
    if unknown := [part for part in options.only if not any(part in name for name in TEXTS)]:
        parser.error(f"no text's name holds {unknown[0]!r}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOME=folder, PROSE_CACHE_DIR=os.path.join(folder, "cache"))
        os.makedirs(os.path.join(folder, "work", ".style"))
        os.chdir(os.path.join(folder, "work"))
        has_held = report_book(options.data) if options.part == "book" else report_growth(options)
    sys.exit(0 if has_held else 1)


if __name__ == "__main__":
    main()
