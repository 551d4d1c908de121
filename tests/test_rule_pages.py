"""The generated rule pages."""

import runpy

from conftest import ROOT

SCRIPT = runpy.run_path(str(ROOT / "bench" / "build_rule_pages.py"))


def test_the_pages_are_fresh():
    wanted = SCRIPT["pages"]()
    saved = {
        path: path.read_text("utf-8") for path in {*wanted, *SCRIPT["FOLDER"].iterdir()} if path.exists()
    }
    stale = sorted(path.name for path in {*wanted, *saved} if wanted.get(path) != saved.get(path))
    assert not stale, "Run: .venv/bin/python bench/build_rule_pages.py"


def test_the_pages_pass_their_own_check(desk):
    desk.write(".style/config.yaml", "rules: {dead-link: off}")  # Their links are checked where they lie.
    for path, text in SCRIPT["pages"]().items():
        desk.write(path.name, text)
    entries = desk.run("check", ".", "--format", "json").json["files"]
    assert len(entries) > 90
    assert [entry["path"] for entry in entries if entry["verdict"] != "pass"] == []


def test_explain_shows_a_rule_with_its_examples_and_its_precision(desk):
    page = desk.run("explain", "binary-contrast").out
    assert "«" in page
    assert "measured precision" in page
    assert page in SCRIPT["pages"]()[SCRIPT["FOLDER"] / "binary-contrast.md"]
