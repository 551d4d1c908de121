"""Each way to install the `prose` command gives one that works far from the checkout."""

import json
import os
import subprocess
import sys

import pytest

from plugin.client import ROOT
from plugin.stand_in import DRAFT


@pytest.fixture
def run(tmp_path, wheelhouse):
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(wheelhouse),
    }

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_command_agrees_with_the_checkout(tmp_path, repository, pip, run, route):
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        run("git", "clone", "--quiet", "--no-hardlinks", repository, "clone")
        run(sys.executable, "-m", "build", "--outdir", "dist", "clone")
        [source] = (tmp_path / "dist").glob("*.whl")
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(*pip, "--python", programs / "python", "install", "--no-compile", source)
    (tmp_path / "post.md").write_text(DRAFT)

    location = run(programs / "python", "-c", "import prosecheck; print(prosecheck.__file__)")
    assert location.startswith(str(programs.parent))
    run(programs / "prose", "init")
    assert (tmp_path / ".style" / "stoplist.txt").exists()
    for command in (["metrics"], ["check", "--fail-on", "never"]):
        arguments = [*command, "--format", "json", "post.md"]
        installed = json.loads(run(programs / "prose", *arguments))["files"]
        assert installed[0]["metrics"]["sentences"] > 0
        assert (
            installed == json.loads(run(sys.executable, ROOT / "scripts" / "prose.py", *arguments))["files"]
        )
