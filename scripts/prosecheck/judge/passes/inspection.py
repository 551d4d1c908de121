"""What the five passes found."""

from typing import NamedTuple

from prosecheck.core.findings import Finding
from prosecheck.core.results import SetAside
from prosecheck.judge.passes.order import PASSES, SEO
from prosecheck.judge.passes.readability import Metrics
from prosecheck.report.markdown import markdown_section
from prosecheck.report.outline import Part, Section, Table

_OUTLIERS_SHOWN = 10


class Found(NamedTuple):
    """`finding.fix` is its safe fix, if it has one. `numbers` are its catalogue numbers, as "H7 U7"."""

    finding: Finding
    pass_name: str
    must_fix: bool
    numbers: str = ""


class Check(NamedTuple):
    """A line of the SEO checklist."""

    name: str
    met: bool
    detail: str = ""


class Inspection(NamedTuple):
    """`findings` are in the order of the passes, then of the text. `seo` is None where none was asked for."""

    findings: tuple[Found, ...]
    ai_voice: str  # low, medium or high
    metrics: Metrics
    seo: tuple[Check, ...] | None = None
    rejected: tuple[SetAside, ...] = ()
    dismissed: tuple[SetAside, ...] = ()
    notes: tuple[str, ...] = ()

    def markdown_sections(self) -> str:
        """The report's metrics and SEO checklist, under second-level headings."""
        sections = (Section("Metrics", self._metrics()), Section("SEO checklist", self._checklist()))
        return "\n\n".join(map(markdown_section, sections))

    def _metrics(self) -> list[Part]:
        counts: list[tuple[str, ...]] = []
        for name in PASSES:
            kinds = [found.must_fix for found in self.findings if found.pass_name == name]
            if name != SEO or self.seo is not None:
                counts.append((name, str(kinds.count(True)), str(kinds.count(False))))
        parts: list[Part] = [f"AI voice: {self.ai_voice}.", Table(("Pass", "Must-fix", "To review"), counts)]
        if self.metrics.targets:
            header = ("Measure", "Value", f"For {self.metrics.audience} readers", "Result")
            parts.append(Table(header, [tuple(target) for target in self.metrics.targets]))
        units = {"sentence": "words", "paragraph": "sentences"}
        outliers = [
            f'Line {o.line}, a {o.kind} of {o.size} {units[o.kind]}: "{o.opening}"'
            for o in self.metrics.outliers
        ]
        if len(outliers) > _OUTLIERS_SHOWN + 1:
            outliers[_OUTLIERS_SHOWN:] = [f"And {len(outliers) - _OUTLIERS_SHOWN} more."]
        return [*parts, "Outliers:", outliers] if outliers else parts

    def _checklist(self) -> list[Part]:
        if self.seo is None:
            return ["Skipped, since no blueprint asks for SEO."]
        rows: list[tuple[str, ...]] = [(c.name, "met" if c.met else "not met", c.detail) for c in self.seo]
        return [Table(("Check", "Result", "Detail"), rows)]
