"""Windows without Git Bash runs hooks and skills in PowerShell. Version 7 on Linux stands in for it."""

import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

from plugin.client import ROOT, require
from plugin.mock_api import use
from plugin.prescribed import commands

PYTHONS = ("python3", "py -3", "python")
EVENTS = json.loads((ROOT / "hooks/hooks.json").read_text())["hooks"]
# A hook on the Bash tool fires only where there is Bash to run it.
GROUPS = [group for groups in EVENTS.values() for group in groups if group.get("matcher") != "Bash"]
HOOKS = sorted({hook["command"] for group in GROUPS for hook in group["hooks"]})
SKILLS = [*ROOT.glob("skills/*/SKILL.md"), *ROOT.glob("commands/*.md")]
QUIET = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
# The tokens that came with version 7. Windows itself has 5.1, which stops at any of them.
NEW_TOKENS = """
$tokens = $errors = $null
foreach ($command in $env:COMMANDS | ConvertFrom-Json) {
    $null = [Management.Automation.Language.Parser]::ParseInput($command, [ref]$tokens, [ref]$errors)
    $errors.Message
    ($tokens | Where-Object { $_.Kind -match '^(AndAnd|OrOr|Question)' }).Text
}
"""


@pytest.fixture
def pwsh():
    program = shutil.which("pwsh", path=ROOT / ".tools/powershell/bin") or shutil.which("pwsh")
    require(program, "PowerShell is missing; .ci/run needs micromamba for it")
    # The one from conda-forge is a script, which needs the PATH that these tests take away.
    beside = os.path.join(os.path.dirname(program), "..", "powershell")
    return os.path.realpath(shutil.which("pwsh", path=beside) or program)


def run(pwsh, command, piped="", **env):
    return subprocess.run(
        [pwsh, "-NoProfile", "-NonInteractive", "-Command", command],
        input=piped,
        env={"HOME": os.environ["HOME"], **QUIET, **env},
        capture_output=True,
        text=True,
    )


def test_no_hook_has_syntax_that_windows_powershell_lacks(pwsh):
    done = run(pwsh, NEW_TOKENS, COMMANDS=json.dumps([*HOOKS, "first || second"]))
    assert (done.stdout.split(), done.stderr) == (["||"], "")


def run_hook(pwsh, command, folder, working):
    """`python3` is the Microsoft Store's stub, and a Python that works only says how it was started."""
    scripts = {"python3": "exit 49"} | dict.fromkeys(working, 'read -r line; printf "%s|" "$line" "$@"')
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    command = command.replace("${CLAUDE_PLUGIN_ROOT}", "C:/Users/A Writer/prose")
    done = run(pwsh, command, '{"cwd": "."}\n', PATH=str(folder))
    assert done.returncode == 0, done.stderr
    return done.stdout


def event_of(command):
    return re.search(r'hook\.py" ([\w-]+)', command)[1]


@pytest.mark.parametrize("command", HOOKS, ids=event_of)
def test_each_hook_reaches_plain_python_with_its_input(pwsh, tmp_path, command):
    started = f'{{"cwd": "."}}|-ES|C:/Users/A Writer/prose/scripts/hook.py|{event_of(command)}|'
    assert run_hook(pwsh, command, tmp_path, ["python"]).strip() == started


@pytest.mark.parametrize(("working", "times"), [([], 0), (["py"], 1), (["python3", "py", "python"], 1)])
def test_a_hook_runs_once_at_most_and_never_fails(pwsh, tmp_path, working, times):
    assert run_hook(pwsh, HOOKS[0], tmp_path, working).count("hook.py") == times


@pytest.mark.parametrize("path", SKILLS, ids=lambda path: str(path.relative_to(ROOT)))
def test_each_script_is_granted_in_both_shells_under_each_name_of_python(path):
    granted = yaml.safe_load(path.read_text().split("---\n")[1]).get("allowed-tools", [])
    calls = re.findall(rf"(?m)^(?:Bash|PowerShell)\((?:{'|'.join(PYTHONS)}) (.*)\)$", "\n".join(granted))
    forms = (f"{shell}({python} %s)" for shell in ("Bash", "PowerShell") for python in PYTHONS)
    missing = {form % call for form in forms for call in calls} - set(granted)
    assert not missing, "\n".join(["Add to allowed-tools:", *(f"  - {line}" for line in sorted(missing))])


def test_the_client_runs_a_skills_command_in_either_shell_without_asking(client, pwsh):
    programs = client.home / "bin"
    programs.mkdir()
    (programs / "pwsh").symlink_to(pwsh)
    (programs / "py").write_text('#!/bin/sh\nshift\nexec python3 "$@"\n')
    (programs / "py").chmod(0o755)
    client.env |= QUIET | {"CLAUDE_CODE_USE_POWERSHELL_TOOL": "1", "PATH": f"{programs}:{client.env['PATH']}"}

    def model(request):
        [command] = commands(request.text)
        for shell in ("Bash", "PowerShell"):
            for python in PYTHONS:
                request = yield use(shell, command=f"{command.replace('python3', python, 1)} 'notify'")
                assert "In force" in request.result.text, (shell, python)

    assert client.converse("/prose:hook notify", model).prompts == []
