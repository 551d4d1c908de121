"""A writer's countable habits in words, for whoever writes in the voice."""

import re
from collections import Counter
from collections.abc import Iterator

from prosecheck.document.model import EMPHASIS, HEADING, LIST, STRONG
from prosecheck.metrics.habits import CONJUNCTIONS, HEDGES, PLURAL, SECOND_PERSON, SINGULAR, Habits
from prosecheck.voice.contractions import contracted_pct
from prosecheck.voice.learning.samples import Sample
from prosecheck.voice.wording import joined, quoted

_PAGE_WORDS = 500  # Near the length of a piece, so that a figure can be followed without arithmetic.
_LONGEST_OPENER = 3
_SHOWN = 8


def describe_habits(samples: list[Sample], whole: Habits) -> list[str]:
    blocks = [block for sample in samples for block in sample.document.own_blocks]
    marks = Counter(mark.kind for block in blocks for mark in block.marks)
    persons = {'"I" or "my"': SINGULAR, '"we" or "our"': PLURAL, '"you"': SECOND_PERSON}
    punctuation = {
        "questions": whole.sentences_with("?"),
        "exclamations": whole.sentences_with("!"),
        "asides in parentheses": whole.counts["("],
        "dashes": sum(len(re.findall(r"—|---| (?:–|--?) ", sentence.text)) for sentence in whole.sentences),
        "semicolons": whole.counts[";"],
    }
    layout = {
        "headings": sum(block.kind == HEADING for block in blocks),
        "lists": sum(element.kind == LIST for sample in samples for element in sample.document.elements),
        "phrases in italics": marks[EMPHASIS],
        "phrases in bold": marks[STRONG],
    }
    habits = [
        _rhythm(whole),
        _in_a_page("Person", {name: whole.count(words) for name, words in persons.items()}, whole),
        _in_a_page("Marks", punctuation, whole),
        _in_a_page("Layout", layout, whole),
        _contractions(whole),
    ]
    if openers := _recurrent([list(_openers(sample.habits)) for sample in samples]):
        habits.append(f"Now and then opens a sentence with {_listed(openers)}.")
    if hedges := _recurrent([[t for t in s.habits.counts.elements() if t in HEDGES] for s in samples]):
        habits.append(f"Where unsure, says {_listed(hedges[:4])}.")
    return habits


def _rhythm(whole: Habits) -> str:
    lengths = sorted(len(sentence.words) for sentence in whole.sentences if sentence.is_complete)
    lengths = lengths or sorted(len(sentence.words) for sentence in whole.sentences)
    edge, figures = len(lengths) // 10, whole.readability
    paragraphs = f"; paragraphs average {figures.paragraph_length_mean:.1f} sentences" * bool(
        figures.paragraphs
    )
    return f"Rhythm: most sentences have {lengths[edge]} to {lengths[-1 - edge]} words{paragraphs}."


def _in_a_page(label: str, counts: dict[str, int], whole: Habits) -> str:
    rates = {name: round(_PAGE_WORDS * count / whole.words) for name, count in counts.items()}
    parts = [f"{name} {rate or ('seldom' if counts[name] else 'never')}" for name, rate in rates.items()]
    return f"{label}, in {_PAGE_WORDS} words: {', '.join(parts)}."


def _contractions(whole: Habits) -> str:
    share = contracted_pct(whole)
    how_often = (
        "Nearly always"
        if share >= 80
        else "Often"
        if share >= 50
        else "At times"
        if share >= 15
        else "Seldom"
    )
    return f'{how_often} contracts a verb, as in "it\'s".'


def _openers(habits: Habits) -> Iterator[str]:
    """A conjunction, or the few words before a comma, such as "In practice"."""
    for tokens in habits.tokens:
        lead = tokens[: tokens.index(",")] if "," in tokens[: _LONGEST_OPENER + 1] else []
        if lead and all(token.isalpha() for token in lead):
            yield " ".join(lead).capitalize()
        elif tokens and tokens[0] in CONJUNCTIONS:
            yield tokens[0].capitalize()


def _recurrent(by_sample: list[list[str]]) -> list[str]:
    """What two samples or more hold, the most widespread first."""
    spread = Counter(item for items in by_sample for item in set(items))
    uses = Counter(item for items in by_sample for item in items)
    found = (item for item in uses if spread[item] >= 2)
    return sorted(found, key=lambda item: (-spread[item], -uses[item], item))[:_SHOWN]


def _listed(items: list[str]) -> str:
    return joined([quoted(item) for item in items])
