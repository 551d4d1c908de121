"""Remembering the findings that the writer turned down, so that no later round asks again."""

from prosecheck.config.dismissals import Dismissals
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import counted
from prosecheck.document.source import read_source
from prosecheck.engine.decisions import carried_over
from prosecheck.grade.dismissed import dismissal_for
from prosecheck.judge.decisions.items import Item
from prosecheck.judge.marks.manuscript import Manuscript


def remember(manuscript: Manuscript, rejected: list[Item], final: str | None, config: Config) -> str:
    """`final` is the polished file, if there is one. Returns what the writer should be told."""
    rules, document, place = config.catalog.rules, manuscript.document, manuscript.clean.from_copy
    found = (
        dismissal_for(rules[item.rule], document, place(item.start), place(item.end))
        for item in rejected
        if item.rule in rules
    )
    entries, draft = list(filter(None, found)), manuscript.draft.path
    try:
        store = Dismissals(draft)
        store.add(draft, entries)
        if final and (held := [*entries, *config.dismissals]):
            store.add(final, carried_over(held, document, manuscript.parse(read_source(final).text)))
    except ProseError as error:  # The round's files are written, and they stand.
        return f"warning: the findings that you declined will come back, since {error}"
    said = f"Dismissed {counted(len(entries), 'declined finding')}. `prose dismiss --undo` takes one back."
    return said if entries else ""
