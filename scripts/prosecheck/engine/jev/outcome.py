"""What comes back from Jev, whatever went wrong on the way."""

from typing import NamedTuple

# How every note starts that tells of a failure.
UNANSWERED = "Jev did not answer"


class Answer(NamedTuple):
    """`blocks` are the numbers of the blocks that were asked about: one paragraph's, or all."""

    rule: str
    blocks: tuple[int, ...]
    probability: float


class Outcome(NamedTuple):
    """`notes` say what failed or was left unasked."""

    answers: tuple[Answer, ...] = ()
    calls: int = 0
    input_tokens: int = 0
    cost_usd: float = 0.0
    notes: tuple[str, ...] = ()
