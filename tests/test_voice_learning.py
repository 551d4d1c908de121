"""What a learned profile holds of its writer, and that it passes the writer's own pieces."""

import pytest
import yaml

from test_voice_commands import CASUAL, FORMAL, SLOP, learned, posts  # noqa: F401  (a fixture)

pytestmark = pytest.mark.usefixtures("posts")


def flat(text):
    return " ".join(text.split())


def voice_findings(desk, path):
    entry = desk.run("check", path, "--voice", "me.yaml", "--format", "json").json["files"][0]
    return [finding["message"] for finding in entry["findings"] if finding["category"] == "voice"]


def test_passages_are_the_writers_own_paragraphs_without_tells_quotations_or_boilerplate(desk):
    footer = f"\n\n{FORMAL}\n"
    desk.write("posts/3.md", SLOP + footer)
    desk.write("posts/4.md", f"> {flat(CASUAL[0]).replace('shed', 'barn')}{footer}")
    profile, summary = learned(desk, "posts")
    assert sorted(profile["passages"]) == sorted(map(flat, CASUAL))
    assert "3 passages" in summary


def test_a_passage_keeps_code_and_emphasis_and_drops_addresses(desk):
    text = flat(CASUAL[0]).replace("felt", "`felt`").replace("wonky", "*wonky*")
    desk.write("one.md", text.replace("nails", "[nails](https://example.com/private)"))
    assert learned(desk, "one.md")[0]["passages"] == [text]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a bit wonky", "~~a bit wonky~~ fine"),
        ("a bit wonky", "<del>a bit wonky</del> fine"),
        ("the nails", "the nails<sup>[2](#foot2)</sup>"),
        ("the nails", "the nails[^2]"),
        ("To be fair, I didn't", "Dad said, \"To be fair, I didn't"),
        ("I fixed", "That's why I fixed"),
        ("I fixed", "To stop these leaks I fixed"),
        ("I fixed", "**Roofing** I fixed"),
        ("on Sunday", "as shown above"),
    ],
)
def test_a_paragraph_that_would_mislead_alone_is_no_passage(desk, old, new):
    unfit = flat(CASUAL[0]).replace(old, new).replace("too short.", "too short." + '"' * new.count('"'))
    desk.write("one.md", f"{flat(CASUAL[1])}\n\n{unfit}\n")
    assert learned(desk, "one.md")[0]["passages"] == [flat(CASUAL[1])]


def test_passages_can_be_left_out_or_changed(desk):
    assert "shed roof" not in desk.run("voice", "analyze", "posts", "--no-passages").out
    desk.write("me.yaml", "passages:\n  - One thing: I typed this myself.\n  - |\n    Two.\n\n    Three.\n")
    brief = desk.run("brief", "--voice", "me.yaml").out
    assert "One thing: I typed this myself." in brief and "Two.\n\nThree." in brief


def test_a_profile_that_used_the_same_keys_for_something_else_still_loads(desk):
    desk.write("me.yaml", "habits: {tea: daily}\npassages: 3\ntolerated: [slang]\ntone: {formality: 0.2}\n")
    assert desk.check(FORMAL, "--voice", "me.yaml")["voice"]["name"] == "me"
    assert "tea: daily" in desk.run("brief", "--voice", "me.yaml").out


def test_one_sample_gives_no_signature_phrase_and_small_words_are_no_favourites(desk):
    profile, summary = learned(desk, "-", stdin="\n\n".join(CASUAL))
    assert profile["vocabulary"]["signature_phrases"] == []
    assert "but" in profile["vocabulary"]["prefer"] and 'Favourite words: "but"' not in summary


def test_a_blend_shares_out_the_passages(desk):
    for name in "ab":
        desk.write(f"{name}.yaml", f"habits: [Terse.]\npassages: [{name}1, {name}2, {name}3, {name}4]\n")
    blend = yaml.safe_load(desk.run("voice", "blend", "a.yaml", "b.yaml", "--weights", "25,75").out)
    assert (blend["passages"], "habits" in blend) == (["b1", "b2", "b3", "a1"], False)


def test_a_profile_passes_its_own_odd_sample_and_still_faults_a_stranger(desk):
    for number in range(3):
        desk.write(f"posts/long-{number}.md", "\n\n".join(map(flat, (CASUAL[number:] + CASUAL) * 2)))
    desk.run("voice", "analyze", "posts", "-o", "me.yaml")
    assert any('You write "but"' in message for message in voice_findings(desk, "formal.md"))
    desk.write("slop.md", SLOP)
    desk.run("voice", "analyze", "posts", "formal.md", "slop.md", "-o", "me.yaml", "--force")
    for path in (*desk.folder.glob("posts/*"), "formal.md", "slop.md"):
        assert voice_findings(desk, path) == [], path
    desk.write("shouting.md", "Wow! Go, go, go! Smash it! Grab it and fly! " * 12)
    assert voice_findings(desk, "shouting.md")


@pytest.mark.parametrize("source", ["18F/18f.gsa.gov", "mbrooker/mbrooker-blog", "skeeto/skeeto.github.com"])
def test_real_writers_are_not_faulted_by_their_own_profiles(desk, data, source):
    rows = [row for row in data("blogs") if row["source"] == source][:4]
    paths = [desk.write(f"real/{number}.md", row["text"]) for number, row in enumerate(rows)]
    desk.run("voice", "analyze", "real", "-o", "me.yaml")
    assert [message for path in paths for message in voice_findings(desk, path)] == []
    assert len(yaml.safe_load((desk.folder / "me.yaml").read_text("utf-8"))["passages"]) >= 3
