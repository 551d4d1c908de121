"""The configuration for one file, as plain values."""

import re
from typing import Any, NamedTuple

from prosecheck.catalog import Catalog
from prosecheck.catalog.rule import Rule
from prosecheck.config.dismissals import Dismissal
from prosecheck.core.findings import RANK
from prosecheck.document import COMMIT_MESSAGE

REMOVE = "(remove)"
# Finer than a sentence's tokens, so that "synergy" is found in "synergy-driven" and in "synergy's".
STOPLIST_TOKEN = re.compile(r"\w+(?:'(?!s\b)\w+)*|[^\w\s]")


class Config(NamedTuple):
    catalog: Catalog
    values: dict[str, Any]
    rule_settings: dict[str, dict[str, Any]]
    stoplist: list[tuple[str, tuple[str, ...]]]
    stoplist_index: dict[str, str]
    terms: list[list[str]]  # Each wordlist term's allowed spellings.
    term_index: dict[str, str]
    style_guides: list[str]  # Paths, the global one first.
    voice_file: str | None
    voice_folders: list[str]  # The first that has a name wins.
    sources: list[str]  # Every file that was read.
    warnings: list[str]
    is_configured: bool
    folder: str | None = None  # Where the search for other tools' files starts; None where none may be read.
    dismissals: tuple[Dismissal, ...] = ()  # Those that bear on this file.

    def is_on(self, rule: str) -> bool:
        if severity := self.rule_settings.get(rule, {}).get("severity"):
            return bool(severity != "off")
        known = self.catalog.rules.get(rule)
        return not (known and (known.judge_only or self.values["genre"] in known.not_in))

    def for_judge(self) -> "Config":
        """With the Judge's own rules on, except those that the user switched off."""
        own = (name for name, rule in self.catalog.rules.items() if rule.judge_only)
        switched_on = {name: {"severity": "on"} | self.rule_settings.get(name, {}) for name in own}
        return self._replace(rule_settings=self.rule_settings | switched_on)

    def for_format(self, format: str) -> "Config":
        """A commit message is one, whatever genre the project's pages have."""
        return self._replace(values=self.values | {"genre": "commit"}) if format == COMMIT_MESSAGE else self

    def chosen_severity(self, rule: str) -> str | None:
        """The severity that the user set for a rule, if any."""
        severity: str | None = self.rule_settings.get(rule, {}).get("severity")
        return None if severity in ("on", "off") else severity

    def shows(self, severity: str) -> bool:
        return RANK[severity] >= RANK[self.values["severity_threshold"]]

    def option(self, rule: str, name: str) -> float:
        return float(self.rule_settings.get(rule, {}).get(name, self.catalog.rules[rule].options[name]))

    def threshold(self, rule: Rule) -> float:
        own = rule.threshold if rule.threshold is not None else self.values["tells.threshold"]
        return float(self.rule_settings.get(rule.id, {}).get("threshold", own))
