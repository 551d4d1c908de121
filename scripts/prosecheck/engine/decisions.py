"""What a writer can say to a finding: take other words, dismiss it, or always allow its word."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from prosecheck.config.dismissals import Dismissal
from prosecheck.config.model import REMOVE, Config
from prosecheck.core.findings import LEXICAL, Edit, Finding
from prosecheck.core.results import Declined
from prosecheck.core.safe_text import one_line
from prosecheck.document.anchors import checksum
from prosecheck.document.intact import keeps_markup
from prosecheck.document.model import Document
from prosecheck.grade.dismissed import STOPLIST, dismissal_for

WORD = re.compile(r"[^\W\d_][^\W_]+(?:-[^\W_]+)*")
# The rules, other than tells, that let a wordlist term be.
_HEED_THE_WORDLIST = ("unexplained-abbreviation", "term-variant")


class Choice(NamedTuple):
    """`before` and `after` are the words to name it by. The edit may also mend the spaces around them."""

    before: str
    after: str
    edit: Edit
    is_safe: bool


def wordings(finding: Finding, document: Document) -> Iterator[Choice]:
    """The safe fix, and then the wordings that the writer has to judge."""
    others = finding.replacements
    if edit := finding.fix:
        typed = document.source[edit.start : edit.end]
        before, after = (finding.quote, others[0]) if others else (typed, edit.text)
        yield Choice(before, "" if after == REMOVE else after, edit, True)
        others = others[1:]
    for text in others:
        edit = _cut(finding, document.source) if text == REMOVE else Edit(finding.start, finding.end, text)
        if keeps_markup(document, document.block(finding.block), *edit):
            yield Choice(finding.quote, "" if text == REMOVE else text, edit, False)


def _cut(finding: Finding, source: str) -> Edit:
    """The words go with one of their spaces, and hand a capital on to the next word."""
    start, end = finding.start, finding.end
    if finding.quote[:1].isupper() and (following := re.compile(r",? ([a-z])").match(source, end)):
        return Edit(start, following.end(), following[1].upper())
    if source[end : end + 1] == " ":
        return Edit(start, end + 1, "")
    return Edit(start - (source[start - 1 : start] == " "), end, "")


def word_to_allow(finding: Finding, config: Config) -> str | None:
    """The line for the wordlist that would end this finding everywhere, if there is one."""
    rule, word = config.catalog.rules[finding.rule], finding.quote
    if rule.id == STOPLIST or rule.measure or finding.source != LEXICAL or not WORD.fullmatch(word):
        return None
    if rule.is_tell:  # With its capital, the wordlist would ask for one everywhere.
        return word.lower()
    return word if rule.id in _HEED_THE_WORDLIST else None


def behind(declined: Declined, document: Document, config: Config) -> list[Dismissal]:
    """The entries to remove for a dismissed finding to come back."""
    own = dismissal_for(config.catalog.rules[declined.rule], document, declined.start, declined.end)
    near = [e for e in config.dismissals if own and (e.rule, e.sentence) == (own.rule, own.sentence)]
    return [entry for entry in near if own and entry.quote == own.quote] or near


def carried_over(entries: list[Dismissal], old: Document, new: Document) -> list[Dismissal]:
    """For the words that outlast a change which the writer approved, their entries in the new sentences."""
    before, after = (
        {checksum(sentence.text): sentence.text for block in document.blocks for sentence in block.sentences}
        for document in (old, new)
    )
    changed = {text.replace("\ufffc", "…"): mark for mark, text in after.items() if mark not in before}
    carried = []
    for entry in entries:
        if entry.sentence in before and entry.sentence not in after:
            heirs = [text for text in changed if entry.quote in text]
            for text in get_close_matches(before[entry.sentence], heirs, n=1, cutoff=0.5):
                carried.append(entry._replace(sentence=changed[text]))
    return carried


def described(rule: str, quote: str) -> str:
    return f'{one_line(rule)} "{one_line(quote, 60)}"' if quote else f"{one_line(rule)} (the whole text)"
