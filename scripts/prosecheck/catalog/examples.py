"""A rule's examples, which are read from its file only when someone wants to see them."""

from typing import NamedTuple

from prosecheck.catalog.rule import Rule
from prosecheck.files.yaml_file import YamlFile


class Examples(NamedTuple):
    """In `flag`, «marks» surround what the rule finds."""

    flag: list[str]
    allow: list[str]


def examples_of(rule: Rule, longest: int = 240) -> Examples:
    """Those short enough to read at a glance."""
    examples = YamlFile(rule.path).data.get("examples", {})

    def short(kind: str) -> list[str]:
        texts = examples.get(kind)
        return (
            [t.strip() for t in texts if isinstance(t, str) and len(t) <= longest]
            if isinstance(texts, list)
            else []
        )

    return Examples(short("flag"), short("allow"))
