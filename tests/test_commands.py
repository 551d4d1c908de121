"""`prose tells`, `metrics`, `rules`, `explain`, `reading` and `doctor`."""

import re

import pytest

from prosecheck.cli.group import COMMANDS

FAR = "The disk is old and the fan is loud. " * 4
DRAFT = (
    f"The job ran — then it stopped. {FAR}\n\n{FAR}The job could potentially fail. We delve into the logs.\n"
)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(desk, command):
    assert f"prose {command}" in desk.run(command, "--help").out


def test_tells_lists_the_costliest_first_and_the_lone_ones_last(desk):
    desk.only("dash", "hedging", "ai-vocabulary")
    run = desk.run("tells", "-", stdin=DRAFT)
    order = r'HIGH line 3: ai-vocabulary \(H7 U7, lexical\).*"delve".*MEDIUM line 3: hedging'
    order += r".*Standing alone.*line 1: dash.* ms, 0 calls"
    assert re.search(order, run.out, re.DOTALL)
    assert (run.status, "/100" in run.out) == (0, False)


@pytest.mark.parametrize("text", [DRAFT, ""])
def test_tells_json_is_a_checks_without_the_score(desk, text):
    tells, check = desk.check(text, command="tells"), desk.check(text)
    assert not {"score", "verdict", "categories"} & set(tells)
    for key in ("path", "words", "metrics", "voice", "human_signals"):
        assert tells[key] == check[key]
    shown = (f | {"required": None} for f in tells["findings"] if f["severity"] != "none")
    assert [f | {"required": None} for f in check["findings"] if f["category"] == "ai_patterns"] == sorted(
        shown, key=lambda f: (f["line"], f["column"])
    )
    assert tells["not_checked"] == []


def test_tells_lists_a_long_sentence_which_corroborates_nothing(desk):
    findings = desk.check("We delve into " + "the logs and " * 15 + "the mail.", command="tells")["findings"]
    assert {("long-sentence", "medium"), ("ai-vocabulary", "low")} <= {
        (f["rule"], f["severity"]) for f in findings
    }


def test_metrics_gives_each_sentences_place(desk):
    text = "🙂 We fed the hens. The gate was\npainted by Ann.\n\n```\nNot this.\n```\n"
    entry = desk.check(text, command="metrics")
    sentences = [(text[s["start"] : s["end"]], s["words"], s["passive"]) for s in entry["sentences"]]
    assert sentences == [("🙂 We fed the hens.", 4, False), ("The gate was\npainted by Ann.", 6, True)]
    expected = {"sentences": 2, "sentence_length_mean": 5, "passive_voice_pct": 50}
    assert expected.items() <= entry["metrics"].items()
    assert {"gunning_fog", "smog_index", "coleman_liau_index", "dale_chall_score"} <= set(entry["metrics"])
    assert re.search(r"Passive voice \(%\) +50\n", desk.run("metrics", "post.md").out)


@pytest.mark.parametrize("command", ["tells", "metrics"])
def test_a_missing_file_joins_the_errors_and_an_empty_one_gets_a_note(desk, command):
    run = desk.run(command, "gone.md", desk.write("empty.md", ""), "--format", "json")
    assert (run.status, run.json["errors"][0]["path"]) == (2, "gone.md")
    assert "No prose" in run.json["files"][0]["notes"][0]


def test_rules_shows_the_severity_in_force(desk):
    desk.write(".style/config.yaml", "rules: {dash: off, filler: high}")
    severities = {r["rule"]: r["severity"] for r in desk.run("rules", "--format", "json").json["rules"]}
    assert [severities[name] for name in ("dash", "filler", "hedging")] == ["off", "high", "medium"]
    assert re.search(r"hedging +ai_patterns +medium +H24 U24", desk.run("rules").out)


def test_explain_takes_a_name_or_a_number(desk):
    page = desk.run("explain", "binary-contrast").out
    assert "What to do" in page
    assert desk.run("explain", "h9").out == page
    run = desk.run("explain", "binary-contrasts")
    assert run.status == 2
    assert "did you mean binary-contrast?" in run.err


def test_reading_gives_the_questions_both_guides_and_the_voice(desk, home):
    desk.write(".style/config.yaml", "rules: {limp-verb: off}")
    desk.write(".style/styleguide.md", "Name the farm.")
    desk.write(home / ".claude/style/styleguide.md", "Give dates in full.")
    out = desk.run("reading", "-", "--voice", "technical", stdin=DRAFT).out
    for part in (
        "`abrupt-transition`",
        "`style-guide`",
        "Name the farm.",
        "Give dates in full.",
        "name: technical",
    ):
        assert part in out
    assert "limp-verb" not in out
    assert "style-guide" in desk.check(DRAFT)["not_checked"]


def test_doctor_names_the_files_in_force_and_what_is_wrong(desk):
    desk.write(".style/stoplist.txt", "synergy")
    run = desk.run("doctor")
    assert run.status == 0
    assert re.search(r"reads .*stoplist.txt", run.out)
    desk.write(".style/config.yaml", "exclude: 3")
    run = desk.run("doctor")
    assert run.status == 2
    assert re.search(r"problem .*config.yaml, line 1: exclude", run.out)
