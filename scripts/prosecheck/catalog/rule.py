"""A rule, as the engine holds it. docs/custom-rules.md describes the file that it comes from."""

from typing import NamedTuple

from prosecheck.core.findings import AI_PATTERNS, LOW

GENRES = ("post", "docs", "pull-request", "commit", "fiction", "academic")
SLIPS = frozenset(
    "misspelling doubled-word wrong-article confused-word agreement verb-form stray-word".split()
)


class Rule(NamedTuple):
    id: str
    title: str
    category: str
    severity: str
    why: str
    advice: str
    message: str  # What a finding says, unless its phrase or pattern has words of its own.
    humanizer: int | None
    unslop: int | None
    question: str  # What a model is asked, where the rule takes reading.
    criteria: tuple[str, str]  # When the answer is yes, and when it is no.
    semantic: bool  # One of the tells that the semantic back ends answer for.
    whole_document: bool  # Judged on the whole text, not paragraph by paragraph.
    measure: bool  # A figure for the document, whose quote is only an example.
    rhythm: bool  # Shown but not charged in a text too short to have one.
    common: bool  # So common in human writing that it is nothing when alone.
    mechanical: bool  # A house rule whose repeats are one violation.
    habit: str  # Rules that share this name see one habit, which is charged and listed once.
    not_in: tuple[str, ...]  # The genres in which it is off.
    always: bool  # Keeps its severity when it stands alone.
    spares_terms: bool  # Gives way wherever a wordlist term or an accepted pattern is involved.
    judge_only: bool  # Off outside the Judge, unless the user switches it on.
    covers: str  # phrase, clause or sentence: decides which tells can lie inside it.
    priority: int  # Of two rules on one stretch of text, the higher is the more specific.
    threshold: float | None
    options: dict[str, float]
    detector: str
    trained: bool  # The trained reader finds it.
    by_code: bool
    built_in: bool
    path: str

    @property
    def is_tell(self) -> bool:
        return self.category == AI_PATTERNS

    @property
    def corroborates(self) -> bool:
        """Whether it counts as evidence for the other tells in its paragraph."""
        return self.is_tell and not self.measure and (self.severity != LOW or self.humanizer is not None)

    @property
    def weighs_on_verdict(self) -> bool:
        """Whether it is a habit of wording, and no matter of taste or typography."""
        return self.corroborates and self.severity != LOW and not (self.common or self.mechanical)

    @property
    def numbers(self) -> str:
        """Its places in the two lists that writers know, as "H7 U7"."""
        places = (("H", self.humanizer), ("U", self.unslop))
        return " ".join(f"{letter}{number}" for letter, number in places if number)


class Wording(NamedTuple):
    """What the phrases of one entry share. In a guard, `@@` stands for the phrase."""

    rule: str
    use: tuple[str, ...]
    safe: bool
    only: str
    unless: str
    message: str
    weak: bool  # Stands only if the trained reader also finds the sentence suspect.


class Pattern(NamedTuple):
    rule: str
    id: str
    regex: str
    sentences: int
    where: str
    cased: bool
    unless: str
    message: str
    use: tuple[str, ...]
    keywords: tuple[str, ...]  # A match needs one word from each of these space-separated groups.
    weak: bool
    built_in: bool
