"""Items of one list that end in different ways."""

from collections import defaultdict
from collections.abc import Iterator

from prosecheck.core.findings import DOUBTFUL, Edit, Hit
from prosecheck.detect.judge import line_after, line_before
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan
from prosecheck.document.model import ITEM, LINK, Block

_MARKER = r"[ \t>]*(?:[-*+]|\d+[.)])[ \t]+(?:\[[ xX]\] )?[^\w\s]*"
_ABBREVIATED = r"(?:\b(?:etc|inc|ltd|co|al|vs|jr|approx)|\.\w|\.)\.$"
_CLOSING_MARKUP = r"[*_]*(?:\](?:\([^()]*\)|\[[^\]]*\])?)?[*_]*"
_RUNS_ON = r"(?:[,;]|\b(?:and|or))$"


def list_punctuation(scan: Scan) -> Iterator[Hit]:
    for items in _lists(scan):
        if any(built_in(_RUNS_ON).search(item.lower) for item in items):
            continue  # The items are parts of one sentence.
        stopped = [i for i in items if i.text[-1] == "." and not built_in(_ABBREVIATED).search(i.lower)]
        bare = [i for i in items if (i.text[-1].isalnum() or i.text[-1] in ")\ufffc") and _takes_a_stop(i)]
        if not (stopped and bare) or len(stopped) + len(bare) < 3:
            continue
        adds = len(stopped) >= len(bare)
        usual, odd = (stopped, bare) if adds else (bare, stopped)
        # A stop on the last item alone may close the sentence that leads into the list.
        is_clear = len(usual) >= 2 * len(odd) and stopped != items[-1:]
        words = sum(item.word_count for item in usual) / len(usual)
        message = f"{len(usual)} other items of this list end with{'' if adds else 'out'} a full stop."
        for item in odd:
            # An item of several sentences needs its last stop, whatever the others do.
            if (adds or len(item.sentences) == 1) and (edit := _mended(scan.document.source, item, adds)):
                is_alike = words / 3 < item.word_count < words * 3
                yield Hit(
                    item.index,
                    edit.start,
                    edit.end,
                    f"{message} {'Add one' if adds else 'Drop this one'}.",
                    (edit.text,),
                    edit,
                    pattern="" if is_clear and is_alike else DOUBTFUL,
                )


def _mended(source: str, item: Block, adds: bool) -> Edit | None:
    """The item's last word, with a stop after any markup that closes there, or without its own."""
    start, end = item.locate(item.text.rfind(" ") + 1, len(item.text))
    closing = line_after(source, end)
    if not adds:
        return Edit(start, end, source[start : end - 1]) if source[end - 1] == "." else None
    if not built_in(_CLOSING_MARKUP).fullmatch(closing):
        return None
    return Edit(start, end + len(closing), f"{source[start:end]}{closing}.")


def _takes_a_stop(item: Block) -> bool:
    """Not a bare link or code, nor an aside that has its stop inside the brackets."""
    is_link = any(mark.kind == LINK and mark.end - mark.start == len(item.text) for mark in item.marks)
    return not (
        is_link
        or item.sentences[-1].is_complete
        or item.text.endswith((": \ufffc", ". \ufffc"))
        or len(item.text) == 1
    )


def _lists(scan: Scan) -> list[list[Block]]:
    """Each list's items of one paragraph. One that goes on to code or a list ends as that requires."""
    document, source = scan.document, scan.document.source
    lists: dict[int, list[Block]] = defaultdict(list)

    def opens_item(block: Block) -> bool:
        lead = line_before(document, block.span.start)
        return bool(built_in(_MARKER).fullmatch(lead)) or (document.format == "docx" and not lead)

    for block in document.own_blocks:
        if block.kind == ITEM and opens_item(block):
            after = document.blocks[block.index + 1] if block.index + 1 < len(document.blocks) else None
            is_inside = after and after.kind == ITEM and after.setting.level >= block.setting.level
            goes_on = (
                after and is_inside and (after.setting.level > block.setting.level or not opens_item(after))
            )
            gap = source[block.span.end : after.span.start if after else len(source)]
            if not goes_on and not built_in(r"[\r\n](?:[ \t]+(?:```|~~~)| {4,}\S)").search(gap):
                lists[block.setting.group].append(block)
    return list(lists.values())
