"""The suite for `claude plugin eval`. A live model's scores are for its user to measure."""

import json
import re
import shutil
import subprocess

import pytest
import yaml

from plugin.client import ROOT
from plugin.mock_api import say

CASES = {path.parent.name: yaml.safe_load(path.read_text("utf-8")) for path in ROOT.glob("evals/*/case.yaml")}
PARAGRAPH = [{"id": "B1", "paragraph": "The tick had never been red."}]
TYPO = {"said": "Just fix the typo", "accept": "F5", "route": "polish"}


def test_every_case_runs_and_a_model_that_does_nothing_fails_it(client, tmp_path_factory):
    def idle(_):
        yield say("Done.")

    # The runner refuses a folder that holds a hard link, as `.tools` does.
    plugin = tmp_path_factory.mktemp("copy") / "prose"
    shutil.copytree(ROOT, plugin, ignore=shutil.ignore_patterns(".tools", ".venv", ".git", ".*_cache"))
    options = "--trust-plugin --no-publish --scaffold --runs 1 --ablation none --threshold 0 --output-dir out"
    client.manage("plugin", "eval", plugin, *options.split(), script=idle)
    result = json.loads((client.project / "out" / "aggregate-result.json").read_text("utf-8"))
    runs = {case["name"]: case["arms"]["with"][0] for case in result["cases"]}
    assert {name: (run["error"], run["passed"]) for name, run in runs.items()} == dict.fromkeys(
        CASES, (None, False)
    )


@pytest.mark.parametrize(
    ("case", "command", "handed_in"),
    [("plain-answer", "apply --reply", TYPO), ("new-paragraph", "report --findings", PARAGRAPH)],
)
def test_the_right_step_makes_the_file_that_its_grader_wants(desk, case, command, handed_in):
    subprocess.run(["bash", ROOT / "evals" / case / "scaffold.sh"], check=True)
    assert desk.run("judge", *command.split(), "-", ".", stdin=json.dumps(handed_in)).status == 0
    [grader] = [grader for grader in CASES[case]["graders"] if "target" in grader]
    assert re.search(grader["pattern"], (desk.folder / grader["target"]["path"]).read_text("utf-8"))
