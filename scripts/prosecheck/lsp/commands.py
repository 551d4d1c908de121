"""The quick fixes that change the project's files, and not the buffer."""

import json
from collections.abc import Iterator

from lsprotocol.types import Command

from prosecheck.config.dismissals import Dismissals
from prosecheck.config.lists import allow_words
from prosecheck.core.errors import ProseError
from prosecheck.core.findings import Finding
from prosecheck.engine.decisions import behind, described, word_to_allow
from prosecheck.grade.dismissed import dismissal_for
from prosecheck.lsp.review import Review

DECIDE = "prose.decide"
_DISMISS, _ALLOW, _TAKE_BACK = "dismiss", "allow", "take-back"


def offered(review: Review, finding: Finding) -> Iterator[Command]:
    if review.buffer.file is None:
        return
    rule, uri = review.config.catalog.rules[finding.rule], review.buffer.uri
    if entry := dismissal_for(rule, review.document, finding.start, finding.end):
        title = f"Dismiss {described(entry.rule, entry.quote)}"
        yield Command(title, DECIDE, arguments=[uri, _DISMISS, json.dumps(entry)])
    if word := word_to_allow(finding, review.config):
        yield Command(f'Always allow "{word}"', DECIDE, arguments=[uri, _ALLOW, word])


def to_take_back(review: Review, start: int, end: int) -> Iterator[Command]:
    for item in review.declined if review.buffer.file else ():
        if item.start <= end and start <= item.end:
            entry = behind(item, review.document, review.config)[0]
            title = f"Take back the dismissal of {described(entry.rule, entry.quote)}"
            yield Command(title, DECIDE, arguments=[review.buffer.uri, _TAKE_BACK, json.dumps(entry)])


def carry_out(review: Review | None, verb: str, subject: str) -> None:
    """Only what the buffer still offers, since it may have changed while the menu was open."""
    if review and (file := review.buffer.file):
        document, config = review.document, review.config
        for finding in review.findings:
            entry = dismissal_for(config.catalog.rules[finding.rule], document, finding.start, finding.end)
            if verb == _DISMISS and entry and json.dumps(entry) == subject:
                Dismissals(file).add(file, [entry])
                return
            if verb == _ALLOW and word_to_allow(finding, config) == subject:
                allow_words(file, [subject])
                return
        for entries in (behind(item, document, config) for item in review.declined):
            if verb == _TAKE_BACK and json.dumps(entries[0]) == subject:
                Dismissals(file).remove(entries)
                return
    raise ProseError("the text has changed, so choose the quick fix again")
