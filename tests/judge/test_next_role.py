"""`prose draft status` says which role comes next."""

import re

PLAN = "## Thesis\n\nIt pays.\n\n## Target Audience\n\nAll.\n\n## Structure\n\nCost.\n\n## Gaps to Fill\n"
TEXT = "The barrel paid for itself in a year.\n"


def steps(desk, *options):
    run = desk.run("draft", "status", *options)
    assert (run.status, run.err) == (0, "")
    return re.findall(r"Next: the (\w+), on (\S+)\. ", run.out)


def test_a_piece_is_followed_from_nothing_to_its_final_draft(desk):
    def role():
        [(name, _)] = steps(desk)
        return name

    def file(kind, text, *options):
        assert desk.run("draft", kind, "-", "--folder", "rain", *options, stdin=text).status == 0
        return role()

    def mark(name, comment):
        desk.write(f"rain/{name}", f"{(desk.folder / 'rain' / name).read_text()}\n[{comment}]\n")
        return role()

    def judge(route):
        desk.run("judge", "report", "rain")
        assert desk.run("judge", "apply", "rain", "--route", route).status == 0
        return role()

    assert role() == "Madman"
    assert file("material", "Rain is free.") == "Architect"
    assert file("outline", PLAN) == "Carpenter"
    assert file("pair", TEXT) == "writer"
    assert mark("draft-1-human-edits.md", "move this section to the top") == "Judge"
    assert judge("rebuild") == "Architect"
    assert file("outline", PLAN) == "Carpenter"
    assert file("pair", TEXT, "--source", "rain/judge-handoff-1.md") == "writer"
    assert mark("draft-2-human-edits.md", "is it so?") == "Judge"
    assert judge("polish") == "writer"
    assert steps(desk, "--folder", "rain") == [("writer", "rain/final-draft-1-human-edits.md")]
    assert file("material", "Snow is free too.") == "Architect"
    assert file("outline", PLAN) == "Carpenter"


def test_each_piece_gets_a_line_and_a_writers_own_file_counts(desk):
    desk.write("rain/raw-material.md", "Rain is free.")
    desk.write("snow/post.md", TEXT)
    desk.write("snow/post-human-edits.md", TEXT.replace("a year", "~~a year~~ May"))
    desk.write("docs/page.md", TEXT)
    assert steps(desk) == [("Architect", "rain"), ("Judge", "snow/post.md")]


def test_a_damaged_copy_is_named_and_the_files_are_still_listed(desk):
    desk.write("draft-1.md", TEXT)
    desk.write("draft-1-human-edits.md", "")
    run = desk.run("draft", "status")
    assert (run.status, "Draft: draft-1.md" in run.out, "is empty" in run.err) == (0, True, True)


def test_a_finished_piece_of_any_name_goes_to_the_judge_by_that_name(desk):
    desk.write("README.md", TEXT)
    assert steps(desk)[0][0] == "Madman" and "on .." not in desk.run("draft", "status").out
    desk.write("post.md", TEXT)
    assert steps(desk) == [("Judge", "post.md")]
    assert "such as post.md" in desk.run("judge", "report", ".").err
    assert desk.run("judge", "report", "post.md").status == 0
