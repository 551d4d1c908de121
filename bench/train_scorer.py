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
from sklearn.linear_model import LogisticRegression, Ridge

from corpus import FORMATS, PACKAGE, Row, arguments, drafts, is_held_out, may_derive_from, rows
from labelled import READING_TELLS, labelled_spans
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import LOCAL
from prosecheck.detect import find
from prosecheck.detect.mention import Mentions
from prosecheck.detect.regexes import TimeBudget
from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic import scorer
from prosecheck.detect.semantic.features import features, glance
from prosecheck.document import parse

TRIAD = "forced-triad"
FOLDS = 5
STRENGTH = 0.25
SHARED_SCALE = 0.5
# A glance must pass all but a few of the candidates that score this much, with a margin for new text.
PROMISING, MISSED_AT_A_GLANCE, GLANCE_MARGIN = 0.0, 0.02, 0.3
# Unlabelled human writing counts as "no tell", at a discount because now and then it has one.
HUMAN_WEIGHT = 0.4
SMALLEST_SAMPLE = 3
SMALLEST_BAND = 8
LIKELY_PRECISION = 0.75


class Example(NamedTuple):
    rule: str
    features: set[str]
    glance: set[str]
    is_tell: bool
    is_labelled: bool
    is_matched: bool  # A plain pattern found it too, so it says nothing about what the scorer adds.
    fold: int


Samples = dict[str, list[bool]]


def collect(passages: list[Row]) -> tuple[list[Example], Samples]:
    config = ConfigLoader(use_files=False).for_path("-")
    rules = {name: config.catalog.rules[name] for name in READING_TELLS}
    examples: list[Example] = []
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
                seen = features(scan, item), glance(scan, item)
                examples.append(Example(hit.rule, *seen, is_tell, "labels" in row, is_matched, fold))
            elif hit.source == LOCAL and "labels" in row:
                samples[f"{hit.rule}/{hit.pattern}"].append(is_tell)
    return examples, samples


def design(examples: list[Example]) -> tuple[sparse.csr_matrix, list[tuple[str, str]]]:
    """Each feature gets a column for its rule and one for all rules. Also returns the columns' names."""
    counts = Counter(
        (owner, name) for e in examples for name in e.features for owner in (e.rule, scorer.SHARED)
    )
    frequent = (key for key, count in counts.items() if count >= (8 if key[0] == scorer.SHARED else 3))
    names = sorted({*frequent, *((example.rule, "bias") for example in examples)})
    columns = {name: column for column, name in enumerate(names)}
    cells = [
        (row, columns[owner, name])
        for row, example in enumerate(examples)
        for name in (*example.features, "bias")
        for owner in (example.rule, scorer.SHARED)
        if (owner, name) in columns
    ]
    places = tuple(zip(*cells, strict=True))
    values = [_scale(*names[column]) for column in places[1]]
    return sparse.csr_matrix((values, places), (len(examples), len(names))), names


def _scale(owner: str, name: str) -> float:
    """A larger input is held back less by the regularization."""
    return 5.0 if name == "bias" else SHARED_SCALE if owner == scorer.SHARED else 1.0


def train(examples: list[Example], samples: Samples) -> dict[str, dict[str, str]]:
    """The table of each rule and the shared one. Adds each band's outcomes to `samples`."""
    inputs, names = design(examples)
    truth, folds = np.array([e.is_tell for e in examples]), np.array([e.fold for e in examples])
    weights = np.array([1 if example.is_labelled else HUMAN_WEIGHT for example in examples])
    scales = np.array([_scale(*name) for name in names])

    def fitted(chosen: np.ndarray) -> np.ndarray:
        model = LogisticRegression(
            C=STRENGTH, solver="liblinear", dual=True, tol=0.05, fit_intercept=False, random_state=0
        )
        learned = model.fit(inputs[chosen], truth[chosen], sample_weight=weights[chosen]).coef_[0] * scales
        return _as_shipped(learned, smallest=0.03)

    scores = np.zeros(len(examples))
    for fold in range(FOLDS):
        scores[folds == fold] = inputs[folds == fold] @ (fitted(folds != fold) / scales)
    tables: dict[str, dict[str, str]] = {example.rule: {"bias": "0"} for example in examples}
    guesses, glance_weights = train_glance(examples, scores)
    for rule, table in tables.items():
        own = np.array([example.rule == rule for example in examples])
        if (promising := guesses[own & (scores >= PROMISING)]).size >= SMALLEST_BAND:
            lowest = np.quantile(promising, MISSED_AT_A_GLANCE) - GLANCE_MARGIN
            scores[own & (guesses < lowest)] = -np.inf
            table[scorer.WORTH_A_LOOK] = f"{lowest - glance_weights.get((rule, 'bias'), 0):.2f}"
            print(f"{rule}: a glance settles {np.mean(guesses[own] < lowest):.0%} of {own.sum()} candidates")
        scored = zip(scores, examples, strict=True)
        outcomes = [
            (float(s), e.is_tell) for s, e in scored if e.rule == rule and e.is_labelled and not e.is_matched
        ]
        ceiling = float("inf")
        for band, cut in band_cuts(outcomes).items():
            samples[f"{rule}/{band}"] = [is_tell for score, is_tell in outcomes if cut <= score < ceiling]
            table[band], ceiling = f"{cut:.1f}", cut
    for (owner, name), weight in zip(names, fitted(folds >= 0), strict=True):
        if weight:
            tables.setdefault(owner, {})[name] = f"{weight:.2f}"
    for (owner, name), weight in glance_weights.items():
        if name != "bias":
            tables[owner][name] = f"{weight:.2f}"
    return tables


def train_glance(
    examples: list[Example], scores: np.ndarray
) -> tuple[np.ndarray, dict[tuple[str, str], float]]:
    """A guess at each score from what a glance shows: cross-validated guesses, and the weights."""
    inputs, names = design([example._replace(features=example.glance) for example in examples])
    scales, folds = np.array([_scale(*name) for name in names]), np.array([e.fold for e in examples])

    def fitted(chosen: np.ndarray) -> np.ndarray:
        model = Ridge(alpha=8, fit_intercept=False).fit(inputs[chosen], scores[chosen])
        return _as_shipped(model.coef_ * scales, smallest=0.08)

    guesses = np.zeros(len(examples))
    for fold in range(FOLDS):
        guesses[folds == fold] = inputs[folds == fold] @ (fitted(folds != fold) / scales)
    return guesses, {name: weight for name, weight in zip(names, fitted(folds >= 0), strict=True) if weight}


def _as_shipped(weights: np.ndarray, smallest: float) -> np.ndarray:
    return np.where(abs(weights) >= smallest, weights.round(2), 0)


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
    web_pages: dict[str, list[str]] = defaultdict(list)
    for row in rows(data, "tagged"):
        web_pages[row["id"].rpartition("-")[0]].append(row["text"])
    # The treebank keeps no paragraph breaks, so there is one after every fourth sentence.
    web = [
        {
            "id": name,
            "text": "\n\n".join(" ".join(lines[n : n + 4]) for n in range(0, len(lines), 4)),
            "format": "txt",
        }
        for name, lines in web_pages.items()
    ]
    return web + [
        row
        for row in rows(data, "tech-human") + rows(data, "paired")
        if row["origin"] == "human"
        and row["format"] in FORMATS
        and may_derive_from(row)
        and not is_held_out(row)
    ]


def lists_alone(passages: list[Row]) -> list[Row]:
    """Each sentence with a list as a text of its own, or a lone shopping list would pass for a last line."""
    alone = []
    for row in passages:
        for sentence in parse(row["text"]).own_sentences:
            if sentence.is_complete and sentence.tokens.count(",") == 2 and len(sentence.words) < 16:
                text = row["text"][slice(*sentence.locate())]
                triads = [label for label in row["labels"] if label["rule"] == TRIAD]
                is_tell = any(label["quote"] in text or text in label["quote"] for label in triads)
                labels = [{"rule": TRIAD, "quote": text}] if is_tell else []
                alone.append({"id": row["id"], "text": text, "labels": labels})
    return alone


def main() -> None:
    data = arguments(__doc__).parse_args().data
    examples, samples = collect(drafts("dev") + human_writing(data))
    # These teach the model, but are copies, so they stay out of the measured precision.
    examples += [
        e._replace(is_matched=True) for e in collect(lists_alone(drafts("dev")))[0] if e.rule == TRIAD
    ]
    folder = Path(scorer.WEIGHTS_FOLDER)
    folder.mkdir(exist_ok=True)
    for owner, table in train(examples, samples).items():
        lines = (f"{name} {weight}\n" for name, weight in sorted(table.items()))
        (folder / f"{owner}.txt").write_text("".join(lines), encoding="utf-8")
    measured = {name: [sum(v), len(v)] for name, v in sorted(samples.items()) if len(v) >= SMALLEST_SAMPLE}
    entries = ",\n".join(f"  {json.dumps(name)}: {sample}" for name, sample in measured.items())
    (PACKAGE / "catalog" / "precision.json").write_text(f"{{\n{entries}\n}}\n", encoding="utf-8")
    for name, (right, found) in measured.items():
        print(f"{name:<48} {right / found:.2f} of {found}")


if __name__ == "__main__":
    main()
