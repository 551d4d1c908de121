"""What a detector finds, and what it becomes once it is graded."""

from typing import NamedTuple

NONE, LOW, MEDIUM, HIGH, CRITICAL = SEVERITIES = ("none", "low", "medium", "high", "critical")
RANK = {severity: rank for rank, severity in enumerate(SEVERITIES)}

AI_PATTERNS, STYLE, FLOW, CONSISTENCY, VOICE = CATEGORIES = (
    "ai_patterns",
    "style",
    "flow",
    "consistency",
    "voice",
)
LEXICAL, LOCAL, JEV, MODEL = "lexical", "local", "jev", "model"
# The `pattern` of a hit that is known to lie somewhere in its stretch, but not where.
UNPLACED = "unplaced"
# The `pattern` of a hit that may be deliberate, though its rule's others are plain defects.
DOUBTFUL = "doubtful"
# The `pattern` of a hit that stands only if the trained reader also finds its sentence suspect.
WEAK = "weak"


class Edit(NamedTuple):
    """Put `text` in the place of a stretch of the source."""

    start: int
    end: int
    text: str


class Hit(NamedTuple):
    """A place where a rule applies, in source offsets, before the gate has seen it."""

    block: int
    start: int
    end: int
    message: str = ""
    replacements: tuple[str, ...] = ()
    fix: Edit | None = None  # Only where it cannot change the meaning.
    rule: str = ""
    source: str = LEXICAL
    pattern: str = ""
    probability: float | None = None
    severity: str = ""  # Set by a rule that grades its own hits, as the voice rules do.
    also_in: tuple[int, ...] = ()  # Further blocks with the same fault, where one hit speaks for a list.


class Finding(NamedTuple):
    """Lines and columns count code points from 1; the end is exclusive. `start` and `end` are offsets."""

    rule: str
    category: str
    severity: str
    default_severity: str
    cluster: bool
    line: int
    column: int
    end_line: int
    end_column: int
    quote: str
    message: str
    replacements: tuple[str, ...]
    source: str
    probability: float | None
    start: int
    end: int
    block: int
    pattern: str = ""
    fix: Edit | None = None
    context: str = ""  # The words around a quote that has none of its own, such as a dash.
