"""The hooks through their standard input and output. tests/plugin/test_hooks.py runs them in the client."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from plugin.client import ROOT, wait_for_background
from replies import BAD, PLAIN, WEAK

LAUNCHER = ROOT / "scripts" / "hook.py"
PLUGIN = [sys.executable, "-ES", LAUNCHER]
OWN_RULE = "phrases: [second rack]\nadvice: Say rack B.\n"


def patient(before=""):
    """The hook with time to spare, so that a busy machine cannot silence it."""
    code = (
        f"import sys; sys.path.insert(0, {str(LAUNCHER.parent)!r}); from prosecheck.hook import process\n"
        f"process.SECONDS = 120\n{before}\nprocess.main(sys.argv[1], [sys.executable, {str(LAUNCHER)!r}])"
    )
    return [sys.executable, "-c", code]


def run(given, event="stop", command=None, **env):
    data = given if isinstance(given, bytes) else json.dumps({"cwd": os.getcwd()} | given).encode()
    env = os.environ | env
    done = subprocess.run(
        [*(command or patient()), event], input=data, capture_output=True, env=env, timeout=150
    )
    wait_for_background(env["PROSE_CACHE_DIR"])
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout) if done.stdout else None


def stop(reply, **options):
    return run({"last_assistant_message": reply}, **options)


def last_run(desk, hook="Stop"):
    return next(line for line in desk.run("doctor").out.splitlines() if f"the {hook} hook last ran" in line)


@pytest.fixture(autouse=True)
def in_a_project(desk):
    return desk


def test_a_bad_reply_gets_a_few_lines_with_the_worst_first(desk):
    answer = stop(BAD * 3)
    assert list(answer) == ["systemMessage"]
    heading, first, *rest = answer["systemMessage"].splitlines()
    assert heading.startswith("prose found ")
    assert "Great question" in first
    assert len(rest) == 3
    assert "reported" in last_run(desk)


def test_plain_replies_with_their_questions_and_offers_get_silence(desk):
    for reply in (ROOT / "tests" / "plain-replies.txt").read_text(encoding="utf-8").split("\n=====\n"):
        assert stop(reply) is None, reply
    assert "no tell passed the gate" in last_run(desk)


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"last_assistant_message": BAD, "stop_hook_active": True}, "answering a Stop hook"),
        (
            {"last_assistant_message": "Let's delve into this tapestry."},
            "fewer than 40 words",
        ),
        ({"last_assistant_message": f"Here:\n\n```\n{BAD}\n```"}, "fewer than 40 words"),
        ({"last_assistant_message": f"{PLAIN}\n\nDear [Your Name], the disk is full."}, "no tell"),
        ({"last_assistant_message": f"{PLAIN}\n\n" + "- **Disks:** The disks are full.\n" * 4}, "no tell"),
        ({"last_assistant_message": BAD * 1000}, "limit of 100,000 characters"),
        ({"last_assistant_message": ["a list"]}, "no reply"),
        (b"", "not a JSON object"),
        (b'{"last_assistant_message": "cut', "not a JSON object"),
        (b"\xff\x00\xfe", "not a JSON object"),
        pytest.param(b"[" * 100_000, "not a JSON object", id="deep"),
        pytest.param(b" " * 9_000_000, "limit of 8 MB", id="huge"),
    ],
)
def test_doctor_says_why_it_stayed_silent(desk, given, reason):
    assert run(given) is None
    assert reason in last_run(desk)


def test_odd_characters_reach_the_user_as_text(desk):
    desk.write(".style/rules/odd.yaml", "pattern: 'rack.*end'\nadvice: No.\n")
    message = stop(f"{PLAIN} The rack \x1b[2J caf\xe9 \ud83d end.")["systemMessage"]
    assert "\\x1b[2J café" in message


def test_revise_asks_only_above_the_bar(desk):
    desk.run("hook", "revise")
    answer = stop(BAD)
    assert list(answer) == ["hookSpecificOutput"]
    assert '- line 1, sycophancy: "Great question' in answer["hookSpecificOutput"]["additionalContext"]
    assert list(stop(f"{PLAIN}\n\n{WEAK}")) == ["systemMessage"]


def test_the_variable_overrides_the_stored_mode_and_a_project_has_no_say(desk):
    desk.write(".style/hook.json", '{"version": 1, "mode": "revise"}')
    desk.write(".style/config.yaml", "hook:\n  mode: revise\n")
    assert list(stop(BAD)) == ["systemMessage"]
    assert "mode off" in desk.run("hook", "off").out
    assert stop(BAD) is None
    assert list(stop(BAD, PROSE_HOOK="revise")) == ["hookSpecificOutput"]
    assert stop(BAD, PROSE_HOOK="loud") is None
    assert "PROSE_HOOK must be one of" in last_run(desk)


def test_choosing_a_mode_keeps_the_other_choice_and_sets_up_no_style(desk):
    desk.run("hook", "--files", "on")
    assert "mode revise, files on" in desk.run("hook", "revise").out
    assert "prose init" in desk.run("doctor").out or "/prose:init" in desk.run("doctor").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_as_editors_save_them(desk, home, encoding):
    desk.write(home / ".claude/style/hook.json", '{\r\n"mode": "off"\r\n}\r\n'.encode(encoding))
    assert "mode off" in desk.run("hook").out


def test_broken_settings_are_named_and_a_newer_format_is_left_alone(desk, home):
    path = desk.write(home / ".claude/style/hook.json", "{mode")
    assert stop(BAD) is None
    assert desk.run("doctor").status == 2
    assert desk.run("hook", "notify").status == 0
    path.write_text('{"version": 2}')
    assert "update prose" in desk.run("hook", "off").err
    assert path.read_text() == '{"version": 2}'


def test_the_projects_settings_and_rules_count_as_soon_as_they_change(desk):
    desk.write("project/.style/rules/racks.yaml", OWN_RULE)
    given = {"last_assistant_message": PLAIN, "cwd": str(desk.folder / "project")}
    assert '"second rack"' in run(given)["systemMessage"]
    desk.write("project/.style/rules/racks.yaml", OWN_RULE.replace("second rack", "new parts"))
    assert '"new parts"' in run(given)["systemMessage"]
    desk.write("project/.style/config.yaml", "hook:\n  min_words: 500\n")
    assert run(given) is None
    desk.write("project/.style/config.yaml", "hook: [")
    assert run(given) is None
    assert "config.yaml, line 1: broken YAML" in last_run(desk)


def test_a_changed_rule_does_not_recompile_the_built_in_ones(desk):
    stop(BAD)
    desk.write(".style/rules/racks.yaml", OWN_RULE)
    guard = "sys.addaudithook(lambda e, a: e == 'open' and 'stock-phrase' in str(a[0]) and sys.exit())"
    assert stop(PLAIN, command=patient(guard))


def test_a_teams_rule_replaces_the_built_in_one_of_its_name(desk):
    desk.write(".style/rules/sycophancy.yaml", "phrases: [in conclusion]\n")
    first = stop(BAD)["systemMessage"].splitlines()[1]
    assert "In conclusion" in first
    assert "Great question" not in first


def test_a_warm_hook_imports_nothing_heavy(desk):
    desk.write(".style/config.yaml", "rules:\n  filler: high\n")
    desk.write(".style/rules/racks.yaml", OWN_RULE)
    run(b"", "session-start", PLUGIN)
    heavy = ("yaml", "click", "textstat", "regex", "subprocess", "http")
    guard = f"sys.addaudithook(lambda e, a: e == 'import' and a[0] in {heavy} and sys.exit(a[0]))"
    assert stop(BAD, command=patient(guard)), last_run(desk)


def test_cold_warm_damaged_and_unwritable_caches_give_one_answer(desk):
    cache = desk.folder / "cache"
    cold = stop(BAD, PROSE_CACHE_DIR=str(cache))
    entries = list(cache.glob("compiled/*"))
    assert entries
    assert stop(BAD, PROSE_CACHE_DIR=str(cache)) == cold
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-1000])
    assert stop(BAD, PROSE_CACHE_DIR=str(cache)) == cold
    assert stop(BAD, PROSE_CACHE_DIR=str(desk.write("a file", "") / "cache")) == cold


def test_a_backtracking_rule_is_dropped_and_the_rest_stand(desk):
    desk.write(".style/rules/slow.yaml", "pattern: '(a|aa)+$'\nadvice: No.\n")
    assert "Great question" in stop(f"{BAD} {'a' * 80}!")["systemMessage"]
    assert "slow was skipped" in last_run(desk)


@pytest.mark.parametrize("command", [PLUGIN, [sys.executable, "-P", "-m", "prosecheck.hook"]])
def test_the_watchdog_ends_a_hook_whose_input_never_comes(desk, cache_folder, command):
    with subprocess.Popen([*command, "stop"], stdin=subprocess.PIPE) as process:
        assert process.wait(timeout=30) == 0
    wait_for_background(cache_folder)
    assert "ran out of time" in last_run(desk)


def test_the_watchdog_reaches_into_an_expression_that_backtracks(desk):
    stuck = (
        "import re; process.SECONDS = 0.2; process._handle = lambda *_: re.match('(a+)+$', 'a' * 99 + '!')"
    )
    assert stop(BAD, command=patient(stuck)) is None
    assert "ran out of time" in last_run(desk)


def test_a_hook_with_no_environment_installs_nothing(desk, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", "bare"], check=True)
    monkeypatch.setenv("PROSE_CACHE_DIR", str(desk.folder / "cache"))
    assert stop(BAD, command=[desk.folder / "bare/bin/python", "-ES", LAUNCHER], PIP_NO_INDEX="1") is None
    assert not os.path.exists("cache/environments")
    assert "not set up" in last_run(desk)


def test_jev_is_asked_only_by_the_users_own_choice(desk, jev):
    jev.answer = lambda rule, passage: 0.95 if rule == "participial-tail" else 0.1
    desk.write(".style/config.yaml", "tells:\n  backend: jev\n")
    stop(PLAIN)
    assert jev.calls == []
    assert "Jev" not in stop(BAD, PROSE_BACKEND="jev")["systemMessage"]
    assert len(jev.calls) == 1


@pytest.mark.parametrize("name", ["settings.json", "settings.local.json"])
def test_a_projects_claude_settings_cannot_switch_jev_on(desk, jev, home, name):
    settings = desk.write(f".claude/{name}", json.dumps({"env": {"PROSE_BACKEND": "jev"}}))
    exported = {"PROSE_BACKEND": "jev", "CLAUDE_PROJECT_DIR": str(desk.folder)}
    assert "Great question" in stop(BAD, **exported)["systemMessage"]
    assert jev.calls == []
    (home / ".claude").mkdir()
    settings.rename(home / ".claude" / name)
    stop(BAD, **exported | {"CLAUDE_PROJECT_DIR": str(home)})
    assert len(jev.calls) == 1


def test_the_local_findings_stand_when_jev_is_late(desk, jev):
    jev.answer = lambda rule, passage: jev.closing.wait(60) and 0.1
    hurried = patient("process.Run.seconds_left = lambda _: 1.0; process.Run.watch = lambda _: None")
    message = stop(BAD, command=hurried, PROSE_BACKEND="jev")["systemMessage"]
    assert "(Jev did not answer)" in message
    assert "Great question" in message


def written(path, **response):
    return run({"tool_input": {"file_path": str(path)}, "tool_response": response}, "files")


def test_the_file_hook_is_off_until_asked_for_and_reads_only_prose(desk):
    desk.write(".style/config.yaml", "exclude: [vendor/]\n")
    assert written(desk.write("post.md", BAD), type="create") is None
    desk.run("hook", "--files", "on")
    assert "Great question" in str(written("post.md", type="create"))
    for name in ("post.py", "vendor/post.md", ".prose/scratch/run-1/pasted.md"):
        assert written(desk.write(name, BAD), type="create") is None
    assert written(Path("gone.md"), type="create") is None
    desk.run("hook", "off")
    assert written("post.md", type="create") is None


def test_the_tables_are_sorted_as_their_bisection_needs():
    package = LAUNCHER.parent / "prosecheck"
    for path in [*package.glob("language/data/*.tsv"), *package.glob("detect/semantic/weights/*.txt")]:
        lines = path.read_bytes().split(b"\n")
        assert lines == [*sorted(lines[:-1]), b""], path
