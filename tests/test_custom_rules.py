"""A team's own rules, as docs/custom-rules.md describes them."""

import re
from pathlib import Path

import pytest

from conftest import ROOT
from prosecheck.catalog import load_catalog, rule_file

MANUAL = (ROOT / "docs" / "custom-rules.md").read_text("utf-8")
JARGON, TICKETS, TRACKER, PROMISES, ADVICE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
NEEDED = "advice: Say it plainly.\n"


def quotes(desk, rule, text, name="house"):
    desk.write(f".style/rules/{name}.yaml", rule)
    return [finding["quote"] for finding in desk.found(text, name)]


def test_the_manual_names_every_key():
    keys = {*rule_file.RULE_KEYS, *rule_file.PHRASE_KEYS, *rule_file.PATTERN_KEYS}
    assert [key for key in keys if f"`{key}`" not in MANUAL] == []


@pytest.mark.parametrize(("folder", "options"), [(".style/rules/team", ()), ("mine", ("--rules", "mine"))])
def test_a_rule_of_four_lines_is_found_even_alone(desk, folder, options):
    desk.write(f"{folder}/jargon.yml", JARGON)
    (found,) = desk.found("She circled\nback on Monday.", "jargon", *options)
    assert (found["quote"], found["severity"], found["replacements"]) == (
        "circled\nback",
        "medium",
        ["returned"],
    )
    assert "Say what will happen" in desk.run("explain", "jargon", *options).out


def test_a_safe_phrase_is_fixed_outside_its_guard(desk):
    desk.write(".style/rules/house.yaml", TICKETS)
    path = desk.write("post.md", "Open a ticket. Buy a train ticket. Close the tickets.")
    desk.run("fix", "post.md")
    assert path.read_text() == "Open an issue. Buy a train ticket. Close the issues."


@pytest.mark.parametrize(
    ("rule", "found"),
    [
        (TRACKER, ["ACME-12"]),
        (NEEDED + "phrases: delve", ["delve"]),  # A built-in tell does not hide it.
        (NEEDED + "why:\nphrases: [it’s->it is, C++]", ["It's", "C++"]),
        (NEEDED + "pattern: [It’s, '\\p{Lu}\\+\\+']", ["It's", "C++"]),
        (NEEDED + "patterns:\n- match: 'we (?P<at>{word})'", ["delve"]),
        (NEEDED + "patterns:\n- {match: acme, cased: true}", []),
        (NEEDED + "patterns:\n- {match: acme, where: heading}", []),
        (NEEDED + "patterns:\n- {match: '12\\.\\nIt', sentences: 2}", ["12. It"]),
    ],
)
def test_ways_to_find(desk, rule, found):
    assert quotes(desk, rule, "We delve into ACME-12. It's in C++, not `ACME-13`.") == found


def test_a_question_is_named_as_not_checked_without_a_model(desk):
    desk.write(".style/rules/promises.yaml", PROMISES)
    assert "promises" in desk.check("It will ship in May.")["not_checked"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("phrase: [x]", "did you mean phrases"),
        ("severity: error", "expected one of low"),
        ("priority: true", "a whole number"),
        ("phrases: [404]", "put quotes"),
        ("phrases: [{old: new}]", "old -> new"),
        ("phrases: [a|b]", "brackets"),
        ("phrases: [a ->]", "a replacement"),
        ("phrases: [a", "broken YAML"),
        ("pattern: (a", "not a valid regular expression"),
        ("pattern: '[[:none:]]'", "not a valid regular expression"),
        ('pattern: "\\ba"', "single quotes"),
        ("pattern: '{wrod}'", "did you mean word"),
        ("pattern: (?:a{9000}){9000}", "repeats"),
        ("patterns: [{id: a}]", "`match` is missing"),
        ("detector: flow.figures", "only a built-in rule"),
    ],
)
def test_a_bad_rule_gives_its_file_line_and_cause(desk, line, cause):
    desk.write(".style/rules/house.yaml", f"# Ours.\n{NEEDED}{line}\n")
    desk.write("post.md", "It is here.")
    run = desk.run("check", "post.md")
    assert run.status == 2
    assert "house.yaml, line 3: " in run.err
    assert cause in run.err


def test_two_rules_of_one_name_in_a_folder_are_an_error(desk):
    desk.write(".style/rules/a.yaml", TRACKER)
    desk.write(".style/rules/b.yaml", TRACKER + "id: a\n")
    assert "b.yaml, line 4: id: a.yaml has the name a too" in desk.run("rules").err


@pytest.mark.parametrize(
    "rule",
    [
        "pattern: (a|aa)+$",
        "patterns: [{match: we, unless: (a|aa)+$}]",
        "phrases: [{match: we, only: (a|aa)+$}]",
    ],
)
def test_a_pattern_that_backtracks_is_skipped_and_named(desk, rule):
    desk.write(".style/rules/slow.yaml", NEEDED + rule)
    entry = desk.check(f"We delve into the {'a' * 90} of it!\n\n" * 20)
    assert any("slow was skipped" in note for note in entry["notes"])
    assert "ai-vocabulary" in [finding["rule"] for finding in entry["findings"]]


@pytest.mark.parametrize(("rule", "found"), [("phrases: [shed]", ["shed"]), (ADVICE, ["delve"])])
def test_a_replacement_keeps_what_it_does_not_restate(desk, rule, found):
    assert quotes(desk, rule, "We delve into the shed.", "ai-vocabulary") == found


def test_copies_of_the_built_in_rules_find_what_the_originals_find(desk):
    text = (
        "# A Plan For Us\n\nThe fix was small. The lesson wasn't. It's not a tool, it's a friend — we delve."
    )
    before = desk.check(text)["findings"]
    for rule in load_catalog().rules.values():
        desk.write(f".style/rules/{rule.id}.yaml", Path(rule.path).read_bytes())
    assert len(before) > 2
    assert desk.check(text)["findings"] == before


def test_doctor_tries_a_teams_rules_on_their_examples(desk):
    rule = "advice: Say when.\nphrases: [circle~ back]\nexamples:\n  flag:\n    - We «circled back» to it.\n"
    desk.write(".style/config.yaml", "rules: {jargon: off}\n")
    desk.write(".style/rules/ask.yaml", "advice: No.\nquestion: Is it rude?\nexamples: {flag: [Go away.]}\n")
    desk.write(".style/rules/jargon.yaml", rule + "    - So circle back.\n  allow:\n    - Draw a circle.\n")
    run = desk.run("doctor")
    assert (run.status, "your own rules pass 3 examples" in run.out) == (0, True)
    wrong = "    - We «touch base».\n    - We «circle» back.\n  allow:\n    - We circle back.\n    - {a: b}\n"
    desk.write(".style/rules/jargon.yaml", rule + wrong)
    run = desk.run("doctor")
    assert run.status == 2
    assert [line.partition("jargon.yaml, ")[2] for line in run.out.splitlines() if "problem" in line[:8]] == [
        'line 6: the example expects the rule to find "touch base", but it finds nothing',
        'line 7: the example expects the rule to find "circle", but it finds "circle back"',
        'line 9: the example expects the rule to find nothing, but it finds "circle back"',
        "line 10: the example is no text; put quotes around it",
    ]
