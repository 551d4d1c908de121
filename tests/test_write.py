"""`prose brief`, and the steps of /prose:write."""

import pytest

from prosecheck.catalog.rule import GENRES
from prosecheck.report.good_habits import HABITS, KINDS

VOICE = "name: ann\ndescription: Dry and brief.\npassages: [I fixed the shed roof on Sunday.]\n"
NOTES = "Write up the move. Dana moved the cache to rack B on Monday; load fell 30%. Run make warm first."
DRAFT = "Dana moved the cache to rack B on Monday, and the load fell by 30%. Run `make warm` first.\n"


@pytest.fixture
def house(desk):
    desk.write(".style/voice.yaml", VOICE)
    desk.write(".style/stoplist.txt", "leverage -> use\nsynergy\n")
    desk.write(".style/wordlist.txt", "PostgreSQL\n")
    desk.write(".style/styleguide.md", "Give prices in euros.\n```\n")
    return desk


def begin(desk, draft, *options, name="draft.md"):
    desk.write("s/notes.md", NOTES)
    desk.write(f"s/{name}", draft)
    run = desk.run("write", "start", "s", *options)
    assert run.status == 0, run.err
    return run.out


def test_the_brief_holds_the_voice_the_house_style_and_the_genre(house):
    brief = house.run("brief", "--genre", "email").out
    wanted = (
        "Dry and brief",
        "shed roof",
        "euros",
        '"use" for "leverage"',
        '"synergy"',
        "PostgreSQL",
        "subject line",
    )
    assert [part for part in wanted if part not in brief] == []
    assert "````\nGive prices in euros.\n```\n````" in brief
    assert "Dry and brief" not in house.run("brief", "--voice", "tutorial").out
    assert "did you mean ann" in house.run("brief", "--voice", "anne").err


def test_a_habit_goes_when_its_rule_is_off_or_the_voice_has_it(desk):
    assert "dashes" in desk.run("brief").out and "denying" in desk.run("brief").out
    desk.write(".style/config.yaml", "rules: {binary-contrast: off, house-dashes: off}\n")
    desk.write(".style/voice.yaml", "structure: {em_dash_usage: frequent}\n")
    assert "dashes" not in desk.run("brief").out and "denying" not in desk.run("brief").out


@pytest.mark.parametrize("habits", ["", "habits: ['Marks: questions 1, dashes 2, semicolons 1.']"])
def test_the_brief_offers_no_habit_that_house_style_overrules(desk, habits):
    desk.write(".style/voice.yaml", f"structure: {{em_dash_usage: frequent}}\n{habits}")
    brief = desk.run("brief").out
    assert "dashes 2" not in brief and "em_dash_usage" not in brief
    assert all(limit in brief for limit in ("Use no dashes", "with a label", "40 words"))
    assert "in place of dashes" in desk.run("brief", "--short").out
    desk.write(".style/config.yaml", "rules: {house-dashes: off, inline-header-list: off}")
    brief = desk.run("brief").out
    assert ("dashes 2" if habits else "em_dash_usage") in brief
    assert "Use no dashes" not in brief and "with a label" not in brief


def test_a_worked_out_figure_is_to_be_checked_and_no_order_follows_the_saving(desk):
    begin(desk, f"{DRAFT}\nThe load is 70% of what it was.\n", "--to", "move.md")
    review, finish = (desk.run("write", step, "s").out for step in ("review", "finish"))
    assert "keep it if it follows" in review and "Flesch" not in review
    assert "Tell the user where each came from" in finish
    for said in (review, finish):
        assert "number: 70%" in said and "needs to change" not in said and "Cut" not in said


def test_finishing_names_a_fault_that_remains(house):
    begin(house, DRAFT.replace("Run", "Leverage"), "--to", "move.md")
    house.run("write", "review", "s")
    (line,) = (line for line in house.run("write", "finish", "s").out.splitlines() if "stoplist:" in line)
    assert "move.md:1:" in line and "Leverage" in line


def test_the_brief_names_only_rules_that_exist_and_knows_every_genre(desk):
    rules = {rule["rule"] for rule in desk.run("rules", "--format", "json").json["rules"]}
    assert {name for habit in HABITS for name in habit.rules.split()} <= rules
    assert KINDS.keys() >= set(GENRES) == {kind.genre for kind in KINDS.values()}


def test_the_short_brief_stays_short_whatever_the_project_holds(house):
    assert all(part in house.run("brief", "--short").out for part in ("leverage", "euros", "shed roof"))
    house.write(".style/styleguide.md", "Give prices in euros. " * 400)
    house.write(".style/stoplist.txt", "".join(f"bad phrase {n} -> good one\n" for n in range(900)))
    house.write(".style/voice.yaml", f"description: {'Dry. ' * 500}\npassages: [{'Shed. ' * 500}]\n")
    brief = house.run("brief", "--short").out
    assert len(brief.split()) < 300
    assert "styleguide.md" in brief and "bad phrase 0" in brief


def test_a_rewrite_starts_from_the_same_brief(house):
    house.write("post.md", DRAFT)
    (house.folder / "s").mkdir()
    assert house.run("brief").out in house.run("rewrite", "start", "s", "post.md").out


def test_facts_are_traced_to_the_notes_and_to_the_writers_files(desk):
    desk.write("change.diff", "+RETRIES = 7\n")
    begin(
        desk,
        f"{DRAFT}\nIt sets `RETRIES` to 7. Since 2019, we have asked Priya to run `make cold`.\n",
        "change.diff",
    )
    listed = desk.run("write", "review", "s").out.partition("Not in the notes")[2]
    assert [line.split(": ")[1] for line in listed.splitlines() if line.startswith("  line")] == [
        "2019",
        "Priya",
        "`make cold`",
    ]
    desk.write("s/draft.md", DRAFT)
    assert "is in the notes" in desk.run("write", "review", "s").out


def test_a_piece_is_reviewed_once_or_twice_and_replaces_no_file(house):
    mine = house.write("posts/move.md", "Mine.\n")
    begin(house, DRAFT.replace("Run", "Leverage"), "--to", "posts/move.md")
    assert "review it first" in house.run("write", "finish", "s").err
    assert "stoplist" in house.run("write", "review", "s").out
    house.write("s/draft.md", DRAFT)
    assert "Review 2 of 2" in house.run("write", "review", "s").out
    assert "go on to finish" in house.run("write", "review", "s").err
    assert "move-2.md" in house.run("write", "finish", "s").out
    assert (mine.read_text(), (house.folder / "posts/move-2.md").read_text()) == ("Mine.\n", DRAFT)


def test_a_piece_is_held_to_the_settings_and_format_of_its_place(desk):
    desk.write("site/.style/stoplist.txt", "rack\n")
    assert '"rack"' in begin(desk, DRAFT, "--to", "site/new/move.rst", name="draft.rst")
    assert "stoplist" in desk.run("write", "review", "s").out
    desk.run("write", "finish", "s")
    assert (desk.folder / "site/new/move.rst").read_text() == DRAFT


@pytest.mark.parametrize(("genre", "is_flagged"), [("email", False), ("post", True)])
def test_only_an_email_may_end_on_an_offer(desk, genre, is_flagged):
    begin(desk, f"{DRAFT}\nLet me know if you have any questions.\n", "--genre", genre)
    assert ("chatbot-phrase" in desk.run("write", "review", "s").out) == is_flagged
    assert "in your reply" in desk.run("write", "finish", "s").out


def test_each_missing_thing_is_named(desk):
    (desk.folder / "s").mkdir()
    assert "run `start` first" in desk.run("write", "review", "s").err
    assert "no name for a text file" in desk.run("write", "start", "s", "--to", "post.docx").err
    assert "gone.md" in desk.run("write", "start", "s", "gone.md").err
    assert "no profile" in desk.run("write", "start", "s", "--voice", "nobody").err
    assert desk.run("write", "start", "s").status == 0
    assert "new scratch folder" in desk.run("write", "start", "s").err
    assert "draft.md" in desk.run("write", "review", "s").err
    desk.write("s/draft.md", DRAFT)
    assert "notes.md" in desk.run("write", "review", "s").err
    desk.write("s/piece.json", "[1")
    assert "damaged" in desk.run("write", "review", "s").err
