"""A random sample of MEDIUM or worse findings on real documents, for a fresh reader to judge.

python bench/finding_sample.py DATA > sample.txt            # from the sources that are kept aside
python bench/finding_sample.py DATA --tuning --each-rule 20 # from the others, to find the worst rules

The repeats of a house rule in one document are one finding here, as they are one entry in a report.
"""

import random
from collections import defaultdict

from corpus import FORMATS, Row, arguments, rows
from labelled import KEPT_ASIDE, passages
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import LOW, Finding
from prosecheck.document import parse
from prosecheck.engine.check import check_document

SETS = ("blogs", "docs", "reports", "news", "pull-requests")
_MOST_DOCUMENTS = 60  # Of each set and origin.


def entries(row: Row) -> list[Finding]:
    config = ConfigLoader(use_files=False).for_path("-")
    found: dict[object, Finding] = {}
    for finding in check_document("-", parse(row["text"], FORMATS[row["format"]]), config).findings:
        rule = config.catalog.rules[finding.rule]
        if finding.severity != LOW:
            found.setdefault(rule.habit or (rule.id if rule.mechanical else finding), finding)
    return list(found.values())


def shown(number: int, row: Row, finding: Finding) -> str:
    text, start, end = row["text"], finding.start, finding.end
    passage = f"{text[max(0, start - 350) : start]}«{finding.quote[:700]}»{text[end : end + 250]}"
    return f"===== {number} · {row['genre']} · {finding.rule}\n{passage}\n--> {finding.message}\n"


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--each-rule", type=int, help="so many of each rule, in place of 200 in all")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    aside = {passage.row.get("group") for passage in passages(options.data, KEPT_ASIDE)}
    chance, pools = random.Random(options.seed), defaultdict(list)
    for name in SETS:
        for origin in ("human", "model"):
            own = [
                r
                for r in rows(options.data, name)
                if r["origin"] == origin and (r["group"] in aside) != options.tuning
            ]
            for row in chance.sample(own, min(len(own), _MOST_DOCUMENTS)):
                for finding in entries(row):
                    pools[finding.rule if options.each_rule else ""].append((row, finding))
    drawn = [
        one
        for pool in pools.values()
        for one in chance.sample(pool, min(len(pool), options.each_rule or 200))
    ]
    for number, (row, finding) in enumerate(chance.sample(drawn, len(drawn)), 1):
        print(shown(number, row, finding))


if __name__ == "__main__":
    main()
