"""The report, the two routes, and the files that they write."""

import codecs
import errno
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from conftest import ROOT
from prosecheck.judge.header import Header, read_header

DRAFT = (
    "# Sales\n\nSales grew a lot in the spring. We met in order "
    "to plan the year.\n\nThe shop shut early on Fridays.\n"
)
COPY = DRAFT.replace("a lot", "a lot [give the figure]").replace("early", "~~early~~").replace("shop", "café")
CLEAN = DRAFT.replace("early ", "").replace("shop", "café")
FIGURE = {"id": "B1", "quote": "a lot", "replacement": "40%"}


@pytest.fixture
def sales(judged, desk):
    desk.only("filler")
    return judged.lay(DRAFT, COPY)


def test_the_worked_example_replays(desk):
    shutil.copytree(ROOT / "examples" / "judge", desk.folder, dirs_exist_ok=True)
    for line in re.findall(r"^prose (.*)", (desk.folder / "README.md").read_text("utf-8"), re.MULTILINE):
        run = desk.run(*shlex.split(line))
        assert (run.status, "warning" in run.err) == (0, False), run.err
    made, shown = (path.read_text("utf-8") for path in sorted(desk.folder.rglob("final-draft-1.md")))
    assert made == shown


def test_only_what_is_approved_changes(sales):
    report = sales.report(resolutions=[FIGURE])
    assert [(f["id"], f["quote"], f["group"]) for f in report["findings"]] == [
        ("F1", "in order to", "must-fix")
    ]
    assert sales.polish() == CLEAN
    assert re.search(r"Rejected brackets.*\n\n.*give the figure", sales.summary)
    assert sales.polish("--accept", "E1,B1") == CLEAN.replace("a lot", "40%")
    assert sales.polish("--accept", "F1", resolutions=[FIGURE]) == CLEAN.replace("in order to", "to")
    assert "edit final-draft-3-human-edits.md" in sales.summary
    assert (sales.text("draft-1.md"), sales.text("draft-1-human-edits.md")) == (DRAFT, COPY)


@pytest.mark.parametrize(
    ("quote", "replacement", "result"),
    [
        ("[give the figure]", "(40%)", "grew a lot (40%) in"),
        ("a lot [give the figure]", "40%", "grew 40% in"),
        ("a lot in", "40% in", "grew 40% in"),
        ("a\n  lot", "40%", "grew 40% in"),
        ("a lot", "", "grew in"),
        ("[give the figure]", "[give the figure]", "grew a lot [give the figure] in"),
    ],
)
def test_a_resolution_may_quote_with_or_without_the_marks(sales, quote, replacement, result):
    sales.report()
    resolution = {"id": "B1", "quote": quote, "replacement": replacement}
    assert sales.polish("--accept", "B1", resolutions=[resolution]) == CLEAN.replace("grew a lot in", result)


@pytest.mark.parametrize(
    ("resolutions", "cause"),
    [
        ([], "need new wording"),
        ([FIGURE | {"quote": "a great deal"}], "is not in the text"),
        ([FIGURE | {"quote": "early"}], "has cut the quoted text"),
        ([FIGURE | {"id": "B9"}], "no such id"),
        ([FIGURE | {"replacement": 40}], "is not text"),
        ([FIGURE | {"quote": "met in order"}], "B1 and F1"),
        ([FIGURE, FIGURE | {"quote": "grew a"}], "overlap each other"),
        ({"B1": "40%"}, "must be a JSON list"),
    ],
)
def test_wording_that_cannot_be_used_stops_the_polish(sales, resolutions, cause):
    sales.report()
    assert cause in sales.refusal("--accept", "all", resolutions=resolutions)


def test_two_items_may_share_one_wording(sales):
    sales.report()
    both = [{"id": id, "quote": "in order to plan", "replacement": "and planned"} for id in ("B1", "F1")]
    assert sales.polish("--accept", "all", resolutions=both) == CLEAN.replace(
        "in order to plan", "and planned"
    )


def test_of_equal_quotes_the_nearest_is_meant(judged):
    judged.lay(
        "It rose a lot.\n\nIt fell a lot.\n", "It rose a lot.\n\nIt fell a lot. [how much?]\n"
    ).report()
    assert judged.polish("--accept", "B1", resolutions=[FIGURE]) == "It rose a lot.\n\nIt fell 40%.\n"


def test_a_modified_item_never_gets_the_proposal_that_it_replaces(sales):
    sales.report(resolutions=[FIGURE])
    assert "use 50%" in sales.refusal("--accept", "none; B1: use 50%", resolutions=[FIGURE])
    text = sales.polish("--accept", "none; B1: use 50%", resolutions=[FIGURE | {"replacement": "50%"}])
    assert text == CLEAN.replace("a lot", "50%")


def test_the_result_is_checked_for_what_the_changes_brought_in(sales):
    sales.report()
    sales.polish("--accept", "B1", resolutions=[FIGURE | {"replacement": "due to the fact that it rained"}])
    [line] = re.findall(r"- Line \d+ \((\d+) in the copy to edit\), filler", sales.summary)
    assert "due to the fact" in sales.text("final-draft-1-human-edits.md").split("\n")[int(line) - 1]


def test_cut_text_is_not_reported_and_added_text_is_with_the_copys_lines(sales):
    sales.lay(
        DRAFT,
        "[one\ntwo]\n\n" + DRAFT.replace("in order to", "~~in order~~ to") + "\nWe met in order to win.\n",
    )
    assert [(f["line"], f["column"]) for f in sales.report()["findings"]] == [(10, 8)]


def test_a_letter_that_a_cut_leaves_wrong_changes_only_with_approval(sales):
    draft = "In fact, we ate a very odd meal.\n"
    sales.lay(draft, "~~In fact,~~ we ate a ~~very~~ odd meal.\n").report()
    assert sales.polish() == "we ate a odd meal.\n"
    assert sales.polish("--accept", "all") == "We ate an odd meal.\n"


def test_criticism_and_the_models_findings_join_without_moving_the_ids(sales, desk):
    desk.only("filler", "vague-language")
    findings = [
        {"rule": "vague-language", "quote": "the spring", "message": "Which?", "replacement": "April"},
        {"rule": "vague-language", "quote": "early", "message": "This was cut."},
        {"source": "the editor", "quote": "on Fridays", "message": "Why <b>Fridays</b>?"},
        {"source": "the editor", "message": "It has no ending.", "structural": True},
    ]
    report = sales.report(findings=findings)
    found = {f["quote"]: (f["id"], f["source"]) for f in report["findings"]}
    assert (found["in order to"][0], found["the spring"]) == ("F1", ("F2", "model"))
    assert (len(report["unused"]), report["route"]) == (1, "rebuild")
    assert re.search(r"### From the editor\n\n.*Why \\<b\\>", sales.text("judge-report-1.md"))
    assert sales.polish("--accept", "all but B1, F1") == CLEAN.replace("the spring", "April")
    assert "no wording was given" in sales.summary
    assert "It has no ending." in sales.summary
    assert "F3" in sales.refusal("--accept", "F3")


def test_a_rebuild_applies_nothing_and_hands_over_the_writers_words(sales):
    added = "".join(
        f"\nOn day {n} we counted all the stock twice, *slowly*, and found the back room half empty.\n"
        for n in range(3)
    )
    assert sales.report()["route"] == "polish"
    assert sales.lay(DRAFT, COPY + added).report()["route"] == "rebuild"
    run = sales.run("apply", "--route", "rebuild", "--accept", "none; B1: use 40%")
    assert "edit draft-2-human-edits.md" in run.out
    bundle = sales.text("judge-handoff-1.md")
    assert read_header(bundle)[:3] == ("judge-handoff", 1, "judge-report-2.md")
    assert CLEAN + added in bundle
    assert "use 40%" in bundle
    assert "F1" not in bundle
    assert not [name for name in sales.names() if name.startswith(("final", "draft-2"))]


def test_a_comment_on_structure_goes_to_the_architect_and_is_not_asked_about(sales):
    report = sales.lay(DRAFT, DRAFT + "\n[move this section to the top]\n").report()
    assert (report["brackets"][0]["structural"], report["route"]) == (True, "rebuild")
    assert "Brackets" not in [question["header"] for question in report["question"]["questions"]]
    assert sales.polish() == DRAFT
    assert "move this section" in sales.summary


def test_rounds_take_the_next_numbers_and_keep_their_lineage(judged, desk):
    desk.write("draft-02.md", f"---\ntype: draft\nversion: 2\n---\n{DRAFT}")
    desk.write("mine.md", f"---\ntype: draft-human-edits\nparent: draft-02.md\ntitle: Sales\n---\n{COPY}")
    for number, old in enumerate(("draft-02.md", "final-draft-01.md"), 1):
        assert (
            judged.run("report", draft=".").status
            == judged.run("apply", "--route", "polish", draft=".").status
            == 0
        )
        name, copy = f"final-draft-0{number}.md", f"final-draft-0{number}-human-edits.md"
        assert read_header(judged.text(name))[:3] == ("final-draft", number + 2, old)
        assert read_header(judged.text(copy)) == Header("final-draft-human-edits", number + 2, name)
        assert read_header(judged.text(f"judge-report-0{number}.md")).parent == old
        assert judged.body(name) == judged.body(copy)
        desk.write(copy, judged.text(copy).replace("the spring", "~~the~~ spring"))
    assert judged.body("final-draft-02.md") == CLEAN.replace("the spring", "spring")
    assert "title: Sales" in judged.text("final-draft-02.md")


@pytest.mark.parametrize("name", ["post.md", "it's a post.txt"])
def test_a_plain_document_is_judged_and_keeps_its_own_keys(judged, desk, name):
    desk.write(name, f"---\ntype: post\n---\n{COPY}")
    assert judged.report(draft=name)["brackets"] == []
    assert judged.run("apply", "--route", "polish", draft=name).status == 0
    assert judged.text(f"final-draft-1{os.path.splitext(name)[1]}").endswith(f"own-type: post\n---\n{COPY}")


@pytest.mark.parametrize(
    ("encoding", "bom"), [("utf-8", codecs.BOM_UTF8), ("utf-16-le", codecs.BOM_UTF16_LE), ("cp1252", b"")]
)
def test_the_final_draft_is_saved_as_the_copy_was(sales, desk, encoding, bom):
    sales.lay(DRAFT, bom + COPY.replace("\n", "\r\n").encode(encoding)).report()
    run = sales.run(
        "apply", "--route", "polish", "--accept", "B1", resolutions=[FIGURE | {"replacement": "€4\nmore"}]
    )
    assert run.status == 0, run.err
    saved = (desk.folder / "final-draft-1.md").read_bytes()
    assert saved.startswith(bom + "---\r\ntype".encode(encoding))
    assert saved.endswith(CLEAN.replace("a lot", "€4\nmore").replace("\n", "\r\n").encode(encoding))


def test_wording_that_the_encoding_cannot_hold_is_refused(sales):
    sales.lay(DRAFT, COPY.encode("cp1252")).report()
    assert "cannot hold" in sales.refusal("--accept", "B1", resolutions=[FIGURE | {"replacement": "≥ 40%"}])


@pytest.mark.parametrize("name", ["draft-1.md", "draft-1-human-edits.md", "outline-1.md"])
def test_a_stale_report_is_refused(sales, desk, name):
    desk.write("outline-1.md", "## Thesis\n\nSales grew.\n")
    sales.report()
    desk.write(name, sales.text(name) + "More.\n")
    assert f"{name}: changed after judge-report-1.md" in sales.refusal()


def test_a_copy_made_after_the_report_is_not_passed_over(judged, desk):
    desk.write("draft-1.md", DRAFT)
    assert "no report yet" in judged.refusal()
    judged.report()
    assert "stale" in judged.lay(DRAFT, COPY).refusal()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("judge-format: 1", "judge-format: 2", "newer version"),
        ('"B1"', '"B2"', "last line"),
        ("type:", "x:", "front matter"),
    ],
)
def test_a_report_that_cannot_be_trusted_is_refused(sales, desk, old, new, cause):
    sales.report()
    desk.write("judge-report-1.md", sales.text("judge-report-1.md").replace(old, new))
    assert cause in sales.refusal()


def test_a_preview_writes_nothing_and_a_missing_original_is_named(sales, desk):
    assert sales.report("--preview")["report"] is None
    (desk.folder / "draft-1.md").unlink()
    run = sales.run("report", draft="draft-1-human-edits.md")
    assert (run.status, sales.names()) == (2, [".style", "draft-1-human-edits.md"])
    assert "draft-1.md: is missing" in run.err


def test_an_empty_copy_is_not_taken_for_a_deletion_of_everything(judged):
    run = judged.lay(DRAFT, "").run("report")
    assert (run.status, "is empty" in run.err) == (2, True)


@pytest.mark.parametrize("call", ["fsync", "link"])
def test_a_full_disk_leaves_neither_file(sales, monkeypatch, call):
    sales.report()
    real, calls = getattr(os, call), []

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def second_fails(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            monkeypatch.setattr(os, "rename", full)
            monkeypatch.setattr(os, "replace", full)
            full()
        return real(*arguments)

    monkeypatch.setattr(os, call, second_fails)
    assert "No space left" in sales.refusal()


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
@pytest.mark.parametrize(("call", "files"), [("fsync", 0), ("link", 2)])
def test_after_a_kill_the_pair_is_whole_or_absent(sales, desk, call, files):
    sales.report()
    program = f"""
import os, signal
from prosecheck.cli import main
real = os.{call}
def last(*arguments):
    real(*arguments)
    os.kill(os.getpid(), signal.SIGKILL)
os.{call} = last
main(["judge", "apply", "draft-1.md", "--route", "polish"])
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    sales.report()
    assert [sales.body(name) for name in sales.names() if name.startswith("final")] == [CLEAN] * files


def test_a_fault_that_a_change_repeats_is_shown_at_the_change(judged):
    later = "\n\nWe left in order to eat.\n"
    judged.lay("It rose a lot." + later, "It rose a lot [why?]." + later).report()
    judged.polish("--accept", "B1", resolutions=[FIGURE | {"replacement": "in order to fall"}])
    [line] = re.findall(r"- Line \d+ \((\d+) in the copy to edit\), filler", judged.summary)
    assert "in order to fall" in judged.text("final-draft-1-human-edits.md").split("\n")[int(line) - 1]


def test_a_new_finding_in_an_unchanged_sentence_is_not_laid_on_the_changes(judged):
    later = "\n\nCosts fell 12 percent.\n"
    judged.lay("It rose a lot." + later, "It rose a lot [how much?]." + later).report()
    judged.polish("--accept", "B1", resolutions=[FIGURE | {"replacement": "40% in May and 9% in June"}])
    changes, elsewhere = judged.summary.split("## Newly found in sentences that did not change")
    assert "brought in nothing new" in changes and "12 percent" in elsewhere


def test_a_skipped_level_is_reported_beside_a_fault_in_the_headings_words(judged):
    report = judged.lay(
        "# Mending a shed\n\nIt leaked.\n\n### What The Felt Cost\n\nIt was cheap.\n"
    ).report()
    assert {"heading-levels", "title-case-heading"} <= {item["rule"] for item in report["findings"]}


def test_an_item_gives_its_quote_once(judged):
    [item] = re.findall(r".*filler.*", judged.lay("We left in order to eat.\n").run("report").out)
    assert item.count("in order to") == 1
