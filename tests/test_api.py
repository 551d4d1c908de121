"""What `import prosecheck` offers."""

import dataclasses
import multiprocessing
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

import prosecheck
from conftest import ROOT

TEXT = (
    "I hope this helps! We leverage the cache, which is a testament to the team.\n\n"
    "The cache holds each page for an hour. After that we fetch it again, and the old copy goes. "
    "Nobody has asked for more than that so far.\n"
)
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    run = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def rules_of(result):
    return {finding.rule for finding in result.findings}


def test_results_match_the_commands_and_nothing_is_printed(desk, capsys):
    desk.write(".style/config.yaml", "severity_threshold: medium\ncolour: red\n")
    printed, path = desk.check(TEXT), Path("post.md")
    result = prosecheck.check(path)
    assert result.to_dict() == printed
    assert [finding.to_dict() for finding in result.findings] == printed["findings"] != []
    assert "unknown key colour" in result.warnings[0]
    timeless = {"seconds": 0}
    assert prosecheck.tells(path).to_dict() | timeless == desk.check(TEXT, command="tells") | timeless
    voice = prosecheck.analyze_voice([path])
    assert (
        voice.to_dict()
        == yaml.safe_load(voice.yaml)
        == yaml.safe_load(desk.run("voice", "analyze", path).out)
    )
    assert capsys.readouterr() == ("", "")


def test_settings_come_from_the_file_or_the_argument_and_never_the_working_folder(desk, home, monkeypatch):
    desk.write(".style/stoplist.txt", "hour\n")
    path = desk.write("post.md", TEXT)
    assert "stoplist" not in rules_of(prosecheck.check(TEXT)) | rules_of(prosecheck.check(path, config=False))
    monkeypatch.chdir(home)
    assert "stoplist" in rules_of(prosecheck.check(path))
    assert "stoplist" in rules_of(prosecheck.tells(TEXT, config=desk.folder))
    monkeypatch.setenv("PROSE_BACKEND", "none")
    assert prosecheck.tells(TEXT).backend == "local"


def test_text_is_read_as_a_file_would_be():
    assert prosecheck.check("\ufeff" + TEXT) == prosecheck.check(TEXT)
    assert prosecheck.check(TEXT + "\ud83d").findings
    assert prosecheck.check("").score is None
    assert "chatbot-phrase" not in rules_of(prosecheck.check(".. " + TEXT, format="rst"))


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (Path("absent.md"), {}, "absent.md: is missing"),
        (TEXT, {"format": "pdf"}, "format must be one of"),
        (TEXT, {"voice": "nobody"}, 'no profile "nobody"'),
        (TEXT, {"config": "absent"}, "absent: is missing"),
        (TEXT, {"config": "."}, "line 1: broken YAML"),
    ],
)
def test_an_error_names_its_cause_and_survives_pickling(desk, source, options, cause):
    desk.write(".style/config.yaml", "rules: [\n")
    with pytest.raises(prosecheck.ProseError, match=cause) as caught:
        prosecheck.check(source, **options)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy)) == (type(caught.value), str(caught.value))


def test_results_are_frozen_and_cross_to_other_processes(desk):
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        for function in (prosecheck.check, prosecheck.tells, prosecheck.analyze_voice):
            result = pool.submit(function, TEXT).result()
            assert {result} == {function(TEXT)}
            assert result.to_dict()
            with pytest.raises(dataclasses.FrozenInstanceError):
                result.warnings = ()
        assert pool.submit(prosecheck.check, Path("absent.md")).exception().path == "absent.md"


def test_threads_get_the_results_of_a_lone_call(desk):
    desk.write(".style/rules/time.yaml", "advice: Say when.\npattern: '\\bso far\\b'\n")
    paths = [desk.write(f"{number}.md", TEXT * (20 + number)) for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(prosecheck.check, paths))
    assert together == list(map(prosecheck.check, paths))


def test_importing_the_package_loads_nothing_else():
    code = "import sys; old = set(sys.modules); import prosecheck; print(*set(sys.modules) - old)"
    assert python("-S", "-c", code).split() == ["prosecheck"]


def test_the_manual_names_all_that_is_public():
    for name in prosecheck.__all__:
        assert f"`{getattr(prosecheck, name).__name__}" in MANUAL


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=lambda _: "")
def test_the_manuals_examples_run(desk, example):
    desk.write("posts/first.md", TEXT)
    assert python(desk.write("example.py", example)).strip()
