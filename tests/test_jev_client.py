"""Our client beside TypeSafe's SDK, on the same mock, and under every way that a call can go wrong."""

import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
import typesafe_sdk as sdk

from jev_mock import DROP, HANG, TOKENS_A_CALL, Canned, MockJev
from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.jev import client, service
from prosecheck.engine.jev.asking import ask_jev

TEXT = "We moved the café's cache to the second rack on Monday — and the load fell."


@pytest.fixture
def rules():
    catalog = ConfigLoader(use_files=False).for_path("post.md").catalog
    return [rule for rule in catalog.rules.values() if rule.semantic]


@pytest.fixture
def ask(jev, rules):
    return lambda seconds=30: ask_jev(parse(TEXT), rules, seconds=seconds)


@pytest.fixture
def waits(monkeypatch):
    """The pauses between attempts, which are noted and not taken."""
    noted = []
    monkeypatch.setattr(
        client, "time", SimpleNamespace(sleep=noted.append, monotonic=time.monotonic, time=time.time)
    )
    return noted


def ask_with_sdk(jev, rules):
    questions = {
        rule.id: sdk.Noul(
            instructions=rule.question, criteria={"true": rule.criteria[0], "false": rule.criteria[1]}
        )
        for rule in rules
    }
    retry = sdk.RetryPolicy(backoff_initial=0)
    with sdk.TypeSafeClient(base_url=jev.url, retry=retry, compression=False) as official:
        return official.system_one(state={"passage": TEXT}, questions=questions)


@pytest.mark.parametrize("model", ["", "jev-2"])
def test_our_request_is_the_sdks_and_both_read_the_reply_alike(jev, rules, ask, monkeypatch, model):
    monkeypatch.setenv("TYPESAFE_DEFAULT_MODEL", model)
    jev.answer = lambda rule, _: len(rule) / 100
    reply, outcome = ask_with_sdk(jev, rules), ask()
    theirs, ours = jev.calls
    assert (ours.path, ours.raw) == (theirs.path, theirs.raw)
    for name in ("Authorization", "Accept", "Content-Type"):
        assert ours.headers[name] == theirs.headers[name]
    assert {a.rule: a.probability for a in outcome.answers} == {n: a.noul for n, a in reply.answers.items()}
    assert outcome.input_tokens == reply.usage.input_tokens == TOKENS_A_CALL


def test_the_default_address_is_the_sdks():
    assert service.DEFAULT_BASE_URL == sdk.constants.DEFAULT_BASE_URL


@pytest.mark.parametrize("status", [400, 401, 403, 404, 408, 413, 422, 429, 500, 502, 503, 504, 529])
def test_each_status_is_tried_as_often_as_the_sdk_tries_it(jev, rules, ask, waits, status):
    jev.script = [Canned(status, {"error": "Not today"})] * 6
    with pytest.raises(sdk.TypeSafeAPIError, match="Not today"):
        ask_with_sdk(jev, rules)
    attempts = len(jev.calls)
    outcome = ask()
    assert outcome.calls == attempts == len(jev.calls) - attempts == len(waits) + 1
    assert not outcome.answers and f"HTTP {status} (Not today)" in outcome.notes[0]


@pytest.mark.parametrize(
    "body",
    [
        {"error": {"message": "Why"}},
        {"message": "Why"},
        {"detail": "Why"},
        {"detail": {"message": "Why"}},
        {"detail": [{"loc": ["body"], "msg": "Why"}]},
    ],
)
def test_the_reason_is_found_in_each_shape_of_error(jev, ask, body):
    jev.script = [Canned(422, body)]
    assert "HTTP 422 (Why)" in ask().notes[0]


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"Retry-After": "3"}, 3, 3),
        ({"retry-after-ms": "250"}, 0.25, 0.25),
        ({"retry-after-ms": "250", "Retry-After": "3"}, 0.25, 0.25),
        ({"Retry-After": formatdate(0, usegmt=True)}, 0, 0),
        *(({"Retry-After": odd}, 0.375, 0.5) for odd in ("soon", "-1", "nan", "inf")),
        ({}, 0.375, 0.5),
    ],
)
def test_a_retry_waits_as_long_as_it_is_told(jev, ask, waits, headers, least, most):
    jev.script = [Canned(429, headers=headers)]
    outcome = ask()
    assert (len(outcome.answers), outcome.calls, outcome.notes) == (15, 2, ())
    assert least <= waits[0] <= most


@pytest.mark.parametrize(
    "when", ["120", formatdate(time.time() + 86400, usegmt=True)], ids=["seconds", "date"]
)
def test_a_wait_past_the_deadline_is_not_begun(jev, ask, waits, when):
    jev.script = [Canned(429, headers={"Retry-After": when})]
    assert "HTTP 429" in ask().notes[0]
    assert (waits, len(jev.calls)) == ([], 1)


@pytest.mark.parametrize("fault", [DROP, Canned(200, b'{"ans', {"Content-Length": "99"})])
def test_a_broken_connection_is_retried(jev, ask, waits, fault):
    jev.script = [fault]
    assert len(ask().answers) == 15
    jev.script = [fault] * 3
    assert "the connection failed" in ask().notes[0]


def test_a_slow_reply_is_left_behind(jev, ask):
    jev.script = [HANG]
    assert ask(0.3).notes == ("Jev did not answer: time ran out. The local findings stand.",)


def test_with_no_time_left_nothing_is_sent(jev, ask):
    assert "time ran out" in ask(-1).notes[0]
    assert not jev.calls


@pytest.mark.parametrize(
    "body", [b"", b"<html>", b"\xff\xfe\x00", b"[" * 100_000, [], {"answers": []}], ids=lambda b: str(b)[:12]
)
def test_a_malformed_reply_is_a_note(jev, ask, body):
    jev.script = [Canned(200, body)]
    outcome = ask()
    assert not outcome.answers and "malformed" in outcome.notes[0]


def test_a_huge_reply_is_not_read(jev, ask):
    jev.script = [Canned(200, b" " * 3_000_000)]
    assert "too large" in ask().notes[0]


@pytest.mark.parametrize("value", [None, "0.9", True, 1.5, -0.1, float("nan"), [0.9]])
def test_a_missing_or_senseless_answer_is_named_and_the_others_stand(jev, ask, value):
    jev.answer = lambda rule, _: value if rule == "aphorism" else 0.2
    outcome = ask()
    assert len(outcome.answers) == 14
    assert outcome.notes == ("Jev did not answer on aphorism. The local findings stand.",)


def test_the_key_follows_no_redirect_and_takes_no_plain_proxy(jev, ask, monkeypatch):
    with MockJev() as elsewhere:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        jev.script = [Canned(307, headers={"Location": f"{elsewhere.url}/v1/systemone"})]
        assert "HTTP 307" in ask().notes[0]
    assert not elsewhere.calls


# `endpoint` only reads a string: nothing below opens a connection.
@pytest.mark.parametrize("host", ["jev.invalid", "127.0.0.1.invalid", "localhost.invalid:80"])
def test_plain_http_is_for_loopback_only(host):
    with pytest.raises(service.JevError, match="clear text"):
        service.endpoint(f"http://{host}")
    assert service.endpoint(f"https://{host}/") == f"https://{host}/v1/systemone"


@pytest.mark.parametrize(
    "base",
    ["localhost", "ftp://localhost", "http://", "http://[", "http://localhost:x", "http://a@localhost"],
)
def test_a_broken_address_is_named(base):
    with pytest.raises(service.JevError, match="must be a plain address"):
        service.endpoint(base)
