"""The third pass's figures, against the table for general or for technical readers."""

import re
from typing import NamedTuple

from prosecheck.config.model import Config
from prosecheck.config.schema import DEFAULTS
from prosecheck.core.results import Target
from prosecheck.detect.scan import Scan, shorten
from prosecheck.document.model import CODE, Document
from prosecheck.judge.blueprint import Blueprint
from prosecheck.language.words import OPAQUE

GENERAL, TECHNICAL = ("general", "technical")
_MONOTONOUS, _ERRATIC = 5, 15
_FEWEST_FOR_RHYTHM = 8
_LAY_READERS = (
    r"\b(?:non-?\s?(?:technical|specialist|expert|engineer|developer|programmer)|lay\b|lay(?:people|person)"
    r"|general (?:reader|audience|public)|(?:no|not|without|little)(?: an?| any)? (?:technical|engineer))"
)
_SPECIALISTS = (
    r"\b(?:technical|engineer|developer|programmer|scientist|researcher|specialist|academic|sysadmin"
    r"|system administrator|devops|sres?\b|dbas?\b|clinician|maintainer)"
)


class Limits(NamedTuple):
    grade: tuple[float, float]
    mean_sentence: tuple[float, float]
    longest_sentence: int
    mean_paragraph: tuple[float, float]
    longest_paragraph: int


TABLES = {
    GENERAL: Limits((7, 9), (15, 20), 40, (2, 4), 6),
    TECHNICAL: Limits((10, 13), (18, 25), 50, (3, 5), 8),
}


class Outlier(NamedTuple):
    kind: str  # sentence or paragraph
    line: int
    size: int  # A sentence's words, or a paragraph's sentences.
    opening: str


class Metrics(NamedTuple):
    audience: str
    targets: tuple[Target, ...] = ()
    outliers: tuple[Outlier, ...] = ()


def audience_of(document: Document, blueprint: Blueprint | None) -> str:
    """As the blueprint says; without one, a text that shows code is technical."""
    if blueprint and (readers := blueprint.audience.lower()):
        if re.search(_LAY_READERS, readers):
            return GENERAL
        if re.search(_SPECIALISTS, readers):
            return TECHNICAL
        if re.search(r"\bgeneral\b", readers):
            return GENERAL
    listings = sum(element.kind == CODE for element in document.elements)
    code = 3 * listings + document.words.count(OPAQUE)
    return TECHNICAL if code >= max(3, len(document.words) / 200) else GENERAL


def with_limits(config: Config, audience: str) -> Config:
    """The table's limits take the place of the defaults. A limit that the user changed stands."""
    table = TABLES[audience]
    offered = {
        "style.max_sentence_length": table.longest_sentence,
        "style.target_sentence_length": list(table.mean_sentence),
    }
    values = {key: value for key, value in offered.items() if config.values[key] == DEFAULTS[key]}
    paragraph = {"max_sentences": table.longest_paragraph} | config.rule_settings.get("long-paragraph", {})
    settings = config.rule_settings | {"long-paragraph": paragraph}
    return config._replace(values=config.values | values, rule_settings=settings)


def measure_against(scan: Scan, audience: str) -> Metrics:
    figures, table, values, document = scan.readability, TABLES[audience], scan.config.values, scan.document
    if not figures.sentences:
        return Metrics(audience)
    most_words = values["style.max_sentence_length"]
    most_sentences = scan.config.rule_settings["long-paragraph"]["max_sentences"]
    longest = max((len(sentence.words) for sentence in document.own_sentences), default=0)
    targets = [
        _within("Flesch-Kincaid grade", figures.flesch_kincaid_grade, *table.grade),
        _within(
            "Mean sentence, words", figures.sentence_length_mean, *values["style.target_sentence_length"]
        ),
        _up_to("Longest sentence, words", longest, most_words),
    ]
    if figures.sentences >= _FEWEST_FOR_RHYTHM:
        spread = _within("Sentence-length deviation", figures.sentence_length_std_dev, _MONOTONOUS, _ERRATIC)
        status = {"below": "monotonous", "above": "erratic"}.get(spread.status, spread.status)
        targets.append(spread._replace(status=status))
    if sizes := [len(block.sentences) for block in document.paragraphs]:
        targets.append(
            _within("Mean paragraph, sentences", figures.paragraph_length_mean, *table.mean_paragraph)
        )
        targets.append(_up_to("Longest paragraph, sentences", max(sizes), most_sentences))
    line_of = document.lines.line_of
    outliers = [
        Outlier("sentence", line_of(sentence.locate().start), len(sentence.words), shorten(sentence.text, 40))
        for sentence in document.own_sentences
        if len(sentence.words) > most_words
    ] + [
        Outlier("paragraph", line_of(block.span.start), len(block.sentences), shorten(block.text, 40))
        for block in document.paragraphs
        if len(block.sentences) > most_sentences
    ]
    return Metrics(audience, tuple(targets), tuple(sorted(outliers, key=lambda outlier: outlier.line)))


def _within(name: str, value: float, low: float, high: float) -> Target:
    value = round(value, 1)
    status = "below" if value < low else "above" if value > high else "met"
    return Target(name, f"{value:.1f}", f"{low:g} to {high:g}", status)


def _up_to(name: str, value: int, limit: float) -> Target:
    return Target(name, str(value), f"up to {limit:g}", "above" if value > limit else "met")
