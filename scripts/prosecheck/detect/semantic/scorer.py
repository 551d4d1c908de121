"""A small logistic model for each rule that decides which loose candidates are tells.

Its score is never shown. It picks a band, and a finding's probability is that band's measured
precision. `bench/train_scorer.py` builds the weights and measures the bands.
"""

import os
from functools import cache

from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic.features import features
from prosecheck.findings import Hit

WEIGHTS_FOLDER = os.path.join(os.path.dirname(__file__), "weights")
# The lowest log-odds of each band.
BANDS = ((1.6, "scored-very-high"), (0.8, "scored-high"), (0.2, "scored-middle"), (-0.5, "scored-low"))


def band_of(score: float) -> str:
    return next((name for lowest, name in BANDS if score >= lowest), "")


@cache
def _weights(rule: str) -> dict[str, str]:
    """Values stay as text until they are used, because most never are."""
    with open(os.path.join(WEIGHTS_FOLDER, f"{rule}.txt"), encoding="utf-8") as stream:
        fields = stream.read().split()
    return dict(zip(fields[::2], fields[1::2], strict=True))


def judge(scan: Scan, candidate: Candidate) -> Hit | None:
    weights = _weights(candidate.hit.rule)
    score = sum(float(weights[name]) for name in weights.keys() & features(scan, candidate))
    band = band_of(round(score + float(weights["bias"]), 4))
    return candidate.hit._replace(pattern=band) if band else None
