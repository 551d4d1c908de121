"""Nothing is downloaded at run time, even on a first run with an empty home folder and cache."""

import os
import subprocess
import sys

import pytest

# The process ends at once, so that a library cannot catch the refusal and carry on.
WITHOUT_SOCKETS = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith(("socket.", "subprocess.")) and os._exit(99))
"""
PROSE = WITHOUT_SOCKETS + "from prosecheck.cli import main; main()"


def run(code, *arguments):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True, env=environment
    )


def test_the_guard_stops_a_socket_from_being_made():
    assert run(WITHOUT_SOCKETS + "import socket; socket.socket()").returncode == 99


@pytest.mark.parametrize(
    ("command", "shown"),
    [("check", "PASS"), ("metrics", "Dale-Chall"), ("tells", "utilize"), ("fix", '"use"')],
)
def test_a_command_opens_no_socket(desk, monkeypatch, command, shown):
    monkeypatch.setenv("PROSE_CACHE_DIR", str(desk.folder / "cache"))
    desk.write("post.md", "We utilize the shed in order to store boxes. The café is shut.".encode("cp1252"))
    result = run(PROSE, command, "post.md")
    assert result.returncode == 0, result.stderr
    assert shown in result.stdout
