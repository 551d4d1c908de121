"""Voice profiles, and holding a draft to one."""

from prosecheck.detect.scan import Scan
from prosecheck.results import VoiceResult


def assess_voice(scan: Scan, requested: str | None) -> VoiceResult:
    return VoiceResult(None, False, {}, {})


def describe_voice(scan: Scan, requested: str | None) -> str:
    return ""
