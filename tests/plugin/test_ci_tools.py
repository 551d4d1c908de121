"""The GitHub Action and the pre-commit hooks, set up as docs/ci.md shows."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from conftest import ROOT
from plugin.client import require
from prosecheck.document import FORMATS

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
SHELL_STEPS = [step for step in ACTION["runs"]["steps"] if "run" in step]
BAD = "The pump is old. As an AI, I cannot say.\n"
IDENTITY = ["-c", "user.name=test", "-c", "user.email=test@example.com"]


def example(holding):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.DOTALL)
    return next(block for block in blocks if holding in block)


def run(*command, **options):
    return subprocess.run(command, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


def offline(wheelhouse):
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheelhouse), "PIP_CONFIG_FILE": os.devnull}


def test_actionlint_accepts_the_action_and_the_example(desk):
    path = os.pathsep.join([str(ROOT / ".tools/actionlint/bin"), os.environ["PATH"]])
    require(shutil.which("actionlint", path=path), "actionlint is missing; .ci/run needs micromamba for it")
    desk.write(".git/HEAD", "")
    desk.write("prose/action.yml", (ROOT / "action.yml").read_text())
    desk.write(".github/workflows/example.yml", example("runs-on").replace("OWNER/prose@REVISION", "./prose"))
    # actionlint reads an action's inputs but not its steps, so those are given to it as a workflow.
    steps = {
        "on": {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}},
        "jobs": {"steps": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}},
    }
    desk.write(".github/workflows/steps.yml", yaml.safe_dump(steps))
    done = run("actionlint", env=os.environ | {"PATH": path})
    assert (done.returncode, done.stdout) == (0, "")
    assert not any("${{" in step["run"] for step in SHELL_STEPS)


@pytest.fixture(scope="module")
def action(tmp_path_factory, wheelhouse):
    """Runs the action's last step as a runner would, after running its first one once."""
    runner = {"RUNNER_TEMP": str(tmp_path_factory.mktemp("runner")), "GITHUB_ACTION_PATH": str(ROOT)}

    def run_step(step, **given):
        values = {
            f"inputs.{name}": given.get(name, about["default"]) for name, about in ACTION["inputs"].items()
        }
        values["steps.python.outputs.python-path"] = sys.executable
        own = {name: values[expression.strip("${} ")] for name, expression in step["env"].items()}
        environment = os.environ | offline(wheelhouse) | runner | own | {"CI": "true"}
        return run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"], env=environment)

    install, check = SHELL_STEPS
    done = run_step(install)
    assert done.returncode == 0, done.stdout
    return lambda **given: run_step(check, **given)


def test_the_action_annotates_and_fails(desk, action):
    for name in ("my docs/a.md", "-$(touch ran).md", "other.md"):
        desk.write(name, BAD)
    done = action(paths="my docs\n\n-$(touch ran).md\n")
    assert done.returncode == 1
    assert set(re.findall("::error file=(.*?),", done.stdout)) == {"my docs/a.md", "-$(touch ran).md"}
    assert not (desk.folder / "ran").exists()
    assert action(**{"fail-on": "never"}).returncode == 0


def test_the_action_takes_globs_and_a_list_of_changed_files(desk, action):
    for name in ("top.md", "docs/a.md", "docs/deep/b.md", "docs/c.rst", "node_modules/d.md", "[id].md"):
        desk.write(name, BAD)

    def failed(paths):
        done = action(paths=paths)
        assert done.returncode == 1, done.stdout
        return set(re.findall("::error file=(.*?),", done.stdout))

    assert failed("./docs/*.md\nblog/*.md") == {"docs/a.md"}
    assert failed("**/*.md") == {"top.md", "[id].md", "docs/a.md", "docs/deep/b.md"}
    assert failed("deleted.md\r\n[id].md\r\n") == {"[id].md"}
    assert failed("top.md deleted.md docs/c.rst") == {"top.md", "docs/c.rst"}
    assert action(paths="dcos").returncode == 2


@pytest.mark.parametrize("paths", ["", "deleted.md"])
def test_with_nothing_to_check_the_action_passes_and_leaves_a_file_to_upload(desk, action, paths):
    desk.write("a.md", BAD)
    done = action(paths=paths, sarif="out/new/prose.sarif")
    assert (done.returncode, "no file to check" in done.stdout) == (0, True)
    assert json.loads((desk.folder / "out/new/prose.sarif").read_text())["runs"][0]["results"] == []


def test_the_action_takes_text_as_text(desk, action):
    done = action(text=f'"; touch ran; $(touch ran)\n\n{BAD}')
    assert (done.returncode, os.listdir()) == (1, [])
    assert "::error line=3," in done.stdout


def test_the_action_leaves_out_old_findings_and_saves_sarif(desk, action):
    desk.write("a.md", BAD)
    assert action(baseline="old.json").returncode == 1
    desk.run("check", ".", "--baseline", "old.json", "--update-baseline")
    assert action(baseline="old.json").returncode == 0
    for command in (["init"], ["add", "."], ["commit", "-m", "Save"]):
        run("git", *IDENTITY, *command, check=True)
    assert action(changed="HEAD", sarif="out.sarif").returncode == 0
    assert json.loads((desk.folder / "out.sarif").read_text())["runs"][0]["results"] == []


def test_the_hook_for_files_takes_every_format_but_plain_text():
    hook = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())[0]
    missed = {extension for extension in FORMATS if not re.search(hook["files"], "a" + extension)}
    assert missed == {".txt", ".text", ".asc"}  # These are as often lists of packages, or keys.


def test_pre_commit_stops_a_bad_page_and_a_bad_message(desk, repository, wheelhouse, tmp_path_factory):
    environment = (
        os.environ | offline(wheelhouse) | {"PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("hooks"))}
    )
    revision = run("git", "--git-dir", repository, "rev-parse", "HEAD").stdout.strip()
    settings = example("repos:").replace("https://github.com/OWNER/prose", str(repository))
    desk.write(".pre-commit-config.yaml", settings.replace("REVISION", f'"{revision}"'))

    def commit(page, message):
        desk.write("a.md", page)
        run("git", "add", ".", check=True)
        return run("git", *IDENTITY, "commit", "--allow-empty", "-m", message, env=environment)

    run("git", "init", check=True)
    commit(BAD, "Start")
    run(sys.executable, "-m", "pre_commit", "install", env=environment, check=True)
    done = run(sys.executable, "-m", "pre_commit", "run", "--all-files", env=environment)
    assert (done.returncode, "chat-residue" in done.stdout) == (1, True)
    good = "The shed is green.\n"
    done = commit(good, "Add the shed\n\nReviewed-by: As an AI, I cannot say.")
    assert done.returncode == 0, done.stdout
    for page, message, hook in ((BAD, "Add more", "prose"), (good, BAD, "prose-commit-message")):
        done = commit(page, message)
        assert done.returncode == 1
        assert f"hook id: {hook}\n" in done.stdout
        assert "chat-residue" in done.stdout
