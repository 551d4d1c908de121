"""Ways of saying one thing, among which writers keep to their own: "but" or "however"."""

from collections import Counter
from collections.abc import Iterator

from prosecheck.metrics.habits import Habits
from prosecheck.voice.mismatch import ADVISORY, FORMALITY, MINOR, Mismatch
from prosecheck.voice.profile import Profile
from prosecheck.voice.wording import joined, quoted, tally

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
_FEWEST_USES, _MOSTLY = 3, 0.6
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


def with_rival(word: str) -> str:
    """A choice means little without the word that it is chosen over."""
    choice = word.lower().rstrip(".")
    rivals = [other for family in FAMILIES if choice in family for other in family if other != choice]
    return f"{word} (over {spelled(rivals[0])})" if rivals else word


def favoured(choice: str, profile: Profile) -> list[str]:
    """What the profile prefers among the ways of saying `choice`."""
    family = next((family for family in FAMILIES if choice in family), ())
    preferred = {entry.lower().rstrip(".") for entry in profile.prefer}
    return [spelled(other) for other in family if other in preferred]


def compare_choices(habits: Habits, profile: Profile) -> Iterator[Mismatch]:
    """Where the draft mostly says another way what the writer has a word for. Avoided words have a rule."""
    if not profile.prefer:
        return
    counts, avoided = count_choices(habits), {entry.lower() for entry in profile.avoid}
    yours: list[str] = []
    theirs: Counter[str] = Counter()
    for family in FAMILIES:
        own = favoured(family[0], profile)
        others = Counter(
            {c: counts[c] for c in family if counts[c] and c not in avoided and spelled(c) not in own}
        )
        if own and others.total() >= max(_FEWEST_USES, _MOSTLY * sum(counts[choice] for choice in family)):
            yours += own
            theirs += others
    if theirs:
        used = theirs.most_common(3)
        pairs = zip(habits.sentences, habits.tokens, strict=True)
        example = next(sentence for sentence, tokens in pairs if used[0][0] in choices_in(tokens))
        found = tally([(spelled(choice), count) for choice, count in used])
        statement = f"You write {joined([quoted(word) for word in yours])}; this draft has {found}."
        grade = ADVISORY if profile.sample_confidence == "low" else MINOR
        yield Mismatch(FORMALITY, grade, statement, "choices", True, example)
