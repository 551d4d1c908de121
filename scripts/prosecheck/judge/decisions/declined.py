"""Remembering the findings that the writer turned down, so that no later round asks again."""

from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.catalog.rule import SLIPS
from prosecheck.config.dismissals import Dismissal, Dismissals
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.findings import CRITICAL
from prosecheck.core.safe_text import counted, markdown_text
from prosecheck.document.model import Document
from prosecheck.engine.decisions import carried_over
from prosecheck.grade.dismissed import STOPLIST, dismissal_for
from prosecheck.grade.verdict import LEFTOVER
from prosecheck.judge.decisions.items import BRACKETS, Item, Wording
from prosecheck.judge.files import copy_name
from prosecheck.judge.marks.manuscript import Manuscript

# Silence is no refusal: a writer who passes over one of these has more likely missed it than meant it.
_NEVER_MEANT = SLIPS | {LEFTOVER, STOPLIST, "dead-link", "after-cut"}
_REPLACED_FROM = 0.25  # Of a finding's words. A mended typo leaves a long sentence as long as it was.


class Unaccepted(NamedTuple):
    """The findings that got no yes. `entries` are the dismissals of the declined ones."""

    declined: list[Item]
    still_open: list[Item]
    replaced: list[Item]
    entries: list[Dismissal]
    wordings: list[Wording]  # The approved ones.


def sort_unaccepted(
    manuscript: Manuscript, rejected: list[Item], approved: list[Item], config: Config
) -> Unaccepted:
    rules, place = config.catalog.rules, manuscript.clean.from_copy
    found = Unaccepted([], [], [], [], sorted({w for item in approved for w in item.wordings or ()}))
    for item in (item for item in rejected if item.group != BRACKETS):
        rule = rules.get(item.rule)
        if not (rule and rule.measure) and _is_replaced(item, found.wordings, manuscript.copy.text):
            found.replaced.append(item)
        elif item.rule in _NEVER_MEANT or item.severity == CRITICAL:
            found.still_open.append(item)
        else:
            found.declined.append(item)
            entry = rule and dismissal_for(rule, manuscript.document, place(item.start), place(item.end))
            found.entries.extend([entry] if entry else [])
    return found


def _is_replaced(item: Item, wordings: list[Wording], text: str) -> bool:
    shared = ((text[max(item.start, w.start) : min(item.end, w.end)], w.replacement) for w in wordings)
    return sum(len(old) for old, new in shared if old not in new) > _REPLACED_FROM * len(item.quote)


def carried_into(
    result: Document, manuscript: Manuscript, unaccepted: Unaccepted, config: Config
) -> list[Dismissal]:
    """This round's dismissals and the earlier ones, for the sentences that the polish has changed."""
    carried = carried_over([*unaccepted.entries, *config.dismissals], manuscript.document, result)
    for item in unaccepted.declined:
        words, rule = item.quote, config.catalog.rules.get(item.rule)
        for wording in unaccepted.wordings:
            if wording.quote and item.start <= wording.start and wording.end <= item.end:
                words = words.replace(wording.quote, wording.replacement, 1)
        if rule and words != item.quote and (start := result.source.find(words)) >= 0:
            carried += filter(None, [dismissal_for(rule, result, start, start + len(words))])
    return carried


def remember(draft: str, entries: list[Dismissal], final: str = "", carried: Sequence[Dismissal] = ()) -> str:
    """`final` is the polished file, if there is one. Returns what the writer should be told."""
    try:
        store = Dismissals(draft)
        store.add(draft, entries)
        store.add(final or draft, carried)
    except ProseError as error:  # The round's files are written, and they stand.
        return markdown_text(f"Warning: the findings that you declined will come back, since {error}")
    said = (
        f"Dismissed {counted(len(entries), 'declined finding')}, so no later round or check asks again. "
        "`prose dismiss FILE:LINE --undo` takes one back, and `prose dismiss FILE --undo --all` takes back "
        f"all that the file has. FILE is {markdown_text(copy_name(final) if final else draft)}."
    )
    return said if entries else ""
