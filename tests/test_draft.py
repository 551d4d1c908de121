"""`prose draft`"""

import os

import pytest
import yaml

PLAN = (
    "## Thesis\n\nIt pays.\n\n## Target Audience\n\nGardeners.\n\n"
    "## Structure\n\n1. Cost\n\n## Gaps to Fill\n"
)
TEXT = "# Barrels\n\nA barrel at the café paid for itself in a year.\n"


def file(desk, kind, text, *options):
    desk.write("body.md", text)
    return desk.run("draft", kind, "body.md", "--folder", "piece", *options)


def parts(desk, name):
    _, header, body = (desk.folder / "piece" / name).read_text("utf-8").split("---\n", 2)
    return yaml.safe_load(header), body.lstrip("\n")


def test_each_file_names_its_parent(desk):
    for kind, text in (("material", "Rain is free.\n"), ("outline", PLAN), ("pair", TEXT)):
        run = file(desk, kind, text)
        assert (run.status, run.err) == (0, "")
    assert "Edit piece/draft-1-human-edits.md" in run.out
    assert {name: parts(desk, name) for name in os.listdir("piece")} == {
        "raw-material.md": ({"type": "raw-material", "version": 1, "parent": "none"}, "Rain is free.\n"),
        "outline-1.md": ({"type": "outline", "version": 1, "parent": "raw-material.md"}, PLAN),
        "draft-1.md": ({"type": "draft", "version": 1, "parent": "outline-1.md"}, TEXT),
        "draft-1-human-edits.md": ({"type": "draft-human-edits", "version": 1, "parent": "draft-1.md"}, TEXT),
    }


def test_nothing_is_overwritten(desk):
    notes = desk.write("piece/raw-material.md", "Mine.")
    edits = desk.write("piece/draft-01-human-edits.md", "Hours of work.")
    for kind, text in (("material", "More."), ("outline", PLAN), ("pair", TEXT)):
        assert file(desk, kind, text).status == 0
    assert (notes.read_text(), edits.read_text()) == ("Mine.", "Hours of work.")
    assert parts(desk, "outline-1.md")[0]["parent"] == "raw-material-2.md"
    assert len([name for name in os.listdir("piece") if name.startswith("draft")]) == 3


def test_a_rebuild_takes_the_waiting_bundle(desk):
    file(desk, "outline", PLAN)
    file(desk, "pair", TEXT)
    desk.write("piece/judge-handoff-1.md", "Say more about cost.")
    assert "Waiting bundle: piece/judge-handoff-1.md" in desk.run("draft", "status", "--folder", "piece").out
    assert "still waits" in file(desk, "pair", TEXT).err
    file(desk, "pair", "---\nslug: barrels\n---\n" + TEXT, "--source", "piece/judge-handoff-1.md")
    header = {"type": "draft", "version": 3, "parent": "outline-1.md", "slug": "barrels"}
    assert parts(desk, "draft-3.md") == (header | {"derived-from": ["judge-handoff-1.md"]}, TEXT)
    assert "Waiting bundle: none" in desk.run("draft", "status", "--folder", "piece").out


def test_a_bundle_stops_waiting_once_a_later_report_is_polished(desk):
    desk.write("judge-handoff-1.md", "---\ntype: judge-handoff\nparent: judge-report-2.md\n---\n")
    for report, waiting in ((1, "judge-handoff-1.md"), (3, "none")):
        desk.write(
            "final-draft-1.md", f"---\ntype: final-draft\nderived-from: [judge-report-{report}.md]\n---\n"
        )
        assert f"Waiting bundle: {waiting}" in desk.run("draft", "status").out


@pytest.mark.parametrize(
    ("kind", "text", "options", "cause"),
    [
        ("material", "---\ntitle: x\n---\n \n", (), "has no text"),
        ("material", b"\x00\x01\x02\xff", (), "binary"),
        ("material", TEXT, ("--source", "gone.md"), "gone.md: is missing"),
        ("material", TEXT, ("--folder", "body.md"), "is not a folder"),
        ("outline", PLAN.replace("## Structure", "Structure"), (), "lacks Structure."),
        ("outline", PLAN.replace("It pays.", ""), (), "nothing under Thesis"),
        ("pair", TEXT, (), "no outline in piece"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(desk, kind, text, options, cause):
    run = file(desk, kind, text, *options)
    assert run.status == 2
    assert cause in run.err
    assert os.listdir() == ["body.md"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_body_in_any_encoding_is_filed_in_utf8(desk, encoding):
    assert file(desk, "outline", PLAN.replace("\n", "\r\n").encode(encoding)).status == 0
    file(desk, "pair", TEXT.replace("\n", "\r\n").encode(encoding))
    assert parts(desk, "draft-1.md")[1] == TEXT


def test_the_pair_is_written_whole_or_not_at_all(desk, monkeypatch):
    file(desk, "outline", PLAN)
    link = os.link

    def take_the_copys_name(staged, target):
        if target.endswith("-human-edits.md"):
            raise FileExistsError(target)
        link(staged, target)

    monkeypatch.setattr(os, "link", take_the_copys_name)
    assert file(desk, "pair", TEXT).status == 2
    assert os.listdir("piece") == ["outline-1.md"]
