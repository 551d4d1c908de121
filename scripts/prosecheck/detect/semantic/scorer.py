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
# A rule's weights give the lowest score of each band under its name.
BANDS = STRONG, LIKELY, WEAK = ("scored-strong", "scored-likely", "scored-weak")


@cache
def _weights(rule: str) -> dict[str, str]:
    """Values stay as text until they are used, because most never are."""
    with open(os.path.join(WEIGHTS_FOLDER, f"{rule}.txt"), encoding="utf-8") as stream:
        fields = stream.read().split()
    return dict(zip(fields[::2], fields[1::2], strict=True))


def judge(scan: Scan, candidate: Candidate) -> Hit | None:
    weights = _weights(candidate.hit.rule)
    score = sum(float(weights[name]) for name in weights.keys() & features(scan, candidate))
    score = round(score + float(weights["bias"]), 4)  # The order of a sum must not decide a band.
    band = next((name for name in BANDS if score >= float(weights.get(name, "inf"))), None)
    return candidate.hit._replace(pattern=band) if band else None
