"""Print the changes that `prose fix` makes to real text, for a reader to judge, and the share that it fixes.

python bench/fix_changes.py DATA --documents 40 > changes.txt
python bench/fix_changes.py DATA --style my-project/.style --left     # what stays a suggestion
"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from corpus import FORMATS, ROOT, arguments, rows
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Finding
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.engine.pipeline import examine

SETS = ("blogs", "docs", "pull-requests", "news", "tech-human", "paired", "assistant", "students")
RULES = ("stoplist", "wordlist", "filler", "ai-vocabulary")


def in_context(text: str, finding: Finding) -> str:
    start, end, new = finding.fix or (finding.start, finding.end, "?")
    return " ".join(
        f"{text[max(0, start - 70) : start]}«{text[start:end]} → {new}»{text[end : end + 60]}".split()
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=SETS)
    parser.add_argument("--documents", type=int, default=20, help="how many to draw from each set")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--style", type=Path, default=ROOT / "bench" / "house-style", help="holds the lists")
    parser.add_argument("--left", action="store_true", help="print the findings that get no fix instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as project:
        shutil.copytree(options.style, Path(project, ".style"))
        config = ConfigLoader().for_path(project)
    rules = [config.catalog.rules[name] for name in RULES]
    found, fixed = Counter[str](), Counter[str]()
    for name in options.sets:
        readable = [row for row in rows(options.data, name) if row["format"] in FORMATS]
        random.Random(options.seed).shuffle(readable)
        for row in readable[: options.documents]:
            document = parse(row["text"], FORMATS[row["format"]])
            for finding in examine(Scan(document, config), rules=rules).findings:
                found[finding.rule] += 1
                fixed[finding.rule] += finding.fix is not None
                if (finding.fix is None) == options.left:
                    print(f"{finding.rule}\t{row['id']}:{finding.line}\t{in_context(row['text'], finding)}")
    for rule, total in found.most_common():
        print(f"{rule}: {fixed[rule]} of {total} findings fixed ({fixed[rule] / total:.0%})", file=sys.stderr)


if __name__ == "__main__":
    main()
