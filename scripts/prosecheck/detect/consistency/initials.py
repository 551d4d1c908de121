"""Capitals that name somebody, and so have nothing to spell out."""

from prosecheck.detect.regexes import built_in

_CREDIT = (
    r"(?i)\b(?:(?:written|reviewed|signed|edited|suggested|proposed|reported|drafted) by"
    r"|thanks,|signed,|dear|ask|asked|told) $"
)
_SPEAKS = (
    r" (?:also |once |later )?(?:wrote|said|thinks|thought|believes|argued|argues|agreed|disagreed|disagrees"
    r"|replied|objected|proposed|suggested|pointed out|points out|asked|told)\b"
    r"|'s (?:idea|proposal|suggestion|comment|email|patch|opinion|view)s?\b"
)
_ARTICLE = r"(?i)\b(?:an?|the|this|our|your|its|their|each) $"


def is_someone(uses: list[tuple[str, int, int]]) -> bool:
    """Given each use as a text and a span: it speaks or gets credit, and never takes an article."""
    sides = [(text[max(0, start - 20) : start], text[end : end + 30]) for text, start, end in uses]
    if any(built_in(_ARTICLE).search(before) for before, _ in sides):
        return False
    return any(built_in(_CREDIT).search(before) or built_in(_SPEAKS).match(after) for before, after in sides)
