"""Runs over many files, standard input, and comments that silence nothing."""

import os
import signal
import subprocess
import sys

import pytest

DELVE = "We delve into it."
PROSE = [sys.executable, "-c", "from prosecheck.cli import main; main()", "check"]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def variants(desk, *texts):
    for number, text in enumerate(texts):
        desk.write(f"{number}.md", text)
    return [
        (file["path"], f["quote"], *f["replacements"])
        for file in desk.run("check", ".", "--format", "json").json["files"]
        for f in file["findings"]
        if f["rule"] == "term-variant"
    ]


@pytest.mark.parametrize(
    ("usual", "stray", "expected"),
    [
        ("Send an email.", "E-mails pile up.", [("E-mails", "Emails")]),
        ("Push to GitHub.", "Open Github first.", [("Github", "GitHub")]),
        ("The filesystem is full.", "Check the file system first.", [("file system", "filesystem")]),
        ("It has one use case.", "Name the usecase.", [("usecase", "use case")]),
        ("Name the usecase.", "It has one use case.", []),
        ("Open the zip file.", "Load `zipfile` first. Then zipfile reads it.", []),
        ("Open the command line.", "It is a command-line tool.", []),
        ("The setup is quick.", "Set up the printer.", []),
        ("Send an email.", "<!-- prose-ignore term-variant -->\nRead the e-mail.", []),
        ("An email is an email.", "The e-mail came. Read the e-mail. No email.", [("e-mail", "email")] * 2),
    ],
)
def test_terms_are_compared_across_files(desk, usual, stray, expected):
    assert variants(desk, usual, usual, stray) == [("2.md", *pair) for pair in expected]


def test_a_rare_closed_form_is_not_recommended_within_a_file(desk):
    found = variants(desk, "One usecase is speed. The other usecase is size. That use case is rare.")
    assert found == [("0.md", "usecase", "use case")] * 2


def test_a_near_tie_on_a_large_site_is_let_be(desk):
    assert variants(desk, *["Send an email."] * 7, *["Send an e-mail."] * 5) == []


def test_settings_for_a_path_and_for_a_project_hold_in_one_run(desk):
    desk.write(".style/config.yaml", "overrides:\n  - paths: [old/]\n    rules: {term-variant: off}\n")
    desk.write("other/.style/config.yaml", "exclude: []\n")
    for name in ("old/a.md", "other/a.md"):
        desk.write(name, "Send an e-mail.")
    assert variants(desk, "Send an email.", "An email came.", "An e-mail.") == [("2.md", "e-mail", "email")]


def site(desk, pages, repeats=1):
    for number in range(pages):
        desk.write(f"{number:03}.md", f"{DELVE} Send an {'email' if number else 'e-mail'}.\n\n" * repeats)


def test_workers_change_nothing_in_the_output(desk):
    site(desk, 6)
    desk.write("003.md", bytes(range(256)))
    one, three = (
        subprocess.run([*PROSE, ".", "-", "--format=sarif", "-j", jobs], input=b"Hi.", capture_output=True)
        for jobs in "13"
    )
    assert (one.returncode, one.stdout, one.stderr) == (three.returncode, three.stdout, three.stderr)
    assert b"Across these files" in one.stdout
    assert b"003.md: is a binary file" in one.stderr
    assert b"Checking" not in one.stderr


def test_a_long_summary_keeps_to_the_worst(desk):
    site(desk, 22)
    desk.write("z.md", "As an AI, I cannot say.")
    summary = desk.run("check", ".", "-j1").out.partition("Summary of 23 files\n")[2].splitlines()
    assert summary[1].split()[1:3] == ["FAIL", "z.md"]
    assert "  And 3 more files, which --all lists." in summary


@on_posix
def test_progress_shows_on_a_terminal_and_ctrl_c_ends_quietly(desk, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    site(desk, 400, 200)
    screen, terminal = os.openpty()
    run = subprocess.Popen([*PROSE, ".", "-j2"], stdout=subprocess.PIPE, stderr=terminal, process_group=0)
    os.close(terminal)
    shown = b""
    while b"of 400 files" not in shown:
        shown += os.read(screen, 4096)
    os.killpg(run.pid, signal.SIGINT)
    assert (run.communicate(timeout=60)[0], run.returncode) == (b"", 130)
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)


@on_posix
def test_a_closed_pipe_ends_quietly(desk):
    site(desk, 4)
    run = subprocess.Popen(
        [*PROSE, ".", "-j2", "--no-config"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    run.stdout.close()
    assert (run.stderr.read(), run.wait()) == (b"", 141)


def piped(desk, text, *options):
    (file,) = desk.run("check", "-", "--format", "json", *options, stdin=text).json["files"]
    return file["path"], [f["line"] for f in file["findings"] if f["rule"] == "ai-vocabulary"]


def test_standard_input_takes_the_format_and_settings_of_its_path(desk):
    text = f".. {DELVE}\n\n{DELVE}\n"
    desk.write("quiet/.style/config.yaml", "rules: {ai-vocabulary: off}")
    assert piped(desk, text) == ("-", [1, 3])
    assert piped(desk, text, "--stdin-path", "a.rst") == ("a.rst", [3])
    assert piped(desk, text, "--stdin-path", "quiet/a.md") == ("quiet/a.md", [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("{0}\n# {0}\n\n{0}\n", [1, 4]),
        ("Mend it\n\nReviewed-by: {0}\nNote: and\n {0}\n\n# Comment\n", []),
        ("Mend it\n\nNote: {0}\n", [3]),
        ("docs: {0}\n", [1]),
        ("Mend it\n\n# ------------------------ >8 ------------------------\n+{0}\n", []),
        ("#1 {0}\n\n; {0}\n; ------------------------ >8 ------------------------\n{0}\n", [1]),
        ('Revert "{0}"\n\n{0}\n', [3]),
        ("# {0}\n", []),
    ],
)
def test_a_commit_message_is_only_what_its_author_wrote(desk, text, lines, line_end):
    assert piped(desk, text.format(DELVE).replace("\n", line_end), "--commit-message")[1] == lines


@pytest.mark.parametrize("opening", ["So ", "", "- ", "# "])
def test_a_pair_of_comments_silences_part_of_a_line(desk, opening):
    text = f"{opening}<!-- prose-disable -->we delve into it<!-- prose-enable -->, and they delve into it."
    assert [f["column"] for f in desk.found(text, "ai-vocabulary")] == [text.rindex("delve") + 1]


@pytest.mark.parametrize(
    ("comment", "options", "is_reported"),
    [
        ("prose-ignore", (), True),
        ("prose-ignore hedging", (), True),
        ("prose-disable hedging", (), True),
        ("prose-ignore filler", (), False),
        ("prose-ignore term-variant", (), False),
        ("prose-ignore abrupt-transition", (), False),
        ("prose-ignore abrupt-transition", ("--findings", "none.json"), True),
    ],
)
def test_a_comment_that_silences_nothing_is_reported(desk, comment, options, is_reported):
    desk.write(".style/config.yaml", "rules: {filler: off}")
    desk.write("none.json", "[]")
    entry = desk.check(f"{DELVE} <!-- prose-ignore -->\n\nThe pump <!-- {comment} --> is old.", *options)
    assert [note[:6] for note in entry["notes"] if "silences nothing" in note] == ["Line 3"] * is_reported
    assert entry["score"] == 100


@pytest.mark.parametrize(("names", "advice"), [("dash", "the comment"), ("dash emoji", "that name")])
def test_the_advice_on_an_idle_comment_never_leaves_it_silencing_every_rule(desk, names, advice):
    notes = desk.check(f"<!-- prose-ignore {names} -->\nThe pump is old.")["notes"]
    assert f"Line 1 has a comment that silences nothing for dash. Remove {advice}." in notes
