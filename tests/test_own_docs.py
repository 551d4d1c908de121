"""The project's own writing is held to its own check, and the README shows what the command prints."""

import re

from conftest import ROOT

OUR_WRITING = ("README.md", "docs", "skills", "commands", "_shared", "references")


def test_our_docs_and_skills_pass(desk):
    run = desk.run("check", *(ROOT / name for name in OUR_WRITING), "--no-config", "--format", "json")
    assert run.json["errors"] == []
    assert len(run.json["files"]) > 50
    assert {f["path"]: f["score"] for f in run.json["files"] if f["verdict"] not in ("pass", None)} == {}


def test_the_report_in_the_readme_is_a_real_one(desk):
    shown = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    printed = iter(desk.run("check", ROOT / "examples" / "launch-post.md", "--no-config").out.splitlines())
    lines = [line for line in shown.splitlines() if line]
    assert len(lines) > 5
    assert [line for line in lines if line not in printed] == []


def test_the_examples_get_the_verdicts_that_they_stand_for(desk):
    names = ("launch-post-edited.md", "launch-post.md", "pasted-answer.md")
    run = desk.run("check", *(ROOT / "examples" / name for name in names), "--no-config", "--format", "json")
    edited, draft, pasted = (next(f for f in run.json["files"] if f["path"].endswith(n)) for n in names)
    assert (edited["score"], edited["findings"]) == (100, [])
    assert draft["score"] < 95
    assert pasted["verdict"] == "fail"


def test_every_relative_link_leads_to_a_file():
    pages = [ROOT / "README.md", *(page for name in OUR_WRITING[1:] for page in (ROOT / name).rglob("*.md"))]
    broken = [
        (str(page.relative_to(ROOT)), target)
        for page in pages
        for prose in [re.sub(r"```.*?```|`[^`\n]*`|^>[^\n]*", "", page.read_text("utf-8"), flags=re.S | re.M)]
        for target in re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
        if not (page.parent / target).exists()
    ]
    assert broken == []
