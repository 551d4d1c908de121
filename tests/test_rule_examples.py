"""Every rule's own examples, through the whole check. «Marks» give the span of each finding."""

from copy import copy

import pytest
import yaml

from prosecheck.catalog import load_catalog
from prosecheck.config import ConfigLoader
from prosecheck.core.findings import LOCAL
from prosecheck.detect import detect
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.engine.check import check_document

RULES = load_catalog().rules


def examples(rule):
    with open(rule.path, encoding="utf-8") as stream:
        return yaml.load(stream, getattr(yaml, "CSafeLoader", yaml.SafeLoader)).get("examples", {})


EXAMPLES = {name: examples(rule) for name, rule in RULES.items()}


def unmarked(text):
    return text.replace("«", "").replace("»", "")


def cases(kind):
    return [
        pytest.param(name, text, id=f"{name}-{number}")
        for name, rule in RULES.items()
        for number, text in enumerate(EXAMPLES[name].get(kind, []))
        if rule.by_code or (rule.category == "voice" and not rule.question)
    ]


def findings(rule, text, folder):
    """With the rule at a chosen severity, so that the gate does not hide a tell that stands alone."""
    (folder / ".style").mkdir()
    for name, content in EXAMPLES[rule].get("files", {}).items():
        (folder / ".style" / name).write_text(content, encoding="utf-8")
    config = ConfigLoader().for_path(str(folder))
    config.rule_settings[rule] = {**config.rule_settings.get(rule, {}), "severity": "high"}
    report = check_document("example.md", parse(text, EXAMPLES[rule].get("format", "markdown")), config)
    assert report.score is not None, report.notes
    return [finding for finding in report.findings if finding.rule == rule]


@pytest.mark.parametrize(("rule", "marked"), cases("flag"))
def test_a_rule_flags_the_marked_words(rule, marked, tmp_path):
    wanted = [part.partition("»")[0] for part in marked.split("«")[1:]]
    assert wanted
    text = unmarked(marked)
    found = findings(rule, text, tmp_path)
    assert len(found) == len(wanted), [finding.quote for finding in found]
    for finding, words in zip(found, wanted, strict=True):
        if finding.source == LOCAL and RULES[rule].trained:  # Where its quote ends is the reader's to judge.
            assert finding.start < text.index(words) + len(words)
            assert text.index(words) < finding.end
        else:
            assert finding.quote == words


@pytest.mark.parametrize(("rule", "text"), cases("allow"))
def test_a_rule_leaves_its_near_misses_alone(rule, text, tmp_path):
    assert findings(rule, text, tmp_path) == []


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_has_a_reason_and_examples_of_both_kinds(rule):
    assert RULES[rule].why
    assert EXAMPLES[rule].get("flag")
    assert EXAMPLES[rule].get("allow")


def test_no_pattern_can_be_deleted_without_losing_one_of_its_rules_examples():
    config = ConfigLoader(use_files=False).for_path("-")
    whole, untested = config.catalog, []

    def found(rule, catalog):
        scans = (
            Scan(parse(unmarked(text)), config._replace(catalog=catalog)) for text in EXAMPLES[rule]["flag"]
        )
        return [{hit[:3] for hit in detect(scan, [RULES[rule]], with_reader=False).hits} for scan in scans]

    for number, pattern in enumerate(whole.patterns()):
        lacking = copy(whole)
        lacking.pattern_index = {
            word: [n for n in own if n != number] for word, own in whole.pattern_index.items()
        }
        if found(pattern.rule, lacking) == found(pattern.rule, whole):
            untested.append(f"{pattern.rule}: {pattern.regex[:200]}")
    assert not untested, "\n".join(untested)
