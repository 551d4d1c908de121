import os
import subprocess
import sys
from pathlib import Path

from plugin.client import ROOT


def scratch(project):
    done = subprocess.run(
        [sys.executable, ROOT / "scripts" / "scratch.py"],
        cwd=project,
        env={"TMPDIR": str(project.parent)},
        capture_output=True,
        text=True,
        check=True,
    )
    return Path(done.stdout.removesuffix("\n")), done.stderr


def age(*paths):
    for path in paths:
        os.utime(path, (0, 0))


def test_each_run_gets_a_private_folder_that_git_ignores(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    first, second = scratch(tmp_path)[0], scratch(tmp_path)[0]
    (first / "pasted.md").write_text("Private.")
    assert first != second
    assert first.parent == tmp_path / ".prose" / "scratch"
    assert first.stat().st_mode & 0o077 == 0
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path) == b""


def test_only_runs_untouched_for_a_week_are_cleared(tmp_path):
    old, edited = scratch(tmp_path)[0], scratch(tmp_path)[0]
    mine = old.parent / "mine"
    mine.mkdir()
    (edited / "pasted.md").write_text("Still in use.")
    age(old, edited, mine)
    scratch(tmp_path)
    assert [path.exists() for path in (old, edited, mine)] == [False, True, True]


def test_a_linked_folder_is_left_alone(tmp_path):
    project, elsewhere = tmp_path / "project", tmp_path / "elsewhere"
    results = elsewhere / "scratch" / "run-1"
    results.mkdir(parents=True)
    age(results)
    project.mkdir()
    (project / ".prose").symlink_to(elsewhere)
    folder, warning = scratch(project)
    assert list(results.parent.iterdir()) == [results]
    assert folder.is_dir()
    assert "without this project's settings" in warning
