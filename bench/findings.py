"""Print every finding over the corpus, one a line, to read or to compare with an earlier run.

python bench/findings.py DATA > before.txt
python bench/findings.py DATA --against before.txt     # after a change to the rules
"""

from collections import Counter
from pathlib import Path

from corpus import FORMATS, Row, arguments, is_held_out, rows
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.findings import Finding
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.engine.pipeline import examine

SETS = (
    "tech-human",
    "tech-model",
    "paired",
    "students",
    "assistant",
    "fiction-2025",
    "editors",
    "readability",
)


def findings_in(row: Row, config: Config, only: list[str] | None) -> tuple[Finding, ...]:
    rules = [rule for rule in config.catalog.rules.values() if not only or rule.id in only]
    return examine(Scan(parse(row["text"], FORMATS[row["format"]]), config), rules=rules).graded


def describe(row: Row, finding: Finding) -> str:
    text, start, end = row["text"], finding.start, finding.end
    context = " ".join(
        f"{text[max(0, start - 50) : start]}«{finding.quote[:300]}»{text[end : end + 40]}".split()
    )
    name = "/".join(filter(None, (finding.rule, finding.pattern)))
    return f"{name}\t{finding.severity}\t{row['origin']}\t{row['id']}:{finding.line}\t{context}"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--rules", nargs="+", help="run these alone, so the gate sees no others")
    parser.add_argument("--origin", choices=("human", "model"))
    parser.add_argument("--against", type=Path, help="print only what differs from this earlier output")
    options = parser.parse_args()
    config = ConfigLoader(use_files=False).for_path("-")
    lines = [
        describe(row, finding)
        for name in options.sets
        for row in rows(options.data, name)
        if row["format"] in FORMATS and not is_held_out(row) and options.origin in (None, row["origin"])
        for finding in findings_in(row, config, options.rules)
    ]
    if options.against:
        now, before = Counter(lines), Counter(options.against.read_text(encoding="utf-8").splitlines())
        changes = [f"- {line}" for line in before - now] + [f"+ {line}" for line in now - before]
        tally = Counter(f"{line.split()[1]} {line.split()[3]} {line[0]}" for line in changes)
        lines = sorted(changes, key=lambda line: line[2:]) + [
            f"{key}{count}" for key, count in sorted(tally.items())
        ]
    print("\n".join(lines))


if __name__ == "__main__":
    main()
