"""A commit message: Markdown, less what git writes or reads for itself."""

import re
import subprocess

from prosecheck.document.model import Document
from prosecheck.document.readers.markdown import read_markdown

_SCISSORS = re.compile(r"^(\S+) -{8,} >8 -{8,}\r?$", re.MULTILINE)
_GITS_OWN_SUBJECT = re.compile(r"\A\s*(?:Merge (?:branch|tag|pull request|remote)|Revert \"|\w+! ).*")
_TRAILER = r"(?:[A-Za-z][\w-]*(?:: | #)|BREAKING CHANGE: |\(cherry picked from ).*(?:\n[ \t]+\S.*)*"
# "Note: ..." has the shape of a trailer too, so one of them must be unmistakable.
_SURELY_A_TRAILER = re.compile(
    r"^(?:\w+(?:-\w+)+: |(?:fixes|closes|resolves|refs?|cc|link|bug|issue)(?:: | #)|\(cherry)", re.I | re.M
)


def read_commit_message(source: str, folder: str) -> Document:
    text = re.sub(r"\r(?!\n)", "\n", source)
    scissors = _SCISSORS.search(text)
    text = text[: scissors.start()] if scissors else text
    sign = scissors[1] if scissors else _comment_sign(text, folder)
    text = re.sub(rf"(?m)^{re.escape(sign)}.*", _blank, text)
    text = _GITS_OWN_SUBJECT.sub(_blank, text).rstrip()
    *earlier, last = re.split(r"\n\s*\n", text)
    if earlier and _SURELY_A_TRAILER.search(last) and not re.sub(rf"(?m)^{_TRAILER}", "", last).strip():
        text = text[: -len(last)]
    read = read_markdown(text)
    return Document(source, read.format, read.blocks, read.elements, read.comments, read.labels)


def _comment_sign(text: str, folder: str) -> str:
    """Git's two settings are one, and the last that is set wins. Reading them runs no other program."""
    command = ["git", "-C", folder or ".", "config", "--get-regexp", r"^core\.comment(char|string)$"]
    try:
        said = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).stdout
    except (OSError, ValueError):
        return "#"
    sign = "".join(said.decode("utf-8", "replace").splitlines()[-1:]).partition(" ")[2] or "#"
    if sign.lower() != "auto":
        return sign
    # Git has picked a sign that opens no line of the message, and ends the file with its own lines.
    own = re.search(r"(?m)^([#;@!$%^&|:]).*\n\1.*\s*\Z", text[-2000:])
    return own[1] if own else "#"


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", match[0])
