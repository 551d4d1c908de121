"""`prose serve`, over HTTP."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from page.driver import PATIENCE_SECONDS, serving
from prosecheck.serve.review import Choices
from prosecheck.serve.server import MAX_BODY_BYTES, PageServer

TEXT = "We rebuilt the search in order to make it fast. I hope this helps!"
BODY = json.dumps({"text": TEXT})


def rules_in(reply):
    return {finding["rule"] for finding in reply.json["findings"]}


def test_three_samples_have_tells_and_three_are_clean(server):
    samples = server.ask("GET", "/api/samples").json
    assert [sample["has_tells"] for sample in samples] == [True] * 3 + [False] * 3
    for sample in samples:
        result = server.check(sample["text"]).json
        marked = [bar for bar in result["tells"] if bar["state"] in ("over", "found")]
        if sample["has_tells"]:
            assert len(marked) >= 3 and result["verdict"] != "pass", sample["id"]
        else:
            assert (result["findings"], marked, result["score"]) == ([], [], 100), sample["id"]


def test_the_page_agrees_with_prose_check(server, desk):
    def places(result):
        return sorted((f["line"], f["column"], f["rule"], f["severity"]) for f in result["findings"])

    for sample in server.ask("GET", "/api/samples").json:
        served, checked = server.check(sample["text"]).json, desk.check(sample["text"])
        assert (served["score"], places(served)) == (checked["score"], places(checked))


def test_a_bar_is_red_only_with_a_finding_to_show(server):
    for sample in server.ask("GET", "/api/samples").json:
        reply = server.check(sample["text"])
        assert {b["rule"] for b in reply.json["tells"] if b["state"] in ("over", "found")} <= rules_in(reply)


@pytest.mark.parametrize("opening", ["", "\ufeff", "👩‍👩‍👧 𝒜 e\u0301 ", "# A\r\n\r\nB\r\n", "\ud83d \0 "])
def test_offsets_count_as_javascript_does(server, opening):
    units = (opening + TEXT).encode("utf-16-le", "surrogatepass")
    [filler] = [f for f in server.check(opening + TEXT).json["findings"] if f["rule"] == "filler"]
    assert units[2 * filler["start"] : 2 * filler["end"]].decode("utf-16-le") == "in order to"


@pytest.mark.parametrize("text", ["", " \n", "```\ncode\n```"])
def test_a_text_without_prose_has_no_score_and_says_why(server, text):
    result = server.check(text).json
    assert result["score"] is None and "No prose" in result["notes"][0] and len(result["tells"]) == 15


def test_checks_at_once_do_not_mix(server):
    texts = [sample["text"] for sample in server.ask("GET", "/api/samples").json]
    with ThreadPoolExecutor(6) as pool:
        together = [reply.json["findings"] for reply in pool.map(server.check, texts)]
    assert together == [server.check(text).json["findings"] for text in texts]


def test_it_listens_on_loopback_only():
    with PageServer(0, Choices(), print) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "example.test"),
        ("Host", "localhost.example.test"),
        ("Host", ""),
        ("Origin", "https://example.test"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, header, value):
    for method, path, body in (("GET", "/", None), ("POST", "/api/check", BODY)):
        reply = server.ask(method, path, body, {header: value})
        assert reply.status == 403 and header in reply.json["error"]


def test_localhost_is_not_foreign(server):
    own = {"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
    assert "filler" in rules_in(server.ask("POST", "/api/check", BODY, own))


@pytest.mark.parametrize(
    ("body", "headers", "status", "cause"),
    [
        pytest.param("x" * (MAX_BODY_BYTES + 1), {}, 413, "limit", id="just-too-large"),
        pytest.param("x" * 8_000_000, {}, 413, "limit", id="far-too-large"),
        pytest.param("[" * 100_000, {}, 400, "JSON", id="deep"),
        (BODY, {"Content-Type": "text/plain"}, 415, "Content-Type"),
        (None, {"Content-Length": "-1"}, 411, "Content-Length"),
        (b"\xff{", {}, 400, "JSON"),
        ('{"text": 3}', {}, 400, "JSON"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(server, body, headers, status, cause):
    reply = server.ask("POST", "/api/check", body, headers)
    assert reply.status == status and cause in reply.json["error"]


@pytest.mark.parametrize("path", ["/server.py", "/../server.py", "/samples.yaml", "/api/check"])
def test_only_the_page_is_served(server, path):
    assert server.ask("GET", path).status == 404


def test_the_browser_is_told_to_load_nothing_from_elsewhere(server):
    assert "default-src 'none'" in server.ask("GET", "/").headers["Content-Security-Policy"]


def test_settings_are_read_afresh_and_a_fault_in_them_is_named(desk):
    with serving(desk.folder) as server:
        assert "filler" in rules_in(server.check(TEXT))
        desk.write(".style/config.yaml", "severity_threshold: [")
        broken = server.check(TEXT)
        assert broken.status == 422 and "config.yaml" in broken.json["error"]
        desk.write(".style/config.yaml", "severity_threshold: critical\n")
        assert rules_in(server.check(TEXT)) == {"chatbot-phrase"}


def test_a_busy_port_is_named(desk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = desk.run("serve", "--port", port, "--no-browser")
    assert run.status == 2 and f"port {port} is already in use" in run.err


def test_it_starts_on_the_code_that_an_earlier_command_kept(tmp_path, cache_folder):
    subprocess.run([sys.executable, "-m", "prosecheck", "--help"], check=True, capture_output=True)
    with serving(tmp_path, PROSE_CACHE_DIR=str(cache_folder)) as server:
        assert server.check(TEXT).status == 200


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_ends_it_quietly_with_a_connection_open(tmp_path):
    # A shell that starts the tests in the background has them, and their children, ignore the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with serving(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)):
            assert server.check(TEXT).status == 200
            server.process.send_signal(signal.SIGINT)
            assert server.process.communicate(timeout=PATIENCE_SECONDS) == ("", "")
            assert server.process.returncode == 130
    finally:
        signal.signal(signal.SIGINT, before)
