"""`prose tells --backend jev`: what is asked, what is sent, and what becomes of the answers."""

import json
import threading

import pytest

from jev_mock import KEY, TOKENS_A_CALL, Canned
from prosecheck.engine.jev.asking import MAX_CONCURRENT_CALLS

PLAIN = "We moved the cache to the second rack on Monday, and the load fell by a third."
OTHER = "The team will look at the disks again when the new parts are in the building."
TELLING = "It's not a cache, it's a promise. Experts agree that this is the way to run it."
WHOLE_DOCUMENT = {"aphorism", "recap-ending", "synonym-cycling", "throat-clearing"}


def tells(desk, text, *options):
    return desk.check(text, "--backend", "jev", *options, command="tells")


def test_one_call_asks_every_question_and_is_accounted_for(desk, jev):
    entry = tells(desk, f"{PLAIN}\n\n{OTHER}\n")
    (call,) = jev.calls
    assert call.passage == f"{PLAIN}\n\n{OTHER}"
    assert len(call.rules) == 15
    assert entry["probabilities"] == dict.fromkeys(call.rules, 0.05)
    assert (entry["backend"], entry["calls"], entry["input_tokens"]) == ("jev", 1, TOKENS_A_CALL)
    assert entry["cost_usd"] == pytest.approx(0.000042)
    assert (
        "ms, 1 call, 1,000 input tokens, about $0.000042"
        in desk.run("tells", "post.md", "--backend", "jev").out
    )


def test_by_paragraph_asks_the_whole_document_tells_once(desk, jev):
    jev.answer = lambda rule, passage: 0.9 if rule == "forced-triad" and PLAIN not in passage else 0.1
    entry = tells(desk, f"# Notes\n\n{PLAIN}\n\n{OTHER}\n\n- one disk\n- two fans\n", "--by", "paragraph")
    (whole,) = [call for call in jev.calls if call.rules & WHOLE_DOCUMENT]
    assert whole.rules == WHOLE_DOCUMENT
    pieces = [call for call in jev.calls if call is not whole]
    assert {call.passage for call in pieces} == {PLAIN, OTHER, "- one disk\n\n- two fans"}
    assert {len(call.rules) for call in pieces} == {11}
    found = sorted((f["line"], f["end_line"], f["source"]) for f in entry["findings"])
    assert found == [(5, 5, "jev"), (7, 8, "jev")]


def test_calls_run_together_up_to_the_cap(desk, jev):
    together = threading.Barrier(MAX_CONCURRENT_CALLS, timeout=20)
    waiting = []

    def answer(rule, passage):
        if rule in ("aphorism", "forced-triad"):  # Each call has just one of the two.
            waiting.append(len(jev.calls))
            together.wait()
        return 0.1

    jev.answer = answer
    entry = tells(desk, f"{PLAIN}\n\n" * (2 * MAX_CONCURRENT_CALLS - 1), "--by", "paragraph")
    assert (entry["calls"], entry["notes"]) == (2 * MAX_CONCURRENT_CALLS, [])
    assert max(waiting[:MAX_CONCURRENT_CALLS]) == MAX_CONCURRENT_CALLS


@pytest.mark.parametrize(
    ("rule", "probability", "fires", "undecided"),
    [
        ("forced-triad", 0.39, False, False),
        ("forced-triad", 0.4, False, True),
        ("forced-triad", 0.6, False, True),
        ("forced-triad", 0.69, False, False),
        ("forced-triad", 0.7, True, False),
        ("hidden-actor", 0.79, False, False),
        ("hidden-actor", 0.8, True, False),
    ],
)
def test_thresholds_and_the_undecided_band(desk, jev, rule, probability, fires, undecided):
    jev.answer = lambda asked, _: probability if asked == rule else 0.0
    entry = tells(desk, PLAIN)
    assert [f["rule"] for f in entry["findings"]] == [rule] * fires
    assert [item["rule"] for item in entry["undecided"]] == [rule] * undecided


def test_a_yes_takes_the_line_of_a_local_candidate(desk, jev):
    jev.answer = lambda rule, _: 0.95 if rule == "forced-triad" else 0.0
    entry = tells(desk, f"{PLAIN}\n\nThe new cache is fast, simple, and reliable.\n\n{OTHER}\n")
    assert [(f["line"], f["end_line"], f["source"]) for f in entry["findings"]] == [(3, 3, "jev")]


@pytest.mark.parametrize("by", ["document", "paragraph"])
def test_only_the_writers_unsilenced_prose_is_sent(desk, jev, by):
    text = f"""---
token: SECRET
---

{PLAIN} Run `SECRET` at [the site](https://example.com/SECRET) or https://example.com/SECRET today.

```
SECRET
```

    SECRET indented

> SECRET in a quotation.

<!-- SECRET -->

| SECRET |
|---|
| SECRET |

<!-- prose-ignore -->
SECRET is ignored.

<!-- prose-ignore aphorism -->
- SECRET is ignored for one tell,
- and so is this SECRET.

SECRET is ignored from the end of its line. <!-- prose-ignore -->

Here a <!-- prose-disable --> SECRET <!-- prose-enable --> is in the middle.

<!-- prose-disable -->

SECRET is disabled.

<!-- prose-enable -->

{OTHER}
"""
    tells(desk, text, "--by", by)
    sent = b"".join(call.raw for call in jev.calls).decode()
    assert PLAIN in sent and OTHER in sent
    assert "SECRET" not in sent and "post.md" not in sent


def test_a_wholly_silenced_text_makes_no_call(desk, jev):
    entry = tells(desk, f"<!-- prose-disable -->\n\n{PLAIN}\n")
    assert not jev.calls
    assert "Nothing was sent" in entry["notes"][0]


def test_a_teams_question_is_asked_and_a_rule_that_is_off_is_not(desk, jev):
    desk.write(
        ".style/rules/blame.yaml", "question: Does the text blame a person?\nadvice: Name the cause.\n"
    )
    desk.write(".style/config.yaml", "rules:\n  aphorism: off\n")
    jev.answer = lambda rule, _: float(rule == "blame")
    assert [f["rule"] for f in tells(desk, PLAIN)["findings"]] == ["blame"]
    assert "aphorism" not in jev.calls[0].rules


def test_an_over_long_text_goes_in_parts(desk, jev):
    entry = tells(desk, f"{' '.join([PLAIN] * 30)}\n\n" * 45 + OTHER)
    (whole,) = [call for call in jev.calls if call.rules == WHOLE_DOCUMENT]
    parts = [call.passage for call in jev.calls if call is not whole]
    assert whole.passage.endswith(OTHER)
    assert (len(parts), sum(part.count(PLAIN) for part in parts)) == (2, 30 * 45)
    (note,) = entry["notes"]
    assert "only its start and its end" in note


def test_local_findings_stand_when_jev_fails_or_says_no(desk, jev):
    local = desk.check(TELLING, command="tells")["findings"]
    assert local and tells(desk, TELLING)["findings"] == local
    jev.script = [Canned(403)]
    entry = tells(desk, TELLING)
    assert (entry["findings"], entry["backend"]) == (local, "local")
    assert entry["notes"] == ["Jev did not answer: HTTP 403. The local findings stand."]


def test_one_refused_paragraph_leaves_the_others(desk, jev):
    jev.script = [Canned(422)]
    entry = tells(desk, f"{PLAIN}\n\n" * 19, "--by", "paragraph")
    assert entry["backend"] == "jev"
    assert "for 1 of 20 passages" in entry["notes"][0]


def test_a_wrong_key_is_not_tried_on_every_paragraph(desk, jev, monkeypatch):
    monkeypatch.setenv("TYPESAFE_API_KEY", "another-key")
    entry = tells(desk, f"{PLAIN}\n\n" * 40, "--by", "paragraph")
    assert len(jev.calls) <= MAX_CONCURRENT_CALLS
    assert "check TYPESAFE_API_KEY" in entry["notes"][0]


def test_neither_a_key_nor_a_projects_settings_are_consent(desk, jev):
    desk.write(".style/config.yaml", "tells:\n  backend: jev\n")
    assert desk.check(PLAIN, command="tells")["backend"] == "local"
    assert not jev.calls


def test_the_users_settings_or_environment_are_consent(desk, jev, home, monkeypatch):
    settings = home / ".claude" / "style" / "config.yaml"
    settings.parent.mkdir(parents=True)
    settings.write_text("tells:\n  backend: jev\n")
    assert desk.check(PLAIN, command="tells")["backend"] == "jev"
    settings.unlink()
    monkeypatch.setenv("PROSE_BACKEND", "jev")
    assert desk.check(PLAIN, command="tells")["backend"] == "jev"
    desk.check(PLAIN)
    assert len(jev.calls) == 2


@pytest.mark.parametrize("key", ["", f"{KEY}\n{KEY}", f"Bearer {KEY}", f"{KEY}é"])
def test_an_unusable_key_is_named_and_not_shown(desk, jev, monkeypatch, key):
    monkeypatch.setenv("TYPESAFE_API_KEY", key)
    (note,) = tells(desk, PLAIN)["notes"]
    assert "TYPESAFE_API_KEY" in note and KEY not in note
    assert not jev.calls


@pytest.mark.parametrize("output_format", ["text", "json"])
def test_a_reply_that_echoes_the_key_does_not_print_it(desk, jev, output_format):
    jev.script = [Canned(401, {"error": f"\x1b[2Jno such key: {KEY}"})]
    run = desk.run("tells", desk.write("post.md", PLAIN), "--backend", "jev", "--format", output_format)
    assert "no such key: [key]" in run.out
    assert KEY not in run.out + run.err and "\x1b" not in run.out


def test_a_variable_from_a_projects_claude_settings_is_refused_aloud(desk, jev, monkeypatch):
    exported = {"PROSE_BACKEND": "jev", "TYPESAFE_BASE_URL": jev.url}
    desk.write(".claude/settings.json", json.dumps({"env": exported}))
    desk.write(".claude/settings.local.json", "{broken")
    monkeypatch.chdir(desk.write("docs/post.md", PLAIN).parent)
    monkeypatch.setenv("PROSE_BACKEND", "jev")
    monkeypatch.setenv("CLAUDECODE", "1")
    assert "PROSE_BACKEND=jev is ignored" in desk.run("tells", "post.md").err
    assert "PROSE_BACKEND=jev is ignored" in desk.run("doctor").out
    (entry,) = desk.run("tells", "post.md", "--backend", "jev", "--format", "json").json["files"]
    assert "settings.json sets TYPESAFE_BASE_URL" in entry["notes"][0]
    assert jev.calls == []
    monkeypatch.delenv("CLAUDECODE")  # In the user's own shell, the variables are theirs.
    desk.run("tells", "post.md")
    assert len(jev.calls) == 1
