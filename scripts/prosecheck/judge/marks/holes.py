"""The spaces and punctuation that are left stranded where text is taken out."""

import re

SPACE = " \t\u00a0"
_NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
_PREFIX = re.compile(r"[ \t>]*((?:[-*+]|\d{1,9}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?|#{1,6}[ \t]+)?")
_LINE_END = re.compile(rf"[ \t\u00a0]*(?:{_NEWLINE}|\Z)")
_BLANK_LINES = re.compile(rf"(?:[ \t>]*{_NEWLINE})+")
_AFTER_BLANK = re.compile(rf"(?:\A|{_NEWLINE})[ \t>]*{_NEWLINE}\Z")
_CONTINUATION = re.compile(r"[ \t>]*+(?![-*+][ \t]|\d+[.)][ \t]|#|```|~~~)(?=\S)")
_CLOSING = re.compile(r"(?:[.,;:?!…)\]”’]|[\"'*_])++(?![^\W_])|[)\]]|</\w")
_OPENING = re.compile(r"(?:[(\[“‘]|<\w+>|(?<![^\s(\[])[\"'*_]+)\Z")
_EMPTIED = (("(", ")"), ("“", "”"), ('"', '"'), ("**", "**"), ("__", "__"), ("*", "*"), ("_", "_"))


def mend(before: str, after: str, is_capital: bool) -> tuple[int, int]:
    """How many characters to drop on each side of a mark."""
    for opening, closing in _EMPTIED:
        if before.endswith(opening) and after.startswith(closing) and _OPENING.search(before[-9:]):
            back, ahead = mend(before[: -len(opening)], after[len(closing) :], is_capital)
            return back + len(opening), ahead + len(closing)
    line = before[max(before.rfind("\n"), before.rfind("\r")) + 1 :]
    prefix = _PREFIX.fullmatch(line)
    left, right = before.rstrip(SPACE), after.lstrip(SPACE)
    gap_left, gap_right = len(before) - len(left), len(after) - len(right)
    if prefix and (ending := _LINE_END.match(after)):
        return _whole_line(before, line, after, ending.end(), has_marker=bool(prefix[1]))
    last = before[: len(before) - len(line)].rstrip() if prefix else left
    starts_block = bool(prefix and (prefix[1] or not last or _AFTER_BLANK.search(before.removesuffix(line))))
    if _is_stranded(last, after, starts_block, is_capital, is_apart=bool(gap_left or prefix)):
        back, ahead = mend(before, after[1:], False)
        return back, ahead + 1
    if _CLOSING.match(after) and not starts_block:
        is_loose_comma = last[-1:] in (",", ";", ":") and re.match(r"[.?!;:)](?![.])", after)
        return len(before) - len(last) + bool(is_loose_comma and len(last) < len(before)), 0
    if prefix or _OPENING.search(before[-9:]):
        return 0, gap_right
    if _LINE_END.match(after):
        return gap_left, 0
    if gap_left and gap_right:
        return (gap_left, 0) if gap_right >= gap_left else (0, gap_right)
    return 0, 0


def _is_stranded(last: str, after: str, starts_block: bool, is_capital: bool, *, is_apart: bool) -> bool:
    """Whether the punctuation after a mark belonged to the words that have gone."""
    if after[:1] == "—" == last[-1:]:
        return True
    if not is_apart or not re.match(r"[,;:.?!](?:\s|\Z)", after):
        return False
    is_sentence_start = starts_block or (is_capital and last.rstrip("\"”’')*_")[-1:] in (".", "?", "!"))
    return is_sentence_start or after[0] == last[-1:]


def _whole_line(before: str, line: str, after: str, ahead: int, *, has_marker: bool) -> tuple[int, int]:
    if has_marker and "#" not in line and (rest := _CONTINUATION.match(after, ahead)) and rest.end() > ahead:
        return 0, rest.end()  # The item goes on below, and needs its bullet.
    above = before.removesuffix(line)
    if above and not _AFTER_BLANK.search(above):
        is_unended = not after.strip(SPACE)
        return len(line) + (len(above) - len(above.rstrip("\r\n")) if is_unended else 0), ahead
    if blank := _BLANK_LINES.match(after, ahead):
        return len(line), blank.end()
    if ahead < len(after):
        return len(line), ahead
    text = above.rstrip()
    ending = _LINE_END.match(above, len(text)) if text and after.strip(SPACE) else None
    return len(before) - (ending.end() if ending else len(text)), ahead
