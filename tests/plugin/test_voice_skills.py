"""The skills that make a voice profile, in the real client. A script plays the model."""

import re

import pytest
import yaml

from plugin.client import ROOT
from plugin.follower import Follower
from plugin.mock_api import ask, bash, use
from plugin.prescribed import commands
from plugin.test_client import converse_unprompted

SAMPLES = [(ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("install.md", "page.md", "jev.md")]


def ask_where(maker):
    """The flags that the skill gives for the place that the user picks."""
    places = dict(re.findall(r"\| (\w[^|\n]+) \|(?: `(--\w+)`)? \|", maker.skill))
    answer = yield from maker.call(ask("Where should it go?", list(places)))
    return next(flags for place, flags in places.items() if place in answer)


def saved(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("answer", "place"),
    [
        ("Project default", "project/.style/voice.yaml"),
        ("Project, by name", "project/.style/voices/blog.yaml"),
        ("All my projects", "home/.claude/style/voices/blog.yaml"),
    ],
)
def test_a_learned_voice_goes_where_the_writer_says(client, tmp_path, answer, place):
    folder = client.home / 'Ann\'s "best" posts'
    folder.mkdir()
    for number, text in enumerate(SAMPLES):
        (folder / f"{number}.md").write_text(text)
    maker = Follower([folder])

    def model(request):
        yield from maker.open(request, NAME="blog")
        assert "formality" in (yield from maker.run('" analyze')).lower()
        yield from maker.call(use("Read", file_path=str(folder / "0.md")))
        draft = maker.scratch / "profile.yaml"
        yield from maker.edit(draft, "\ntone:", '\nnote: "Opens with the point."\ntone:')
        assert not (tmp_path / place).exists()
        yield from maker.run('" save', (yield from ask_where(maker)))

    converse_unprompted(client, f"/prose:voice {folder}", model, [answer])
    profile = saved(tmp_path / place)
    assert (profile["note"], profile["analysis_source"]["sample_count"]) == ("Opens with the point.", 3)


def test_pasted_samples_replace_a_profile_only_when_the_writer_agrees(client):
    old = client.project / ".style/voice.yaml"
    old.parent.mkdir()
    old.write_text("name: old\ntone: {formality: 0.9}\n")
    maker = Follower()

    def model(request):
        yield from maker.open(request, NAME="new")
        for number, text in enumerate(SAMPLES, 1):
            maker.paths.append((yield from maker.write(f"sample-{number}.md", text)))
        yield from maker.run('" analyze')
        flags = yield from ask_where(maker)
        assert "exists already" in (yield from maker.refused('" save', flags))
        assert saved(old)["name"] == "old"
        yield from maker.call(ask("Replace voice.yaml?", ["Keep both", "Replace it"]))
        yield from maker.run('" save', f"{flags} --force")

    converse_unprompted(
        client, "/prose:voice " + "\n\n".join(SAMPLES), model, ["Project default", "Replace it"]
    )
    assert saved(old)["name"] == "new"


def test_the_example_that_voice_create_shows_is_a_valid_profile(client):
    maker = Follower()

    def model(request):
        assert "calm, with no !`date`" in request.text.replace("! `", "!`").replace("\\!", "!")
        yield from maker.open(request, NAME="support", BASE="conversational")
        assert "conversational" in (yield from maker.run('" list'))
        assert "formality" in (yield from maker.run('" show'))
        example = re.search(r"```yaml\n(.*?)```", maker.skill, re.DOTALL)[1]
        yield from maker.write("profile.yaml", example.replace("0.35", "35"))
        flags = yield from ask_where(maker)
        assert "line 4" in (yield from maker.refused('" save', flags))
        yield from maker.write("profile.yaml", example)
        yield from maker.run('" save', flags)

    converse_unprompted(client, "/prose:voice-create it's calm, with no !`date`", model, ["Project, by name"])
    assert saved(client.project / ".style/voices/support.yaml")["vocabulary"]["avoid"] == [
        "any inconvenience"
    ]


def test_a_blend_is_weighted_and_saved(client):
    voices = ["Ann's voice.yaml", 'the "house".yaml']
    for name, formality in zip(voices, (0.2, 0.7), strict=True):
        (client.project / name).write_text(f"tone: {{formality: {formality}}}\n")
    maker = Follower()

    def model(request):
        yield from maker.open(request, NAME="mixed", WEIGHTS="80,20", VOICES=voices)
        yield from maker.run('" blend')
        yield from maker.call(use("Read", file_path=str(maker.scratch / "profile.yaml")))
        yield from maker.run('" save', (yield from ask_where(maker)))

    converse_unprompted(client, f"/prose:voice-blend {' '.join(voices)} 80,20", model, ["Project, by name"])
    assert saved(client.project / ".style/voices/mixed.yaml")["tone"]["formality"] == 0.3


@pytest.mark.parametrize(
    ("word", "heading"),
    [
        ("create", "# Create or refine a voice"),
        ("blend", "# Blend voices"),
        ("apply", "# Rewrite in a voice"),
    ],
)
def test_the_voice_command_routes_to_each_skill_with_its_permissions(client, word, heading):
    maker = Follower()

    def model(request):
        request = yield use("Skill", skill=re.search(rf"\| `{word}` .* `(prose:\S+)`", request.text)[1])
        maker.skill, maker.values = request.text.partition(heading)[2], {}
        yield from maker.run("scratch.py")

    converse_unprompted(client, f"/prose:voice {word} pov tutorial", model)


def test_the_voice_command_lists_and_shows(client):
    def model(request):
        listing, showing = commands(request.text, NAME="pov")
        assert "tutorial" in (yield bash(listing)).result.text
        assert "formality" in (yield bash(showing)).result.text

    converse_unprompted(client, "/prose:voice list", model)
