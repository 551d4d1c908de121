"""The public results. They are kept apart from the engine's records, which are free to change."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Severity = Literal["none", "low", "medium", "high", "critical"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One place to look at. Lines and columns count characters from 1, and the end is exclusive."""

    rule: str
    category: str
    severity: Severity
    default_severity: Severity
    cluster: bool
    line: int
    column: int
    end_line: int
    end_column: int
    quote: str
    message: str
    replacements: tuple[str, ...]
    source: str
    probability: float | None
    fixable: bool
    required: bool = False  # Before publishing. Only a check, which gives a verdict, requires anything.

    def to_dict(self) -> dict[str, Any]:
        """The finding as `--format json` prints it."""
        return asdict(self) | {"replacements": list(self.replacements)}


@dataclass(frozen=True, kw_only=True)
class _Result:
    _json: str = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """All that the matching command prints, as a fresh copy in JSON's types."""
        data: dict[str, Any] = json.loads(self._json)
        return data


@dataclass(frozen=True, kw_only=True)
class CheckResult(_Result):
    """`score` and `verdict` are None where nothing could be judged, and `notes` then says why."""

    path: str
    words: int
    score: int | None
    verdict: Literal["pass", "warn", "fail"] | None
    reason: str = ""
    findings: tuple[Finding, ...]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TellsResult(_Result):
    """The costliest finding comes first. One that a check would hide has the severity "none"."""

    path: str
    words: int
    findings: tuple[Finding, ...]
    backend: str
    notes: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class VoiceAnalysis(_Result):
    """A learned voice. `to_dict()` is the profile, and `yaml` is the text of its file."""

    name: str
    yaml: str = field(repr=False)
    summary: tuple[str, ...]
    warnings: tuple[str, ...]
