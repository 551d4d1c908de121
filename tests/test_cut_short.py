"""A kill, a full disk, Ctrl-C, a closed pipe and a second run, each with a real process."""

import itertools
import os
import re
import shutil
import signal
import stat
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

TEXT = "".join(f"On day {n} we left early in order to catch the train.\n\n" for n in range(40))
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
KILL_WHILE_WRITING = f"""
{FULL_DISK}; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
"""
SIGNAL_AT_STEP = """
steps, here = iter(range(1000)), os.getcwd()
def watch(event, details):
    is_change = event in ("os.rename", "os.link", "os.chmod", "os.remove", "os.mkdir")
    if is_change and os.path.abspath(details[0]).startswith(here) and next(steps) == {step}:
        signal.raise_signal({signal})
sys.addaudithook(watch)
"""
WRITING = {
    "fix": ["fix", "draft-1.md"],
    "init": ["init"],
    "judge apply": ["judge", "apply", "draft-1.md", "--route", "polish", "--accept", "none"],
}


def start(arguments, prelude="", **streams):
    # Python started in the background inherits an ignored Ctrl-C.
    code = "import os, resource, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    code += f"from prosecheck.cli import main\n{prelude}\nmain()"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.Popen([sys.executable, "-Bc", code, *arguments], text=True, **pipes)


def finish(process):
    out, err = process.communicate(timeout=120)
    return process.returncode, out, err


class Writing:
    """A command, and the folder before and after an undisturbed run of it."""

    def __init__(self, desk, arguments):
        self.desk, self.arguments = desk, arguments
        self.lay()
        self.old = self.files()
        assert desk.run(*arguments).status == 0
        self.new = self.files()
        assert self.new != self.old
        assert self.new["draft-1.md"][1] == 0o640

    def lay(self):
        for path in self.desk.folder.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        self.desk.write("draft-1.md", TEXT).chmod(0o640)
        if self.arguments[0] == "judge":
            assert self.desk.run("judge", "report", "draft-1.md").status == 0

    def files(self):
        return {
            str(path.relative_to(self.desk.folder)): (path.read_bytes(), stat.S_IMODE(path.stat().st_mode))
            for path in self.desk.folder.rglob("*")
            if path.is_file()
        }

    def run(self, prelude):
        self.lay()
        return finish(start(self.arguments, prelude))

    def assert_each_file_is_old_or_new(self, *, may_litter):
        now = self.files()
        assert self.old.keys() <= now.keys()
        for name, file in now.items():
            if not (may_litter and re.search(r"\.tmp$|^\.prose-(writing|ready)-", name)):
                assert file in (self.old.get(name), self.new.get(name)), name


@pytest.fixture(params=WRITING)
def writing(request, desk):
    return Writing(desk, WRITING[request.param])


def test_a_full_disk_is_named_and_changes_nothing(writing):
    status, _, err = writing.run(FULL_DISK)
    assert (status, writing.files()) == (2, writing.old)
    assert re.search(r"^error: \S+: could not be written", err, re.MULTILINE)


def test_a_kill_in_the_middle_of_a_write_loses_nothing(writing):
    no_cache = "os.environ['PROSE_CACHE_DIR'] = os.devnull"  # So the write which dies is the command's own.
    assert writing.run(no_cache + KILL_WHILE_WRITING)[0] == -signal.SIGXFSZ
    assert 100 in [len(content) for content, _ in writing.files().values()]
    writing.assert_each_file_is_old_or_new(may_litter=True)
    assert writing.desk.run(*writing.arguments).status == 0
    assert writing.new.items() <= writing.files().items()


@pytest.mark.parametrize(("name", "expected"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_a_signal_at_any_step_leaves_old_files_or_new(writing, name, expected):
    for step in itertools.count():
        status, _, err = writing.run(SIGNAL_AT_STEP.format(step=step, signal=f"signal.{name}"))
        if status == 0:
            break
        assert (status, err) == (expected, "")
        writing.assert_each_file_is_old_or_new(may_litter=True)
    assert step >= 2
    assert writing.files() == writing.new


def test_a_fixed_link_stays_a_link(desk):
    target = desk.write("real/post.md", TEXT)
    (desk.folder / "post.md").symlink_to(target)
    assert desk.run("fix", "post.md").status == 0
    assert (desk.folder / "post.md").is_symlink()
    assert target.read_text() == TEXT.replace("in order to", "to")


def test_two_runs_at_once_share_an_empty_cache_and_one_set_up(desk, monkeypatch, tmp_path_factory):
    desk.write("post.md", TEXT)
    expected = desk.run("check", "post.md", "--no-config").out
    monkeypatch.setenv("PROSE_CACHE_DIR", str(tmp_path_factory.mktemp("empty")))
    commands = [["init"], ["init"], *[["check", "post.md", "--no-config"]] * 2]
    first, second, *checks = map(finish, list(map(start, commands)))
    assert (first[0], second[0]) == (0, 0), first[2] + second[2]
    assert [out for _, out, _ in checks] == [expected] * 2
    assert desk.run("check", "post.md", "--no-config").out == expected


def test_init_keeps_a_file_that_another_run_made_just_before_it(desk):
    rival = """
def watch(event, details):
    if event == "os.link" and details[1].endswith("stoplist.txt"):
        with open(details[1], "w") as stream:
            stream.write("theirs")
sys.addaudithook(watch)
"""
    status, out, err = finish(start(["init"], rival))
    assert (status, err, (desk.folder / ".style/stoplist.txt").read_text()) == (0, "", "theirs")
    assert re.search(r"kept .*stoplist\.txt", out)


@pytest.mark.parametrize("command", ["check post.md", "fix --diff post.md", "tells post.md", "rules"])
def test_a_closed_pipe_ends_quietly(desk, command):
    desk.write("post.md", TEXT)
    desk.run("init")
    reading, written = os.pipe()
    os.close(reading)
    status, _, err = finish(start(command.split(), stdout=written))
    os.close(written)
    assert (status, err) == (141, "")
