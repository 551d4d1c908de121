"""Precision and recall of the tells that take reading, per passage and rule."""

from collections import Counter

from corpus import Row, arguments, drafts, f1, rows
from labelled import READING_TELLS
from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.tells import find_tells


def tally(passages: list[Row], show_errors: bool) -> tuple[Counter[str], Counter[str], Counter[str]]:
    config = ConfigLoader(use_files=False).for_path("-")
    right, found, wanted = Counter[str](), Counter[str](), Counter[str]()
    for row in passages:
        findings = find_tells(row["id"], parse(row["text"]), config).findings
        ours = {finding.rule: finding for finding in findings if finding.rule in READING_TELLS}
        theirs = {label["rule"]: label["quote"] for label in row["labels"]}
        right.update(ours.keys() & theirs.keys())
        found.update(ours.keys())
        wanted.update(theirs.keys())
        for rule in sorted(ours.keys() ^ theirs.keys()) if show_errors else ():
            detail = (
                f"extra\t{ours[rule].pattern}\t{ours[rule].quote!r}"
                if rule in ours
                else f"missed\t{theirs[rule]!r}"
            )
            print(f"{rule}\t{detail}")
    return right, found, wanted


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument(
        "--errors", action="store_true", help="list the errors on the development drafts instead"
    )
    parser.add_argument("--by-rule", action="store_true")
    options = parser.parse_args()
    sets = (
        {"development": drafts("dev")}
        if options.errors
        else {"held out": drafts("heldout"), "drafts.jsonl": rows(options.data, "drafts")}
    )
    for name, passages in sets.items():
        right, found, wanted = tally(passages, options.errors)
        print(f"{name}, {len(passages)} passages: {f1(right.total(), found.total(), wanted.total())}")
        for rule, count in wanted.most_common() if options.by_rule else ():
            print(f"  {rule:<24}{f1(right[rule], found[rule], count)}")


if __name__ == "__main__":
    main()
