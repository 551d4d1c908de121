"""The whole check with its defaults: what it costs good writing, rule by rule.

python bench/calibration.py DATA                  # the half that the rules are tuned on
python bench/calibration.py DATA --half kept      # the half that they are not
python bench/calibration.py DATA --write-rates    # the rates on each rule's page
"""

import json
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from corpus import PACKAGE, Row, arguments, may_derive_from, rows
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.findings import AI_PATTERNS, CATEGORIES, MEDIUM, RANK
from prosecheck.core.results import FAIL, Report
from prosecheck.document import format_of, is_document, parse
from prosecheck.engine.check import check_document
from prosecheck.files.atomic import write_atomic
from prosecheck.grade.score import score_categories

PUBLISHED, ESSAYS = "tech-human", "students/essays"
MEASURED = ("tech-human", "tech-model", "assistant", "students", "paired")
# Only these may be the source of figures that ship.
DERIVED_FROM = ("tech-human", "tech-model", "paired", "fiction-2025", "editors")
SMALLEST_LOSS_SHOWN = 0.05


class Checked(NamedTuple):
    row: Row
    score: int
    report: Report


def half_of(row: Row) -> str:
    """The kept half takes in the third that `corpus.is_held_out` keeps from every other benchmark."""
    return "kept" if zlib.crc32(str(row.get("pair", row["id"])).encode()) % 6 in (0, 1, 3) else "tuned"


def group_of(name: str, row: Row) -> str:
    if name == "students" and row["origin"] == "human" and row["genre"].endswith("essay"):
        return ESSAYS
    return f"{name}/{row['origin']}" if name in ("students", "paired") else name


def checked(wanted: list[Row], config: Config) -> Iterator[Checked]:
    """Every row in a format that the engine reads, and that it gives a score."""
    for row in wanted:
        if is_document(path := f"row.{row['format']}"):
            report = check_document(path, parse(row["text"], format_of(path)), config)
            if report.score is not None:
                yield Checked(row, report.score, report)


def lost(report: Report, category: str) -> int:
    return report.categories[category].max - report.categories[category].score


def share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count} of {total})"


def print_targets(groups: dict[str, list[Checked]]) -> None:
    published, essays = ([item.report for item in groups[name]] for name in (PUBLISHED, ESSAYS))
    tells = sum(
        finding.category == AI_PATTERNS and RANK[finding.severity] >= RANK[MEDIUM]
        for report in published
        for finding in report.findings
    )
    rate = 1000 * tells / sum(report.words for report in published)
    failed = share(sum(report.verdict == FAIL for report in published), len(published))
    marked = share(sum(lost(report, AI_PATTERNS) > 5 for report in essays), len(essays))
    print(f"MEDIUM or worse tells per 1,000 words of human technical writing: {rate:.2f}; target at most 1")
    print(f"Published human documents that fail: {failed}; target at most 1%")
    print(f"Essays that lose more than 5 AI-pattern points: {marked}; target at most 5%")


def print_losses(name: str, group: list[Checked], config: Config) -> None:
    """A rule's loss is what it would cost alone, so those of a category need not add up to the whole."""
    by_rule: Counter[str] = Counter()
    documents: Counter[str] = Counter()
    for _, _, report in group:
        for rule in {finding.rule for finding in report.findings}:
            own = [finding for finding in report.findings if finding.rule == rule]
            scores = score_categories(own, report.words, config.catalog.rules).values()
            points = sum(category.max - category.score for category in scores)
            by_rule[rule] += points
            documents[rule] += points > 0
    losses = ", ".join(f"{c} {mean(lost(item.report, c) for item in group):.2f}" for c in CATEGORIES)
    print(f"\n{name}: {len(group)} documents, mean score {mean(item.score for item in group):.1f}")
    print(f"  mean loss: {losses}")
    for rule, points in by_rule.most_common():
        if points / len(group) >= SMALLEST_LOSS_SHOWN:
            print(f"  {points / len(group):5.2f}  {rule}, in {documents[rule] / len(group):.0%}")


def write_rates(folder: Path, config: Config) -> None:
    """Findings of any severity in the kept half. A rule that never fires there gets no figure."""
    words: Counter[str] = Counter()
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for name in DERIVED_FROM:
        wanted = [row for row in rows(folder, name) if half_of(row) == "kept" and may_derive_from(row)]
        for row, _, report in checked(wanted, config):
            words[row["origin"]] += report.words
            for finding in report.findings:
                found[finding.rule][row["origin"]] += 1
    lines = [
        f'  "{rule}": ' + json.dumps([round(1000 * counts[by] / words[by], 3) for by in ("human", "model")])
        for rule, counts in sorted(found.items())
    ]
    write_atomic(str(PACKAGE / "catalog" / "rates.json"), ("{\n" + ",\n".join(lines) + "\n}\n").encode())
    print(f"rates.json: {len(lines)} rules, on {words['human']:,} human and {words['model']:,} model words")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--half", choices=("tuned", "kept", "both"), default="tuned")
    parser.add_argument("--write-rates", action="store_true", help="write catalog/rates.json, and no more")
    options = parser.parse_args()
    config = ConfigLoader(use_files=False).for_path("-")
    if options.write_rates:
        write_rates(options.data, config)
        return
    groups: dict[str, list[Checked]] = {}
    for name in MEASURED:
        wanted = [row for row in rows(options.data, name) if options.half in ("both", half_of(row))]
        for item in checked(wanted, config):
            groups.setdefault(group_of(name, item.row), []).append(item)
    if missing := {PUBLISHED, ESSAYS} - groups.keys():
        sys.exit(f"No text in {options.data} could be scored for {', '.join(sorted(missing))}.")
    print_targets(groups)
    for name, group in groups.items():
        print_losses(name, group, config)


if __name__ == "__main__":
    main()
