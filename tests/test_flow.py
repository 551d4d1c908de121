"""The flow rules on whole documents. Their spans are tested by the rules' own examples."""

import json

import pytest

TABLE = "| Month | Orders |\n|---|---|\n| May | 40 |"


def test_a_numbered_figure_needs_its_own_mention(desk):
    text = (
        "Figure 1 shows the orders.\n\n![Figure 1: Orders](a.png)\n\n"
        "We moved in May.\n\n![Figure 2: Returns](b.png)\n\nThen we rested.\n"
    )
    assert [finding["line"] for finding in desk.found(text, "unmentioned-figure")] == [7]
    assert desk.found(text + "\nOne.\n\nTwo.\n\nReturns fell (Figure 2).", "unmentioned-figure") == []


@pytest.mark.parametrize(
    "text",
    [f"Orders grew in spring:\n\n{TABLE}", f"We moved in May.\n\n{TABLE}\n\nThe table leaves out returns."],
)
def test_a_table_may_be_mentioned_before_or_after(desk, text):
    assert desk.found(text, "unmentioned-figure") == []


@pytest.mark.parametrize("above", ["", f"The table has the orders.\n\n{TABLE}\n\n"])
def test_code_with_nothing_to_lead_in_costs_four_points(desk, above):
    report = desk.check(f"{above}```sh\nmake\n```\n\nThe team meets on Mondays.")
    assert [f["rule"] for f in report["findings"] if f["category"] == "flow"] == ["missing-lead-in"]
    assert report["categories"]["flow"]["score"] == 16


def test_the_length_of_an_aside_is_an_option(desk):
    text = "The server (which we bought from a school) failed on Monday."
    assert desk.found(text, "long-parenthetical") == []
    desk.write(".style/config.yaml", "rules:\n  long-parenthetical:\n    max_words: 5\n")
    assert len(desk.found(text, "long-parenthetical")) == 1


@pytest.mark.parametrize(
    ("aside", "severity"), [("an old one", "low"), ("which we bought last year", "medium")]
)
def test_a_short_interruption_is_only_a_suggestion(desk, aside, severity):
    desk.only("dash-interruption")  # Else the findings on its dashes speak for it.
    (finding,) = desk.found(f"The server — {aside} — failed on Monday.", "dash-interruption")
    assert finding["severity"] == severity


def test_a_read_rule_is_named_as_not_checked_until_a_reader_reports(desk):
    text = "The cache halves the build time.\n\nPasswords need capitals."
    assert "abrupt-transition" in desk.check(text)["not_checked"]
    desk.write("read.json", json.dumps([{"rule": "abrupt-transition", "quote": "Passwords need capitals."}]))
    assert desk.check(text, "--findings", "read.json")["categories"]["flow"]["score"] == 16


@pytest.mark.parametrize(
    ("aside", "severity"), [("the grey box by the stairs", "low"), ("which we had bought in May", "medium")]
)
def test_a_short_phrase_between_dashes_costs_nothing_but_a_clause_does(desk, aside, severity):
    desk.only("dash-interruption")  # Else the findings on its dashes speak for it.
    (finding,) = desk.found(f"The server — {aside} — failed on Monday.", "dash-interruption")
    assert finding["severity"] == severity
