"""A rule's page, for `prose explain` and the reference. All of it comes from the rule's own file."""

import json
import os

from prosecheck import catalog
from prosecheck.catalog.examples import examples_of
from prosecheck.catalog.rule import Rule
from prosecheck.core.safe_text import fenced
from prosecheck.report.outline import CATEGORY_NAMES

_EXAMPLES_SHOWN = 4


def found_by(rule: Rule) -> str:
    is_code = rule.by_code or not rule.question
    return " and ".join(["code"] * is_code + ["reading"] * bool(rule.question))


def rule_page(rule: Rule) -> str:
    facts = [CATEGORY_NAMES[rule.category], rule.severity.upper(), rule.numbers, f"found by {found_by(rule)}"]
    blocks = [
        f"# {rule.id}",
        f"{rule.title}. {' · '.join(filter(None, facts))}",
        rule.why,
        f"What to do: {rule.advice}",
    ]
    if rule.judge_only:
        blocks.append("Only the Judge runs this rule, unless `config.yaml` turns it on.")
    if rule.not_in:
        blocks.append(f"It is off in these genres: {', '.join(rule.not_in)}.")
    if rule.common:
        blocks.append("Careful writers do this too, so it is reported only beside another tell.")
    flag, allow = map(_shown, examples_of(rule, longest=2500))
    if flag:
        blocks += [
            "## Flagged",
            "The marks `«` and `»` surround the finding:" * ("«" in flag[0]),
            _fenced(flag),
        ]
    if allow:
        blocks += ["## Left alone", _fenced(allow)]
    if rule.question:
        blocks += ["## What a reader is asked", "> " + " ".join(rule.question.split())]
    if rule.options:
        lines = "".join(f"\n    {name}: {value:g}" for name, value in rule.options.items())
        blocks += [
            "## Settings",
            "The defaults, as `config.yaml` takes them:",
            f"```yaml\nrules:\n  {rule.id}:{lines}\n```",
        ]
    return "\n\n".join(filter(None, blocks + (_measurements(rule) if rule.built_in else []))) + "\n"


def _shown(texts: list[str]) -> list[str]:
    """A few short examples. A rule about length has none, and shows its shortest."""
    return [text for text in texts if len(text) <= 240][:_EXAMPLES_SHOWN] or sorted(texts, key=len)[:1]


def _fenced(texts: list[str]) -> str:
    return fenced(("\n\n" if any("\n" in text for text in texts) else "\n").join(texts))


def _measurements(rule: Rule) -> list[str]:
    with open(os.path.join(os.path.dirname(catalog.__file__), "rates.json"), encoding="utf-8") as stream:
        rates = json.load(stream).get(rule.id)
    blocks = (
        [f"Findings per 1,000 words: {rates[0]:.2f} in human text, {rates[1]:.2f} in model text."]
        if rates
        else []
    )
    if rule.trained:
        blocks.append(
            "The trained reader also looks for it, and gives the measured precision of each finding."
        )
    return ["## Measured", *blocks] if blocks else []
