"""The findings file: a model's findings under the catalogue's rules, and other people's criticism."""

from typing import NamedTuple

from prosecheck.core.findings import JEV, LEXICAL, LOCAL, MODEL
from prosecheck.engine.claims import CLAIM_SHAPE, Claim, claim_of
from prosecheck.files.json_file import json_objects
from prosecheck.judge.decisions.resolutions import Resolution, resolution_of


class Remark(NamedTuple):
    """`critic` names the reviewer whose remark it is, and is empty for the model's own finding."""

    claim: Claim
    critic: str
    resolution: Resolution | None


def parse_remarks(path: str, text: str) -> tuple[list[Remark], list[Resolution]]:
    """An entry with only an id to say what it is about proposes wording for that item."""
    remarks, proposals = [], []
    for entry in json_objects(path, text, CLAIM_SHAPE):
        source = entry.get("source")
        if entry.get("id") and not (source or entry.get("rule")):
            proposals.append(resolution_of(path, entry))
            continue
        is_critic = isinstance(source, str) and source not in (LEXICAL, LOCAL, JEV, MODEL)
        critic = str(source).encode("utf-8", "replace").decode().strip() if is_critic else ""
        resolution = None
        if entry.get("replacement") is not None or entry.get("structural") is True:
            resolution = resolution_of(path, entry | {"id": None})
        remarks.append(Remark(claim_of(entry), critic, resolution))
    return remarks, proposals
