"""Starts `prose serve` and Chromium, for the tests and for the screenshot."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import sync_playwright

PATIENCE_SECONDS = 60
PROSE = (sys.executable, "-c", "from prosecheck.cli import main; main()")
_QUIET_FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server(NamedTuple):
    process: subprocess.Popen
    port: int
    key: str  # Empty unless it was started on a file.

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def ask(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json"} | (headers or {}))
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
        finally:
            connection.close()

    def check(self, text, **more):
        return self.ask("POST", "/api/check", json.dumps({"text": text, **more}))


@contextmanager
def serving(folder, *options, port=0, **variables):
    """`folder` is the home folder too, so that the settings of whoever runs this play no part."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PROSE_", "TYPESAFE_", "XDG_"))}
    with subprocess.Popen(
        [*PROSE, "serve", "--no-browser", "--port", str(port), *options],
        cwd=folder,
        env=inherited | {"HOME": str(folder), "USERPROFILE": str(folder)} | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/#?(\w*)", process.stdout.readline())
            assert address, process.stderr.read()
            yield Server(process, int(address[1]), address[2])
        finally:
            process.kill()


def find_chromium():
    names = filter(None, (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET_FLAGS)
