"""The documents under test, cut into the passages that every arm is asked about."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.version import VERSION
from prosecheck.document.model import Document
from prosecheck.engine.jev.passages import Passage, passages_of


class Draft(NamedTuple):
    path: str
    document: Document
    config: Config
    rules: list[Rule]
    passages: list[Passage]
    digest: str  # Of the text and of what is asked about it.

    def row_id(self, passage: Passage, tell: str) -> str:
        """Names one passage and tell. The first letter keeps a spreadsheet from reading it as a number."""
        return "r" + _digest(self.digest, passage.blocks[0], tell)[:12]


def draft_of(path: str, document: Document, config: Config) -> Draft:
    rules = [
        rule
        for rule in config.catalog.rules.values()
        if rule.semantic and rule.question and (rule.is_tell or rule.unslop) and config.is_on(rule.id)
    ]
    passages = passages_of(document, rules, "paragraph")
    asked = [(rule.id, rule.question, rule.criteria, config.threshold(rule)) for rule in rules]
    digest = _digest(asked, [(passage.blocks, passage.text) for passage in passages])
    return Draft(path, document, config, rules, passages, digest)


def fingerprint(drafts: Sequence[Draft]) -> str:
    return _digest(VERSION, [draft.digest for draft in drafts])


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
