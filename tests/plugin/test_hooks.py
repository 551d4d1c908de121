"""Each mode of the hooks in the real client."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from plugin.client import ROOT, wait_for_background
from plugin.mock_api import bash, say, use
from plugin.prescribed import commands
from replies import BAD, PLAIN


@pytest.fixture
def client(client):
    """With warm caches, since a hook gives up rather than keep a turn waiting."""
    subprocess.run(
        [sys.executable, ROOT / "scripts" / "hook.py", "session-start"], env=client.env, check=True
    )
    wait_for_background(client.env["PROSE_CACHE_DIR"])
    return client


def choose(client, choice):
    def model(request):
        [command] = commands(request.text)
        request = yield bash(f"{command} {choice}".strip())
        assert "In force" in request.result.text

    assert client.converse(f"/prose:hook {choice}", model).prompts == []


def reply_with(client, *replies):
    def model(_):
        for reply in replies:
            yield say(reply)

    return client.converse("How is the cache?", model)


def notices(session):
    shown = (json.dumps(event) for event in session.events if event["type"] == "system")
    return [text for text in shown if "prose found" in text]


def test_by_default_the_user_is_told_and_the_model_is_not(client):
    session = reply_with(client, BAD)
    assert "Great question" in notices(session)[0]
    [request] = session.requests
    assert "prose found" not in request.text


def test_a_plain_reply_passes_unremarked(client):
    choose(client, "")
    assert notices(reply_with(client, PLAIN)) == []


def test_revise_asks_once_even_if_the_second_reply_is_no_better(client):
    choose(client, "revise")
    session = reply_with(client, BAD, BAD)
    _, second = session.requests
    assert "only the sentences that are listed" in second.text
    assert "stop-hook-error" not in json.dumps(session.events)
    assert 'sycophancy: "Great question' in second.text


def test_off_does_nothing(client):
    choose(client, "off")
    session = reply_with(client, BAD)
    assert (notices(session), len(session.requests)) == ([], 1)


def test_claude_hears_only_of_the_lines_that_it_wrote(client):
    choose(client, "--files on")
    path = str(client.project / "post.md")
    new = "We showcase a vibrant, seamless and groundbreaking cache."

    def model(_):
        request = yield use("Write", file_path=path, content=f"{BAD}{PLAIN}\n\nThe end.\n")
        assert "line 1, sycophancy" in json.dumps(request.body["messages"])
        request = yield use("Edit", file_path=path, old_string="The end.", new_string=new)
        latest = json.dumps(request.body["messages"]).rpartition("prose found")[2]
        assert "line 5, promotional" in latest
        assert "line 1," not in latest

    client.converse("Write it up.", model, approve=("Write", "Edit"))


def test_the_brief_reaches_the_model_once_the_user_asks(client):
    (client.project / ".style").mkdir()
    (client.project / ".style/stoplist.txt").write_text("leverage -> use\n")
    assert "leverage" not in reply_with(client, PLAIN).requests[0].text
    choose(client, "--brief on")
    assert '"use" for "leverage"' in reply_with(client, PLAIN).requests[0].text


def with_program(client, name, script):
    path = client.home / "bin" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    client.env["PATH"] = f"{path.parent}{os.pathsep}{client.env['PATH']}"


@pytest.mark.parametrize(
    "command",
    [
        f"git add . && git commit -m \"$(cat <<'EOF'\nAdd a cache\n\n{BAD}EOF\n)\"",
        f"git -C . commit -F - <<'EOF'\nAdd a cache\n\n{BAD}EOF",
        f"gh pr create --title 'Add a cache' --body \"$(cat <<'EOF'\n{BAD}EOF\n)\"",
        "gh pr edit 12 --body-file body.md",
    ],
    ids=["commit", "commit elsewhere", "create", "edit"],
)
def test_a_text_goes_back_once_and_is_then_sent_as_typed_with_the_users_leave(client, command):
    choose(client, "--commits on")
    (client.project / "body.md").write_text(BAD)
    sent = client.project / "sent"
    for name in ("git", "gh"):
        with_program(client, name, f'case "$*" in *commit\\ -*|"pr "[ce]*) echo "$*" >> {sent};; esac')

    def model(_):
        request = yield bash(command)
        assert 'sycophancy: "Great question' in request.result.text and not sent.exists()
        request = yield bash(command)
        assert not request.result.is_error and sent.exists()

    session = client.converse("Send it.", model, approve=("Bash",))
    assert [prompt["input"]["command"] for prompt in session.prompts] == [command]


def test_other_commands_start_no_python(client):
    log = client.home / "started"
    with_program(client, "python3", f'echo "$*" >> {log}')

    def model(_):
        for command in (
            "git status && git log -1 | cat",
            "echo git commit",
            "echo $(date)",
            "for f in a; do echo $f; done",
        ):
            yield bash(command)
        assert "commit" not in log.read_text() and "pull-request" not in log.read_text()
        yield bash("git commit -m Text")
        assert log.read_text().count("hook.py commit") == 1

    client.converse("Look around.", model, approve=("Bash",))


def test_a_session_sets_up_a_bare_python_for_the_hook(client, bare_python, uv_program, wheelhouse):
    programs = client.home / "bin"
    programs.mkdir()
    for name in ("sh", "bash", "env"):
        (programs / name).symlink_to(shutil.which(name))
    client.env["PATH"] = os.pathsep.join(map(str, [bare_python.parent, uv_program.parent, programs]))
    client.env |= {"UV_OFFLINE": "1", "UV_FIND_LINKS": str(wheelhouse), "PIP_NO_INDEX": "1"}
    client.env["PROSE_CACHE_DIR"] = str(client.home / "cache")
    reply_with(client, PLAIN)
    assert notices(reply_with(client, BAD))
