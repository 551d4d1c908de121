"""`--baseline`: old findings stay out of sight, and new ones don't."""

import json
import textwrap

import pytest

OLD = "We delve into the logs in order to find the leak. As an AI, I cannot say.\n"
STALE = "The pump is old. We delve into it.\n"


@pytest.fixture(autouse=True)
def at_a_desk(monkeypatch):
    monkeypatch.delenv("CI", raising=False)


def check(desk, *options, path="docs", baseline="old.json"):
    return desk.run("check", path, "--baseline", baseline, "--format", "json", *options)


def new(desk, *options, **where):
    files = check(desk, *options, **where).json["files"]
    return [(f["rule"], f["line"]) for file in files for f in file["findings"]]


def stored(desk):
    return json.loads((desk.folder / "old.json").read_text())["files"]


@pytest.fixture
def page(desk):
    path = desk.write("docs/a.md", OLD)
    check(desk)
    return path


def test_the_first_run_writes_the_file_and_says_so(desk):
    desk.write("docs/a.md", OLD)
    assert desk.run("check", "docs").status == 1
    run = check(desk)
    assert "There was no old.json, so prose wrote it" in run.err
    (file,) = run.json["files"]
    assert (run.status, file["score"], file["findings"]) == (0, 100, [])
    assert file["old_findings"] == len(stored(desk)["docs/a.md"]) >= 3
    assert "old.json" not in check(desk).err


def test_in_ci_a_missing_baseline_hides_nothing(desk, monkeypatch):
    monkeypatch.setenv("CI", "true")
    desk.write("docs/a.md", OLD)
    run = check(desk)
    assert (run.status, (desk.folder / "old.json").exists()) == (1, False)
    assert "there is no old.json" in run.err
    assert check(desk, "--update-baseline").status == check(desk).status == 0


@pytest.mark.parametrize(
    "edited",
    [
        "# Leaks\n\nThe pump is old.\n\n" + OLD,
        textwrap.fill(OLD, 14, initial_indent="- ", subsequent_indent="  "),
        OLD.replace("logs", "notes"),
        OLD.replace(" to ", "\r\nto ").encode("utf-16"),
    ],
)
def test_old_findings_survive_an_edit(desk, page, edited):
    desk.write("docs/a.md", edited)
    assert new(desk) == []


def test_it_serves_from_another_folder(desk, page, monkeypatch):
    monkeypatch.chdir(page.parent)
    assert new(desk, path="a.md", baseline="../old.json") == []


def test_a_copy_above_the_old_finding_is_the_new_one(desk, page):
    page.write_text("They delve into pumps.\n\n" + OLD)
    assert new(desk) == [("ai-vocabulary", 1)]


def test_a_renamed_file_keeps_its_entries_and_a_copied_one_has_none(desk, page):
    page.rename(page.with_name("b.md"))
    assert new(desk) == []
    check(desk, "--prune-baseline")
    assert list(stored(desk)) == ["docs/b.md"]
    desk.write("docs/c.md", OLD)
    assert check(desk).status == 1


def test_a_new_tell_has_old_company_and_brings_no_old_one_to_light(desk):
    desk.only("ai-vocabulary", "dash")
    desk.write("docs/a.md", "The tide turned — we left.")
    assert new(desk) == []
    desk.write("docs/a.md", "The tide turned — we left. We delve into it.")
    (finding,) = check(desk).json["files"][0]["findings"]
    assert (finding["rule"], finding["severity"]) == ("ai-vocabulary", finding["default_severity"])


def test_a_measure_stays_old_when_its_example_and_figure_move(desk):
    desk.only("passive-voice")
    text = "".join(f"The {n} boxes were loaded by the crew before the rain came. " for n in range(10, 22))
    assert desk.found(text, "passive-voice", name="docs/a.md")
    check(desk)
    desk.write("docs/a.md", "The gate was opened by Ann. We ran. " + text)
    assert new(desk) == []


def test_pruning_drops_the_mended_and_accepts_nothing(desk):
    for name in "abc":
        desk.write(f"docs/{name}.md", STALE)
    check(desk)
    desk.write("docs/a.md", "As an AI, I cannot say.")
    (desk.folder / "docs/b.md").unlink()
    run = check(desk, "--prune-baseline", path="docs/a.md")
    assert (run.status, list(stored(desk))) == (1, ["docs/c.md"])
    assert "Dropped 2 findings" in run.err
    assert check(desk, "--update-baseline", path="docs/a.md").status == 0
    assert list(stored(desk)) == ["docs/a.md", "docs/c.md"]


def test_a_term_is_old_in_a_run_over_one_file_or_all(desk):
    desk.write("docs/a.md", "Send an email. The email is short. Each email counts.")
    desk.write("docs/b.md", "Read the e-mail. The e-mail is long. Then delete the email.")
    check(desk)
    assert new(desk, "--prune-baseline", path="docs/b.md") == new(desk) == []
    desk.write("docs/b.md", "Read it.")
    check(desk, "--prune-baseline")
    assert stored(desk) == {}


def test_a_few_pages_are_held_to_the_spellings_of_the_whole_site(desk):
    for number in range(12):
        desk.write(f"docs/{number}.md", f"Email GitHub. Pick a {'filename' if number < 7 else 'file name'}.")
    desk.write("docs/x.md", "Read the e-mail on GitHub.")
    check(desk)
    assert new(desk, "docs/1.md", "docs/11.md", path="docs/0.md") == []
    desk.write("docs/y.md", "An e-mail came.\n\nOpen Github.")
    assert new(desk, path="docs/y.md") == [("term-variant", 1)]
    assert new(desk) == [("term-variant", 1), ("term-variant", 3)]


def test_the_file_has_one_finding_a_line_and_ignores_their_places(desk, page):
    before = (desk.folder / "old.json").read_text()
    assert '\n      ["ai-vocabulary", "delve", "' in before
    page.write_text("As an AI, I cannot say.\n\n" + OLD.replace(" As an AI, I cannot say.", ""))
    check(desk, "--update-baseline")
    assert (desk.folder / "old.json").read_text() == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("# Notes", "not a prose baseline"),
        ('{"prose_baseline": 2}', "upgrade prose"),
        ('{"prose_baseline": 1,\n<<<<<<< HEAD\n', "merge conflict at line 2"),
        ('{"prose_baseline": 1, "files": {"a": [[1, 2, 3]]}, "terms": []}', "damaged"),
        ('{"prose_baseline": 1, "files": []}', "damaged"),
    ],
)
def test_a_file_that_is_no_baseline_is_named_and_kept(desk, page, content, cause):
    path = desk.write("old.json", content)
    run = check(desk, "--update-baseline")
    assert (run.status, path.read_text()) == (2, content)
    assert cause in run.err


def test_among_several_files_only_those_with_news_get_a_page(desk, page):
    desk.write("docs/b.md", STALE)
    out = desk.run("check", "docs", "--baseline", "old.json").out
    assert "docs/b.md" in out
    assert "docs/a.md" not in out
    assert "1 new finding, and" in out
