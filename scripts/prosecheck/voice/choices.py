"""Ways of saying one thing, among which writers keep to their own: "but" or "however"."""

from collections import Counter
from collections.abc import Iterator

from prosecheck.metrics.habits import Habits

FAMILIES = tuple(
    tuple(family.split(", "))
    for family in (
        "but, however, nevertheless, nonetheless",
        "so, therefore, thus, hence, consequently",
        "also, additionally, furthermore, moreover, in addition",
        "for example, for instance, e.g",
        "though, although, albeit",
        "maybe, perhaps",
        "in other words, i.e",
        "while, whilst",
        "among, amongst",
    )
)
# These join clauses only after a pause: "so good" and "however small" are other words.
_AFTER_A_PAUSE = frozenset(("so",))
_BEFORE_A_PAUSE = frozenset(("however", "in addition"))
_BY_FIRST_WORD: dict[str, list[str]] = {}
for _choice in (choice for family in FAMILIES for choice in family):
    _BY_FIRST_WORD.setdefault(_choice.split()[0], []).append(_choice)


def choices_in(tokens: list[str]) -> Iterator[str]:
    for place, token in enumerate(tokens):
        for choice in _BY_FIRST_WORD.get(token, ()):
            end = place + choice.count(" ") + 1
            after_pause = not place or not tokens[place - 1].isalnum() or tokens[place - 1] == "and"
            before_pause = end >= len(tokens) or not tokens[end].isalnum()
            if choice in _AFTER_A_PAUSE and not after_pause:
                continue
            if choice in _BEFORE_A_PAUSE and not (before_pause or (not place and tokens[end] != "to")):
                continue
            if " ".join(tokens[place:end]) == choice:
                yield choice


def count_choices(habits: Habits) -> Counter[str]:
    return Counter(choice for tokens in habits.tokens for choice in choices_in(tokens))


def spelled(choice: str) -> str:
    """The token of "e.g." lacks its last stop."""
    return f"{choice}." if "." in choice else choice
