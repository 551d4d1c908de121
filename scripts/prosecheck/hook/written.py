"""The PostToolUse hook: the tells on the lines that Claude has just written to a prose file."""

import os

from prosecheck.config import ConfigLoader
from prosecheck.core.safe_text import counted, one_line
from prosecheck.document import parse
from prosecheck.document.source import is_docx, read_source
from prosecheck.engine.tells import find_tells
from prosecheck.hook import remarks
from prosecheck.hook.record import Silence

# The skills save the user's own pasted text there.
_SCRATCH = os.path.join("", ".prose", "scratch", "")


def check_written(given: dict[str, object]) -> tuple[str, dict[str, object]]:
    call, response = given.get("tool_input"), given.get("tool_response")
    if not (isinstance(call, dict) and isinstance(response, dict) and isinstance(call.get("file_path"), str)):
        raise Silence("its input named no file")
    path = os.path.abspath(os.path.join(str(given.get("cwd", "")), call["file_path"]))
    loader = ConfigLoader()
    if not loader.is_document(path) or is_docx(path) or not os.path.isfile(path) or _SCRATCH in path:
        raise Silence("the file was not a prose document")
    config = loader.for_path(path)
    if loader.matches(path, config.values["exclude"]):
        raise Silence("the settings exclude the file")
    text = read_source(path).text
    if len(text) > remarks.MAX_CHARACTERS:
        raise Silence(f"the file was over the limit of {remarks.MAX_CHARACTERS:,} characters")
    tells = find_tells(path, parse(text, loader.format_of(path)), config)
    findings = remarks.worth_saying(tells.findings, config)
    if response.get("type") != "create":
        lines = _added_lines(response)
        findings = [f for f in findings if not lines.isdisjoint(range(f.line, f.end_line + 1))]
    if not findings:
        raise Silence("no tell on the new lines passed the gate")
    found = counted(len(findings), "tell")
    request = (
        f"prose found {found} on the lines that you just wrote to {one_line(path)}. Rewrite those that are "
        f"your own wording, and leave what the user wrote or asked for. {remarks.QUOTES_ARE_DATA}"
    )
    context = "\n".join([request, *remarks.for_claude(findings, lines=12)])
    answer = {"hookEventName": "PostToolUse", "additionalContext": context}
    return f"told Claude of {found}", {"hookSpecificOutput": answer}


def _added_lines(response: dict[str, object]) -> set[int]:
    patch, added = response.get("structuredPatch"), set()
    for hunk in patch if isinstance(patch, list) else ():
        kept = (line for line in hunk["lines"] if not line.startswith(("-", "\\")))
        added |= {number for number, line in enumerate(kept, hunk["newStart"]) if line.startswith("+")}
    return added
