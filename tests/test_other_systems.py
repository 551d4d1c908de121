"""What differs on Windows and between users' machines, as far as Linux can show it."""

import json
import ntpath
import os
from types import SimpleNamespace

import pytest

from prosecheck.files import paths

BAD = "As an AI, I cannot say.\n"


def test_windows_paths_are_named_with_forward_slashes(monkeypatch):
    monkeypatch.setattr(paths, "os", SimpleNamespace(path=ntpath, sep="\\"))
    assert paths.relative(r"c:\Site\docs\a.md", r"C:\site") == "docs/a.md"
    assert paths.relative(r"D:\notes\a.md", r"C:\site") == "D:/notes/a.md"
    assert paths.relative(r"\\server\share\a.md", r"C:\site") == "//server/share/a.md"


@pytest.mark.parametrize("options", ["--format sarif", "--format github", "--baseline old.json"])
def test_a_file_on_another_drive_is_checked(desk, home, tmp_path_factory, monkeypatch, options):
    drive, relpath = tmp_path_factory.mktemp("drive"), os.path.relpath

    def as_on_windows(path, start="."):
        if len({os.path.abspath(one).startswith(str(drive)) for one in (path, start)}) > 1:
            raise ValueError("path is on mount 'D:', start on mount 'C:'")
        return relpath(path, start)

    monkeypatch.setattr(os.path, "relpath", as_on_windows)
    desk.write(home / ".claude/style/config.yaml", "exclude: [vendor/]\n")
    page = desk.write(drive / "a.md", BAD)
    run = desk.run("check", drive, *options.split())
    assert run.status in (0, 1)
    assert str(page) in run.out


def is_stopped(desk, word):
    return bool(desk.found(f"We like the {word} here.", "stoplist"))


def test_personal_files_go_where_claude_code_keeps_its_own(desk, home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "work"))
    desk.run("init", "--global")
    desk.run("hook", "revise")
    desk.write(home / "work/style/stoplist.txt", "pump\n")
    assert is_stopped(desk, "pump")
    assert json.loads((home / "work/style/hook.json").read_text())["mode"] == "revise"
    assert not (home / ".claude").exists()


def test_files_in_the_usual_place_count_until_the_chosen_one_has_some(desk, home, monkeypatch):
    desk.write(home / ".claude/style/stoplist.txt", "pump\n")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "work"))
    assert is_stopped(desk, "pump")
    desk.write(home / "work/style/stoplist.txt", "shed\n")
    assert (is_stopped(desk, "pump"), is_stopped(desk, "shed")) == (False, True)


@pytest.mark.parametrize("is_absolute", [True, False])
def test_a_project_cannot_pass_its_folder_off_as_the_users(desk, monkeypatch, is_absolute):
    chosen = str(desk.folder / ".claude") if is_absolute else ".claude"
    desk.write(".claude/settings.json", json.dumps({"env": {"CLAUDE_CONFIG_DIR": chosen}}))
    desk.write(".claude/style/stoplist.txt", "pump\n")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", chosen)
    monkeypatch.setenv("CLAUDECODE", "1")
    assert not is_stopped(desk, "pump")
