"""Finding a profile, reading it, and holding a draft to it."""

import subprocess
import sys

import pytest

STIFF = """The organization has determined that the existing procedure is insufficient. However, it is not
anticipated that a replacement will be implemented before the conclusion of the financial year. Employees
are therefore requested to submit documentation in accordance with the established requirements.

Applications that do not satisfy these conditions will be returned by the administration. However,
exceptions are granted upon presentation of appropriate justification. It is the responsibility of each
department to maintain accurate records, and failure to do so will be reported to the committee.
"""
CASUAL = """So I tried the new editor last week, and I've got to say, it's pretty good. You don't need a
manual. You just open a file and start typing, which is all I ever wanted.

It isn't perfect. I lost a tab once, and the search is a bit slow. But if you're tired of fiddling with
your setup, give it a try. I think you'll like it, and I'd love to hear how you get on.
"""
OLDER = """\
name: old-blog
characteristics: {formality: 0.2, confidence: medium, first_person: true, contractions: true}
sentence_patterns:
  mix_short: true
  max_consecutive_similar: 4
  avg_length_target: 12-16
  variation: {min_length: 3, max_length: 35}
  rhetorical_questions: sometimes
  sentence_starters: {prefer: [But, So], avoid: [However]}
paragraph_patterns: {avg_length: 3-5 sentences, opening_style: hook}
pronoun_balance: {you_percentage: 60, we_percentage: 40}
avoid_phrases:
  stiff: [in accordance with]
updated: 2024-05-01
pet_subject: bicycles
"""
# Ten words each.
ACTIVE, PASSIVE = (
    "The night job copies every table to the spare disk. ",
    "Every table is copied to the spare disk at night. ",
)


def voice_findings(entry):
    return [finding for finding in entry["findings"] if finding["category"] == "voice"]


def severities(entry):
    return {finding["rule"]: finding["severity"] for finding in voice_findings(entry)}


def points(entry):
    return entry["categories"]["voice"]["score"]


def under(desk, profile, text):
    desk.write(".style/voice.yaml", profile)
    return desk.check(text)


def test_the_profile_is_the_option_then_the_file_then_the_default_then_detected(desk):
    def chosen(*options):
        voice = desk.check(CASUAL, *options)["voice"]
        return voice["name"], voice["detected"]

    desk.write(".style/voice.yaml", "# nothing yet\n")
    assert chosen()[1] is True
    desk.write(".style/config.yaml", "voice: {default_profile: reference}")
    assert chosen() == ("reference", False)
    desk.write(".style/voice.yaml", "name: house")
    assert chosen() == ("house", False)
    assert chosen("--voice", "pov") == ("pov", False)
    assert chosen("--voice", "house") == ("house", False)
    desk.write("my own.yml", "tone: {warmth: 0.5}")
    assert chosen("--voice", "my own.yml") == ("my own", False)


def test_a_project_profile_hides_a_global_one_which_hides_a_built_in_one(desk, home):
    def formality():
        return desk.check(CASUAL, "--voice", "pov")["voice"]["profile_tone"]["formality"]

    for folder, value in (
        (home / ".claude/prose/voices", 0.11),
        (home / ".claude/style/voices", 0.22),
        (desk.folder / ".style/voices", 0.33),
    ):
        desk.write(folder / "pov.yaml", f"tone: {{formality: {value}}}")
        assert formality() == value


def test_an_unknown_voice_skips_the_check_and_names_those_that_exist(desk):
    desk.write(".style/voices/mine.yaml", "tone: {formality: 0.1}")
    desk.write(".style/voices/broken.yaml", "tone: [")
    entry = desk.check(STIFF, "--voice", "mien")
    assert (entry["voice"]["name"], points(entry)) == (None, 15)
    assert entry["voice"]["tone"]["formality"] > 0.7
    assert all(word in entry["notes"][0] for word in ("skipped", "did you mean mine?", "conversational"))


@pytest.mark.parametrize(
    ("profile", "said"),
    [
        ("tone:\n  formality: 7", "line 3: tone.formality: expected a number from 0 to 1"),
        ("tone:\n  warmth: .nan", "line 3: tone.warmth: expected a number from 0 to 1"),
        ("tone: friendly", "line 2: tone: expected lines of the form"),
        (
            "characteristics:\n  contractions: 12",
            "line 3: characteristics.contractions: expected true, false",
        ),
        ("vocabulary:\n  avoid: [fine, no]", "line 3: vocabulary.avoid: expected a list of phrases"),
        ("structure:\n  sentence_length: [20, 10]", "line 3: structure.sentence_length: expected short"),
        ("measurements:\n  passive_voice_pct: lots", "line 3: measurements.passive_voice_pct: expected a"),
        ("measurements:\n  sample_confidence: sure", "expected low, medium or high"),
        ("tone: {formality: 0.2", "broken YAML"),
    ],
)
def test_a_broken_profile_is_named_with_its_line_and_key(desk, profile, said):
    desk.write(".style/voice.yaml", f"name: mine\n{profile}\n")
    run = desk.run("check", desk.write("post.md", CASUAL))
    assert run.status == 2
    assert "voice.yaml" in run.err
    assert said in run.err


def test_a_project_profile_may_not_link_outside_the_project(desk, tmp_path_factory):
    outside = desk.write(tmp_path_factory.mktemp("elsewhere") / "notes.yaml", "diary: private")
    desk.write(".style/voices/mine.yaml", "name: mine")
    link = desk.folder / ".style/voice.yaml"
    link.symlink_to("voices/mine.yaml")
    assert desk.check(CASUAL)["voice"]["name"] == "mine"
    link.unlink()
    link.symlink_to(outside)
    run = desk.run("reading", "post.md")
    assert run.status == 2
    assert "outside the project" in run.err
    assert "private" not in run.out


def test_the_older_shape_passes_its_own_kind_and_bites_a_stiff_draft(desk):
    assert points(under(desk, OLDER, CASUAL)) == 15
    entry = under(desk, OLDER, STIFF)
    assert points(entry) <= 3
    found = severities(entry)
    assert (found["voice-formality"], found["voice-pronouns"]) == ("high", "high")
    assert (found["voice-starters"], found["voice-avoided-phrase"]) == ("medium", "medium")


def test_the_model_is_shown_keys_that_code_does_not_know(desk):
    under(desk, OLDER, CASUAL)
    shown = desk.run("reading", "post.md").out
    assert "pet_subject: bicycles" in shown
    assert "voice-character" in shown


@pytest.mark.parametrize(("gap", "left"), [(0.19, 15), (0.2, 13), (0.39, 13), (0.4, 10)])
def test_a_tone_is_minor_at_a_fifth_off_and_major_at_twice_that(desk, gap, left):
    actual = desk.check(STIFF)["voice"]["tone"]["formality"]
    assert points(under(desk, f"tone: {{formality: {actual - gap:.3f}}}", STIFF)) == left


def test_a_threshold_can_be_set(desk):
    desk.write(".style/config.yaml", "rules:\n  voice-formality: {tone_gap: 0.9}")
    assert points(under(desk, "tone: {formality: 0.2}", STIFF)) == 15


def test_measures_that_move_together_are_one_concrete_mismatch(desk):
    profile = """tone: {formality: 0.2}
characteristics: {contractions: true}
measurements: {contractions_per_100_words: 8}
"""
    entry = under(desk, profile, STIFF)
    (finding,) = voice_findings(entry)
    assert points(entry) == 10
    assert '"however" twice' in finding["message"]
    assert 'says "but"' in finding["message"]
    assert finding["quote"].startswith("However")


@pytest.mark.parametrize(
    ("confidence", "target", "status", "severity"),
    [
        ("high", 10.5, None, None),
        ("high", 12, "informational", None),
        ("high", 8, "informational", None),
        ("high", 14, "flagged", "low"),
        ("high", 7.5, "flagged", "medium"),
        ("medium", 6, "flagged", "high"),
        ("low", 12, None, None),
        ("low", 14, "informational", None),
        ("low", 4, "flagged", "low"),
    ],
)
def test_the_deviation_table(desk, confidence, target, status, severity):
    profile = f"measurements: {{sample_confidence: {confidence}, sentence_length_mean: {target}}}"
    entry = under(desk, profile, ACTIVE * 8)
    rows = [(row["actual"], row["target"], row["status"]) for row in entry["voice"]["deviations"]]
    assert rows == ([(10, target, status)] if status else [])
    assert severities(entry).get("voice-complexity") == severity


def test_plainer_than_the_voice_is_a_suggestion_and_asks_for_no_long_words(desk):
    profile = """tone: {complexity: 0.9}
measurements: {complex_word_pct: 14, sentence_length_mean: 30, sentence_length_std_dev: 14}
"""
    entry = under(desk, profile, CASUAL * 3)
    assert (severities(entry), points(entry)) == ({"voice-complexity": "low"}, 15)
    assert "Plain words are no fault" in voice_findings(entry)[0]["message"]


@pytest.mark.parametrize(
    ("habit", "to_the_casual", "to_the_stiff"),
    [("Nearly always", False, True), ("Seldom", True, False), ("At times", False, False)],
)
def test_advice_on_formality_keeps_to_the_voices_contractions(desk, habit, to_the_casual, to_the_stiff):
    profile = f"tone: {{formality: 0.55}}\nhabits: [{habit} contracts a verb.]"
    casual, stiff = (voice_findings(under(desk, profile, text))[0]["message"] for text in (CASUAL, STIFF))
    assert ("full forms" in casual, "contractions" in stiff) == (to_the_casual, to_the_stiff)


@pytest.mark.parametrize(("habit", "severity"), [("Nearly always", "low"), ("Seldom", "medium")])
def test_the_voices_own_contractions_are_not_charged_as_casual(desk, habit, severity):
    text = ACTIVE * 7 + "It doesn't copy the logs. "
    target = desk.check(text)["voice"]["tone"]["formality"] + 0.21
    entry = under(desk, f"tone: {{formality: {target:.2f}}}\nhabits: [{habit} contracts a verb.]", text)
    assert severities(entry) == {"voice-formality": severity}


@pytest.mark.parametrize(("person", "severity"), [("mixed", "low"), ("third", "high")])
def test_a_personal_piece_may_say_i_unless_the_voice_bars_it(desk, person, severity):
    entry = under(desk, f"tone: {{warmth: 0.2}}\nperspective: {{person: {person}}}", CASUAL)
    assert severities(entry) == {"voice-pronouns": severity}


def test_the_default_sentence_length_makes_room_for_the_voice_and_a_teams_own_does_not(desk):
    text = (
        f"{ACTIVE[:-2]} when the office is empty, and then it checks that the counts on both disks agree. "
        * 8
    )
    assert desk.found(text, "mean-sentence-length")
    desk.write(".style/voice.yaml", "measurements: {sentence_length_mean: 26}")
    assert not desk.found(text, "mean-sentence-length")
    desk.write(".style/config.yaml", "style: {target_sentence_length: [12, 18]}")
    assert desk.found(text, "mean-sentence-length")


def test_the_voice_asks_for_dashes_only_where_house_style_has_them(desk):
    profile = "measurements: {em_dashes_per_1000_words: 30}"
    assert severities(under(desk, profile, ACTIVE * 30)) == {}
    desk.write(".style/config.yaml", "rules: {house-dashes: off}")
    assert "voice-punctuation" in severities(under(desk, profile, ACTIVE * 30))


def test_a_rate_is_flagged_only_once_the_draft_is_long_enough_to_show_it(desk):
    profile, text = "measurements: {passive_voice_pct: 10}", ACTIVE * 7 + PASSIVE * 3
    short = under(desk, profile, text)
    assert (points(short), short["voice"]["deviations"][0]["status"]) == (15, "informational")
    assert points(under(desk, profile, text * 5)) == 10


def test_a_target_of_zero_has_an_absolute_tolerance(desk):
    profile = "measurements: {passive_voice_pct: 0}"
    assert under(desk, profile, ACTIVE * 99 + PASSIVE * 3)["voice"]["deviations"] == []
    (row,) = under(desk, profile, ACTIVE * 5 + PASSIVE * 5)["voice"]["deviations"]
    assert (row["deviation_pct"], row["status"]) == (None, "flagged")


def test_an_avoided_phrase_costs_once_and_every_place_is_listed(desk):
    text = ACTIVE * 5 + "We touch base daily. They touched\nbase once. Run `touch base` first."
    entry = under(desk, "vocabulary: {avoid: [touch base -> talk]}", text)
    assert [finding["quote"] for finding in voice_findings(entry)] == ["touch base", "touched\nbase"]
    assert points(entry) == 13


def test_a_detected_voice_gives_minor_mismatches_at_most(desk):
    text = (
        "Hey you! Grab it now! You'll love it! It's amazing, and we can't wait for you to jump in today! " * 7
    )
    detected = desk.check(text)
    assert set(severities(detected).values()) == {"medium"}
    assert "high" in severities(desk.check(text, "--voice", detected["voice"]["name"])).values()


def test_a_very_short_draft_is_shown_its_mismatches_but_not_charged(desk):
    entry = under(desk, "tone: {formality: 0.1}", STIFF.partition(".")[0] + ".")
    assert (severities(entry), points(entry)) == ({"voice-formality": "high"}, 15)


def test_full_forms_are_a_style_finding_only_in_a_conversational_voice(desk):
    text = CASUAL.replace("it's", "it is").replace("don't", "do not").replace("you're", "you are")
    text = text.replace("you'll", "you will").replace("isn't", "is not").replace("I'd", "I would")
    (finding,) = desk.found(text, "contractions", "--voice", "conversational")
    assert (finding["quote"], finding["replacements"], finding["severity"]) == ("it is", ["it's"], "medium")
    assert desk.found(text, "contractions", "--voice", "technical") == []


def test_a_warm_start_parses_no_yaml(desk):
    program = """import sys
from prosecheck.config import ConfigLoader
from prosecheck.detect.scan import Scan
from prosecheck.document import parse
from prosecheck.voice import assess_voice
assess_voice(Scan(parse("It works."), ConfigLoader().for_path("post.md")), "pov")
print("prosecheck.voice.profile_file" in sys.modules)
"""
    runs = [subprocess.run([sys.executable, "-c", program], capture_output=True, text=True) for _ in "12"]
    assert runs[1].stdout.strip() == "False", runs[1].stderr


def test_a_detected_voice_does_not_charge_for_speaking_to_the_reader(desk):
    text = "Your knees take your weight when you land, so your shoes matter more than your pace does. " * 7
    assert "voice-pronouns" in severities(desk.check(text, "--voice", "technical"))
    assert severities(desk.check(text)) == {}


def test_a_detected_voice_remarks_on_dense_prose_and_gives_the_figures(desk):
    text = (
        "Organizational modernization necessitates collaborative prioritization of operational capabilities. "
    )
    (finding,) = desk.found(f"{STIFF}\n{text * 5}", "voice-complexity")
    assert finding["severity"] == "low"
    assert "of the words are long" in finding["message"]


def test_what_would_have_happened_is_no_narrative(desk):
    text = "A road would have changed the town. It could have doubled the rents. It would have ended the war."
    assert desk.check(text)["voice"]["name"] != "narrative"
    assert (
        desk.check(text.replace("would have ", "").replace("could have ", ""))["voice"]["name"] == "narrative"
    )
