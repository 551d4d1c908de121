"""`prose voice`: learning, comparing, blending and storing profiles."""

import pytest
import yaml

CASUAL = [
    """I fixed the shed roof on Sunday, but it's still a bit wonky. To be fair, I didn't measure anything.
    You'd think I'd know better by now, so don't copy me. The felt went on fine, but the nails were too short.
    I've bought longer ones, and I'll try again when the rain stops. It's a good shed and I love it.""",
    """We got a new kettle, but I can't say it's better. It's loud, so the dog hides under the stairs. To be
    fair, the old one leaked all over the place. I'd send it back, but I've lost the box. If you're after a
    kettle, don't get this one. You'll thank me when you're having a quiet cup of tea.""",
    """My bike's got a flat again, so I walked to work. It's not far, but I'm slow. To be fair, I stopped for
    a bun on the way. I don't mind walking, but I'd rather ride. You can't beat rolling down that hill with
    the wind in your face. I'll patch the tube tonight if I've got any glue left.""",
]
FORMAL = """The committee reviewed the application in detail. However, the documentation was
considered insufficient for the purposes of certification. The applicant submitted additional
material in March. However, the material was received after the statutory deadline. An extension was
requested by the applicant. However, no provision for an extension is contained in the regulations.
The application is therefore refused by the committee."""
SLOP = """Let's delve into the vibrant tapestry of gardening. It's not just a hobby, it's a
testament to patience. We delve into robust methods that foster growth, showcasing a pivotal shift.
I hope this helps! Gardeners delve into the intricate landscape of soil — a vibrant tapestry of life
— and truly unlock its potential."""


@pytest.fixture
def posts(desk):
    for number, text in enumerate(CASUAL):
        desk.write(f"posts/{number}.md", text.replace("\n    ", "\n"))
    desk.write("formal.md", FORMAL)
    return desk


def learned(desk, *arguments, **options):
    run = desk.run("voice", "analyze", *arguments, **options)
    assert run.status == 0, run.err
    return yaml.safe_load(run.out), run.err


def test_a_profile_describes_its_writer(posts):
    profile, summary = learned(posts, "posts", "--name", "me")
    assert profile["tone"]["formality"] < 0.3 < 0.7 < learned(posts, "formal.md")[0]["tone"]["formality"]
    assert profile["perspective"]["person"] == "first"
    assert "but" in profile["vocabulary"]["prefer"]
    assert "to be fair" in profile["vocabulary"]["signature_phrases"]
    assert profile["measurements"]["sample_confidence"] == "low"
    assert list(profile)[-1] == "fingerprint"
    assert "too few" in summary and "contraction" in summary


def test_signature_phrases_are_whole_and_not_of_the_subject(desk):
    for number, (job, tool) in enumerate([("weeding", "hoe"), ("digging", "fork"), ("edging", "spade")]):
        desk.write(
            f"posts/{number}.md",
            f"Truth be told, the {job} took all day. The {tool} has to be added to the list of jobs. "
            f"I left the {tool} in the compost bin. Compost likes {job}, and my bin fills up fast. "
            f"Next week the {tool} will no longer fit. I reckon {job} beats sitting indoors.",
        )
    vocabulary = learned(desk, "posts")[0]["vocabulary"]
    assert sorted(vocabulary["signature_phrases"]) == ["I reckon", "truth be told"]
    assert "Truth" not in vocabulary["domain_terms"]


def test_a_mismatch_names_the_drafts_words_once(posts):
    posts.run("voice", "analyze", "posts", "-o", ".style/voice.yaml")
    (finding,) = posts.found(FORMAL, "voice-formality")
    assert finding["message"].count('"however" three times') == 1


def test_few_samples_and_mixed_genres_are_named(posts):
    assert "With 1 sample" in learned(posts, "-", stdin=FORMAL)[1]
    assert "mixed genres" in learned(posts, "posts", "formal.md")[1]


def test_tells_are_avoided_and_never_preferred(desk):
    profile, messages = learned(desk, "-", stdin=SLOP)
    vocabulary = profile["vocabulary"]
    assert "full of tells" in messages
    assert any("delve" in entry for entry in vocabulary.pop("avoid"))
    assert not any(word in str(vocabulary) for word in ("delve", "tapestry", "vibrant"))
    assert profile["ai_tells_report"]["overall_human_score"] < 0.4
    assert profile["structure"]["em_dash_usage"] == "avoid"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("Too short to tell.", "too little"),
        ("Der Hund läuft jeden Morgen durch den Garten und sucht seinen Knochen. " * 5, "not in English"),
        ("Run it.\n\n```\n" + "x = f(y)\n" * 40 + "```\n", "mostly code"),
    ],
)
def test_an_unusable_sample_is_explained(desk, text, cause):
    desk.write("sample.md", text)
    run = desk.run("voice", "analyze", "sample.md", "-o", "me.yaml")
    assert run.status == 2 and cause in run.err
    assert not (desk.folder / "me.yaml").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encoding_and_line_ends_change_nothing(posts, encoding):
    posts.write("saved.md", FORMAL.replace("\n", "\r\n").encode(encoding))
    assert learned(posts, "saved.md")[0] == learned(posts, "formal.md")[0]


@pytest.mark.parametrize("command", [("analyze", "posts"), ("blend", "pov", "tutorial")])
def test_a_profile_is_replaced_only_when_asked(posts, command):
    path = posts.write("me.yaml", "name: mine\n")
    run = posts.run("voice", *command, "-o", path)
    assert run.status == 2 and "--force" in run.err and path.read_text() == "name: mine\n"
    assert posts.run("voice", *command, "-o", path, "--force").status == 0
    assert "tone" in yaml.safe_load(path.read_text())


def test_compare_puts_the_writer_first(posts):
    posts.run("voice", "analyze", "posts/0.md", "posts/1.md", "-o", ".style/voices/me.yaml")
    posts.run("voice", "analyze", "formal.md", "-o", ".style/voices/clerk.yaml")
    entry = posts.run("voice", "compare", "posts/2.md", "--format", "json").json["files"][0]
    assert [voice["name"] for voice in entry["voices"]] == ["me", "clerk"]
    assert entry["basis"] == "fingerprint" and entry["voices"][1]["differences"]
    mixed = posts.run(
        "voice", "compare", "posts/2.md", "--voice", "reference", "--voice", "me", "--format", "json"
    )
    assert (mixed.json["files"][0]["basis"], mixed.json["files"][0]["voices"][0]["name"]) == ("habits", "me")


def test_a_mismatch_names_the_writers_own_word(posts):
    posts.run("voice", "analyze", "posts", "-o", ".style/voice.yaml")
    messages = [finding["message"] for finding in posts.check(FORMAL)["findings"]]
    assert any('You write "but"; this draft has "however" three times.' in text for text in messages)


def test_a_blend_weighs_numbers_and_avoiding_wins(desk):
    desk.write("a.yaml", "tone: {formality: 0.2}\nvocabulary: {prefer: [stuff, folks]}\n")
    desk.write("b.yaml", "characteristics: {formality: 0.8}\navoid_phrases: [Stuff]\n")
    blend = yaml.safe_load(desk.run("voice", "blend", "a.yaml", "b.yaml", "--weights", "70,30").out)
    assert blend["tone"] == {"formality": 0.38}
    assert (blend["vocabulary"]["prefer"], blend["vocabulary"]["avoid"]) == (["folks"], ["Stuff"])


@pytest.mark.parametrize("weights", ["70", "1,2,3", "a,b", "0,0", "-1,2", "nan,1"])
def test_weights_that_do_not_fit(desk, weights):
    run = desk.run("voice", "blend", "pov", "tutorial", "--weights", weights)
    assert run.status == 2 and "--weights" in run.err


def test_save_validates_and_stores_where_the_check_looks(desk, home):
    desk.write("draft.yaml", "tone: {formality: 7}\n")
    assert "line 1" in desk.run("voice", "save", "draft.yaml").err
    desk.write("draft.yaml", "# Mine.\nname: old\ntone: {formality: 0.2}\n")
    assert desk.run("voice", "save", "draft.yaml", "--name", "../me").status == 2
    assert desk.run("voice", "save", "draft.yaml", "--name", "me", "--global").status == 0
    assert (home / ".claude/style/voices/me.yaml").read_text().startswith("# Mine.\nname: me\n")
    assert yaml.safe_load(desk.run("voice", "show", "me").out)["tone"] == {"formality": 0.2}
    desk.run("init")
    assert desk.run("voice", "save", "draft.yaml", "--active").status == 0
    assert desk.run("voice", "save", "draft.yaml", "--active").status == 2
    assert desk.check(FORMAL)["voice"]["name"] == "old"


def test_list_goes_on_past_a_broken_profile(desk):
    desk.write(".style/voices/bad.yaml", "tone: [\n")
    desk.write(".style/voice.yaml", "name: me\n")
    listed = desk.run("voice", "list", "--format", "json").json
    assert [voice["name"] for voice in listed["voices"] if voice["active"]] == ["me"]
    assert "broken YAML" in listed["errors"][0]["message"]
    assert "did you mean tutorial" in desk.run("voice", "show", "tutoral").err
