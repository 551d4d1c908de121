"""`prose init`"""

import re
from pathlib import Path

import pytest

FILES = {"config.yaml", "stoplist.txt", "wordlist.txt", "styleguide.md", "voice.yaml"}
TEXT = "We delve into the synergy on Github — basically, we leverage 3 simple tools going forward.\n\n" * 5


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).expanduser().rglob("*") if path.is_file()}


def results(desk):
    return desk.check(TEXT), desk.run("reading", "post.md").out


@pytest.mark.parametrize(("options", "folder"), [((), ".style"), (("--global",), "~/.claude/style")])
def test_a_fresh_folder_changes_no_result(desk, options, folder):
    before = results(desk)
    assert desk.run("init", *options).status == 0
    assert {path.name for path in contents(folder)} == FILES
    assert results(desk) == before
    assert desk.run("check", "post.md").err == ""


@pytest.mark.parametrize(("options", "folder"), [((), ".style"), (("--global",), "~/.claude/style")])
def test_the_defaults_in_the_comments_are_the_real_ones(desk, options, folder):
    before = results(desk)
    desk.run("init", *options)
    path = Path(folder).expanduser() / "config.yaml"
    path.write_text(re.sub(r"(?m)^# (?= *\w+:)", "", path.read_text().partition("# Any rule")[0]))
    assert "\n  max_sentence_length: 40" in path.read_text()
    assert (results(desk), desk.run("check", "post.md").err) == (before, "")


def test_no_file_is_overwritten(desk):
    desk.write(".style/stoplist.txt", "mine")
    desk.run("init")
    first = contents(".style")
    assert desk.run("init").out.count("kept") == len(FILES)
    assert contents(".style") == first
    assert first[Path(".style/stoplist.txt")] == b"mine"


@pytest.mark.parametrize(
    ("options", "lists", "voice", "copy"),
    [
        ((), ".copyedit", ".prose/voice.yaml", ".style/voice.yaml"),
        (
            ("--global",),
            "~/.claude/copyedit/config",
            "~/.claude/prose/voices/mine.yaml",
            "~/.claude/style/voices/mine.yaml",
        ),
    ],
)
def test_an_older_folder_is_carried_over(desk, options, lists, voice, copy):
    stoplist = desk.write(Path(lists).expanduser() / "stoplist.txt", "synergy")
    desk.write(Path(voice).expanduser(), "name: mine\ntone: {warmth: 0.9}")
    before = results(desk)
    assert desk.run("init", *options).out.count("copied") == 2
    stoplist.unlink()
    assert results(desk) == before
    assert Path(copy).expanduser().read_text().startswith("name: mine")


def test_a_subfolder_starts_from_its_parents_settings(desk, monkeypatch):
    desk.write(".style/config.yaml", "rules: {stoplist: high}")
    desk.write(".style/stoplist.txt", "synergy")
    monkeypatch.chdir(desk.write("blog/post.md", TEXT).parent)
    before = desk.run("check", "post.md").out
    assert "globs" in desk.run("init").err
    assert desk.run("check", "post.md").out == before


def test_a_file_in_the_folders_place_is_named(desk):
    desk.write(".style", "mine")
    run = desk.run("init")
    assert run.status == 2
    assert ".style: could not be made a folder" in run.err


PAGE = (
    "The council’s plan for the harbour – its third – names the colour of the centre’s doors. "
    "It covers boats, nets and ropes. The “neighbour” scheme runs on TideNet, which we favour.\n"
)


def test_the_conventions_of_the_pages_become_plain_settings(desk):
    for number in range(4):
        desk.write(f"news/{number}.md", PAGE)
    house = {"house-quotes", "house-dashes", "serial-comma"}
    assert house <= {f["rule"] for f in desk.check(PAGE)["findings"]}
    assert desk.run("init", "--conventions").status == 0
    assert not house & {f["rule"] for f in desk.check(PAGE)["findings"]}
    assert "spelling: uk" in (desk.folder / ".style/config.yaml").read_text()
    assert "TideNet" in (desk.folder / ".style/wordlist.txt").read_text()
    assert desk.found("We painted the door a new color.", "mixed-spelling")


def test_conventions_are_only_offered_until_they_are_asked_for(desk):
    for number in range(4):
        desk.write(f"news/{number}.md", PAGE)
    assert "--conventions" in desk.run("init").out
    assert desk.found(PAGE, "house-quotes")
