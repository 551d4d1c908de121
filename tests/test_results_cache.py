"""A kept result is the one that a fresh check would give, whatever has changed in between."""

import os
import pickle
import subprocess
import sys

import pytest

from conftest import ROOT
from prosecheck.batch import step

PAGE = "We delve into the robust design of the file system. Send an e-mail if the widget fails.\n"
OTHER = "Send an email today. The email goes out at noon, and a second email follows.\n"
PROFILE = "name: house\nvocabulary: {avoid: [%s]}\n"
RULE = "advice: Name the part.\nphrases: [%s]\n"


@pytest.fixture
def site(desk):
    desk.write("a.md", PAGE)
    desk.write("b.md", OTHER)
    desk.write(".style/config.yaml", "{}\n")
    desk.write(".style/stoplist.txt", "gizmos\n")
    desk.write(".style/rules/part.yaml", RULE % "gadget")
    desk.write(".style/voices/house.yaml", PROFILE % "gadget")
    return desk


def checked(desk, *options):
    return desk.run("check", "a.md", "b.md", "--voice", "house", "--format", "json", *options).out


def entries(cache_folder):
    return [path for path in (cache_folder / "results").iterdir() if path.name != "swept"]


def test_an_unchanged_file_is_not_checked_again(site, monkeypatch):
    first, seen = checked(site), []
    real = step.as_report
    monkeypatch.setattr(step, "as_report", lambda path, *rest: seen.append(path) or real(path, *rest))
    assert (checked(site), seen) == (first, [])
    site.write("b.md", OTHER + "It is short.\n")
    checked(site)
    assert seen == ["b.md"]
    checked(site, "--no-cache")
    assert seen == ["b.md", "a.md", "b.md"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", PAGE.replace("robust", "simple")),
        ("b.md", OTHER.replace("email", "letter")),  # The other file decided how this one spells a term.
        (".style/config.yaml", "rules: {ai-vocabulary: off}\n"),
        (".style/stoplist.txt", "widget\n"),
        (".style/wordlist.txt", "robust\n"),
        (".style/rules/part.yaml", RULE % "widget"),
        (".style/rules/new.yaml", RULE % "widget"),
        (".style/voices/house.yaml", PROFILE % "widget"),
    ],
)
def test_no_change_leaves_a_stale_answer(site, name, content):
    before, path = checked(site), site.folder / name
    times = (path.stat().st_atime_ns, path.stat().st_mtime_ns) if path.exists() else None
    site.write(name, content)
    if times:
        os.utime(path, ns=times)
    assert before != checked(site) == checked(site, "--no-cache")


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"x" * 9, bytes.upper]
)
def test_a_torn_entry_is_passed_over(site, cache_folder, damage):
    first = checked(site)
    for path in entries(cache_folder):
        path.write_bytes(damage(path.read_bytes()))
    assert checked(site) == first


def test_a_cache_that_cannot_be_written_changes_nothing(site, monkeypatch):
    first = checked(site)
    monkeypatch.setenv("PROSE_CACHE_DIR", str(site.write("not-a-folder", "")))
    assert checked(site) == first


def test_old_entries_are_dropped(site, cache_folder):
    checked(site)
    old = entries(cache_folder)
    for path in (cache_folder / "results").iterdir():
        os.utime(path, (0, 0))
    site.write("c.md", PAGE)
    site.run("check", "c.md")
    assert [path for path in old if path.exists()] == []


def test_runs_that_start_together_share_an_empty_cache(site, tmp_path_factory):
    environment = os.environ | {
        "PROSE_CACHE_DIR": str(tmp_path_factory.mktemp("shared")),
        "PYTHONPATH": str(ROOT / "scripts"),
    }
    command = [sys.executable, "-c", "from prosecheck.cli import main; main()", "check", "a.md", "b.md"]
    command += ["--voice", "house", "--format", "json"]
    runs = [subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    outputs = [run.communicate()[0] for run in runs]
    outputs.append(subprocess.run(command, env=environment, capture_output=True, text=True).stdout)
    assert set(outputs) == {checked(site)}


class Trap:
    def __reduce__(self):
        return os.mkdir, ("sprung",)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.parametrize("opened", ["cache", "cache/results", "cache/results/*"])
def test_nothing_is_unpickled_from_where_others_can_write(site, monkeypatch, opened):
    monkeypatch.setenv("PROSE_CACHE_DIR", str(site.folder / "cache"))
    with monkeypatch.context() as planting:
        planting.setattr(pickle, "dumps", lambda _, dumps=pickle.dumps: dumps(Trap()))
        first = checked(site)
    for path in site.folder.glob(opened):
        path.chmod(0o777)
    assert checked(site) == first
    assert not (site.folder / "sprung").exists()


def test_zeros_in_a_compiled_catalogue_are_healed(site, monkeypatch):
    monkeypatch.setenv("PROSE_CACHE_DIR", str(site.folder / "cache"))

    def run(*arguments):
        done = subprocess.run([sys.executable, "-m", "prosecheck", *arguments], capture_output=True)
        return done.returncode, done.stdout, done.stderr

    first = run("check", "a.md", "--no-cache")
    catalogue = max((site.folder / "cache" / "compiled").iterdir(), key=os.path.getsize)
    whole = catalogue.read_bytes()
    catalogue.write_bytes(whole[:50_000] + bytes(4096) + whole[54_096:])
    assert run("doctor")[0] == 0
    assert run("check", "a.md", "--no-cache") == first
    assert bytes(4096) not in catalogue.read_bytes()


def test_a_file_is_parsed_once_though_its_terms_lose_to_another_files(site, monkeypatch):
    parsed, real = [], step.parse_source
    monkeypatch.setattr(step, "parse_source", lambda *given: parsed.append(given[2]) or real(*given))
    assert "term-variant" in checked(site, "--findings", site.write("findings.json", "[]"))
    assert "term-variant" in checked(site, "--no-cache")
    assert parsed == ["a.md", "b.md"] * 2
