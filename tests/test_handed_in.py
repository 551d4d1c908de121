"""`--findings`: what a model hands in is verified, then graded like the rest."""

import json

import pytest

TEXT = """\
We delve into the logs. The job could potentially fail.

Billing runs on **Fridays**, and the
clerk’s `cron` job sends it. It goes to each of us in turn, and to all at the bank who do not get it by post.

The pump is old.

The pump is old. Our synergy is gone.

```
rm the secret file
```
"""


@pytest.fixture
def hand_in(desk):
    desk.write(".style/stoplist.txt", "synergy")
    desk.write("post.md", TEXT)
    desk.only(
        "ai-vocabulary", "hedging", "stoplist", "promotional", "aphorism", "buried-topic", "abrupt-transition"
    )

    def run(*claims):
        return desk.run(
            "check", "post.md", "--findings", "-", "--format", "json", stdin=json.dumps(claims)
        ).json["files"][0]

    return run


def from_model(report):
    return [finding for finding in report["findings"] if finding["source"] == "model"]


@pytest.mark.parametrize(
    ("quote", "line", "found"),
    [
        ("runs on Fridays", 99, (3, "runs on **Fridays**")),
        ("runs on **Fridays**", None, (3, "runs on **Fridays**")),
        ("and the clerk's", 3, (3, "and the\nclerk’s")),
        ("`cron` job sends", 4, (4, "`cron` job sends")),
        ("The pump is old.", 6, (6, "The pump is old.")),
        ("The pump is old.", "8", (8, "The pump is old.")),
    ],
)
def test_a_quote_is_found_in_the_source(hand_in, quote, line, found):
    [finding] = from_model(
        hand_in({"rule": "buried-topic", "quote": quote, "line": line, "message": "Move it."})
    )
    assert (finding["line"], finding["quote"]) == found
    assert (finding["message"], finding["severity"], finding["probability"]) == ("Move it.", "medium", None)


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        ({"rule": "buried-topic", "quote": "never written"}, "not in the prose"),
        ({"rule": "buried-topic", "quote": "the secret file"}, "not in the prose"),
        ({"rule": "buried-topic", "quote": "ump"}, "not in the prose"),
        ({"rule": "buried-topic", "quote": 7}, "not in the prose"),
        ({"rule": "buried-topics", "quote": "pump"}, "did you mean buried-topic"),
        ({"rule": "stoplist", "quote": "pump"}, "only the stoplist"),
        ({"rule": "limp-verb", "quote": "sends"}, "switches this rule off"),
        ({"rule": "promotional", "quote": "Billing"}, "wordlist term"),
        ({"rule": "stoplist", "quote": "synergy", "dismiss": "Fine here."}, "cannot be dismissed"),
        ({"rule": "hedging", "quote": "could potentially", "dismiss": True}, "needs a reason"),
        ({"rule": "hedging", "quote": "pump", "dismiss": "Fine here."}, "no such finding"),
    ],
)
def test_a_rejected_item_is_listed_and_changes_nothing(desk, hand_in, claim, reason):
    desk.write(".style/wordlist.txt", "Billing")
    report = hand_in(claim)
    assert reason in report["rejected"][0]["reason"]
    assert report | {"rejected": []} == hand_in()


def test_a_finding_merges_with_the_codes_own(hand_in):
    assert hand_in({"rule": "ai-vocabulary", "quote": "delve into the logs"}) == hand_in()


def test_the_gate_grades_a_models_tell(hand_in):
    alone = {"rule": "aphorism", "quote": "The pump is old.", "line": 6, "severity": "critical"}
    third_kind = {"rule": "promotional", "quote": "the logs"}
    graded = [(f["severity"], f["cluster"]) for f in from_model(hand_in(alone, third_kind))]
    assert graded == [("high", True), ("medium", False)]  # Its one neighbor is the stoplist hit.


def test_a_dismissal_is_shown_and_its_neighbour_stands_alone(desk, hand_in):
    claim = {"rule": "hedging", "quote": "could potentially", "line": 1, "dismiss": "A real doubt."}
    severities = {f["rule"]: f["severity"] for f in hand_in(claim)["findings"]}
    assert "hedging" not in severities
    assert severities["ai-vocabulary"] == "low"
    assert "A real doubt." in desk.run("check", "post.md", "--findings", "-", stdin=json.dumps([claim])).out


def test_a_human_signal_is_listed_and_costs_nothing(hand_in):
    report = hand_in({"rule": "human-signal", "quote": "Billing runs", "message": "A specific detail"})
    assert {"kind": "A specific detail", "line": 3, "quote": "Billing runs"} in report["human_signals"]
    assert report["score"] == hand_in()["score"]


def test_reading_checks_are_named_until_a_reader_reports(desk, hand_in):
    assert "abrupt-transition" in desk.check(TEXT)["not_checked"]
    assert hand_in()["not_checked"] == []


def test_items_go_to_the_file_that_they_name_or_quote(desk):
    desk.write("a.md", "The pump is old.")
    desk.write("b.md", "The pump is old. The tank is new.")
    claims = [
        {"rule": "limp-verb", "quote": "pump", "path": "./b.md"},
        {"rule": "limp-verb", "quote": "tank"},
    ]
    files = desk.run("check", ".", "--findings", "-", "--format", "json", stdin=json.dumps(claims)).json[
        "files"
    ]
    assert [len(from_model(file)) for file in files] == [0, 2]


@pytest.mark.parametrize(
    "content", ["", "[{", '{"rule": "dash"}', '["dash"]', pytest.param("[" * 100_000, id="deep")]
)
def test_a_broken_findings_file_is_named(desk, content):
    desk.write("read.json", content)
    run = desk.run("check", desk.write("post.md", TEXT), "--findings", "read.json")
    assert (run.status, run.out) == (2, "")
    assert "read.json" in run.err
    assert ("nested too deeply" if content.startswith("[[") else "JSON") in run.err
