"""How often `prose verify` passes a faithful rewrite and catches a broken fact, and how its time grows."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from time import process_time

import yaml

from corpus import FORMATS, ROOT, Row, arguments, is_held_out, rows
from prosecheck.document import parse
from prosecheck.rewrite.verify import compare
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
    for name in DAMAGE:
        print(
            f"{name:24} caught {caught[name]:3} of {tried[name]:3}  {caught[name] / max(tried[name], 1):.2f}"
        )
    print(f"all faults: {caught.total()} of {tried.total()}  {caught.total() / tried.total():.3f}")


def growth(pool: list[Row]) -> None:
    text = "\n\n".join(row["text"] for row in pool if row["format"] == "md")
    for size in (50_000, 200_000, 800_000):
        before = parse(text[:size])
        after = parse(reword(before, Random(0)).replace(" the ", " a "))
        began = process_time()
        compare(before, after)
        print(f"{len(before.words):7,} words: {process_time() - began:.2f} s of CPU, parsing aside")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--part", choices=("dev", "heldout"), default="heldout")
    parser.add_argument("--documents", type=int, default=40, help="how many to take from each set")
    parser.add_argument("--show", action="store_true", help="print each false alarm and each miss")
    given = parser.parse_args()
    wanted = given.part == "heldout"
    pools = [[row for row in rows(given.data, name) if is_held_out(row) == wanted] for name in SETS]
    honest(given.part, given.show)
    damaged(list(documents(pools, given.documents)), given.show)
    growth(rows(given.data, "tech-human"))


if __name__ == "__main__":
    main()
