"""`prose fix --undo` takes back the last run, and never a writer's later work."""

import codecs

import pytest

OLD, NEW = "We utilize a cache.\n", "We use a cache.\n"


def test_every_file_of_the_run_gets_its_bytes_back(desk):
    contents = {"a.md": OLD.encode(), "docs/b.md": codecs.BOM_UTF16_LE + f"{OLD}\r\n".encode("utf-16-le")}
    paths = [desk.write(name, content) for name, content in contents.items()]
    assert "prose fix --undo" in desk.run("fix", ".").out
    assert paths[0].read_text() == NEW
    run = desk.run("fix", "--undo")
    assert (run.status, run.out.count("restored")) == (0, 2)
    assert [path.read_bytes() for path in paths] == list(contents.values())


def test_a_file_that_has_changed_since_is_refused_and_the_others_go_back(desk):
    edited, other = desk.write("a.md", OLD), desk.write("b.md", OLD)
    desk.run("fix", ".")
    edited.write_text(NEW + "More.\n")
    run = desk.run("fix", "--undo")
    assert (run.status, edited.read_text(), other.read_text()) == (2, NEW + "More.\n", OLD)
    assert "a.md: has changed since" in run.err
    edited.write_text(NEW)
    assert (desk.run("fix", "--undo").status, edited.read_text()) == (0, OLD)


def test_only_the_last_run_that_changed_something_goes_back_and_only_once(desk):
    first, second = desk.write("a.md", OLD), desk.write("b.md", OLD)
    for arguments in (["a.md"], ["b.md"], ["b.md"], ["--diff", "."], ["--undo"]):
        assert desk.run("fix", *arguments).status == 0
    again = desk.run("fix", "--undo")
    assert (again.status, first.read_text(), second.read_text()) == (2, NEW, OLD)
    assert "taken back already" in again.err
    assert (desk.run("fix", "--undo", "a.md").status, first.read_text()) == (0, OLD)


def test_a_run_in_another_folder_is_left(desk, monkeypatch):
    path = desk.write("one/a.md", OLD)
    desk.run("fix", "one")
    monkeypatch.chdir(desk.write("two/b.md", OLD).parent)
    run = desk.run("fix", "--undo")
    assert (run.status, path.read_text()) == (2, NEW)
    assert "no run of prose fix" in run.err


def test_a_damaged_copy_is_never_written_back(desk, monkeypatch, tmp_path_factory):
    cache = tmp_path_factory.mktemp("own-cache")
    monkeypatch.setenv("PROSE_CACHE_DIR", str(cache))
    path = desk.write("a.md", OLD)
    desk.run("fix", "a.md")
    (copy,) = (cache / "undo").glob("*-*")
    copy.write_bytes(copy.read_bytes()[:-4])
    run = desk.run("fix", "--undo")
    assert (run.status, path.read_text()) == (2, NEW)
    assert "damaged" in run.err


def test_a_fix_with_nowhere_to_keep_a_copy_says_so(desk, monkeypatch):
    monkeypatch.setenv("PROSE_CACHE_DIR", str(desk.write("file", "") / "cache"))
    desk.write("a.md", OLD)
    run = desk.run("fix", "a.md")
    assert (run.status, "--undo" in run.out) == (0, False)
    assert "no copy for --undo" in run.err


@pytest.mark.parametrize(("arguments", "cause"), [([], "PATH"), (["--undo", "--diff"], "one of the two")])
def test_a_wrong_command_line_names_its_fault(desk, arguments, cause):
    run = desk.run("fix", *arguments)
    assert run.status == 2
    assert cause in run.err
