"""The Stop hook: the tells in the reply that Claude has just given."""

import os
from collections.abc import Callable

from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.findings import CRITICAL, JEV, Finding
from prosecheck.core.results import PASS, Tells
from prosecheck.core.safe_text import counted, one_line
from prosecheck.document import parse
from prosecheck.engine.backends import chosen_backend
from prosecheck.engine.pipeline import NO_BACKEND
from prosecheck.engine.tells import find_tells
from prosecheck.grade.score import cost
from prosecheck.grade.verdict import by_density, counted_tells
from prosecheck.hook import remarks
from prosecheck.hook.record import Silence
from prosecheck.hook.settings import REVISE

# A second reply takes the user's time and tokens. It needs this many points, and more in a long reply.
REVISE_POINTS = 4
REVISE_WORDS_A_POINT = 100
_SECONDS_AFTER_JEV = 0.25
_FLATTERY = ("sycophancy", "chatbot-phrase")


def check_reply(
    given: dict[str, object], mode: str, seconds_left: Callable[[], float]
) -> tuple[str, dict[str, object]]:
    text, folder = given.get("last_assistant_message"), given.get("cwd")
    if not isinstance(text, str) or not text.strip():
        raise Silence("its input held no reply")
    if len(text) > remarks.MAX_CHARACTERS:
        raise Silence(f"the reply was over the limit of {remarks.MAX_CHARACTERS:,} characters")
    config = ConfigLoader().for_path(os.path.join(folder if isinstance(folder, str) else ".", ""))
    document = parse(text.encode(errors="replace").decode())
    least = config.values["hook.min_words"]
    is_short = (
        len(document.words) < least
    )  # Flattery is lexical, and so little is not worth sending anywhere.
    backend, seconds = NO_BACKEND if is_short else chosen_backend(config), seconds_left() - _SECONDS_AFTER_JEV
    tells = find_tells("-", document, config, backend=backend, seconds=seconds, in_conversation=True)
    findings = remarks.worth_saying(tells.findings, config)
    notes = "".join(f". {one_line(note, 300).removesuffix('.')}" for note in tells.notes)
    if is_short and not _is_flattery(findings):
        raise Silence(f"the reply had fewer than {least} words of prose")
    if not findings:
        raise Silence("no tell passed the gate" + notes)
    if not _is_worth_a_remark(findings, tells, config):
        raise Silence("its few tells were not worth a remark" + notes)
    found = counted(len(findings), "tell")
    if mode == REVISE and _is_worth_revising(findings, tells.words):
        request = (
            f"prose found {found} in your last reply. The user has seen it, so do not give it again. "
            'Write "Put plainly:", then only the sentences that are listed here, mended, with their facts. '
            f"Leave out any that said nothing. {remarks.QUOTES_ARE_DATA}"
        )
        context = "\n".join([request, *remarks.for_claude(findings, lines=12)])
        answer = {"hookEventName": "Stop", "additionalContext": context}
        return f"asked Claude to rewrite {found}{notes}", {"hookSpecificOutput": answer}
    caveat = " (Jev did not answer)" if backend == JEV != tells.backend else ""
    lines = [f"prose found {found} in this reply{caveat}:", *remarks.for_user(findings, config, lines=3)]
    return f"reported {found}{notes}", {"systemMessage": "\n".join(lines)}


def _is_flattery(findings: list[Finding]) -> bool:
    """Praise or a sign-off with at least one more tell, in a reply too short to hold much else."""
    return len(findings) > 1 and any(finding.rule in _FLATTERY for finding in findings)


def _is_worth_a_remark(findings: list[Finding], tells: Tells, config: Config) -> bool:
    """Where a check would not pass the reply for its tells, or the user asked to hear of one of them."""
    rules = config.catalog.rules
    if any(
        f.severity == CRITICAL or not rules[f.rule].built_in or config.chosen_severity(f.rule)
        for f in findings
    ):
        return True
    return by_density(len(counted_tells(tells.findings, rules)), tells.words, config) != PASS


def _is_worth_revising(findings: list[Finding], words: int) -> bool:
    bar = max(REVISE_POINTS, words / REVISE_WORDS_A_POINT)
    return findings[0].severity == CRITICAL or sum(map(cost, findings)) >= bar
