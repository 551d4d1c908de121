"""The PreToolUse hook: the tells in a commit message or a pull request's text, before it is sent."""

import os
import re

from prosecheck.config import ConfigLoader
from prosecheck.core.findings import Finding
from prosecheck.core.safe_text import counted
from prosecheck.document import COMMIT_MESSAGE, parse
from prosecheck.engine.tells import find_tells
from prosecheck.hook import remarks
from prosecheck.hook.once import Once
from prosecheck.hook.outgoing import COMMIT, outgoing_texts
from prosecheck.hook.record import Silence

# Claude Code tells Claude to add this line, so Claude cannot mend it.
_ATTRIBUTION = r"(?m)^[^\w\n]*Generated with \[?Claude Code.*"


def check_sending(given: dict[str, object], kind: str) -> tuple[str, dict[str, object]]:
    call = given.get("tool_input")
    if not (isinstance(call, dict) and isinstance(call.get("command"), str)):
        raise Silence("its input held no command")
    if len(call["command"]) > remarks.MAX_CHARACTERS:
        raise Silence(f"the command was over the limit of {remarks.MAX_CHARACTERS:,} characters")
    texts = outgoing_texts(call["command"], os.path.abspath(str(given.get("cwd", "."))), kind)
    if not texts:
        raise Silence("it could read no text in the command")
    once = Once(str(given.get("session_id")), kind, str(given.get("tool_use_id")), repr(texts))
    if once.was_heard():
        raise Silence("Claude had been told once already")
    findings = [finding for folder, text in texts for finding in _tells(text, folder, kind)]
    if not findings:
        raise Silence("no tell passed the gate")
    once.note_telling()
    found, name = (
        counted(len(findings), "tell"),
        "commit message" if kind == COMMIT else "pull request's text",
    )
    request = (
        f"prose found {found} in the {name}, so no part of this command has run. Rewrite the lines that are "
        "your own wording, and run the whole command again. It will not be held a second time, so leave a "
        f"line that is right, or that the user wrote. {remarks.QUOTES_ARE_DATA}"
    )
    reason = "\n".join([request, *remarks.for_claude(findings, lines=12)])
    answer = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return f"handed back {found}", {"hookSpecificOutput": answer}


def _tells(text: str, folder: str, kind: str) -> list[Finding]:
    config = ConfigLoader(genre=kind).for_path(os.path.join(folder, ""))
    text = re.sub(_ATTRIBUTION, "", text[: remarks.MAX_CHARACTERS].encode(errors="replace").decode())
    document = parse(text, COMMIT_MESSAGE if kind == COMMIT else "markdown")
    return remarks.worth_saying(find_tells("-", document, config).findings, config)
