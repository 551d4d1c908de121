"""Every rule's own examples, through the whole check. «Marks» give the exact span of each finding."""

import pytest
import yaml

from prosecheck.catalog import load_catalog
from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.check import check_document

RULES = load_catalog().rules


def examples(rule):
    with open(rule.path, encoding="utf-8") as stream:
        return yaml.load(stream, getattr(yaml, "CSafeLoader", yaml.SafeLoader)).get("examples", {})


EXAMPLES = {name: examples(rule) for name, rule in RULES.items()}


def cases(kind):
    return [
        pytest.param(name, text, id=f"{name}-{number}")
        for name, rule in RULES.items()
        for number, text in enumerate(EXAMPLES[name].get(kind, []))
        if rule.by_code or (rule.category == "voice" and not rule.question)
    ]


def quotes(rule, text, folder):
    """With the rule at a chosen severity, so that the gate does not hide a tell that stands alone."""
    (folder / ".style").mkdir()
    for name, content in EXAMPLES[rule].get("files", {}).items():
        (folder / ".style" / name).write_text(content, encoding="utf-8")
    config = ConfigLoader().for_path(str(folder))
    config.rule_settings[rule] = {**config.rule_settings.get(rule, {}), "severity": "high"}
    report = check_document("example.md", parse(text, EXAMPLES[rule].get("format", "markdown")), config)
    assert report.score is not None, report.notes
    return [finding.quote for finding in report.findings if finding.rule == rule]


@pytest.mark.parametrize(("rule", "marked"), cases("flag"))
def test_a_rule_flags_exactly_the_marked_words(rule, marked, tmp_path):
    wanted = [part.partition("»")[0] for part in marked.split("«")[1:]]
    assert wanted
    assert quotes(rule, marked.replace("«", "").replace("»", ""), tmp_path) == wanted


@pytest.mark.parametrize(("rule", "text"), cases("allow"))
def test_a_rule_leaves_its_near_misses_alone(rule, text, tmp_path):
    assert quotes(rule, text, tmp_path) == []


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_has_a_reason_and_examples_of_both_kinds(rule):
    assert RULES[rule].why
    assert EXAMPLES[rule].get("flag")
    assert EXAMPLES[rule].get("allow")
