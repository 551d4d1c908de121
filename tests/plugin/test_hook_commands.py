"""The commands of hooks.json, in each shell that Claude Code may give them to."""

import json
import os
import shutil
import subprocess

import pytest

from plugin.client import ROOT, Client, require
from plugin.mock_api import say

HOOKS = json.loads((ROOT / "hooks" / "hooks.json").read_text())["hooks"]
STOP = HOOKS["Stop"][0]["hooks"][0]["command"]
POWERSHELL = shutil.which("pwsh", path=f"{ROOT / '.tools/powershell/bin'}{os.pathsep}{os.environ['PATH']}")
WORKS = f'#!/bin/sh\necho "${{0##*/}}: $*"; {shutil.which("cat")}\n'
DOTNET = {
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}
STORE_STUB = "#!/bin/sh\nexit 49\n"


def test_the_commands_differ_only_in_their_event():
    for name, event in (("SessionStart", "session-start"), ("PostToolUse", "files")):
        assert HOOKS[name][0]["hooks"][0]["command"] == STOP.replace('" stop', f'" {event}')


def test_powershell_sees_no_operator_that_its_version_5_lacks():
    before, _, rest = STOP.partition("<#")
    seen = before + rest.partition("#>")[2]
    assert "hook.py" in seen and not any(operator in seen for operator in ("||", "&&", "??"))


@pytest.mark.parametrize("shell", ["sh", "bash", "pwsh"])
@pytest.mark.parametrize(
    ("programs", "used"),
    [
        ({"python3": WORKS, "python": WORKS}, "python3"),
        ({"python3": STORE_STUB, "py": WORKS, "python": WORKS}, "py"),
        ({"python": WORKS}, "python"),
        ({"python3": STORE_STUB}, None),
    ],
)
def test_the_first_python_that_works_runs_once_with_the_input(tmp_path, shell, programs, used):
    for name, script in programs.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    command = [shutil.which(shell), "-c", STOP]
    if shell == "pwsh":
        require(POWERSHELL, "PowerShell is not in .tools; .ci/run installs it")
        (tmp_path / "dirname").symlink_to(shutil.which("dirname"))  # For the script that starts it.
        command = [POWERSHELL, "-NoProfile", "-NonInteractive", "-Command", STOP.replace("${", "${env:")]
    env = {"PATH": str(tmp_path), "HOME": str(tmp_path), "CLAUDE_PLUGIN_ROOT": "/Ann's $plug ins"}
    done = subprocess.run(command, input="{}", env=env | DOTNET, capture_output=True, text=True)
    printed = done.stdout.replace("-3 ", "")
    assert (done.returncode, printed) == (
        0,
        f"{used}: -ES /Ann's $plug ins/scripts/hook.py stop\n{{}}" * bool(used),
    )


def test_the_client_runs_the_stop_hook_through_powershell(tmp_path):
    require(POWERSHELL, "PowerShell is not in .tools; .ci/run installs it")
    plugin = tmp_path / "Ann's plugin"
    shutil.copytree(ROOT / ".claude-plugin", plugin / ".claude-plugin")
    for folder in ("hooks", "scripts"):
        (plugin / folder).mkdir()
    handler = {"type": "command", "command": STOP, "shell": "powershell"}
    (plugin / "hooks/hooks.json").write_text(json.dumps({"hooks": {"Stop": [{"hooks": [handler]}]}}))
    (plugin / "scripts/hook.py").write_text(
        "import json, sys\n"
        "reply = json.load(sys.stdin.buffer)['last_assistant_message']\n"
        "print(json.dumps({'systemMessage': reply.upper()}))\n"
    )
    client = Client(tmp_path / "user", plugin)
    client.env |= DOTNET | {"PATH": client.env["PATH"] + os.pathsep + os.path.dirname(POWERSHELL)}

    def model(_):
        yield say("the café is shut")

    assert "THE CAFÉ IS SHUT" in json.dumps(client.converse("Is it open?", model).events, ensure_ascii=False)
