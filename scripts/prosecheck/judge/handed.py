"""The findings file: a model's findings under the catalogue's rules, and other people's criticism."""

import json
from typing import NamedTuple

from prosecheck.detect.handed_in import Claim, parse_claims
from prosecheck.findings import JEV, LEXICAL, LOCAL, MODEL
from prosecheck.judge.resolutions import Resolution, json_objects, resolution_of


class Remark(NamedTuple):
    """`critic` names the reviewer whose remark it is, and is empty for the model's own finding."""

    claim: Claim
    critic: str
    resolution: Resolution | None


def parse_remarks(path: str, text: str) -> list[Remark]:
    entries = json_objects(path, text, '{"rule", "quote", "line", "message"}')
    remarks = []
    for entry, claim in zip(entries, parse_claims(path, json.dumps(entries)), strict=True):
        source = entry.get("source")
        is_critic = isinstance(source, str) and source not in (LEXICAL, LOCAL, JEV, MODEL)
        critic = str(source).encode("utf-8", "replace").decode().strip() if is_critic else ""
        resolution = None
        if entry.get("replacement") is not None or entry.get("structural") is True:
            resolution = resolution_of(path, entry | {"id": None})
        remarks.append(Remark(claim, critic, resolution))
    return remarks
