"""Full forms, such as "do not", where a conversational voice would contract."""

from collections.abc import Iterator
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.core.findings import Hit
from prosecheck.detect.mention import quotation_around
from prosecheck.detect.scan import hit_on_tokens
from prosecheck.document.model import Sentence
from prosecheck.language.inflect import match_case
from prosecheck.language.words import is_word
from prosecheck.metrics.habits import Habits

RULE = "contractions"
CONTRACTED = "contracted_pct"

_SHORT_FORMS: dict[tuple[str, ...], str] = {
    **{(verb, "not"): f"{verb}n't" for verb in "do does did is are was were could would should".split()},
    **{(word, "is"): f"{word}'s" for word in ("it", "that", "there", "here")},
    **{(word, "are"): f"{word}'re" for word in ("we", "you", "they")},
    **{(word, "will"): f"{word}'ll" for word in ("i", "we", "you", "they")},
    ("will", "not"): "won't",
    ("i", "am"): "i'm",
    ("cannot",): "can't",
}
_LAST_WORDS = frozenset(form[-1] for form in _SHORT_FORMS)
# After these the pronoun is an object ("part of it is"), and cannot take the verb.
_PREPOSITIONS = frozenset("of to for with in on at by from about behind".split())


class FullForm(NamedTuple):
    sentence: Sentence
    first: int
    last: int
    short: str


def full_forms(habits: Habits) -> list[FullForm]:
    return [form for s in habits.sentences if not _LAST_WORDS.isdisjoint(s.tokens) for form in _forms_in(s)]


def _forms_in(sentence: Sentence) -> Iterator[FullForm]:
    tokens, done = sentence.tokens, -1
    for last, token in enumerate(tokens[:-1]):
        first = last if token == "cannot" else last - 1
        short = _SHORT_FORMS.get(tuple(tokens[first : last + 1])) if token in _LAST_WORDS else None
        # Nobody contracts the last verb of a clause: "that is how it is".
        if not short or first <= done or not is_word(tokens[last + 1]):
            continue
        before = tokens[first - 1] if first else ","
        is_relative = tokens[first] == "that" and is_word(before) and before not in ("and", "but", "so")
        if is_relative or before in _PREPOSITIONS or quotation_around(sentence.block, *sentence.spans[last]):
            continue
        done = last
        yield FullForm(sentence, first, last, short)


def contracted_pct(habits: Habits) -> float:
    """Of the verbs that could be."""
    used = habits.count(habits.contractions)
    return 100 * used / max(used + len(full_forms(habits)), 1)


def contraction_hit(habits: Habits, config: Config, severity: str) -> Hit | None:
    """One finding for the document, on the first form to contract."""
    forms = full_forms(habits)
    if not forms or len(forms) < config.option(RULE, "min_full_forms"):
        return None
    if contracted_pct(habits) >= config.option(RULE, "contracted_pct"):
        return None
    sentence, first, last, short = forms[0]
    short = match_case(short, sentence.cased[first][0])
    message = (
        f"The voice is conversational, but {len(forms)} verbs that could be contracted are written out. "
        f'Write "{short}" here, and likewise wherever you would in speech.'
    )
    return hit_on_tokens(sentence, first, last, message, replacements=(short,), rule=RULE, severity=severity)
