"""What a model is asked to read for."""

import re

from prosecheck.catalog.rule import Rule
from prosecheck.config.lists import read_text
from prosecheck.config.model import Config


def reading_rules(config: Config) -> list[Rule]:
    """The rules that a model is asked about."""
    return [
        rule
        for rule in config.catalog.rules.values()
        if rule.question and config.is_on(rule.id) and (rule.id != "style-guide" or style_guide(config))
    ]


def style_guide(config: Config) -> str:
    """The house rules in prose; empty where the files hold only headings and comments."""
    texts = (
        re.sub(r"<!--.*?-->", "", read_text(path), flags=re.DOTALL).strip() for path in config.style_guides
    )
    return "\n\n".join(text for text in texts if re.search(r"^[^#\s]|^ +\S", text, re.MULTILINE))
