"""Slips: how many of the typos that people later mended are found, and what is flagged in edited text.

python bench/slips.py DATA                  # the half of `typos` that the rules were tuned on
python bench/slips.py DATA --kept-aside     # the other half

To read what the rules flag in other sets, use bench/findings.py.
"""

from collections import Counter
from hashlib import sha256

from corpus import FORMATS, Row, arguments, rows
from prosecheck.catalog.rule import SLIPS
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Finding
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.engine.pipeline import NO_BACKEND, Backend, examine

CONFIG = ConfigLoader(use_files=False).for_path("-")


def slips_in(row: Row, key: str) -> tuple[list[Finding], int]:
    """With the number of words."""
    document = parse(row[key], FORMATS[row["format"]])
    rules = [CONFIG.catalog.rules[name] for name in sorted(SLIPS)]
    examined = examine(Scan(document, CONFIG), rules=rules, backend=Backend(NO_BACKEND))
    return examined.findings, len(document.words)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--kept-aside", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each flag on mended text")
    given = parser.parse_args()
    found, typos, flags, words = Counter[str](), 0, 0, 0
    for row in rows(given.data, "typos"):
        if sha256(row["id"].encode()).digest()[0] % 2 != given.kept_aside:
            continue
        before, (after, count) = slips_in(row, "text")[0], slips_in(row, "corrected")
        # A flag that outlives the mending was about something else.
        mended = [
            f
            for f in before
            if sum(o.quote == f.quote for o in after) < sum(o.quote == f.quote for o in before)
        ]
        for span in row["spans"]:
            found.update([f.rule for f in mended if f.start <= span["end"] and span["start"] <= f.end][:1])
        typos, flags, words = typos + len(row["spans"]), flags + len(after), words + count
        for finding in after if given.show else ():
            print(f"{finding.rule}: {row['corrected'][max(0, finding.start - 30) : finding.end + 30]!r}")
    print(f"found {found.total()} of {typos} ({found.total() / typos:.1%}): {dict(found.most_common())}")
    print(f"{flags} flags in {words:,} mended words, or {1000 * flags / words:.2f} in 1,000")


if __name__ == "__main__":
    main()
