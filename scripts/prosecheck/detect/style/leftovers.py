"""Notes to oneself and stand-ins for missing text, which no reader was meant to see."""

from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.detect.mention import Mentions, quotation_around
from prosecheck.detect.regexes import built_in
from prosecheck.detect.scan import Scan, hit_in, shorten
from prosecheck.document.model import HEADING, LINK, Block

_MARKER = r"(?:TODO|FIXME|XXX|TBD|TBC|TK)"
_ERRANDS = (
    "add|insert|expand|check|double-check|cite|verify|confirm|fix|rewrite|reword|rephrase|find|fill in|finish"
    "|clarify|explain|describe|update|write|look up|get|needs?|link to|more (?:on|about)|something about"
)
_LEFTOVER = (
    rf"\[(?:{_MARKER}|GAP|PLACEHOLDER)\b[^\[\]]{{0,200}}\]|\({_MARKER}\b[^()]{{0,200}}\)"
    r"|\b(?:TODO|FIXME|XXX|TK)(?:\(\w{1,30}\))?:(?!\S)|(?:^|(?<=[.?!] ))(?:TODO|FIXME)(?=\W*$| [-–—])"
    r"|(?<![\w/.-])(?:TK){1,3}(?![\w/-]| [A-Z\d(])|(?i:\blorem ipsum(?= dolor|\W*$))"
    rf"|(?<![\w\]])\[(?i:(?:{_ERRANDS}) [^\[\]]{{2,200}}|[\w ]{{2,40}} (?:needed|(?:goes )?here|to come)"
    r"|\w[^\[\]]{2,200}\?|\?+|placeholder)\](?![\[(:])"
)
_CUES = ("todo", "fixme", "xxx", "tbd", "tbc", "tk", "tktk", "tktktk", "lorem", "[")


def leftover(scan: Scan) -> Iterator[Hit]:
    mentions = Mentions(scan.document)
    for block in dict.fromkeys(sentence.block for sentence in scan.sentences_with(*_CUES)):
        for match in built_in(_LEFTOVER).finditer(block.text):
            if not (_is_meant(block, *match.span()) or mentions.covers(block, *match.span())):
                message = (
                    f'"{shorten(match[0])}" is left over from drafting. Write what belongs here, or cut it.'
                )
                yield hit_in(block, *match.span(), message)


def _is_meant(block: Block, start: int, end: int) -> bool:
    """A link, a word put into a quotation, the title of a list of plans, or a marker that is being named."""
    text = block.text[start:end]
    return (
        any(mark.kind == LINK for mark in block.marks_at(start + 1, start + 1))
        or (bool(quotation_around(block, start, end)) and not text.startswith(("TK", "[T")))
        or (text == block.text and (block.kind == HEADING or text == "TODO:"))
        or (
            block.lower.endswith((" a ", " the ", " each ", " any ", " with ", " of "), 0, start)
            and text.startswith(("TODO", "FIXME", "lorem"))
        )
    )
