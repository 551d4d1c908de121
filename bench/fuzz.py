"""Fuzz one target with atheris: `python bench/fuzz.py markdown --seconds 60`.

A fault does not end the run. Each kind is printed once, with the shortest input that shows it.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["prosecheck"]):
    from fuzz_targets import TARGETS, Target
    from prosecheck.core.errors import ProseError

LONGEST = 600
SLOW_SECONDS = 1.0


def fault_of(target: Target, data: bytes) -> str:
    """The kind of error and where it was raised; empty where all is well."""
    try:
        target.run(data)
    except ProseError:
        pass
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic in a Rust library is no `Exception`.
        frames = traceback.extract_tb(error.__traceback__)
        frame = [frame for frame in frames if "site-packages" not in frame.filename][-1]
        return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {frame.line}"
    return ""


def shrink(data: bytes, still_fails: Callable[[bytes], bool]) -> bytes:
    for size in (128, 64, 32, 16, 8, 4, 3, 2, 1, 3, 2, 1):
        for start in reversed(range(0, len(data), max(1, size // 2))):
            if still_fails(shorter := data[:start] + data[start + size :]):
                data = shorter
    return data


class Campaign:
    def __init__(self, name: str, seconds: float) -> None:
        self.name, self.target, self.seconds = name, TARGETS[name], seconds
        self.words = [word.encode() if isinstance(word, str) else word for word in self.target.words]
        self.faults: dict[str, bytes] = {}
        self.slowest = (0.0, b"")
        self.executions = 0
        self.deadline = time.monotonic() + seconds

    def mutate(self, data: bytes, limit: int, seed: int) -> bytes:
        """Coverage cannot see into a regular expression or a Rust parser, so syntax is put in often."""
        random = Random(seed)
        if random.random() < 0.25:
            return bytes(atheris.Mutate(data, limit))
        for _ in range(random.randint(1, 4)):
            start = random.randint(0, len(data))
            word = b"".join(random.choices(self.words, k=random.randint(0, 3)))
            data = data[:start] + word + data[start + random.choice((0, 0, 0, 1, 4, 30)) :]
        return data[:limit]

    def run_one(self, data: bytes) -> None:
        started = time.process_time()
        if fault := fault_of(self.target, data):
            self.faults[fault] = min(self.faults.get(fault, data), data, key=len)
        self.slowest = max(self.slowest, (time.process_time() - started, data))
        self.executions += 1
        if time.monotonic() > self.deadline:
            self.finish()

    def finish(self) -> None:
        for fault, data in self.faults.items():
            print(f"{fault}\n    {self.shortest(fault, data)!r}")
        started = time.process_time()  # Timed again, since a first use also loads rules and tables.
        fault_of(self.target, self.slowest[1])
        if (seconds := time.process_time() - started) > SLOW_SECONDS:
            self.faults["slow"] = self.slowest[1]
            print(f"Took {seconds:.1f} s\n    {self.slowest[1]!r}")
        print(
            f"{self.name}: {self.executions:,} executions in {self.seconds:g} s; faults: {len(self.faults)}"
        )
        sys.stdout.flush()
        os._exit(bool(self.faults))  # libFuzzer never returns, and takes an ordinary exit for a crash.

    def shortest(self, fault: str, data: bytes) -> bytes:
        return shrink(data, lambda shorter: fault_of(self.target, shorter) == fault)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--corpus", type=Path, default=Path(tempfile.gettempdir(), "prose-fuzz"))
    options = parser.parse_args()
    campaign = Campaign(options.target, options.seconds)
    corpus = options.corpus.resolve() / options.target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(campaign.target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed.encode() if isinstance(seed, str) else seed)
    os.chdir(corpus.parent)  # For the files that a target writes, and libFuzzer's record of a hang.
    flags = [f"-max_len={LONGEST}", "-len_control=0", "-timeout=60", "-verbosity=0", f"-seed={options.seed}"]
    # Readers and detectors are imported on use, so the hook stays in place for the whole run.
    with atheris.instrument_imports(include=["prosecheck"]):
        atheris.Setup([sys.argv[0], str(corpus), *flags], campaign.run_one, custom_mutator=campaign.mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
