"""What the writer decides on: brackets and findings, each with its id and any proposed wording."""

from collections.abc import Iterable
from typing import NamedTuple

BRACKETS, MUST_FIX, REVIEW = GROUPS = ("brackets", "must-fix", "review")
POLISH, REBUILD = ROUTES = ("polish", "rebuild")
IN_DOUBT = "in-doubt"  # In place of a rule, on a bracket that stays unless the writer approves a change.


class Wording(NamedTuple):
    """`replacement` for `quote`, at a place in the edit copy.

    With `fills`, the quote is the bracket. With no quote, the replacement is a new paragraph.
    """

    start: int
    end: int
    quote: str
    replacement: str
    fills: bool = False


class Item(NamedTuple):
    """`start` and `end` are in the edit copy; `line` is 0 for criticism of the whole piece.

    `wordings` is None until someone has resolved the item, and empty where no word has to change.
    """

    id: str
    group: str
    line: int
    start: int
    end: int
    quote: str
    message: str = ""
    rule: str = ""
    pass_name: str = ""
    numbers: str = ""
    severity: str = ""
    source: str = ""
    structural: bool = False
    wordings: tuple[Wording, ...] | None = None
    note: str = ""


def to_decide(items: Iterable[Item], group: str) -> list[Item]:
    """A matter of structure goes to the Architect, and is not asked about."""
    return [item for item in items if item.group == group and not item.structural]


def overlaps(items: Iterable[Item]) -> list[tuple[str, str]]:
    """Ids whose wordings touch the same text. Two that make the very same change agree."""
    found: dict[tuple[str, str], None] = {}
    reach: tuple[Wording, str] | None = None
    for wording, id in sorted((wording, item.id) for item in items for wording in item.wordings or ()):
        if (
            reach
            and wording != reach[0]
            and (wording.start < reach[0].end or wording.start == reach[0].start)
        ):
            found[reach[1], id] = None
        if not reach or wording.end > reach[0].end:
            reach = wording, id
    return list(found)


def recommended(items: list[Item]) -> set[str]:
    """The items whose wording the report shows, less the lesser of any two that overlap."""
    ready = {item.id: item for item in items if item.wordings is not None and not item.structural}
    while clashes := overlaps(ready.values()):
        for pair in clashes:
            if all(id in ready for id in pair):
                del ready[max(pair, key=lambda id: (GROUPS.index(ready[id].group), len(id), id))]
    return set(ready)
