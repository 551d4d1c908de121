"""From the Judge's bundle to the next draft, and finding the piece from the folder above."""

import pytest

DRAFT = (
    "# Sales\n\nSales grew a lot in the spring. Nobody knew why that was so.\n\n"
    "The shop shut early on Fridays.\n"
)
TYPED = "We counted twice, it took all night. Ann stayed in order to lock up."
COPY = DRAFT.replace("Nobody knew why that was so.", "~~Nobody knew why that was so.~~") + f"\n{TYPED}\n"
REBUILT = COPY.replace(" ~~Nobody knew why that was so.~~", "")


@pytest.fixture
def rebuild(judged, desk):
    def run(text, *options, accept="none"):
        if "judge-handoff-1.md" not in judged.names():
            judged.report()
            assert judged.run("apply", "--route", "rebuild", "--accept", accept).status == 0
        desk.write("new.txt", text)
        run = desk.run("draft", "pair", "new.txt", "--source", "judge-handoff-1.md", *options)
        assert ("draft-2.md" in judged.names()) == (run.status == 0)
        return run

    desk.only("filler")
    desk.write("outline-1.md", "## Thesis\n\nIt pays.\n")
    judged.lay(DRAFT, COPY)
    return run


def test_a_rebuild_may_reorder_and_rewrap_the_writers_words(rebuild):
    text = "Ann stayed in order\nto lock up.\n\nSales rose.\n\n> We counted twice,\n> it took all night.\n"
    assert rebuild(text).status == 0


@pytest.mark.parametrize(
    ("text", "cause", "id"),
    [
        (REBUILT.replace("twice,", "twice;"), "E2 is missing: We counted twice, it took all night.", "E2"),
        (COPY.replace("~~", ""), "E1 was cut: Nobody knew why that was so.", "e1"),
    ],
)
def test_a_rebuild_that_undoes_an_edit_is_refused_unless_waived(rebuild, text, cause, id):
    assert cause in rebuild(text).err
    assert rebuild(text, "--waive", id).status == 0


def test_an_approved_change_frees_only_its_own_sentence(rebuild):
    mended = REBUILT.replace("in order to", "to")
    assert "E2 is missing: We counted" in rebuild(mended.replace("twice", "again"), accept="F1").err
    assert rebuild(mended).status == 0


def test_edits_made_after_the_bundle_are_not_left_behind(rebuild, desk):
    assert rebuild("Nothing of theirs.\n").status == 2
    desk.write("draft-1-human-edits.md", COPY + "\nOne more thought.\n")
    assert "changed after judge-handoff-1.md" in rebuild(REBUILT).err


def test_a_damaged_bundle_is_named(rebuild, judged, desk):
    rebuild("Nothing of theirs.\n")
    desk.write("judge-handoff-1.md", judged.text("judge-handoff-1.md")[:-20])
    assert "damaged last line" in rebuild(REBUILT).err


def test_the_judge_finds_the_one_piece_below_and_will_not_choose_between_two(desk):
    desk.write("sales/draft-1.md", DRAFT)
    assert "sales/draft-1.md" in desk.run("judge", "report", "--preview", ".").err
    desk.write("stock/draft-1.md", DRAFT)
    assert "several pieces (sales, stock)" in desk.run("judge", "report", ".").err


def test_an_open_todo_is_named_in_the_report_and_after_the_polish(judged):
    judged.lay(DRAFT + "\nTODO: How many came?\n\nType `TODO: x` there.\n")
    assert "## Gaps still open\n\n- Line 7 has a `TODO:`.\n\n" in judged.run("report").out
    judged.polish()
    lines = judged.text("final-draft-1-human-edits.md").splitlines()
    line = lines.index("TODO: How many came?") + 1
    assert f"Line {line + 1} ({line} in the copy to edit) has a `TODO:`." in judged.summary
