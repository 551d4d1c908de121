"""Train the scorer, and measure the precision of every pattern and band of the local back end.

Writes `detect/semantic/weights/` and `catalog/precision.json`. Run it after changing a pattern.
A band's precision comes from cross-validation, so no passage is scored by a model that saw it.
"""

import json
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from corpus import FORMATS, PACKAGE, Row, arguments, drafts, is_held_out, may_derive_from, rows
from labelled import READING_TELLS, labelled_spans
from prosecheck.config import ConfigLoader
from prosecheck.detect import find
from prosecheck.detect.mention import Mentions
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic import scorer
from prosecheck.detect.semantic.features import features
from prosecheck.document import parse
from prosecheck.findings import LOCAL

FOLDS = 6
STRENGTH = 0.25
# Unlabelled human writing counts as "no tell", at a discount because now and then it has one.
HUMAN_WEIGHT = 0.4
SMALLEST_SAMPLE = 3
SMALLEST_BAND = 8
LIKELY_PRECISION = 0.72


class Example(NamedTuple):
    features: set[str]
    is_tell: bool
    is_labelled: bool
    is_matched: bool  # A plain pattern found it too, so it says nothing about what the scorer adds.
    fold: int


Samples = dict[str, list[bool]]


def collect(passages: list[Row]) -> tuple[dict[str, list[Example]], Samples]:
    config = ConfigLoader(use_files=False).for_path("-")
    rules = {name: config.catalog.rules[name] for name in READING_TELLS}
    examples: dict[str, list[Example]] = defaultdict(list)
    samples: Samples = defaultdict(list)
    for row in passages:
        document = parse(row["text"], FORMATS[row.get("format", "md")])
        scan, mentions, labels = Scan(document, config), Mentions(document), labelled_spans(row, document)
        found = list(find(scan, rules, TimeBudget(0)))
        plain = [hit for hit in found if not isinstance(hit, Candidate)]
        for item in found:
            hit = item.hit if isinstance(item, Candidate) else item
            block = document.blocks[hit.block]
            if mentions.covers(block, block.index_of(hit.start), block.index_of(hit.end)):
                continue
            is_tell = any(
                rule == hit.rule and start < hit.end and hit.start < end for rule, start, end in labels
            )
            if isinstance(item, Candidate):
                is_matched = any(
                    h.rule == hit.rule and h.start < hit.end and hit.start < h.end for h in plain
                )
                fold = zlib.crc32(row["id"].encode()) % FOLDS
                seen = features(scan, item)
                examples[hit.rule].append(Example(seen, is_tell, "labels" in row, is_matched, fold))
            elif hit.source == LOCAL and "labels" in row:
                samples[f"{hit.rule}/{hit.pattern}"].append(is_tell)
    return examples, samples


def train(rule: str, examples: list[Example], samples: Samples) -> dict[str, str]:
    counts = Counter(name for example in examples for name in example.features)
    names = {name: column for column, name in enumerate(sorted(n for n, c in counts.items() if c >= 3))}
    cells = [(row, names[n]) for row, example in enumerate(examples) for n in example.features if n in names]
    inputs = sparse.csr_matrix(
        ([1.0] * len(cells), tuple(zip(*cells, strict=True))), (len(examples), len(names))
    )
    truth, folds = np.array([e.is_tell for e in examples]), np.array([e.fold for e in examples])
    weights = np.array([1 if example.is_labelled else HUMAN_WEIGHT for example in examples])

    def fitted(chosen: np.ndarray) -> LogisticRegression:
        model = LogisticRegression(C=STRENGTH, max_iter=500)
        return model.fit(inputs[chosen], truth[chosen], sample_weight=weights[chosen])

    outcomes: list[tuple[float, bool]] = []
    for fold in range(FOLDS):
        scores = fitted(folds != fold).decision_function(inputs[folds == fold])
        scored = zip((example for example in examples if example.fold == fold), scores, strict=True)
        outcomes += [(score, e.is_tell) for e, score in scored if e.is_labelled and not e.is_matched]
    cuts, ceiling = band_cuts(outcomes), float("inf")
    for band, cut in cuts.items():
        samples[f"{rule}/{band}"] = [is_tell for score, is_tell in outcomes if cut <= score < ceiling]
        ceiling = cut
    model = fitted(folds >= 0)
    learned = model.coef_[0]
    table = {name: f"{learned[column]:.2f}" for name, column in names.items() if abs(learned[column]) >= 0.02}
    return table | {band: f"{cut:.1f}" for band, cut in cuts.items()} | {"bias": f"{model.intercept_[0]:.2f}"}


def band_cuts(outcomes: list[tuple[float, bool]]) -> dict[str, float]:
    """The lowest score of each band. `likely` reaches down as far as its precision holds."""

    def between(low: float, high: float) -> list[bool]:
        return [is_tell for score, is_tell in outcomes if low <= score < high]

    cuts, ceiling = {}, float("inf")
    if len(between(1.6, ceiling)) >= 2 * SMALLEST_BAND:
        cuts[scorer.STRONG] = ceiling = 1.6
    for cut in (tenths / 10 for tenths in range(-4, 16)):
        sample = between(cut, ceiling)
        if len(sample) >= SMALLEST_BAND and np.mean(sample) >= LIKELY_PRECISION:
            cuts[scorer.LIKELY] = ceiling = cut
            break
    if len(between(-1.0, ceiling)) >= SMALLEST_BAND and np.mean(between(-1.0, ceiling)) < 0.7:
        cuts[scorer.WEAK] = -1.0
    return cuts


def human_writing(data: Path) -> list[Row]:
    return [
        row
        for row in rows(data, "tech-human") + rows(data, "paired")
        if row["origin"] == "human"
        and row["format"] in FORMATS
        and may_derive_from(row)
        and not is_held_out(row)
    ]


def main() -> None:
    data = arguments(__doc__).parse_args().data
    examples, samples = collect(drafts("dev") + human_writing(data))
    folder = Path(scorer.WEIGHTS_FOLDER)
    folder.mkdir(exist_ok=True)
    for rule, own in examples.items():
        lines = (f"{name} {weight}\n" for name, weight in sorted(train(rule, own, samples).items()))
        (folder / f"{rule}.txt").write_text("".join(lines), encoding="utf-8")
    measured = {name: [sum(v), len(v)] for name, v in sorted(samples.items()) if len(v) >= SMALLEST_SAMPLE}
    entries = ",\n".join(f"  {json.dumps(name)}: {sample}" for name, sample in measured.items())
    (PACKAGE / "catalog" / "precision.json").write_text(f"{{\n{entries}\n}}\n", encoding="utf-8")
    for name, (right, found) in measured.items():
        print(f"{name:<48} {right / found:.2f} of {found}")


if __name__ == "__main__":
    main()
