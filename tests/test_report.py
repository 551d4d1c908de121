"""The report as text and as Markdown."""

import json
import os
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pyromark
import pytest

DRAFT = """\
As of my last training update, the pump was old.

We delve into the logs. Experts say the disk is slow. The job could potentially fail. We delve into it daily.

We moved the pump in spring (I still miss the old shed) and the tank has been full ever since then.

The farmer fitted a new valve in order to stop the leak that had flooded the lower field.
"""
FORMATS = ["text", "markdown"]


def report(desk, *options, text=DRAFT):
    desk.write("post.md", text)
    return desk.run("check", "post.md", *options).out


@pytest.mark.parametrize("form", FORMATS)
def test_the_parts_come_in_order(desk, form):
    parts = ["/100 FAIL", "critical finding", date.today().isoformat(), "voice: ", "Required", "CRITICAL"]
    parts += ["chat-residue", "HIGH", "ai-vocabulary", "H7 U7", "MEDIUM", "hedging", "LOW", "same-length-run"]
    parts += ["several kinds meet", "Signs of a human hand", "Line 5", "old shed"]
    rest = report(desk, "--all", "--format", form)
    for part in parts:
        assert part in rest
        rest = rest.partition(part)[2]


@pytest.mark.parametrize("form", FORMATS)
def test_a_finding_is_said_once_with_every_place(desk, form):
    findings = report(desk, "--format", form).partition("HIGH")[2]
    [line] = (line for line in findings.splitlines() if '"delve"' in line)
    assert re.search(r'(3:4|Line 3:) .*"delve".*look.* Also at 3:90\.', line)
    assert line.count("delve") == 1


def test_low_findings_are_counted_until_all_is_given(desk):
    text = DRAFT.splitlines()[-1]
    assert '"in order to"' not in report(desk, text=text)
    assert '"in order to"' in report(desk, "--all", text=text)


def test_a_clean_report_has_no_empty_parts(desk):
    text = report(desk, text="The pump is old.")
    assert text.startswith("100/100 PASS: nothing in it needs to change.")
    assert not re.search("CRITICAL|HIGH|MEDIUM|LOW|human hand|Optional|Summary", text)


def test_several_files_end_on_a_summary_with_the_worst_first(desk):
    desk.write("z.md", "The pump is old.")
    assert re.search(
        r"Summary of 2 files\n.*\n +\d+ +FAIL +post.md .+\n +100 +PASS +z.md\n\n.*\n\n  1 FAIL, 1 PASS\. ",
        report(desk, "z.md"),
    )


@pytest.mark.parametrize(
    "message", ["# Big", "- item", "1. step", "---", "<b>x</b> [a](b) *c* https://x.test"]
)
def test_a_readers_words_stay_text_in_markdown(desk, message):
    claims = [{"rule": "buried-topic", "quote": quote, "message": message} for quote in ("pump", "farmer")]
    desk.write("read.json", json.dumps(claims))
    page = pyromark.html(report(desk, "--format", "markdown", "--findings", "read.json"))
    assert f"<p>{message.replace('<', '&lt;').replace('>', '&gt;')}</p>" in page


def test_control_characters_are_spelled_out(desk):
    desk.write(
        "read.json", json.dumps([{"rule": "buried-topic", "quote": "pump", "message": "\x1b]0;hi\x07"}])
    )
    assert r"\x1b]0;hi\x07" in report(desk, "--findings", "read.json")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_colour_needs_a_terminal_and_yields_to_no_color(desk):
    def on_a_terminal(no_color):
        ours, theirs = os.openpty()
        command = [sys.executable, "-m", "prosecheck", "check", "post.md"]
        with subprocess.Popen(command, stdout=theirs, env=os.environ | {"NO_COLOR": no_color}):
            shown = os.read(ours, 65536).decode(errors="ignore")
        os.close(ours)
        os.close(theirs)
        assert "post.md" in shown
        return shown

    assert "\x1b[" not in report(desk)
    assert "\x1b[" in on_a_terminal("")
    assert "\x1b[" not in on_a_terminal("1")


@pytest.mark.parametrize("form", [*FORMATS, "json"])
def test_saving_replaces_an_earlier_report_and_nothing_else(desk, form):
    for text in ("The pump is old.", DRAFT):
        assert report(desk, "--format", form, "-o", "saved", text=text) == ""
    assert Path("saved").read_text(encoding="utf-8") == report(desk, "--format", form)
    assert desk.run("check", "post.md", "--format", form, "-o", "post.md").status == 2
    assert Path("post.md").read_text() == DRAFT


@pytest.mark.parametrize(
    ("sentence", "kinds"),
    [
        ("The pump ran (I had my doubts) all night.", ["an aside"]),
        ("The pump is slow (mostly from disk I/O waits).", []),
        ('Give it a task ("I need to search the web").', []),
        ("The pump broke, or rather, the valve did.", ["a self-correction"]),
        ("The pump broke on 14 March last year.", []),
        ("We paid $43.75 for the valve.", []),
    ],
)
def test_signs_of_a_human_hand(desk, sentence, kinds):
    assert [signal["kind"] for signal in desk.check(sentence)["human_signals"]] == kinds
