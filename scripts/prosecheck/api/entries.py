"""The JSON entry of `tells`, which the command and the API share."""

from typing import Any

from prosecheck.core.results import Tells
from prosecheck.detect.human_signals import human_signals
from prosecheck.detect.scan import Scan
from prosecheck.document import why_not_judged
from prosecheck.report.as_json import voice_entry
from prosecheck.report.tells import tells_entry
from prosecheck.voice import assess_voice


def whole_tells_entry(scan: Scan, found: Tells) -> dict[str, Any]:
    """With the rest of the shape that `check` prints."""
    if why_not_judged(scan.document):
        return tells_entry(found) | {"metrics": {}, "voice": None, "human_signals": [], "not_checked": []}
    return tells_entry(found) | {
        "metrics": {name: round(value, 2) for name, value in scan.readability._asdict().items()},
        "voice": voice_entry(assess_voice(scan, None)),
        "human_signals": [signal._asdict() for signal in human_signals(scan)],
        "not_checked": list(found.probabilities) if found.backend == "none" else [],
    }
