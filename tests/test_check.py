"""`prose check`: inputs, messages, exit codes and the JSON."""

import os
from pathlib import Path

import pytest

from prosecheck.core.limits import MAX_BYTES

CLEAN = "The pump is old."
FAILING = "As of my last training update, the pump was old."
DRAFT = "# Café\n\nThe café’s owner said we delve into it in order\nto save time.\n"


def paths(run):
    return [Path(file["path"]).as_posix() for file in run.json["files"]]


def test_the_json_has_the_published_shape(desk):
    desk.write("post.md", "Fine.\n\nNow 🙂 then we delve into it. The job could potentially fail.")
    result = desk.run("check", "post.md", "gone.md", "--format", "json").json
    assert result["schema"] == 1
    assert result["errors"] == [{"path": "gone.md", "message": "gone.md: is missing: no such file"}]
    [file] = result["files"]
    assert {"path", "words", "score", "verdict", "human_signals", "not_checked"} <= set(file)
    assert all(set(category) == {"score", "max", "findings"} for category in file["categories"].values())
    assert {"sentences", "sentence_length_mean", "passive_voice_pct"} <= set(file["metrics"])
    assert {"flesch_reading_ease", "flesch_kincaid_grade"} <= set(file["metrics"])
    assert file["voice"]["detected"] is True
    assert 0 <= file["voice"]["tone"]["formality"] <= 1
    [finding] = (f for f in file["findings"] if f["rule"] == "ai-vocabulary")
    expected = {"category": "ai_patterns", "severity": "high", "default_severity": "high", "quote": "delve"}
    expected |= {
        "line": 3,
        "column": 15,
        "end_line": 3,
        "end_column": 20,
        "source": "lexical",
        "probability": None,
    }
    assert expected.items() <= finding.items()
    assert {"cluster", "message", "replacements", "fixable"} <= set(finding)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same_findings(desk, encoding):
    def places(content):
        return [(f["rule"], f["line"], f["column"], f["end_column"]) for f in desk.check(content)["findings"]]

    assert places(DRAFT.replace("\n", "\r\n").encode(encoding)) == places(DRAFT) != []


@pytest.mark.parametrize(
    ("verdict", "statuses"), [("pass", [0, 0, 0, 0]), ("warn", [0, 0, 1, 0]), ("fail", [1, 1, 1, 0])]
)
def test_the_exit_status_follows_the_verdict(desk, verdict, statuses):
    desk.write(".style/config.yaml", "score: {pass: 100}")
    text = {"pass": CLEAN, "warn": "We keep 3 goats.", "fail": FAILING}[verdict]
    assert desk.check(text)["verdict"] == verdict
    choices = [(), *(("--fail-on", word) for word in ("fail", "warn", "never"))]
    assert [desk.run("check", "post.md", *options).status for options in choices] == statuses


@pytest.mark.parametrize(
    "arguments", [(), ("-", "--format", "pdf"), ("-", "--findings", "-"), ("gone.md", "--fail-on", "never")]
)
def test_an_unusable_argument_exits_with_2(desk, arguments):
    run = desk.run("check", *arguments, stdin=CLEAN)
    assert (run.status, run.out) == (2, "")


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("gone.md", None, "missing"),
        ("image.md", b"\x89PNG\0\0\0\xff", "binary"),
        pytest.param("huge.md", b"a" * (MAX_BYTES + 1), "too large", id="huge"),
        ("sheet.xls", b"Words.", "unsupported format"),
    ],
)
def test_an_unreadable_file_is_named_and_the_rest_are_checked(desk, name, content, reason):
    if content:
        desk.write(name, content)
    desk.write("post.md", FAILING)
    run = desk.run("check", name, "post.md", "--format", "json")
    assert (run.status, paths(run)) == (2, ["post.md"])
    assert any(name in line and reason in line for line in run.err.splitlines())


def test_a_file_without_permission_is_named(desk, monkeypatch):
    def refuse(path, mode):
        raise PermissionError(path)

    desk.write("post.md", CLEAN)
    # File modes do not stop root, which CI often is.
    monkeypatch.setattr("prosecheck.files.text.open", refuse, raising=False)
    run = desk.run("check", "post.md")
    assert run.status == 2
    assert "post.md: cannot be read: no permission" in run.err


def test_no_configuration_is_said_once_on_standard_error(desk):
    files = desk.write("a.md", CLEAN), desk.write("b/c.md", CLEAN)
    run = desk.run("check", *files)
    assert run.err.count("built-in defaults") == 1
    assert "/prose:init --global" in run.err
    assert "built-in defaults" not in run.out + desk.run("check", *files, "--no-config").err


def test_an_unknown_voice_skips_that_check_and_lists_the_others(desk):
    run = desk.run("check", "-", "--voice", "pirate", stdin=CLEAN)
    assert run.status == 0
    for stream in (run.out, run.err):
        assert "voice check was skipped" in stream
        assert "technical" in stream


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No prose"),
        ("```\nls\n```", "No prose"),
        ("Die Pumpe im Schuppen läuft die ganze Nacht und füllt den Tank neben dem Tor. " * 5, "Not English"),
    ],
)
def test_what_cannot_be_judged_gets_no_score(desk, text, message):
    report = desk.check(text)
    assert (report["score"], report["verdict"], report["findings"]) == (None, None, [])
    run = desk.run("check", "post.md")
    assert (run.status, message in run.out, "/100" in run.out) == (0, True, False)


def test_a_folder_honours_gitignore_and_exclude(desk):
    desk.write(".git/HEAD", "")
    desk.write(".gitignore", "build/\n*.txt\n")
    desk.write("docs/.gitignore", "!keep.txt")
    desk.write(".style/config.yaml", "exclude: [docs/old]")
    for name in (
        "a.md",
        "keep.txt",
        "b.txt",
        "old/c.md",
        "build/d.md",
        ".cache/e.md",
        "f.py",
        "a.prose-report.md",
    ):
        desk.write(f"docs/{name}", CLEAN)
    os.symlink("..", "docs/loop")
    assert paths(desk.run("check", "docs", "docs/a.md", "--format", "json")) == ["docs/a.md", "docs/keep.txt"]
    named = desk.run("check", "docs/old/c.md", "docs/b.txt", "--format", "json")
    assert (named.status, paths(named)) == (0, ["docs/b.txt"])
    assert "c.md: skipped" in named.err


def test_a_folder_with_no_document_is_no_pass(desk):
    run = desk.run("check", ".")
    assert run.status == 2
    assert "no document" in run.err


def test_fail_on_finding_stops_at_what_a_passing_score_lets_through(desk):
    desk.write("tells.md", "The pump is old — we left it.\n")
    desk.write("lone.md", "We delve into the design.\n")
    assert desk.run("check", "tells.md", "--fail-on", "warn").status == 0
    assert desk.run("check", "tells.md", "--fail-on", "finding").status == 1
    assert desk.run("check", "lone.md", "--fail-on", "finding").status == 0
