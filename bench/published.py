"""Verdicts on whole documents that people published, and agreement with professional writers' choices.

python bench/published.py DATA             # on the sources that are kept aside
python bench/published.py DATA --tuning    # on the others
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from corpus import FORMATS, Row, arguments, rows
from labelled import KEPT_ASIDE, LAYOUT, passages
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.results import FAIL, PASS, Report
from prosecheck.document import parse
from prosecheck.engine.check import check_document
from prosecheck.engine.tells import find_tells

DEFAULTS = ConfigLoader(use_files=False).for_path("-")


def checked(text: str, row: Row, config: Config = DEFAULTS) -> Report:
    return check_document("-", parse(text, FORMATS[row["format"]]), config)


def print_verdicts(name: str, documents: list[Row], config: Config = DEFAULTS) -> None:
    reports = [report for row in documents if (report := checked(row["text"], row, config)).verdict]
    verdicts = Counter(report.verdict for report in reports)
    held = Counter(r.reason.partition(",")[0].partition(" (")[0] for r in reports if r.verdict != PASS)
    share = verdicts[PASS] / len(reports)
    print(
        f"{name}: {verdicts[PASS]} of {len(reports)} PASS ({share:.0%}), {verdicts[FAIL]} FAIL; {dict(held)}"
    )


def print_with_conventions(name: str, documents: list[Row]) -> None:
    with tempfile.TemporaryDirectory() as project:
        for number, row in enumerate(documents):
            Path(project, f"{number}.{row['format']}").write_text(row["text"], encoding="utf-8")
        command = [sys.executable, "-m", "prosecheck", "init", "--conventions"]
        subprocess.run(command, cwd=project, check=True, capture_output=True)
        print_verdicts(name, documents, ConfigLoader().for_path(project))


def print_reading_tells(documents: list[Row]) -> None:
    """The rules that take reading, with those that stand alone, however they were found."""
    rules, words, found = DEFAULTS.catalog.rules, 0, Counter[str]()
    for row in documents:
        tells = find_tells("-", parse(row["text"], FORMATS[row["format"]]), DEFAULTS)
        words += tells.words
        found.update(f.rule for f in tells.findings if rules[f.rule].question and f.rule not in LAYOUT)
    print(f"Reading tells in 1,000 words of blogs and news: {1000 * found.total() / words:.2f}")


def print_preferences(pairs: list[Row]) -> None:
    scores = [[checked(row[side], row).score or 0 for side in ("preferred", "text")] for row in pairs]
    wins, ties = sum(a > b for a, b in scores), sum(a == b for a, b in scores)
    print(f"The preferred text scores higher in {wins} of {len(scores)} pairs, and the same in {ties}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--tuning", action="store_true")
    options = parser.parse_args()
    aside = {passage.row.get("group") for passage in passages(options.data, KEPT_ASIDE)}
    blogs, readmes, news = (
        [
            r
            for r in rows(options.data, name)
            if r["origin"] == "human" and (r["group"] in aside) != options.tuning
        ]
        for name in ("blogs", "docs", "news")
    )
    print_verdicts("Blogs", blogs)
    print_verdicts("READMEs", readmes)
    print_verdicts("News", news)
    print_with_conventions("News, with its conventions", news)
    print_reading_tells(blogs + news)
    if not options.tuning:
        print_preferences(rows(options.data, "preferences"))


if __name__ == "__main__":
    main()
