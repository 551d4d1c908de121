"""What is done to one file. A step reads no other document, and its result can be pickled."""

from typing import NamedTuple

from prosecheck.batch.anchors import anchor
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Finding
from prosecheck.core.results import Anchor, Report
from prosecheck.detect.consistency import house_terms
from prosecheck.detect.scan import Answers, Scan
from prosecheck.detect.slips import spelling
from prosecheck.document import parse_source, why_not_judged
from prosecheck.document.model import Document
from prosecheck.document.source import Source, read_source
from prosecheck.engine.check import as_report
from prosecheck.engine.claims import Claim
from prosecheck.engine.pipeline import examine
from prosecheck.grade.verdict import rescored


class Settings(NamedTuple):
    """What every file of a run shares."""

    use_files: bool = True
    rule_folders: tuple[str, ...] = ()
    voice: str | None = None
    genre: str | None = None

    def loader(self) -> ConfigLoader:
        return ConfigLoader(use_files=self.use_files, rule_folders=self.rule_folders, genre=self.genre)


class Task(NamedTuple):
    """`source` is set for what can be read only once, such as standard input."""

    path: str
    format: str
    source: Source | None = None
    claims: list[Claim] | None = None
    parsed: Document | None = None  # From an earlier step, so that no file is parsed twice.

    def read(self) -> Source:
        return self.source or read_source(self.path)

    def document(self) -> Document:
        return self.parsed or parse_source(self.read(), self.format, self.path)


class Usage(NamedTuple):
    """A file's say in its project's habits: its spellings of terms, and its words that may be jargon."""

    terms: dict[str, int]
    jargon: frozenset[str] = frozenset()


class Checked(NamedTuple):
    """`anchors` also has the findings that the report leaves out, since another edit may bring them in."""

    report: Report
    anchors: dict[Finding, Anchor]
    usage: Usage
    answers: Answers
    document: Document | None = None  # Only until the run has settled its terms.


class Steps:
    def __init__(self, settings: Settings) -> None:
        self._voice = settings.voice
        self._loader = settings.loader()

    def check(self, task: Task) -> Checked:
        return self._checked(task, self._scan(task))

    def check_among_others(self, task: Task) -> Checked:
        scan = self._scan(task)
        checked = self._checked(task, scan)
        return checked._replace(usage=_usage(scan), document=scan.document.without_analysis())

    def _scan(self, task: Task) -> Scan:
        return Scan(task.document(), self._loader.for_path(task.path).for_format(task.format), task.path)

    def _checked(self, task: Task, scan: Scan) -> Checked:
        report = as_report(task.path, examine(scan, voice=self._voice, claims=task.claims))
        rules = scan.config.catalog.rules
        anchors = {f: anchor(f, scan.document, rules[f.rule]) for f in (*report.findings, *report.hidden)}
        return Checked(report, anchors, Usage({}), scan.answers)

    def count_terms(self, task: Task) -> Usage:
        """For a file that is not checked, but has a say in how terms are spelled."""
        return _usage(self._scan(task))

    def hold_to_house(self, task: Task, checked: Checked, house: house_terms.House) -> Checked:
        """Where the run has settled a term, that overrules the file's own majority."""
        scan, report = self._scan(task), checked.report
        document, config = scan.document, scan.config
        examined = examine(scan, rules=[], found_elsewhere=house_terms.departures(scan, house))
        dismissed = {(item.rule, item.line) for item in report.dismissed}
        added = [f for f in examined.findings if (f.rule, f.line) not in dismissed]
        kept = [finding for finding in report.findings if not _is_overruled(finding, house)]
        taken = {(finding.rule, finding.start) for finding in kept}  # The file alone shows these.
        added = [finding for finding in added if (finding.rule, finding.start) not in taken]
        places = {(finding.rule, finding.start) for finding in added}
        anchors = {f: place for f, place in checked.anchors.items() if (f.rule, f.start) not in places}
        anchors |= {f: anchor(f, document, config.catalog.rules[f.rule]) for f in added}
        report = report._replace(declined=tuple(dict.fromkeys((*report.declined, *examined.declined))))
        return checked._replace(report=rescored(report, [*kept, *added], config), anchors=anchors)


def _usage(scan: Scan) -> Usage:
    if why_not_judged(scan.document):
        return Usage({})
    terms = house_terms.count_forms(scan) if scan.config.is_on(house_terms.RULE) else {}
    return Usage(terms, spelling.possible_jargon(scan))


def _is_overruled(finding: Finding, house: house_terms.House) -> bool:
    return finding.rule == house_terms.RULE and any(
        house_terms.is_losing(form, house) for form in finding.replacements
    )
