"""Checking one state of a buffer. A fault becomes a complaint, and the server goes on."""

import os
from typing import NamedTuple

from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.findings import Finding
from prosecheck.core.results import Declined, Remark
from prosecheck.document import parse
from prosecheck.document.model import Document
from prosecheck.engine.check import check_document
from prosecheck.files.text import from_text
from prosecheck.lsp.buffers import Buffer


class Review(NamedTuple):
    buffer: Buffer
    document: Document
    config: Config
    findings: tuple[Finding, ...]
    idle_comments: tuple[Remark, ...]
    declined: tuple[Declined, ...]

    def touching(self, start: int, end: int) -> list[Finding]:
        """The narrowest first, since that is the one a cursor points at."""
        found = (finding for finding in self.findings if finding.start <= end and start <= finding.end)
        return sorted(found, key=lambda finding: finding.end - finding.start)


def review(buffer: Buffer, earlier: Config | None) -> tuple[Review | None, list[str]]:
    """With what the user should be told. `earlier` stands in while the settings are broken."""
    if buffer.format is None:
        return None, []
    try:
        text = from_text(buffer.place or buffer.uri, buffer.text)
        document = parse(text, buffer.format, buffer.place or buffer.uri)
    except InputError as error:
        return None, [str(error)]
    try:
        loader, place = ConfigLoader(), buffer.place or os.path.abspath(os.sep)
        config = loader.for_path(place)
        is_excluded = loader.matches(place, config.values["exclude"])
        return None if is_excluded else _checked(buffer, document, config), list(config.warnings)
    except ProseError as error:
        complaints = [f"{error}. Until that is mended, the last good settings or the defaults apply."]
    config = earlier or ConfigLoader(use_files=False).for_path("-")
    # A profile is read anew for each check, and may be the file that is broken.
    return _checked(buffer, document, config._replace(voice_file=None, voice_folders=[])), complaints


def _checked(buffer: Buffer, document: Document, config: Config) -> Review:
    report = check_document(buffer.place or "-", document, config.for_format(buffer.format or ""))
    shown = tuple(finding for finding in report.findings if config.shows(finding.severity))
    return Review(buffer, document, config, shown, report.idle_comments, report.declined)
