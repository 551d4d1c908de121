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
    _, second = reply_with(client, BAD, BAD).requests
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
