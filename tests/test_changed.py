"""`--changed`, against real repositories."""

import os
import shutil
import subprocess

import pytest

from plugin.client import require

OLD = "We delve into the logs.\n\nThe pump is old.\n\nThe shed is green.\n\nThe van is late.\n"
ADDED = "\nThey delve into pumps.\n"


def git(*arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-m", "Save")


@pytest.fixture
def repo(desk):
    require(shutil.which("git"), "these tests need git")
    git("init", "-b", "main")
    desk.only("ai-vocabulary", "passive-voice", "term-variant")
    desk.write("a.md", OLD)
    commit()
    return desk


def found(desk, ref="HEAD", *options, path="."):
    run = desk.run("check", path, "--changed", ref, "--format", "json", *options)
    assert run.status == 0, run.err
    return [(file["path"], f["line"]) for file in run.json["files"] for f in file["findings"]]


def test_only_changed_lines_are_reported(repo):
    assert found(repo) == []
    repo.write("a.md", OLD + ADDED)
    assert found(repo) == [("a.md", 9)]


def test_staged_and_untracked_files_are_new(repo):
    repo.write("b.md", OLD)
    git("add", "b.md")
    repo.write("c.md", OLD)
    assert found(repo) == [("b.md", 1), ("c.md", 1)]


@pytest.mark.parametrize("name", ["b.md", "-x.md", "é 'q\" [*].md", ":(top)a.md", "tab\tand\nline.md"])
def test_a_file_keeps_its_old_lines_under_any_name(repo, name):
    os.remove("a.md")
    repo.write(name, OLD + ADDED)
    assert found(repo) == [(name, 9)]
    commit()
    repo.write(name, OLD + ADDED + ADDED)
    assert found(repo) == [(name, 11)]


def test_line_ends_and_encoding_are_no_change(repo):
    repo.write("a.md", (OLD + ADDED).replace("\n", "\r\n").encode("utf-16"))
    assert found(repo) == [("a.md", 9)]


def test_what_the_other_branch_did_since_is_no_change(repo, monkeypatch):
    git("branch", "topic")
    repo.write("a.md", OLD.replace("delve", "look"))
    commit()
    git("switch", "topic")
    monkeypatch.chdir(repo.write("sub/b.md", ADDED).parent)
    assert found(repo, "main", path="..") == [("../sub/b.md", 2)]


def test_a_measure_is_reported_on_a_new_file_but_not_on_a_mended_line(repo):
    text = "".join(f"The {n} boxes were loaded by the crew before the rain came.\n" for n in range(10, 22))
    repo.write("b.md", text)
    ((_, line),) = found(repo)
    commit()
    repo.write("b.md", text.replace(f"The {9 + line} ", "All "))
    assert found(repo) == []


def test_unchanged_files_have_a_say_in_terms(repo):
    repo.write("a.md", "Send an email. The email is short.")
    commit()
    repo.write("b.md", "Read the e-mail.")
    assert found(repo) == [("b.md", 1)]


def test_before_the_first_commit_everything_is_new(repo):
    git("switch", "--orphan", "fresh")
    repo.write("b.md", "We delve into it.")
    assert found(repo) == [("b.md", 1)]


def test_a_repository_runs_none_of_its_programs(repo):
    program = repo.write(".git/mark.sh", '#!/bin/sh\ntouch "$0.ran"\ncat\n')
    program.chmod(0o755)
    repo.write(".gitattributes", "*.md filter=own diff=own\n")
    for key in ("core.fsmonitor", "core.pager", "diff.external", "diff.own.textconv", "filter.own.clean"):
        git("config", key, str(program))
    repo.write("a.md", OLD + ADDED)
    assert found(repo) == [("a.md", 9)]
    assert not os.path.exists(f"{program}.ran")


def test_a_partial_clone_is_not_fetched_into(repo, tmp_path_factory):
    repo.write("a.md", OLD + ADDED)
    commit()
    git("config", "uploadpack.allowFilter", "true")
    clone = tmp_path_factory.mktemp("clone")
    git("clone", "--filter=blob:none", repo.folder.as_uri(), clone)
    run = repo.run("check", clone, "--changed", "HEAD~1")
    assert run.status == 2
    assert "without --filter" in run.err


@pytest.mark.parametrize(
    ("ref", "cause"),
    [("--output=x", "one branch"), ("", "one branch"), ("a..b", "one branch"), ("nope", "no branch")],
)
def test_a_wrong_ref_is_named(repo, ref, cause):
    run = repo.run("check", ".", f"--changed={ref}")
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_no_git_and_no_repository_are_named(repo, monkeypatch):
    monkeypatch.setenv("PATH", str(repo.folder))
    assert "needs git" in repo.run("check", ".", "--changed", "HEAD").err
    shutil.rmtree(".git")
    run = repo.run("check", ".", "--changed", "HEAD")
    assert run.status == 2
    assert "needs a git repository" in run.err


def test_a_submodule_is_compared_with_the_commit_that_it_was_at(repo):
    git("tag", "before")
    repo.write("theme/b.md", OLD)
    for step in (["init", "-b", "trunk"], ["add", "."], ["commit", "-m", "Start"]):
        git("-C", "theme", *step)
    git("submodule", "add", "./theme", "theme")
    commit()
    assert found(repo, "main") == found(repo, "before") == []
    assert "only uncommitted lines count there" in repo.run("check", ".", "--changed", "before").err
    repo.write("theme/b.md", OLD + ADDED)
    git("-C", "theme", "commit", "-am", "Add")
    assert found(repo, "main") == [("theme/b.md", 9)]
    assert "'mian' is no branch" in repo.run("check", "theme", "--changed", "mian").err
