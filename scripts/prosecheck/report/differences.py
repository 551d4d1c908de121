"""What a rewrite lost, invented or reworded, for a terminal."""

from prosecheck.core.safe_text import counted, one_line, shown_path
from prosecheck.rewrite.verify import INVENTED, LOST, Difference
from prosecheck.rewrite.verify.passages import Passage

_ALL_CLEAR = """\
Found nothing lost or invented.
  Compared: figures, names, links, quotations and code; things that changed places; hedges and
    negations in claims that kept their words; sentences that report something and have no counterpart.
  Not compared: what a reworded sentence means, and cuts that read as filler or comment."""
_SHOWN = 10
_LONGEST_QUOTE = 700


def render_differences(differences: list[Difference], before: str, after: str) -> str:
    if not differences:
        return _ALL_CLEAR
    lines, totals = [], []
    for change, title, path in ((LOST, "Lost from", before), (INVENTED, "Invented in", after)):
        found = [difference for difference in differences if difference.change == change]
        totals.append(f"{len(found):,} {change}")
        if found:
            lines += [f"{title} {shown_path(path)}", *_rows(found), ""]
    return "\n".join([*lines, ", ".join(totals)])


def render_passages(passages: list[Passage], show_all: bool = False) -> str:
    if not passages:
        return "No sentence was reworded, cut or added."
    total = counted(len(passages), "passage")
    shown = passages if show_all else passages[:_SHOWN]
    lines = [f"Changed most, to read for a shift of meaning ({len(shown):,} of {total})"]
    for passage in shown:
        lines += [
            "",
            _side("before", passage.before_line, passage.before),
            _side("after", passage.after_line, passage.after),
        ]
    return "\n".join(lines)


def _side(title: str, line: int | None, text: str) -> str:
    label = f"{title}, line {line}" if line else title
    return f"  {label:<17} {'| ' + one_line(text, _LONGEST_QUOTE) if line else '(nothing)'}"


def _rows(differences: list[Difference]) -> list[str]:
    places: dict[tuple[str, str], list[Difference]] = {}
    for difference in differences:
        is_a_word = difference.kind in ("hedge", "negation", "role")  # Each bears on a different claim.
        key = f"{difference.line}:{difference.column}" if is_a_word else difference.quote
        places.setdefault((difference.kind, key), []).append(difference)
    width = len(str(differences[-1].line))
    rows = []
    for first, *others in places.values():
        row = f"  line {first.line:<{width}}  {first.kind:<9}  {one_line(first.quote, 90)}"
        if first.context not in ("", first.quote) and first.kind != "sentence":
            row += f'  in "{one_line(first.context)}"'
        if more := sorted({other.line for other in others} - {first.line}):
            row += f" (also line {', '.join(map(str, more[:8]))}{' …' * (len(more) > 8)})"
        rows.append(row)
    return rows
