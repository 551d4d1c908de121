"""What version 0.1.0 stored and offered. `first_release/` is its own output: never edit it."""

import json
import shutil

import pytest
import yaml

import prosecheck
from conftest import ROOT

FROZEN = ROOT / "tests" / "first_release"
SURFACE = json.loads((FROZEN / "surface.json").read_text())


@pytest.fixture(autouse=True)
def stored(desk, home):
    shutil.copytree(FROZEN / "project", desk.folder, dirs_exist_ok=True)
    desk.write(home / ".claude/style/hook.json", (FROZEN / "hook.json").read_bytes())


def findings(desk, *options):
    run = desk.run("check", "docs/post.md", "--format", "json", *options)
    assert run.err == ""
    return {(found["rule"], found["quote"]): found for found in run.json["files"][0]["findings"]}


def test_settings_lists_and_a_teams_rule_apply(desk):
    found = findings(desk)
    assert found["filler", "in order to"]["severity"] == "high"
    assert found["stoplist", "circle back"]["replacements"] == ["return"]
    assert {("wordlist", "Github"), ("rack-names", "second rack"), ("rack-names", "rack number 4")} <= {
        *found
    }
    assert "Give the command before its output." in desk.run("reading", "docs/post.md").out
    assert desk.run("doctor").status == 0


def test_copies_of_built_in_rules_still_run_their_code(desk):
    assert {("number-style", "3"), ("staccato", "No meetings. No status reports. Just work.")} <= {
        *findings(desk)
    }
    assert "Our house style joins fragments up." in desk.run("explain", "staccato").out
    assert desk.found("We shipped both.\n\nThe best plan is the one you actually follow.", "aphorism")


def test_a_voice_profile_opens_whole(desk):
    stored = yaml.safe_load((desk.folder / ".style/voices/manual.yaml").read_text("utf-8"))
    assert yaml.safe_load(desk.run("voice", "show", "manual").out) == stored
    ranked = desk.run("voice", "compare", "docs/post.md", "--voice", "manual", "--format", "json")
    assert ranked.json["files"][0]["basis"] == "fingerprint"


def test_a_baseline_still_knows_its_findings(desk):
    assert findings(desk, "--baseline", "baseline.json") == {}


def test_the_hooks_settings_hold(desk):
    assert "mode revise, files on" in desk.run("hook").out


def test_a_judges_round_can_be_finished(desk, monkeypatch):
    monkeypatch.chdir("round")
    assert desk.run("judge", "question", "draft-1.md").json["questions"]
    files = ("--answers", "answers.json", "--resolutions", "resolutions.json")
    assert desk.run("judge", "apply", "draft-1.md", *files, "--no-config").status == 0
    assert (desk.folder / "round/final-draft-1.md").read_bytes() == (FROZEN / "final-draft-1.md").read_bytes()


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_every_command_keeps_its_flags(desk, command):
    run = desk.run(*command.split(), "--help")
    assert run.status == 0
    assert [flag for flag in SURFACE["flags"][command] if flag not in run.out] == []


def keys(value, path=""):
    if isinstance(value, dict):
        return {f"{path}/{key}" for key in value}.union(*(keys(v, f"{path}/{k}") for k, v in value.items()))
    return set().union(*(keys(item, path) for item in value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("command", SURFACE["keys"])
def test_every_json_key_remains(desk, command):
    assert set(SURFACE["keys"][command]) - keys(desk.run(*command.split(), "--format", "json").json) == set()


def test_every_rule_and_public_name_remains(desk):
    assert set(SURFACE["rules"]) <= {r["rule"] for r in desk.run("rules", "--format", "json").json["rules"]}
    assert [name for name in SURFACE["names"] if not hasattr(prosecheck, name)] == []
