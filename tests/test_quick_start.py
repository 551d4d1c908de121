"""What makes a check start sooner changes nothing that it prints."""

import os
import shutil
import subprocess
import sys

import pytest

from conftest import ROOT
from word_files import docx, para

POST = "We delve into the rich tapestry, and it stands as a testament to us. I hope this helps!\n"
NOT_UTF_8 = {"cyrillic.txt": "Насос работал всю ночь.".encode("cp1251"), "a.docx": docx(para(POST.strip()))}
PROGRAM = """
import sys
from prosecheck.cli import main
try:
    main()
finally:
    open("used-click", "w").write(str("click" in sys.modules))
"""


def command(*arguments, **environment):
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM, *arguments],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    return run.returncode, run.stdout, run.stderr


@pytest.mark.skipif(os.name == "nt", reason="on Windows every command goes through click")
@pytest.mark.parametrize(
    ("arguments", "uses_click"),
    [
        ("post.md", False),
        ("--format json post.md gone.md", False),
        (". --format sarif", False),
        ("post.md --format github --format json", True),
        ("post.md --format nonsense", True),
        ("post.md --format", True),
        ("--format json", True),
        ("post.md --all", True),
    ],
)
def test_a_plain_check_answers_as_click_would(desk, arguments, uses_click):
    desk.write("post.md", POST)
    assert command("check", *arguments.split()) == desk.run("check", *arguments.split())
    assert (desk.folder / "used-click").read_text() == str(uses_click)


@pytest.mark.parametrize("name", [*(f"a.{end}" for end in "md txt rst adoc mdx html".split()), *NOT_UTF_8])
def test_a_short_check_with_settings_and_a_cold_cache_answers_as_click_would(desk, name):
    desk.write(name, NOT_UTF_8.get(name, POST))
    desk.write(".style/config.yaml", "exclude: ['drafts/**']\n")
    desk.write(".style/stoplist.txt", "tapestry\n")
    desk.write(".style/rules/ours.yaml", "pattern: 'to u[s]'\nadvice: Say who.\n")
    desk.write(".style/voice.yaml", "name: ours\ntone: {formality: 0.2}\n")
    assert command("check", name, PROSE_CACHE_DIR=str(desk.folder / "cache")) == desk.run("check", name)


def test_kept_code_gives_way_to_a_changed_file_and_a_damaged_cache(desk):
    engine, cache = desk.folder / "engine", desk.folder / "cache"
    shutil.copytree(ROOT / "scripts" / "prosecheck", engine / "prosecheck")
    desk.write("post.md", POST)

    def check():
        return command("check", "post.md", PYTHONPATH=str(engine), PROSE_CACHE_DIR=str(cache))

    first = check()
    (kept,) = cache.glob("compiled/modules-*")
    assert check() == first
    inputs = engine / "prosecheck" / "cli" / "inputs.py"
    inputs.write_text(inputs.read_text("utf-8").replace("No configuration found", "None found"), "utf-8")
    assert "None found" in check()[2]
    kept.write_bytes(kept.read_bytes()[:-1000])
    assert check()[:2] == first[:2]
