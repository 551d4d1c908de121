"""Drives the Claude Code client in `.tools`, in an empty environment, against the mock API."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from plugin.mock_api import MockApi
from prosecheck.hook.background import LOCK

ROOT = Path(__file__).resolve().parents[2]
CLAUDE = ROOT / ".tools" / "node_modules" / ".bin" / "claude"
PATIENCE_SECONDS = 180


def require(available, reason):
    """Skip on a developer's machine; in CI, where a skip would hide a broken set-up, fail."""
    if available:
        return
    if os.environ.get("CI", "").lower() in {"true", "1"}:
        pytest.fail(reason)
    pytest.skip(reason)


def wait_for_background(cache):
    """The hooks' set-up holds a lock until it ends."""
    if os.path.exists(lock := os.path.join(cache, LOCK)):
        with open(lock) as file:
            fcntl.flock(file, fcntl.LOCK_EX)


@dataclass
class Session:
    requests: list
    """What the model was sent."""
    events: list = field(default_factory=list)
    """What the client printed."""
    questions: list = field(default_factory=list)
    """What AskUserQuestion put to the user."""
    prompts: list = field(default_factory=list)
    """Tool calls for which the user would have been asked for permission."""

    @property
    def denials(self):
        results = (event for event in self.events if event["type"] == "result")
        return [denial for result in results for denial in result["permission_denials"]]


class Client:
    """One user, with a home and a project under `folder`. `plugin=None` loads only what is installed."""

    def __init__(self, folder, plugin=ROOT):
        require(CLAUDE.exists(), "the Claude Code client is not in .tools; .ci/run installs it")
        self.plugin = plugin
        self.home, self.project, scratch = folder / "home", folder / "project", folder / "tmp"
        for path in (self.home, self.project, scratch):
            path.mkdir(parents=True)
        # The tests' own Python comes first, so that the launchers have nothing to install.
        programs = [sys.executable, shutil.which("git"), shutil.which("bash")]
        self.env = {
            "PATH": os.pathsep.join([*(os.path.dirname(path) for path in programs if path), os.defpath]),
            "HOME": str(self.home),
            "TMPDIR": str(scratch),
            "LANG": "C.UTF-8",
            "PROSE_CACHE_DIR": os.environ.get("PROSE_CACHE_DIR", str(self.home / "cache")),
            "CLAUDE_CONFIG_DIR": str(self.home / ".claude"),
            "ANTHROPIC_API_KEY": "not-a-key",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }

    def manage(self, *arguments, script=None):
        """Run a command such as `plugin install`, and return its output. `script` plays any model."""
        with MockApi(script) as api:
            done = subprocess.run(
                [CLAUDE, *arguments],
                cwd=self.project,
                env={**self.env, "ANTHROPIC_BASE_URL": api.url},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=PATIENCE_SECONDS,
            )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def converse(self, prompt, script, answers=(), approve=()):
        """Type `prompt` and let `script` play the model.

        The user picks `answers` in order, and refuses permission for every tool not named in `approve`.
        """
        command = [CLAUDE, "-p", "--verbose", "--permission-mode", "manual"]
        command += ["--input-format", "stream-json", "--output-format", "stream-json"]
        command += ["--permission-prompt-tool", "stdio"]
        if self.plugin:
            command += ["--plugin-dir", self.plugin]
        with (
            MockApi(script) as api,
            tempfile.TemporaryFile("w+") as errors,
            subprocess.Popen(
                command,
                cwd=self.project,
                env={**self.env, "ANTHROPIC_BASE_URL": api.url},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            ) as process,
        ):
            session = Session(api.requests)
            watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
            watchdog.start()
            try:
                play_user(process, session, prompt, list(answers), approve)
            finally:
                watchdog.cancel()
                process.kill()
                wait_for_background(self.env["PROSE_CACHE_DIR"])
            errors.seek(0)
            assert any(event["type"] == "result" for event in session.events), errors.read()
        assert api.last_step_was_taken, session.events[-1]
        return session


def play_user(process, session, prompt, answers, approve):
    def send(message):
        print(json.dumps(message), file=process.stdin, flush=True)

    send({"type": "user", "message": {"role": "user", "content": prompt}})
    for line in process.stdout:
        event = json.loads(line)
        session.events.append(event)
        if event["type"] == "control_request":
            decision = decide(event["request"], session, answers, approve)
            response = {"subtype": "success", "request_id": event["request_id"], "response": decision}
            send({"type": "control_response", "response": response})
        elif event["type"] == "result":
            process.stdin.close()


def decide(request, session, answers, approve):
    arguments = request["input"]
    if request["tool_name"] == "AskUserQuestion":
        session.questions += arguments["questions"]
        picked = {question["question"]: answers.pop(0) for question in arguments["questions"]}
        return {"behavior": "allow", "updatedInput": {**arguments, "answers": picked}}
    session.prompts.append(request)
    if request["tool_name"] in approve:
        return {"behavior": "allow", "updatedInput": arguments}
    return {"behavior": "deny", "message": "The user refused."}
