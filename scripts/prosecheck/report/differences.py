"""What a rewrite lost or invented, for a terminal."""

from prosecheck.core.safe_text import one_line, shown_path
from prosecheck.rewrite.verify import INVENTED, LOST, Difference


def render_differences(differences: list[Difference], before: str, after: str) -> str:
    if not differences:
        return "No number, name, link, quotation, code, hedge or paragraph was lost or invented."
    lines, totals = [], []
    for change, title, path in ((LOST, "Lost from", before), (INVENTED, "Invented in", after)):
        found = [difference for difference in differences if difference.change == change]
        totals.append(f"{len(found):,} {change}")
        if found:
            lines += [f"{title} {shown_path(path)}", *_rows(found), ""]
    return "\n".join([*lines, ", ".join(totals)])


def _rows(differences: list[Difference]) -> list[str]:
    places: dict[tuple[str, str], list[Difference]] = {}
    for difference in differences:
        is_a_word = difference.kind in ("hedge", "negation")  # Each of these bears on a different claim.
        key = f"{difference.line}:{difference.column}" if is_a_word else difference.quote
        places.setdefault((difference.kind, key), []).append(difference)
    width = len(str(differences[-1].line))
    rows = []
    for first, *others in places.values():
        row = f"  line {first.line:<{width}}  {first.kind:<9}  {one_line(first.quote, 90)}"
        if first.context not in ("", first.quote):
            row += f'  in "{one_line(first.context)}"'
        if more := sorted({other.line for other in others} - {first.line}):
            row += f" (also line {', '.join(map(str, more[:8]))}{' …' * (len(more) > 8)})"
        rows.append(row)
    return rows
