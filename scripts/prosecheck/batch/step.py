"""What is done to one file. A step reads no other document, and its result can be pickled."""

from typing import NamedTuple

from prosecheck.batch.anchors import anchor
from prosecheck.checking import check_scan, rescored
from prosecheck.config import ConfigLoader
from prosecheck.detect.consistency import house_terms
from prosecheck.detect.handed_in import Claim
from prosecheck.detect.scan import Scan
from prosecheck.document import parse_source, why_not_judged
from prosecheck.document.commit_message import COMMIT_MESSAGE, read_commit_message
from prosecheck.document.model import Document
from prosecheck.document.source import Source, read_source
from prosecheck.findings import Finding
from prosecheck.grade import grade, select
from prosecheck.grade.silence import Silencer
from prosecheck.results import Anchor, Report


class Settings(NamedTuple):
    """What every file of a run shares."""

    use_files: bool = True
    rule_folders: tuple[str, ...] = ()
    voice: str | None = None

    def loader(self) -> ConfigLoader:
        return ConfigLoader(use_files=self.use_files, rule_folders=self.rule_folders)


class Task(NamedTuple):
    """`source` is set for what can be read only once, such as standard input."""

    path: str
    format: str
    source: Source | None = None
    claims: list[Claim] | None = None

    def read(self) -> Source:
        return self.source or read_source(self.path)

    def document(self) -> Document:
        source = self.read()
        if self.format == COMMIT_MESSAGE:
            return read_commit_message(source.text)
        return parse_source(source, self.format, self.path)


class Checked(NamedTuple):
    """`anchors` also has the findings that the report leaves out, since another edit may bring them in."""

    report: Report
    anchors: dict[Finding, Anchor]
    terms: dict[str, int]


class Steps:
    def __init__(self, settings: Settings) -> None:
        self._voice = settings.voice
        self._loader = settings.loader()

    def check(self, task: Task) -> Checked:
        return self._checked(task, self._scan(task))

    def check_among_others(self, task: Task) -> Checked:
        scan = self._scan(task)
        return self._checked(task, scan)._replace(terms=_terms(scan))

    def _scan(self, task: Task) -> Scan:
        return Scan(task.document(), self._loader.for_path(task.path))

    def _checked(self, task: Task, scan: Scan) -> Checked:
        report, rules = check_scan(task.path, scan, self._voice, task.claims), scan.config.catalog.rules
        anchors = {f: anchor(f, scan.document, rules[f.rule]) for f in (*report.findings, *report.hidden)}
        return Checked(report, anchors, {})

    def count_terms(self, task: Task) -> dict[str, int]:
        """For a file that is not checked, but has a say in how terms are spelled."""
        return _terms(self._scan(task))

    def hold_to_house(self, task: Task, checked: Checked, house: house_terms.House) -> Checked:
        """Where the run has settled a term, that overrules the file's own majority."""
        document, config, report = task.document(), self._loader.for_path(task.path), checked.report
        hits = select(list(house_terms.departures(Scan(document, config), house)), config, Silencer(document))
        dismissed = {(item.rule, item.line) for item in report.dismissed}
        added = [f for f in grade(hits, document, config) if (f.rule, f.line) not in dismissed]
        kept = [finding for finding in report.findings if not _is_overruled(finding, house)]
        taken = {(finding.rule, finding.start) for finding in kept}  # The file alone shows these.
        added = [finding for finding in added if (finding.rule, finding.start) not in taken]
        places = {(finding.rule, finding.start) for finding in added}
        anchors = {f: place for f, place in checked.anchors.items() if (f.rule, f.start) not in places}
        anchors |= {f: anchor(f, document, config.catalog.rules[f.rule]) for f in added}
        return checked._replace(report=rescored(report, [*kept, *added], config), anchors=anchors)


def _terms(scan: Scan) -> dict[str, int]:
    has_a_say = scan.config.is_on(house_terms.RULE) and not why_not_judged(scan.document)
    return house_terms.count_forms(scan) if has_a_say else {}


def _is_overruled(finding: Finding, house: house_terms.House) -> bool:
    return finding.rule == house_terms.RULE and any(
        house_terms.is_losing(form, house) for form in finding.replacements
    )
