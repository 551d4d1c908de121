"""A plain answer, as a model has read it. Wording counts only once the writer has seen it or typed it."""

import re
from collections.abc import Collection
from typing import NamedTuple

from prosecheck.core.errors import InputError
from prosecheck.files.json_file import parse_json
from prosecheck.judge.decisions.answers import Decision, Unclear, read_accept
from prosecheck.judge.decisions.items import ROUTES, Item, Wording
from prosecheck.judge.decisions.resolutions import Resolution, resolution_of
from prosecheck.judge.marks.manuscript import fingerprint

_SHAPE = '{"said": "B2 is fine", "accept": "B2", "route": "polish", "wording": []}'


class Reply(NamedTuple):
    """`said` is the answer in the writer's own words."""

    said: str
    decision: Decision
    resolutions: list[Resolution]


def read_reply(path: str, text: str, items: list[Item]) -> Reply:
    given = parse_json(path, text)
    if not isinstance(given, dict):
        raise InputError(path, f"must be a JSON object such as {_SHAPE}")
    said, accept, wording = given.get("said"), given.get("accept"), given.get("wording") or []
    if isinstance(accept, list):
        accept = ", ".join(map(str, accept)) or "none"
    for key, is_sound in {
        "said": isinstance(said, str) and said.strip(),
        "accept": isinstance(accept, str),
        "route": given.get("route") in ROUTES,
        "wording": isinstance(wording, list) and all(isinstance(entry, dict) for entry in wording),
    }.items():
        if not is_sound:
            raise InputError(path, f'needs "{key}" as in {_SHAPE}. A route is {" or ".join(ROUTES)}')
    try:
        decision = read_accept(str(accept), items)
    except Unclear as error:  # The fault is the model's, so the writer is not asked again.
        raise InputError(path, f'has an "accept" that is unclear: {error.why}') from None
    resolutions = [resolution_of(path, entry) for entry in wording]
    if stray := sorted({resolution.id for resolution in resolutions} - decision.accepted):
        raise InputError(path, f'has wording for {stray[0] or "no id"}, which "accept" leaves out')
    return Reply(str(said), decision._replace(route=given["route"], by_name=decision.accepted), resolutions)


def code_of(item: Item) -> str:
    """Stands for one wording, so that a yes to it can't be spent on another."""
    return f"{item.id}-{fingerprint(repr(item.wordings))[:6]}"


def unseen(reported: list[Item], approved: list[Item], said: str, seen: Collection[str]) -> list[Item]:
    """The approved items with wording that the report did not show and the writer did not type."""
    shown = {wording for item in reported for wording in item.wordings or ()}
    before, typed = {item.id: item for item in reported}, _words(said)
    return [
        item
        for item in approved
        if code_of(item) not in seen
        and not all(w in shown or _is_dictated(w, before[item.id], typed) for w in item.wordings or ())
    ]


def _is_dictated(wording: Wording, item: Item, typed: list[str]) -> bool:
    """The writer typed the new words, and they displace only words that were named or already at issue."""
    old, new = _words(wording.quote), _words(wording.replacement)
    for end in (0, -1):
        while old and new and old[end] == new[end]:
            del old[end], new[end]
    places: list[Item | Wording] = [item, *(item.wordings or ())]
    is_at_issue = any(place.start <= wording.start and wording.end <= place.end for place in places)
    return bool(new) and _holds(typed, new) and (is_at_issue or _holds(typed, old))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’.,]\w+)*%?|\S", text.lower())


def _holds(words: list[str], run: list[str]) -> bool:
    return not run or f" {' '.join(run)} " in f" {' '.join(words)} "
