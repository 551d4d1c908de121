"""The SessionStart hook: the short brief, as context for all that Claude writes."""

from prosecheck.config import ConfigLoader
from prosecheck.core.safe_text import counted
from prosecheck.report.writing_brief import render_short_brief


def give_brief() -> tuple[str, dict[str, object]]:
    brief = render_short_brief(ConfigLoader().for_path("."))
    answer = {"hookEventName": "SessionStart", "additionalContext": brief}
    return f"gave Claude a brief of {counted(len(brief.split()), 'word')}", {"hookSpecificOutput": answer}
