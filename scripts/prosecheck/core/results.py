"""The outcome of a check, as plain values that a reporter prints."""

from typing import NamedTuple

from prosecheck.core.findings import Finding, Hit

PASS, WARN, FAIL = "pass", "warn", "fail"
# Between these probabilities, a model is declining to answer.
UNDECIDED = (0.4, 0.6)


class CategoryScore(NamedTuple):
    score: int
    max: int
    findings: int


class HumanSignal(NamedTuple):
    kind: str
    line: int
    quote: str


class Target(NamedTuple):
    """One readability figure beside what is asked of it. `status` is `met`, `below` or `above`."""

    name: str
    value: str
    target: str
    status: str


class Deviation(NamedTuple):
    """One measure of a draft beside its voice profile's. `status` is `informational` or `flagged`."""

    measure: str
    actual: float
    target: float
    deviation_pct: float | None  # None where the target is zero.
    status: str


class VoiceResult(NamedTuple):
    """`name` is None where the voice check was skipped, and `note` then says why."""

    name: str | None
    detected: bool
    tone: dict[str, float]
    profile_tone: dict[str, float]
    deviations: tuple[Deviation, ...] = ()
    hits: tuple[Hit, ...] = ()
    note: str = ""


class SetAside(NamedTuple):
    """A finding of the model's that was rejected, or one of the code's that the model dismissed."""

    rule: str
    quote: str
    line: int | None
    reason: str


class Declined(NamedTuple):
    """A finding that the writer has dismissed. `start` and `end` are offsets."""

    rule: str
    quote: str
    line: int
    reason: str
    start: int
    end: int


class Paragraph(NamedTuple):
    """A paragraph that is worth rewriting as a whole."""

    line: int
    opening: str
    rules: tuple[str, ...]
    cluster: bool


class Remark(NamedTuple):
    line: int
    text: str


class Anchor(NamedTuple):
    """A finding's words and a checksum of its sentence, which outlast its position.

    `fix_region` is the line and column at which its fix starts, and those at which it ends.
    """

    quote: str
    context: str
    fix_region: tuple[int, int, int, int] | None


class Report(NamedTuple):
    """`score` and `verdict` are None where nothing could be judged, and `notes` then says why."""

    path: str
    words: int
    score: int | None
    verdict: str | None
    categories: dict[str, CategoryScore]
    findings: tuple[Finding, ...]
    metrics: dict[str, float]
    voice: VoiceResult | None = None
    targets: tuple[Target, ...] = ()
    worst_paragraphs: tuple[Paragraph, ...] = ()
    human_signals: tuple[HumanSignal, ...] = ()
    not_checked: tuple[str, ...] = ()
    rejected: tuple[SetAside, ...] = ()
    dismissed: tuple[SetAside, ...] = ()
    notes: tuple[str, ...] = ()
    reason: str = ""  # For the verdict, as a clause.
    required: frozenset[Finding] = frozenset()  # The HIGH findings, and those that the verdict rests on.
    hidden: tuple[Finding, ...] = ()  # The tells that the gate hides for standing alone.
    idle_comments: tuple[Remark, ...] = ()  # Those of the notes that are about a silencing comment.
    old_findings: int = 0  # How many a baseline or `--changed` left out.
    timed_out: bool = False  # A team's rule was skipped for taking too long.
    declined: tuple[Declined, ...] = ()


class Undecided(NamedTuple):
    rule: str
    line: int
    probability: float


class Tells(NamedTuple):
    """`findings` includes those hidden for standing alone, with the severity `none`.

    `backend` is the one that answered: `local` where Jev was asked and failed.
    """

    path: str
    words: int
    findings: tuple[Finding, ...]
    backend: str
    probabilities: dict[str, float | None]
    undecided: tuple[Undecided, ...] = ()
    seconds: float = 0.0
    calls: int = 0
    input_tokens: int = 0
    cost_usd: float = 0.0
    notes: tuple[str, ...] = ()
