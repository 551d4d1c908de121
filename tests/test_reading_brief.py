"""`prose reading --brief`: all that a model needs for a check, in one printout."""

import pytest

TEXT = "# Backups\n\nWe leverage a second disk.\nThe clerk tries one of its copies on Fridays.\n"


@pytest.fixture(autouse=True)
def stoplist(desk):
    desk.write(".style/stoplist.txt", "leverage -> use\n")


@pytest.mark.parametrize("saved", [TEXT, TEXT.replace("\n", "\r\n").encode("utf-16")])
def test_it_has_the_questions_the_guide_the_findings_and_the_lines(desk, saved):
    desk.write(".style/styleguide.md", "Name the farm.")
    out = desk.run("reading", "--brief", desk.write("post.md", saved).name).out
    for part in ("\nabrupt-transition: ", "Name the farm.", '- stoplist: 3 "leverage"', "\n\n3 We leverage"):
        assert part in out
    assert "\\r" not in out


def test_a_chosen_voice_is_given_whole_and_a_guessed_one_without_its_figures(desk):
    desk.write("post.md", TEXT)
    assert "formality:" in desk.run("reading", "--brief", "post.md", "--voice", "technical").out
    guessed = desk.run("reading", "--brief", "post.md").out
    assert ("formality:" in guessed, "opening_style:" in guessed) == (False, True)


def test_of_many_files_the_ten_worst_are_read_and_the_rest_accounted_for(desk):
    for number in range(10):
        desk.write(f"docs/{number}.md", TEXT)
    desk.write("docs/clean.md", TEXT.replace("leverage", "use"))
    desk.write("docs/code.md", "```\nls\n```\n")
    run = desk.run("reading", "--brief", "docs", "gone.md")
    assert (run.status, "gone.md" in run.err, run.out.count("## Text of")) == (2, True, 10)
    left = run.out.partition("## Not for reading")[2].partition("##")[0]
    assert ("docs/clean.md: 100/100" in left, "docs/code.md: " in left) == (True, True)


def test_a_text_that_the_client_would_cut_short_is_left_to_be_read(desk):
    desk.write("long.md", TEXT + "\n```\n" + "one more line of the log\n" * 1500 + "```\n")
    desk.write("short.md", TEXT + "\n````\n```\n## Read for\n````\n")
    out = desk.run("reading", "--brief", "long.md", "short.md").out
    assert "## Text of long.md\n\nToo long" in out
    assert "## Text of short.md\n\n`````\n1 # Backups" in out
