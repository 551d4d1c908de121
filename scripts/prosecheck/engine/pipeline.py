"""The one way from a document to graded findings. Every command, page and hook is a view of its result."""

from collections.abc import Callable, Iterable
from time import perf_counter
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.core.findings import JEV, LOCAL, NONE, Finding, Hit
from prosecheck.core.results import Declined, HumanSignal, Remark, SetAside, VoiceResult
from prosecheck.detect import detect
from prosecheck.detect.scan import Scan
from prosecheck.document import why_not_judged
from prosecheck.engine import claims as handed_in
from prosecheck.engine.claims import Claim
from prosecheck.engine.jev.outcome import Outcome
from prosecheck.grade import grade, select
from prosecheck.grade.dismissed import without_dismissed
from prosecheck.grade.ignored import without_ignored
from prosecheck.grade.silence import Silencer
from prosecheck.voice import assess_voice, with_room_for_voice

NO_BACKEND = "none"
JEV_SECONDS = 30.0


class Backend(NamedTuple):
    """Who judges the tells that take reading. `by` and `seconds` say how to ask Jev, and how long to wait."""

    name: str = LOCAL
    by: str = "document"
    seconds: float = JEV_SECONDS


class Examination(NamedTuple):
    """`skipped` says why the document could not be judged, in which case there is nothing else."""

    scan: Scan
    backend: str  # The one that answered: local, where Jev was asked and failed.
    skipped: str = ""
    graded: tuple[Finding, ...] = ()  # With the tells that the gate hides.
    hits: tuple[Hit, ...] = ()  # As found, before any threshold.
    voice: VoiceResult | None = None
    was_read: bool = False  # Whether a model handed in findings, if only an empty list.
    signals: tuple[HumanSignal, ...] = ()
    rejected: tuple[SetAside, ...] = ()
    dismissed: tuple[SetAside, ...] = ()
    idle_comments: tuple[Remark, ...] = ()
    overruns: tuple[str, ...] = ()  # A note on each team's rule that ran out of time.
    jev: Outcome = Outcome()
    seconds: float = 0.0
    declined: tuple[Declined, ...] = ()  # By the writer. `dismissed` are the model's.

    @property
    def findings(self) -> list[Finding]:
        return [finding for finding in self.graded if finding.severity != NONE]


def examine(
    scan: Scan,
    *,
    rules: list[Rule] | None = None,
    voice: str | None = None,
    claims: list[Claim] | None = None,
    backend: Backend = Backend(),  # noqa: B008
    applies: Callable[[Hit], bool] = lambda hit: True,
    found_elsewhere: Iterable[Hit] = (),
) -> Examination:
    """With no `rules` it runs the whole check, the voice included. `claims` are a model's findings."""
    began, document, config = perf_counter(), scan.document, scan.config
    if reason := why_not_judged(document):
        return Examination(scan, backend.name, reason)
    voice_result = None
    if rules is None:
        # A tell that is off still runs, so that it keeps other rules off its words.
        rules = [rule for rule in config.catalog.rules.values() if rule.is_tell or config.is_on(rule.id)]
        scan = with_room_for_voice(scan, voice)
        voice_result = assess_voice(scan, voice)
    found, overruns = detect(scan, rules, with_reader=backend.name != NO_BACKEND)
    hits = list(filter(applies, found))
    jev = Outcome()
    if backend.name == JEV:
        hits, jev = _with_jev(scan, rules, hits, backend.by, backend.seconds - (perf_counter() - began))
    verified, silencer = handed_in.verify(claims or [], scan), Silencer(document)
    others = [*(voice_result.hits if voice_result else ()), *verified.hits, *found_elsewhere]
    standing, slow = without_ignored(hits + others, scan)
    kept, dismissed = handed_in.dismiss(select(standing, config, silencer), verified, document)
    kept, declined = without_dismissed(kept, document, config)
    return Examination(
        scan=scan,
        backend=LOCAL if backend.name == JEV and not jev.answers else backend.name,
        graded=tuple(grade(kept, document, config)),
        hits=tuple(hits),
        voice=voice_result and voice_result._replace(hits=()),
        was_read=claims is not None,
        signals=tuple(verified.signals),
        rejected=tuple(verified.rejected),
        dismissed=tuple(dismissed),
        idle_comments=tuple(silencer.idle(config, was_read=claims is not None)),
        overruns=(*overruns, *slow),
        jev=jev,
        declined=tuple(declined),
        seconds=perf_counter() - began,
    )


def _with_jev(
    scan: Scan, rules: list[Rule], hits: list[Hit], by: str, seconds: float
) -> tuple[list[Hit], Outcome]:
    # Imported only now, so that no other run so much as loads a network client.
    from prosecheck.engine.jev.asking import ask_jev
    from prosecheck.engine.jev.placing import place_answers

    questions = [rule for rule in rules if rule.semantic and rule.question and scan.config.is_on(rule.id)]
    outcome = ask_jev(scan.document, questions, by=by, seconds=seconds)
    return place_answers(outcome.answers, hits, scan.document, scan.config), outcome
