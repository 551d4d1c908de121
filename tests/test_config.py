"""Where settings come from, what they change, and what is said when they are wrong."""

import re
from pathlib import Path

import pytest

from prosecheck.config.schema import OPTIONS

HEDGE = "The job could potentially fail."
PROSE = """\
The old pump in the shed was repaired by the farmer on a wet day in spring. It really runs all night now.
We fill the tank by the gate before the cows come down from the top field to drink. The calves follow them.
Nobody has looked at the valve since then, because the path to it floods whenever the river is high.
We fill the tank by the gate before the sheep come down from the top field to rest. The dog sleeps.

The gate was painted by Ann. The hens were fed by Tom. It is just very old, and really quite basically done.

Rain fell for a week and the lane turned to mud, so the post van stayed away until Monday.
"""


def severity(desk, name="post.md"):
    return [finding["severity"] for finding in desk.found(HEDGE, "hedging", name=name)]


def stopped(desk, *options, name="post.md"):
    return [
        f["quote"] for f in desk.found("We keep goats, hens, and ducks.", "stoplist", *options, name=name)
    ]


def test_project_wins_over_global_and_lists_are_joined(desk, home):
    desk.write(home / ".claude/style/config.yaml", "rules: {hedging: high}")
    desk.write(home / ".claude/style/stoplist.txt", "goat")
    assert severity(desk) == ["high"]
    desk.write(".style/config.yaml", "rules: {hedging: medium}")
    desk.write(".style/stoplist.txt", "hen")
    assert (severity(desk), stopped(desk)) == (["medium"], ["goats", "hens"])
    assert stopped(desk, "--no-config") == []


def test_the_folder_nearest_the_file_is_used(desk):
    desk.write(".style/stoplist.txt", "goat")
    desk.write("blog/.style/stoplist.txt", "hen")
    assert (stopped(desk, name="docs/a/post.md"), stopped(desk, name="blog/a/post.md")) == (
        ["goats"],
        ["hens"],
    )


@pytest.mark.parametrize(
    ("new", "old"), [(".style", ".copyedit"), ("~/.claude/style", "~/.claude/copyedit/config")]
)
def test_an_older_folder_supplies_each_absent_file(desk, new, old):
    new, old = Path(new).expanduser(), Path(old).expanduser()
    desk.write(old / "stoplist.txt", "goat")
    desk.write(old / "config.yaml", "rules: {hedging: high}")
    desk.write(new / "stoplist.txt", "hen")
    assert (severity(desk), stopped(desk)) == (["high"], ["hens"])


def test_older_voices_are_found(desk, home):
    desk.write(".prose/voice.yaml", "name: house\ntone: {formality: 0.5}")
    desk.write("docs/.prose/scratch/note", "")
    desk.write(home / ".claude/prose/voices/mine.yaml", "name: mine\ntone: {formality: 0.5}")
    assert desk.check(PROSE, name="docs/post.md")["voice"]["name"] == "house"
    assert desk.check(PROSE, "--voice", "mine")["voice"]["name"] == "mine"


@pytest.mark.parametrize(
    ("rule", "strict", "lax"),
    [
        ("long-sentence", "style: {max_sentence_length: 15}", "style: {max_sentence_length: 30}"),
        (
            "mean-sentence-length",
            "style: {target_sentence_length: 30}",
            "style: {target_sentence_length: 10-16}",
        ),
        ("passive-voice", "style: {target_active_voice_pct: 95}", "style: {target_active_voice_pct: 40}"),
        ("passive-voice", "style: {passive_voice_threshold: 0.05}", "style: {passive_voice_threshold: 60%}"),
        (
            "near-duplicate",
            "consistency.duplication_similarity: 0.5",
            "consistency.duplication_similarity: 0.99",
        ),
        (
            "filler-density",
            "consistency.filler_word_density_max: 0.5",
            "consistency.filler_word_density_max: 30",
        ),
    ],
)
def test_existing_keys_move_their_rule(desk, rule, strict, lax):
    desk.write(".style/config.yaml", strict)
    assert desk.found(PROSE, rule)
    desk.write(".style/config.yaml", lax)
    assert not desk.found(PROSE, rule)


def test_default_profile_chooses_the_voice(desk):
    desk.write(".style/config.yaml", "voice:\n  default_profile: technical")
    voice = desk.check(PROSE)["voice"]
    assert (voice["name"], voice["detected"]) == ("technical", False)


def test_severity_threshold_hides_findings_but_not_their_cost(desk):
    text = f"We delve into the logs. {HEDGE}"
    whole = desk.check(text)
    desk.write(".style/config.yaml", "severity_threshold: HIGH")
    report = desk.check(text)
    assert ({f["severity"] for f in report["findings"]}, report["score"]) == ({"high"}, whole["score"])
    assert "severity_threshold hides" in report["notes"][-1]
    assert desk.check(text, "--all") == whole


def test_settings_by_path_count_from_the_project_root(desk, monkeypatch):
    desk.write(
        ".style/config.yaml",
        """
        rules: {hedging: high}
        overrides:
          - {paths: [docs/], rules: {hedging: off}}
          - {paths: "docs/**/api-*.md", rules: {hedging: critical}}
        """,
    )
    names = ("post.md", "docs/post.md", "docs/v1/api-keys.md")
    assert [severity(desk, name) for name in names] == [["high"], [], ["critical"]]
    monkeypatch.chdir("docs/v1")
    assert desk.run("check", "api-keys.md").status == 1


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (
            "style:\n  max_sentence_lenght: 9",
            "style.max_sentence_lenght; did you mean style.max_sentence_length?",
        ),
        ("rules:\n  hedgeing: off", "line 2: unknown rule hedgeing; did you mean hedging?"),
    ],
)
def test_an_unknown_key_warns_once_with_the_nearest(desk, content, warning):
    desk.write(".style/config.yaml", content)
    run = desk.run("check", desk.write("a.md", HEDGE), desk.write("b.md", HEDGE))
    assert (run.status, run.err.count(warning)) == (0, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("style:\n  max_sentence_length: long", "line 2: style.max_sentence_length: expected a whole number"),
        ("# Ours\nseverity_threshold: loud", "line 2: severity_threshold: expected low, medium"),
        ("rules:\n  dash: maybe", "line 2: rules.dash: expected on, off"),
        ("exclude: ['!']", "line 1: exclude: expected a path or a glob"),
        ("overrides:\n  - rules: {}", "line 2: overrides: expected `paths`"),
        ("style:\n\tmax_sentence_length: 9", "line 2: broken YAML: indent with spaces"),
        ("exclude: [a\nstyle: {", "line 2: broken YAML"),
        ("exclude: a\nexclude: b", "line 2: exclude: already set on line 1"),
        ("exclude: !!python/name:os.getcwd", "line 1: broken YAML"),
    ],
)
def test_a_wrong_setting_names_file_line_key_and_expectation(desk, content, message):
    desk.write(".style/config.yaml", content)
    run = desk.run("check", desk.write("post.md", HEDGE))
    assert (run.status, run.out) == (2, "")
    assert f"config.yaml, {message}" in run.err


@pytest.mark.parametrize("file", ["config.yaml", "voice.yaml"])
def test_broken_settings_stop_only_their_own_project(desk, file):
    desk.write(f"bad/.style/{file}", "tone: [")
    for name in ("bad/a.md", "bad/b.md", "good/c.md"):
        desk.write(name, HEDGE)
    run = desk.run("check", ".", "--format", "json")
    assert (run.status, run.err.count("broken YAML")) == (2, 1)
    assert [len(run.json[key]) for key in ("files", "errors")] == [1, 2]


@pytest.mark.parametrize(
    "content",
    ["tells: {backend: jev}", "tells.backend: jev", "overrides: [{paths: '*', tells: {backend: jev}}]"],
)
def test_a_project_cannot_switch_on_sending(desk, content):
    desk.write(".style/config.yaml", content)
    run = desk.run("tells", desk.write("post.md", HEDGE), "--format", "json")
    assert "tells.backend is ignored in a project" in run.err
    assert [run.json["files"][0][key] for key in ("backend", "calls", "notes")] == ["local", 0, []]


def test_the_users_own_settings_choose_the_back_end(desk, home):
    desk.write(home / ".claude/style/config.yaml", "tells: {backend: none}")
    assert desk.check(HEDGE, command="tells")["backend"] == "none"


def test_a_projects_rule_cannot_name_code(desk):
    desk.write(".style/rules/mine.yaml", "detector: emoji.emoji")
    run = desk.run("check", desk.write("post.md", HEDGE))
    assert run.status == 2
    assert "only a built-in rule can name code" in run.err


def test_a_projects_guide_cannot_link_to_a_file_elsewhere(desk, home):
    desk.write(".style/config.yaml", "")
    Path(".style/styleguide.md").symlink_to(desk.write(home / "diary.md", "Private words."))
    run = desk.run("reading", desk.write("post.md", HEDGE))
    assert (run.status, run.out) == (2, "")
    assert "outside the project" in run.err


def test_the_manual_names_every_key():
    page = (Path(__file__).parent.parent / "docs/configuration.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([\w.]+)` \|", page.partition("## Keys")[2], re.MULTILINE)) >= {
        *OPTIONS,
        "rules",
        "overrides",
    }
