"""Which tells a text holds, and where. There is no score."""

import os
from time import perf_counter

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.detect import detect
from prosecheck.detect.scan import Scan
from prosecheck.document import why_not_judged
from prosecheck.document.model import Document
from prosecheck.errors import ProseError
from prosecheck.findings import JEV, LEXICAL, LOCAL, Hit
from prosecheck.grade import grade, select
from prosecheck.grade.silence import Silencer
from prosecheck.jev.outcome import Outcome
from prosecheck.results import UNDECIDED, Tells, Undecided
from prosecheck.screening import detect_costly

BACKENDS = (LOCAL, JEV, "none")
JEV_SECONDS = 30.0
_CONVERSATIONAL = ("offer", "blank")


def chosen_backend(config: Config) -> str:
    """From PROSE_BACKEND or the user's own settings. A project's files and a key have no say."""
    backend: str = config.values["tells.backend"]
    if not why_backend_is_ignored():
        backend = _backend_variable() or backend
    if backend not in BACKENDS:
        raise ProseError(f"PROSE_BACKEND must be one of {', '.join(BACKENDS)}, not {backend!r}")
    return backend


def why_backend_is_ignored() -> str | None:
    """A project may turn Jev off through Claude Code's settings, but not on."""
    if _backend_variable() != JEV:
        return None
    from prosecheck.config.claude_settings import project_file_that_sets

    path = project_file_that_sets("PROSE_BACKEND")
    remedy = "to use Jev, set tells.backend in ~/.claude/style/config.yaml"
    return path and f"PROSE_BACKEND=jev is ignored, since the project's {path} sets it; {remedy}"


def _backend_variable() -> str:
    return os.environ.get("PROSE_BACKEND", "").strip().lower()


def find_tells(
    path: str,
    document: Document,
    config: Config,
    *,
    backend: str = LOCAL,
    by: str = "document",
    seconds: float = JEV_SECONDS,
    in_conversation: bool = False,
    costly_only: bool = False,
) -> Tells:
    """`seconds` is how long to wait for Jev. In a conversation, an offer or a template's blank is no tell.

    `costly_only` is quicker, and may leave out the findings that cost no points.
    """
    began = perf_counter()
    if reason := why_not_judged(document):
        return Tells(path, len(document.words), (), backend, {}, notes=(reason,))
    rules = [rule for rule in config.catalog.rules.values() if rule.is_tell or rule.unslop]
    if in_conversation:
        rules = [rule for rule in rules if not _is_chat_layout(rule, config)]
    hits, notes = (detect_costly if costly_only and backend != JEV else detect)(Scan(document, config), rules)
    hits = [
        hit
        for hit in hits
        if (backend != "none" or hit.source == LEXICAL)
        and not (in_conversation and hit.pattern in _CONVERSATIONAL)
    ]
    outcome = Outcome()
    if backend == JEV:
        from prosecheck.jev.asking import ask_jev
        from prosecheck.jev.placing import place_answers

        questions = [rule for rule in rules if rule.semantic and rule.question and config.is_on(rule.id)]
        outcome = ask_jev(document, questions, by=by, seconds=seconds - (perf_counter() - began))
        hits = place_answers(outcome.answers, hits, document, config)
    return Tells(
        path=path,
        words=len(document.words),
        findings=tuple(grade(select(hits, config, Silencer(document)), document, config)),
        backend=LOCAL if backend == JEV and not outcome.answers else backend,
        probabilities=_probabilities(hits, outcome, config),
        undecided=tuple(
            Undecided(a.rule, document.lines.line_of(document.blocks[a.blocks[0]].span.start), a.probability)
            for a in outcome.answers
            if UNDECIDED[0] <= a.probability <= UNDECIDED[1]
        ),
        seconds=perf_counter() - began,
        calls=outcome.calls,
        input_tokens=outcome.input_tokens,
        cost_usd=outcome.cost_usd,
        notes=(*notes, *outcome.notes),
    )


def _is_chat_layout(rule: Rule, config: Config) -> bool:
    """Bold labels and headings are usual in a reply, so they are no evidence against its words."""
    return rule.detector.startswith("formatting.") and not config.chosen_severity(rule.id)


def _probabilities(hits: list[Hit], outcome: Outcome, config: Config) -> dict[str, float | None]:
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
