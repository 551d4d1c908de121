"""prose beside its peers, as ratios of wall time in one run.

python bench/speed.py DATA --peers DIR    # DIR holds bluepencil, sg, proselint and dslop: a venv's bin

`prose` is taken from beside this Python, so install a wheel first: an editable install may lack bytecode.
"Empty cache" means no kept results. The compiled rules, which the first run ever builds, are in place.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from corpus import arguments, rows

PEERS = {
    "bluepencil": ["bluepencil", "check", "-f", "json"],
    "slop-guard": ["sg", "-j"],
    "proselint": ["proselint", "check"],
    "dslop": ["dslop"],
}
PROSE = [str(Path(sys.executable).with_name("prose")), "check", "--format", "json"]
LONG_BYTES = 1_500_000


def run(command: list[str]) -> tuple[float, int]:
    """Wall seconds, and the peak resident memory in bytes."""
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if command[0] == PROSE[0] and process.returncode not in (0, 1):
        sys.exit(f"prose ended with status {process.returncode}")
    return time.perf_counter() - began, usage.ru_maxrss * 1024


def race(title: str, entrants: dict[str, Callable[[], float]], rounds: int) -> None:
    """The best of several rounds, taken in turn so that a busy moment favors nobody."""
    times: dict[str, list[float]] = {name: [] for name in entrants}
    for _ in range(rounds):
        for name, entrant in entrants.items():
            times[name].append(entrant())
    print(f"\n{title}")
    for name, own in times.items():
        ratios = (f"{min(own) / min(times[peer]):6.2f} of {peer}" for peer in ("bluepencil", "dslop"))
        print(f"  {name:<22}{min(own):7.3f} s", *ratios)


def compare(title: str, files: list[str], peers: Path, cache: Path, rounds: int) -> None:
    def afresh(*options: str) -> float:
        shutil.rmtree(cache / "results", ignore_errors=True)
        return run([*PROSE, *options, *files])[0]

    def peer(command: list[str]) -> Callable[[], float]:
        return lambda: run([str(peers / command[0]), *command[1:], *files])[0]

    ours = {"prose, one core": lambda: afresh("--jobs", "1")} if len(files) > 1 else {}
    ours |= {"prose, empty cache": afresh, "prose, unchanged": lambda: run([*PROSE, *files])[0]}
    race(title, ours | {name: peer(command) for name, command in PEERS.items()}, rounds)


def scaling(texts: list[str], folder: Path) -> None:
    costs = []
    for size in (LONG_BYTES // 10, LONG_BYTES):
        path = folder / f"long-{size}.md"
        path.write_text("\n\n".join(texts)[:size], encoding="utf-8")
        seconds, memory = min(run([*PROSE, "--no-cache", str(path)]) for _ in range(2))
        costs.append((seconds / size, memory / size))
        print(f"  {size:>9,} bytes {seconds:6.2f} s {memory / 1e6:5.0f} MB")
    time_ratio, memory_ratio = (long / short for short, long in zip(*costs, strict=True))
    print(f"  per byte: {time_ratio:.2f} of the time, {memory_ratio:.2f} of the memory")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--peers", type=Path, required=True)
    options = parser.parse_args()
    texts = [row["text"] for row in rows(options.data, "tech-human") if row["format"] == "md"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cache = folder / "cache"
        os.environ["PROSE_CACHE_DIR"] = str(cache)
        files = [str(folder / f"{number}.md") for number in range(len(texts))]
        for path, text in zip(files, texts, strict=True):
            Path(path).write_text(text, encoding="utf-8")
        short = min(files, key=lambda path: abs(len(Path(path).read_text("utf-8").split()) - 400))
        print(f"{os.cpu_count()} cores. The first run ever: {run([*PROSE, short])[0]:.2f} s")
        compare("400 words", [short], options.peers, cache, rounds=15)
        megabytes = sum(map(os.path.getsize, files)) / 1e6
        compare(f"{len(files)} documents, {megabytes:.1f} MB", files, options.peers, cache, rounds=2)
        print("\nOne long document")
        scaling(texts, folder)


if __name__ == "__main__":
    main()
