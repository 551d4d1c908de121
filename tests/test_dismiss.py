"""A writer's no, through the command line and the Judge."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from prosecheck.config.dismissals import Dismissal, Dismissals

STORE = ".style/dismissed.jsonl"
KEPT = "We stopped the pump in order to clean it."
OTHER = "They rang twice in order to be heard."
TEXT = f"{KEPT}\n\n{OTHER}\n"


def lines(desk, text=TEXT, rule="filler", name="post.md"):
    return [finding["line"] for finding in desk.found(text, rule, name=name)]


def dismiss(desk, *arguments, **more):
    run = desk.run("dismiss", *arguments, **more)
    assert run.status == 0, run.err
    return run.out


def stored(desk):
    return [json.loads(line) for line in (desk.folder / STORE).read_text("utf-8").splitlines()]


@pytest.fixture
def dismissed(desk):
    assert lines(desk) == [1, 3]  # The result is in the cache from here on.
    dismiss(desk, "post.md:1", "--reason", "It is the manual's wording")
    return desk


def test_a_dismissal_is_counted_listed_and_taken_back(dismissed):
    desk = dismissed
    report = desk.check(TEXT)
    assert [f["line"] for f in report["findings"] if f["rule"] == "filler"] == [3]
    assert report["declined"] == [
        {"rule": "filler", "quote": "in order to", "line": 1, "reason": "It is the manual's wording"}
    ]
    assert "1 finding that you dismissed" in desk.run("check", "post.md").out
    desk.write("more.md", OTHER)
    assert "1 more dismissed" in desk.run("check", ".").out
    assert dismiss(desk, "--list") == 'post.md:1 filler "in order to": It is the manual\'s wording\n'
    assert desk.check(TEXT, "--no-config")["declined"] == []
    dismiss(desk, "post.md:1", "--undo")
    assert lines(desk) == [1, 3] and stored(desk) == []


def test_it_costs_nothing_and_can_lift_a_verdict(desk):
    text = "As an AI language model, I cannot go to the pump.\n"
    assert desk.check(text)["verdict"] == "fail"
    dismiss(desk, "post.md", "--rule", "chat-residue")
    report = desk.check(text)
    assert (report["score"], report["verdict"], report["findings"]) == (100, "pass", [])
    assert desk.check(text, command="tells")["findings"] == []


def test_it_outlasts_edits_elsewhere_and_lapses_with_its_sentence(dismissed):
    moved = f"# Pumps\r\n\r\n{OTHER} We stopped the **pump**\r\nin order to clean it.\r\n"
    assert lines(dismissed, moved) == [3]
    assert lines(dismissed, TEXT.replace("clean", "oil")) == [1, 3]
    assert "lapsed" in dismiss(dismissed, "--list", "post.md")
    dismiss(dismissed, "post.md", "--undo")
    assert stored(dismissed) == []


def test_it_holds_for_its_own_file_and_follows_a_rename(dismissed):
    assert lines(dismissed, name="other.md") == [1, 3]
    os.remove("post.md")
    assert lines(dismissed, name="docs/renamed.md") == [3]
    dismiss(dismissed, "docs/renamed.md:1", "--undo")
    assert lines(dismissed, name="docs/renamed.md") == [1, 3]


def test_the_file_goes_to_the_top_of_the_repository(desk, monkeypatch):
    desk.write(".git/HEAD", "")
    desk.write("docs/deep/post.md", TEXT)
    monkeypatch.chdir("docs")
    dismiss(desk, "deep/post.md:3")
    assert [entry["file"] for entry in stored(desk)] == ["docs/deep/post.md"]
    assert "No configuration found" in desk.run("check", "deep/post.md").err


def test_a_fix_never_overrules_it(desk):
    text = "We utilize the pump due to the fact that it is there.\n\nThey utilize the hose.\n"
    assert sum(f["fixable"] for f in desk.check(text)["findings"]) == 3
    dismiss(desk, "post.md:1", "--quote", "due to the fact that")
    for _ in range(2):
        desk.run("fix", "post.md")
    fixed = (desk.folder / "post.md").read_text()
    assert "due to the fact that" in fixed and "They use the hose" in fixed


def test_no_second_rule_steps_in_on_the_same_words(desk):
    text = "The pump — the old one by the gate — stopped on Monday.\n"
    first = desk.check(text)["findings"][0]
    dismiss(desk, f"post.md:1:{first['column']}", "--rule", first["rule"])
    assert desk.check(text)["findings"] == []


def test_a_stoplist_hit_cannot_be_dismissed_even_by_hand(dismissed):
    desk = dismissed
    desk.write(".style/stoplist.txt", "pump\n")
    for options in ((), ("--allow",)):
        assert desk.run("dismiss", "post.md:1", "--rule", "stoplist", *options).status == 2
    desk.write(STORE, json.dumps(stored(desk)[0] | {"rule": "stoplist", "quote": "pump"}))
    assert lines(desk, rule="stoplist") == [1]


def test_a_word_can_be_allowed_everywhere(desk):
    desk.only(**{"ai-vocabulary": "medium", "wordlist": "medium"})
    desk.write(".style/wordlist.txt", "\ufeff# Ours\r\nGitHub".encode("utf-16-le"))
    text = "Delve into the logs.\n\nThen we delve into the code.\n"
    assert lines(desk, text, "ai-vocabulary") == [1, 3]
    dismiss(desk, "post.md:1", "--allow")
    assert desk.check(text)["findings"] == []
    listed = (desk.folder / ".style/wordlist.txt").read_bytes().decode("utf-16-le")
    assert listed == "\ufeff# Ours\r\nGitHub\r\ndelve\r\n"


def test_a_models_finding_stays_dismissed_when_it_quotes_other_words(desk):
    def read(quote):
        desk.write("found.json", json.dumps([{"rule": "abrupt-transition", "quote": quote, "line": 3}]))
        return desk.found(TEXT, "abrupt-transition", "--findings", "found.json")

    assert read("They rang twice")
    dismiss(desk, "post.md", "--findings", "found.json")
    assert not read("rang twice in order to be heard")


def test_a_spelling_that_loses_across_files_can_be_dismissed(desk):
    for name in "abc":
        desk.write(f"{name}.md", "Send an email to the desk. The email goes out at noon.\n")
    desk.write("d.md", "Send an e-mail to the desk.\n")
    assert "term-variant" in desk.run("check", ".").out
    dismiss(desk, "d.md", "--rule", "term-variant", "--quote", "e-mail")
    out = desk.run("check", ".").out
    assert "term-variant" not in out and "1 more dismissed" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["post.md"], '3:17 filler "in order to"'),
        (["post.md:2"], "no such finding"),
        (["post.md", "--rule", "filer"], "did you mean filler"),
        (["gone.md:1"], "is missing"),
        (["post.md:1", "--undo"], "no such dismissal"),
        ([], "name the file"),
    ],
)
def test_what_is_unclear_is_refused_and_nothing_is_written(desk, arguments, cause):
    desk.write("post.md", TEXT)
    run = desk.run("dismiss", *arguments)
    assert run.status == 2 and cause in run.err and not os.path.exists(".style")


def test_both_sides_of_a_merge_count_and_unknown_keys_are_kept(dismissed):
    desk = dismissed
    dismiss(desk, "post.md:3")
    ours, theirs = (json.dumps(entry | {"by": "a later release"}) for entry in stored(desk))
    desk.write(STORE, f"\ufeff<<<<<<< HEAD\r\n{ours}\r\n=======\r\n{theirs}\r\n>>>>>>> main\r\n")
    assert lines(desk) == []
    dismiss(desk, "post.md:1", "--undo")
    assert (desk.folder / STORE).read_bytes().decode("utf-8-sig") == f"{ours}\r\n"


def test_a_damaged_line_is_named_and_left(dismissed):
    damaged = dismissed.write(STORE, '\n{"rule": 3}\n')
    for arguments in (("check", "post.md"), ("dismiss", "post.md:3")):
        run = dismissed.run(*arguments)
        assert run.status == 2 and "dismissed.jsonl, line 2" in run.err
    assert damaged.read_text() == '\n{"rule": 3}\n'


@pytest.mark.skipif(os.name == "nt", reason="needs links and folder locks")
def test_no_write_is_lost_or_leaves_the_project(desk, home):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: Dismissals("a.md").add("a.md", [Dismissal("dash", "", str(n))]), range(16)))
    assert len(stored(desk)) == 16
    (home / "notes").write_text("mine\n")
    os.symlink(home / "notes", ".style/wordlist.txt")
    desk.write(".style/config.yaml", "rules: {ai-vocabulary: medium}")
    desk.write("post.md", "We delve into it.\n")
    assert "outside the project" in desk.run("dismiss", "post.md:1", "--allow").err
    assert (home / "notes").read_text() == "mine\n"


@pytest.mark.parametrize("draft", ["draft-1.md", "post.md"])
def test_the_judge_does_not_ask_again(desk, draft):
    def asked(name):
        run = desk.run("judge", "report", name)
        return [line for line in run.out.splitlines() if line.startswith("- **F")], run.out

    desk.write(draft, TEXT.replace("clean it", "clean it, due to the fact that it was full"))
    items, _ = asked(draft)
    [accepted] = [item.split("**")[1] for item in items if "due to the fact" in item and "filler " in item]
    run = desk.run("judge", "apply", draft, "--route", "polish", "--accept", accepted)
    assert run.status == 0 and "Dismissed" in run.out
    assert "in order to clean it, because" in (desk.folder / "final-draft-1.md").read_text()
    items, page = asked("final-draft-1.md")
    assert items == [] and "that you dismissed" in page
    copy = desk.run("check", "final-draft-1-human-edits.md", "--format", "json").json["files"][0]
    assert "filler" not in {finding["rule"] for finding in copy["findings"]}


def test_the_judge_takes_no_answer_for_no_decision(desk):
    desk.write("post.md", TEXT)
    desk.run("judge", "report", "post.md")
    assert desk.run("judge", "apply", "post.md", "--route", "polish").status == 0
    assert not os.path.exists(".style")


def test_a_dismissal_in_a_title_outlasts_a_change_to_the_body(desk):
    page = "---\ntitle: How teh pump works\n---\n\n"
    assert lines(desk, page + KEPT, "misspelling") == [2]
    dismiss(desk, "post.md:2")
    assert lines(desk, page + OTHER, "misspelling") == []


def test_equal_findings_are_counted_on_one_line(desk):
    desk.write("post.md", TEXT)
    said = 'filler "in order to" in 2 sentences\n'
    assert dismiss(desk, "post.md", "--rule", "filler", "--all") == f"Dismissed {said}"
    assert dismiss(desk, "post.md", "--undo", "--all") == f"Took back {said}"
