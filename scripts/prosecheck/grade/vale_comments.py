"""The comments with which a team has silenced Vale, which go on working after a move."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from prosecheck.core.findings import Hit
from prosecheck.document.model import Comment, Document

# The rules that do the work of Vale's own.
COUNTERPARTS = {
    "Vale.Terms": "wordlist",
    "Vale.Avoid": "vale-avoid",
    "Vale.Spelling": "misspelling",
    "Vale.Repetition": "doubled-word",
}
_SWITCH = r"vale (?:(?P<name>[\w.-]+)(?P<words>\[.*\])? = )?(?P<state>YES|NO|on|off)"
_EVERY_RULE = ""


def rule_name(vale_name: str) -> str:
    """The prefix keeps a rule such as House.Dashes from replacing a built-in one."""
    words = re.findall(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|\d+", vale_name)
    return COUNTERPARTS.get(vale_name) or "-".join(["vale", *words]).lower()


class ValeSwitches:
    """As in Vale, each switch is apart from the others: `vale on` does not undo `vale House.We = NO`."""

    def __init__(self, document: Document) -> None:
        self._source = document.source
        # For a rule or a style, and perhaps one wording, the places where it goes off and on by turns.
        self._turns: dict[tuple[str, str], list[int]] = {}
        for comment in _comments(document):
            if comment.text.startswith("vale ") and (switch := re.fullmatch(_SWITCH, comment.text)):
                wordings = re.findall(r'"([^"]+)"', switch["words"]) if switch["words"] else [""]
                for key in ((name, words) for name in _names(switch["name"]) for words in wordings):
                    turns = self._turns.setdefault(key, [])
                    if (switch["state"] in ("NO", "off")) != len(turns) % 2:
                        turns.append(comment.start)

    def silence(self, hit: Hit) -> bool:
        if not self._turns:
            return False
        styles = [hit.rule[: mark.end()] for mark in re.finditer("-", hit.rule)]
        return any(
            bisect_right(self._turns.get((name, words), ()), hit.start) % 2
            for name in (_EVERY_RULE, hit.rule, *styles)
            for words in ("", " ".join(self._source[hit.start : hit.end].split()))
        )


def _names(vale_name: str | None) -> list[str]:
    """A whole style is known by how the names of its rules start."""
    if vale_name is None:
        return [_EVERY_RULE]
    if vale_name == "Vale":
        return list(COUNTERPARTS.values())
    if vale_name.endswith(".Spelling"):  # Many styles bring a spelling check of their own.
        return [rule_name(vale_name), COUNTERPARTS["Vale.Spelling"]]
    return [rule_name(vale_name) + "-" * ("." not in vale_name)]


def _comments(document: Document) -> Iterator[Comment]:
    """Vale reads AsciiDoc as HTML, so writers pass it a comment: `pass:[<!-- vale off -->]`."""
    passed = re.finditer(
        r"<!-- ?(vale [^<>\n]+?) ?-->", document.source if document.format == "asciidoc" else ""
    )
    yield from sorted([*document.comments, *(Comment(*found.span(), found[1]) for found in passed)])
