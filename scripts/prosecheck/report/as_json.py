"""The JSON that programs depend on. Keys may be added; none is renamed or removed."""

import json
from collections.abc import Iterable
from typing import Any

from prosecheck.core.errors import InputError
from prosecheck.core.findings import Finding
from prosecheck.core.results import Report, VoiceResult

SCHEMA = 1

_FINDING_KEYS = """rule category severity default_severity cluster line column end_line end_column quote
message replacements source probability""".split()


def envelope(files: list[dict[str, Any]], errors: Iterable[InputError], **more: Any) -> str:
    problems = [{"path": error.path, "message": str(error)} for error in errors]
    return json.dumps({"schema": SCHEMA, "files": files, "errors": problems, **more}, indent=2)


def finding_entry(finding: Finding, is_required: bool = False) -> dict[str, Any]:
    entry = {key: getattr(finding, key) for key in _FINDING_KEYS}
    return entry | {"fixable": finding.fix is not None, "required": is_required}


def report_entry(report: Report) -> dict[str, Any]:
    return {
        "path": report.path,
        "words": report.words,
        "score": report.score,
        "verdict": report.verdict,
        "reason": report.reason,
        "categories": {name: category._asdict() for name, category in report.categories.items()},
        "findings": [finding_entry(f, f in report.required) for f in report.findings],
        "metrics": report.metrics,
        "voice": voice_entry(report.voice) if report.voice else None,
        "worst_paragraphs": [paragraph._asdict() for paragraph in report.worst_paragraphs],
        "human_signals": [signal._asdict() for signal in report.human_signals],
        "not_checked": report.not_checked,
        "rejected": [item._asdict() for item in report.rejected],
        "dismissed": [item._asdict() for item in report.dismissed],
        "notes": report.notes,
        "old_findings": report.old_findings,
        "declined": [
            {"rule": item.rule, "quote": item.quote, "line": item.line, "reason": item.reason}
            for item in report.declined
        ],
    }


def voice_entry(voice: VoiceResult) -> dict[str, Any]:
    return {
        "name": voice.name,
        "detected": voice.detected,
        "tone": voice.tone,
        "profile_tone": voice.profile_tone,
        "deviations": [row._asdict() for row in voice.deviations],
    }
