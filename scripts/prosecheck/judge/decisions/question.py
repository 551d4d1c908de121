"""The one AskUserQuestion call that covers every decision: at most four questions of four options."""

from typing import Any

from prosecheck.core.safe_text import counted, one_line
from prosecheck.judge.decisions.items import (
    BRACKETS,
    IN_DOUBT,
    MUST_FIX,
    POLISH,
    REBUILD,
    REVIEW,
    Item,
    recommended,
    to_decide,
)

ROUTE = "route"
HEADERS = {BRACKETS: "Brackets", MUST_FIX: "Must-fix", REVIEW: "Review", ROUTE: "Route"}
ROUTE_LABELS = {POLISH: "Light polish", REBUILD: "Carpenter rebuild"}
_NOUNS = {BRACKETS: "bracket", MUST_FIX: "must-fix finding", REVIEW: "review-and-decide finding"}
_ROUTES = {
    POLISH: "Apply your edits and what you approve, and nothing else.",
    REBUILD: "Apply nothing, and have the Carpenter build a new draft from your edits.",
}
_LISTED = 3  # The fourth option is "None".

Question = dict[str, Any]


def questions(items: list[Item], route: str, reason: str) -> dict[str, Question]:
    """By group. A group with nothing to decide gets no question."""
    advised = recommended(items)
    asked = {group: _about(own, group, advised) for group in _NOUNS if (own := to_decide(items, group))}
    options = [(f"{ROUTE_LABELS[route]} (Recommended)", f"{_ROUTES[route]} {reason}")]
    options += [(ROUTE_LABELS[other], text) for other, text in _ROUTES.items() if other != route]
    return asked | {ROUTE: _question(ROUTE, "Which route do you want?", options)}


def tool_input(items: list[Item], route: str, reason: str) -> dict[str, list[Question]]:
    return {"questions": list(questions(items, route, reason).values())}


def _question(group: str, text: str, options: list[tuple[str, str]], *, several: bool = False) -> Question:
    listed = [{"label": label, "description": description} for label, description in options]
    return {"question": text, "header": HEADERS[group], "multiSelect": several, "options": listed}


def _about(items: list[Item], group: str, advised: set[str]) -> Question:
    noun, first = _NOUNS[group], items[0].id
    going = sum(item.group == BRACKETS and item.rule != IN_DOUBT for item in items)
    which = "each bracket" if going == len(items) else "each bracket that is not in doubt"
    nothing = "The text stays as it is" + (f", and {which} goes." if going else ".")
    if len(items) == 1:
        options = [(f"Accept {first}", _gist(items[0])), (f"Reject {first}", nothing.replace("each", "the"))]
        return _question(group, f"Do you accept {noun} {first}? Or say what you want instead.", options)
    text = f"Which of the {counted(len(items), noun)} do you accept? Or say it in your own words."
    if len(items) <= _LISTED:
        options = [(f"Accept {item.id}", _gist(item)) for item in items]
        return _question(group, text, [*options, ("None", nothing)], several=True)
    ready = [item.id for item in items if item.id in advised]
    unworded = sum(item.wordings is None for item in items)
    more = f". You'll see the wording for {unworded} of them before it goes in" if unworded else ""
    options = [("All", f"Accept all {len(items)}{more}."), ("None", nothing)]
    if 0 < len(ready) < len(items):
        ids = ", ".join(ready[:12]) + (f" and {len(ready) - 12} more" if len(ready) > 12 else "")
        options.insert(0, ("Recommended", f"Only those that the report marks as recommended: {ids}."))
    return _question(group, text, options)


def _gist(item: Item) -> str:
    place = f"Line {item.line}: " if item.line else ""
    if item.wordings:
        wording = item.wordings[0]
        more = f", and {counted(len(item.wordings) - 1, 'more change')}" if len(item.wordings) > 1 else ""
        if not wording.quote:
            return f'{place}add the paragraph "{one_line(wording.replacement, 150)}"{more}.'
        result = f'becomes "{one_line(wording.replacement, 90)}"' if wording.replacement else "is cut"
        return f'{place}"{one_line(wording.quote, 60)}" {result}{more}.'
    quote = f'"{one_line(item.quote, 60)}" ' if item.quote else ""
    return f"{place}{quote}{one_line(item.note or item.message, 120)}".strip()
