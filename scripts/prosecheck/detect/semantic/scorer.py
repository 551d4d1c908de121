"""A small logistic model that decides which loose candidates are tells.

Its score is never shown. It picks a band, and a finding's probability is that band's measured
precision. `bench/train_scorer.py` builds the weights and measures the bands.
"""

import os
from functools import cache

from prosecheck.core.findings import Hit
from prosecheck.detect.scan import Candidate, Scan
from prosecheck.detect.semantic.features import features, glance
from prosecheck.language.table import Table

WEIGHTS_FOLDER = os.path.join(os.path.dirname(__file__), "weights")
# These weights count for all rules, so that what one rule's labels teach serves the rest.
SHARED = "every-rule"
# Most candidates are plainly innocent. Those that score under this at a glance are spared the tagger.
WORTH_A_LOOK = "worth-a-look"
# A rule's weights give the lowest score of each band under its name.
BANDS = STRONG, LIKELY, WEAK = ("scored-strong", "scored-likely", "scored-weak")


@cache
def _weights(rule: str) -> Table:
    """Values stay as text until they are used, because most never are."""
    return Table(os.path.join(WEIGHTS_FOLDER, f"{rule}.txt"), b" ")


def _score(weights: Table, seen: set[str]) -> float:
    values = weights.values_of(seen) + _weights(SHARED).values_of(seen)
    return round(sum(map(float, values)), 4)  # The order of a sum must not decide a band.


def judge(scan: Scan, candidate: Candidate) -> Hit | None:
    weights = _weights(candidate.hit.rule)
    if _score(weights, glance(scan, candidate)) < float(weights[WORTH_A_LOOK] or "-inf"):
        return None
    score = _score(weights, {"bias", *features(scan, candidate)})
    band = next((name for name in BANDS if score >= float(weights[name] or "inf")), None)
    return candidate.hit._replace(pattern=band) if band else None
