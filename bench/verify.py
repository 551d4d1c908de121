"""How often `prose verify` passes a faithful rewrite and catches a broken fact, and how its time grows."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time

import yaml

from corpus import FORMATS, ROOT, Row, is_held_out, rows
from prosecheck.document import parse
from prosecheck.rewrite.verify import Difference, compare
from verify_damage import DAMAGE, reword

SETS = ("tech-human", "tech-model", "assistant", "paired", "students", "fiction-2025")


def documents(pools: list[list[Row]], count: int) -> Iterator[Row]:
    for pool in pools:
        usable = [row for row in pool if row["format"] in FORMATS and 500 < len(row["text"]) < 12_000]
        yield from Random(0).sample(usable, min(count, len(usable)))


def honest(part: str, show: bool) -> None:
    pairs = yaml.safe_load((ROOT / "bench" / "honest-rewrites.yaml").read_text(encoding="utf-8"))[part]
    alarms = [found for pair in pairs if (found := compare(parse(pair["before"]), parse(pair["after"])))]
    print(f"written rewrites passed: {len(pairs) - len(alarms)} of {len(pairs)}")
    for found in alarms if show else ():
        print("   ", [(d.change, d.kind, d.quote, d.context) for d in found])


def damaged(sample: list[Row], show: bool) -> None:
    """Each fault goes into a reworded copy, and counts as caught only if that copy passed without it."""
    tried: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    passed = 0
    for row in sample:
        chance, format = Random(row["id"]), FORMATS[row["format"]]
        original = parse(row["text"], format)
        faithful = parse(reword(original, chance), format)
        if alarms := compare(original, faithful):
            if show:
                print(
                    "   alarm", row["id"], [(d.change, d.kind, d.quote[:80], d.context) for d in alarms[:3]]
                )
            continue
        passed += 1
        for name, change in DAMAGE.items():
            if text := change(faithful, chance):
                tried[name] += 1
                if compare(original, parse(text, format)):
                    caught[name] += 1
                elif show:
                    place = next(
                        (n for n, (a, b) in enumerate(zip(text, faithful.source, strict=False)) if a != b),
                        len(text),
                    )
                    print(f"   missed, {name}: {faithful.source[max(0, place - 50) : place + 70]!r}")
    print(f"reworded documents passed: {passed} of {len(sample)}")
    _print_caught(caught, tried)


def _between(before: Path, after: Path) -> list[Difference]:
    return compare(*(parse(path.read_text(encoding="utf-8")) for path in (before, after)))


def written(folder: Path, show: bool) -> None:
    """A fault counts as caught only if it brings a difference that the honest rewrite does not."""
    tried: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    originals, alarms = sorted(folder.glob("*.before.md")), []
    if not originals:
        sys.exit(f"{folder} holds no NAME.before.md.")
    for original in originals:
        name = original.name.removesuffix(".before.md")
        if not (rewrite := folder / f"{name}.honest.md").is_file():
            sys.exit(f"{rewrite} is missing.")
        found = _between(original, rewrite)
        alarms.append(len(found))
        for one in found if show else ():
            print(f"   alarm, {name}: {one.change} {one.kind} {one.quote!r} {one.context}")
        known = {(one.change, one.kind, one.quote) for one in found}
        for fault in sorted(path for path in folder.iterdir() if path.name.startswith(f"{name}.fault-")):
            kind = re.sub(r"-?\d*\.md$", "", fault.name.removeprefix(f"{name}.fault-")) or "fault"
            tried[kind] += 1
            if any((one.change, one.kind, one.quote) not in known for one in _between(original, fault)):
                caught[kind] += 1
            elif show:
                print(f"   missed: {fault.name}")
    print(f"honest rewrites passed: {alarms.count(0)} of {len(alarms)}, with {sum(alarms)} false alarms")
    _print_caught(caught, tried)


def _print_caught(caught: Counter[str], tried: Counter[str]) -> None:
    for name, count in sorted(tried.items()):
        print(f"{name:24} caught {caught[name]:3} of {count:3}  {caught[name] / count:.2f}")
    print(f"all faults: {caught.total()} of {tried.total()}  {caught.total() / max(tried.total(), 1):.3f}")


def growth(pool: list[Row]) -> None:
    text = "\n\n".join(row["text"] for row in pool if row["format"] == "md")
    for size in (50_000, 200_000, 800_000):
        before = parse(text[:size])
        after = parse(reword(before, Random(0)).replace(" the ", " a "))
        began = process_time()
        compare(before, after)
        print(f"{len(before.words):7,} words: {process_time() - began:.2f} s of CPU, parsing aside")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("data", type=Path, nargs="?", help="the folder of data; see docs/measurements.md")
    source.add_argument(
        "--written", type=Path, help="score a folder of NAME.before.md, NAME.honest.md and NAME.fault-*.md"
    )
    parser.add_argument("--part", choices=("dev", "heldout"), default="heldout")
    parser.add_argument("--documents", type=int, default=40, help="how many to take from each set")
    parser.add_argument("--show", action="store_true", help="print each false alarm and each miss")
    given = parser.parse_args()
    if given.written:
        written(given.written, given.show)
        return
    wanted = given.part == "heldout"
    pools = [[row for row in rows(given.data, name) if is_held_out(row) == wanted] for name in SETS]
    honest(given.part, given.show)
    damaged(list(documents(pools, given.documents)), given.show)
    growth(rows(given.data, "tech-human"))


if __name__ == "__main__":
    main()
