"""The view of an examination that lists the tells, with no score."""

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.findings import LOCAL, Hit
from prosecheck.core.results import UNDECIDED, Tells, Undecided
from prosecheck.detect.scan import Scan
from prosecheck.document.model import Document
from prosecheck.engine.jev.outcome import Outcome
from prosecheck.engine.pipeline import JEV_SECONDS, Backend, Examination, examine

_CONVERSATIONAL = ("offer", "blank", "handover")


def find_tells(
    path: str,
    document: Document,
    config: Config,
    *,
    backend: str = LOCAL,
    by: str = "document",
    seconds: float = JEV_SECONDS,
    in_conversation: bool = False,
) -> Tells:
    """`seconds` is how long to wait for Jev. In a conversation, an offer or a template's blank is no tell."""
    rules = [rule for rule in config.catalog.rules.values() if rule.is_tell or rule.unslop]
    examined = examine(
        Scan(document, config),
        rules=[rule for rule in rules if not (in_conversation and _is_usual_in_chat(rule, config))],
        backend=Backend(backend, by, seconds),
        applies=lambda hit: not (in_conversation and hit.pattern in _CONVERSATIONAL),
    )
    return as_tells(path, examined)


def as_tells(path: str, examined: Examination) -> Tells:
    document, jev = examined.scan.document, examined.jev
    if examined.skipped:
        return Tells(path, len(document.words), (), examined.backend, {}, notes=(examined.skipped,))
    return Tells(
        path=path,
        words=len(document.words),
        findings=examined.graded,
        backend=examined.backend,
        probabilities=_probabilities(examined.hits, jev, examined.scan.config),
        undecided=tuple(
            Undecided(a.rule, document.lines.line_of(document.blocks[a.blocks[0]].span.start), a.probability)
            for a in jev.answers
            if UNDECIDED[0] <= a.probability <= UNDECIDED[1]
        ),
        seconds=examined.seconds,
        calls=jev.calls,
        input_tokens=jev.input_tokens,
        cost_usd=jev.cost_usd,
        notes=(*examined.overruns, *jev.notes),
    )


def _is_usual_in_chat(rule: Rule, config: Config) -> bool:
    """Bold labels, headings and talk of the request are usual in a reply."""
    is_usual = rule.detector.startswith("tells.formatting.") or rule.id == "task-leak"
    return is_usual and not config.chosen_severity(rule.id)


def _probabilities(hits: tuple[Hit, ...], outcome: Outcome, config: Config) -> dict[str, float | None]:
    """For each semantic tell, Jev's highest answer, else the likeliest local candidate's, else None."""
    found: dict[str, list[float]] = {}
    for answer in outcome.answers:
        found.setdefault(answer.rule, []).append(answer.probability)
    answered = set(found)
    for hit in hits:
        if hit.probability and hit.rule not in answered:
            found.setdefault(hit.rule, []).append(hit.probability)
    semantic = (rule.id for rule in config.catalog.rules.values() if rule.semantic and config.is_on(rule.id))
    return {name: max(found.get(name, ()), default=None) for name in semantic}
