"""Tells and verdicts on real text, against model-labelled passages.

python bench/real_text.py DATA                  # on the sources that are kept aside
python bench/real_text.py DATA --tuning         # on the part that may be tuned on; --errors lists them
python bench/real_text.py DATA --write-bands    # measure the reader's bands on that part, after training
"""

import json
from collections import Counter
from itertools import accumulate
from pathlib import Path

from corpus import arguments
from labelled import KEPT_ASIDE, LAYOUT, TUNING, Mark, Passage, judged, passages, tally
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import LOCAL
from prosecheck.core.results import FAIL, PASS
from prosecheck.detect import reader
from prosecheck.detect.phrases import find_listed
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Scan
from prosecheck.engine.check import check_document
from prosecheck.engine.tells import find_tells
from prosecheck.grade.gate import SURE

CONFIG = ConfigLoader(use_files=False).for_path("-")
LOWEST_SCORE, FEWEST_IN_A_BAND = -1.2, 40


def tells_in(passage: Passage, source: str = "") -> list[Mark]:
    """All that `prose tells` lists, those that stand alone included."""
    found = find_tells("-", passage.document, CONFIG).findings
    return [Mark(f.rule, f.start, f.end) for f in found if source in ("", f.source) and f.rule not in LAYOUT]


def print_tells(labelled: list[Passage], errors: bool) -> None:
    results = [(passage, tells_in(passage)) for passage in labelled]
    print(f"All tells, {len(labelled)} passages: {tally(results)}")
    print(f"  the trained reader's alone: {tally((p, tells_in(p, LOCAL)) for p in labelled)}")
    second = ((p._replace(readings=p.readings[:1]), p.readings[1]) for p in labelled)
    print(f"  one reading against the other: {tally(second)}")
    for name in sorted({passage.data_set for passage in labelled}):
        print(f"  {name:<24}{tally(result for result in results if result[0].data_set == name)}")
    rules = Counter(
        mark.rule for p, found in results for mark in found + p.readings[0] if mark.rule not in LAYOUT
    )
    for rule, _ in rules.most_common():
        print(f"  {rule:<24}{tally(results, rule)}")
    for passage, found in results if errors else ():
        for kind, pairs in zip(("extra", "missed"), judged(passage, found), strict=True):
            for mark in (mark for mark, is_right in pairs if not is_right):
                print(f"{kind}\t{mark.rule}\t{passage.document.source[mark.start : mark.end]!r}")


def print_verdicts(labelled: list[Passage]) -> None:
    """A passage counts for a verdict where both readings agree on it."""
    given = [(set(p.verdicts), check_document("-", p.document, CONFIG).verdict) for p in labelled]
    for title, wanted, ours in (
        ("ready, and PASS", {"ready"}, {PASS}),
        ("edit or rewrite, and not PASS", {"edit", "rewrite"}, {FAIL, "warn"}),
        ("rewrite, and FAIL", {"rewrite"}, {FAIL}),
    ):
        own = [verdict in ours for theirs, verdict in given if theirs <= wanted and verdict]
        print(f"{title}: {sum(own)} of {len(own)}, {sum(own) / max(len(own), 1):.0%}")


def write_bands(labelled: list[Passage]) -> None:
    """Each band reaches down as far as it keeps its aim. The default threshold lets the first two through."""
    trained = {rule.id for rule in CONFIG.catalog.rules.values() if rule.trained}
    tells = {rule.id for rule in CONFIG.catalog.rules.values() if rule.is_tell}
    scored: list[tuple[float, bool]] = []
    for passage in labelled:
        scan = Scan(passage.document, CONFIG)
        listed = find_listed(scan, tells, TimeBudget(len(scan.document.source)))
        hits = list(reader.Reader(scan).scored(trained, LOWEST_SCORE, listed))
        verdicts = judged(passage, [Mark(hit.rule, hit.start, hit.end) for hit, _ in hits])[0]
        scored += [(score, is_right) for (_, score), (_, is_right) in zip(hits, verdicts, strict=True)]
    scored.sort(reverse=True)
    bands = []
    for name, aim in (
        ("sure", SURE),
        ("likely", CONFIG.values["tells.threshold"]),
        ("unsure", 0.5),
        ("faint", 0),
    ):
        running = enumerate(accumulate(is_right for _, is_right in scored), 1)
        fitting = [
            (found, right) for found, right in running if found >= FEWEST_IN_A_BAND and right >= aim * found
        ]
        if fitting:
            found, right = fitting[-1]
            bands.append(reader.Band(name, round(scored[found - 1][0], 3), right, found))
            del scored[:found]
    lines = ",\n".join(f"  {json.dumps(band._asdict())}" for band in bands)
    Path(reader.BANDS).write_text(f"[\n{lines}\n]\n")
    print(lines)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--errors", action="store_true", help="on the tuning part only")
    parser.add_argument("--write-bands", action="store_true")
    options = parser.parse_args()
    if options.write_bands:
        return write_bands(passages(options.data, TUNING))
    labelled = passages(options.data, TUNING if options.tuning or options.errors else KEPT_ASIDE)
    print_tells(labelled, options.errors)
    return print_verdicts(labelled)


if __name__ == "__main__":
    main()
