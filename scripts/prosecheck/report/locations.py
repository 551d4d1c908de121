"""What the formats for CI share."""

from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.config.discovery import repository_root
from prosecheck.core.findings import Finding
from prosecheck.core.results import Anchor, Report
from prosecheck.files.paths import relative


class Shown(NamedTuple):
    """One file's report, with what it takes to print it."""

    report: Report
    rules: dict[str, Rule]
    anchors: dict[Finding, Anchor]


def from_root(path: str) -> str:
    """A code host looks a file up from the repository's root, wherever the check ran."""
    if path == "-":
        return "stdin"
    return relative(path, repository_root(".") or ".")
