"""Faults that the users of other prose linters report. Each stands for a kind."""

import ctypes
import os
import subprocess
import sys

import pytest

PLAIN = (
    "The van left the yard at six. Ann drove, and I read the map, which had lost a corner to the dog. "
    "We stopped once for fuel. By noon the road had turned to gravel, so we let some air out of the tyres "
    "and went on at half the speed. The farm was shut. We left the boxes by the gate and drove home."
)
TELLS = (
    "Let's delve into the café's rich tapestry.\n\nIt's worth noting that it stands as a testament to us.\n"
)
GERMAN = (
    "Der Zug fuhr am Morgen aus dem Bahnhof, und wir sahen lange aus dem Fenster. Niemand sprach ein Wort, "
    "weil alle noch müde waren. Später kam der Schaffner und wollte unsere Fahrkarten sehen. "
)


def tells(desk, text):
    return [(f["rule"], f["quote"]) for f in desk.check(text, command="tells")["findings"]]


@pytest.mark.parametrize(("opening", "wrap"), [("", "\n"), ("- ", "\n  ")])
def test_a_phrase_is_found_across_a_line_wrap(desk, opening, wrap):
    text = opening + "We left in order{}to win."
    assert tells(desk, text.format(" ")) == [("filler", "in order to")]
    assert tells(desk, text.format(wrap)) == [("filler", f"in order{wrap}to")]


def test_a_word_in_a_url_a_comment_or_code_does_not_take_the_place_of_the_one_in_prose(desk):
    found = desk.found("See https://a.b/delve <!-- delve --> and `delve`. We delve into it.", "ai-vocabulary")
    assert [(f["column"], f["quote"][:5]) for f in found] == [(54, "delve")]


@pytest.mark.parametrize(
    "content",
    [
        TELLS.replace("'", "’").encode(),
        TELLS.replace("\n", "\r\n").encode(),
        TELLS.encode("utf-8-sig"),
        TELLS.encode("utf-16"),
        TELLS.encode("utf-16-le"),
        TELLS.replace("'", "’").encode("cp1252"),
    ],
)
def test_a_file_gives_the_same_findings_however_it_is_saved(desk, content):
    def places(content):
        found = desk.check(content)["findings"]
        return [
            (f["rule"], f["line"], f["column"], f["end_column"]) for f in found if "quotes" not in f["rule"]
        ]

    assert len(places(TELLS)) >= 3
    assert places(content) == places(TELLS)


@pytest.mark.parametrize("command", ["check", "tells", "metrics", "fix"])
@pytest.mark.parametrize("name", ["gone.md", "binary.md", "slides.key"])
def test_a_file_that_cannot_be_read_is_named_and_never_passes(desk, command, name):
    desk.write("binary.md", bytes(range(256)))
    desk.write("slides.key", PLAIN)
    run = desk.run(command, name)
    assert run.status == 2
    assert name in run.err
    assert "PASS" not in run.out


def obey_file_modes():
    """Root reads every file, unless it gives up CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH."""
    drop_capability = 24
    for capability in (1, 2) if os.geteuid() == 0 else ():
        ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")
@pytest.mark.parametrize("command", ["check", "tells", "metrics", "fix"])
def test_a_file_without_permission_is_named_and_never_passes(desk, command):
    desk.write("locked.md", PLAIN).chmod(0)
    arguments = [sys.executable, "-m", "prosecheck", command, "locked.md"]
    run = subprocess.run(arguments, capture_output=True, text=True, preexec_fn=obey_file_modes)
    assert run.returncode == 2
    assert "locked.md: cannot be read: no permission" in run.stderr
    assert "PASS" not in run.stdout


@pytest.mark.parametrize(
    "between", ["| a | b |\n|---|---|\n| " + "cell " * 50 + "| x |", "```\n" + "x " * 50 + "\n```"]
)
def test_a_table_or_a_fence_joins_no_sentences(desk, between):
    first, second = (
        "We keep the boxes in the shed " * 4 + "like so:",
        "They stay dry there " * 6 + "all year.",
    )
    entry, plain = (desk.check(f"{first}\n\n{middle}\n\n{second}") for middle in (between, ""))
    assert "long-sentence" not in [f["rule"] for f in entry["findings"]]
    assert entry["metrics"]["flesch_kincaid_grade"] == plain["metrics"]["flesch_kincaid_grade"]


def test_abbreviations_prices_and_versions_end_no_sentence(desk):
    entry = desk.check("Dr. Oke paid $3.50 for v2.1, i.e. too much. No. Stop.", command="metrics")
    assert [sentence["start"] for sentence in entry["sentences"]] == [0, 44, 48]


def test_syllables(desk):
    entries = [desk.check(word, command="metrics") for word in "idea baked area queue".split()]
    assert [entry["metrics"]["syllables_per_word"] for entry in entries] == [3, 1, 3, 1]


def test_an_adjective_is_no_passive(desk):
    assert desk.check("The shed was green and I was tired.")["metrics"]["passive_voice_pct"] == 0


@pytest.mark.parametrize("text", ["Replace spaces with underscores.", "Ask Ann Foster."])
def test_another_sense_or_a_name_is_no_tell(desk, text):
    assert tells(desk, text) == []


def test_one_stray_word_does_not_fail_a_plain_text(desk):
    assert desk.check(PLAIN + " The map was crucial.")["verdict"] == "pass"


def test_german_gets_no_score(desk):
    entry = desk.check(GERMAN * 8)
    assert (entry["score"], entry["verdict"]) == (None, None)
    assert "Not English" in desk.run("check", "post.md").out


def test_a_style_guide_may_quote_what_it_bans(desk):
    guide = (
        '# House style\n\nNever write "delve" or "a rich tapestry". Cut "it is important to note that".\n\n'
        "Words to avoid:\n\n- leverage\n- stands as a testament\n\n> Let's dive in!\n"
    )
    assert tells(desk, guide) == []


def test_no_second_rule_takes_over_from_a_silenced_one(desk):
    text = "The bridge stands as a testament to the town."
    ((rule, _),) = tells(desk, text)
    assert desk.check(f"<!-- prose-ignore {rule} -->\n{text}")["findings"] == []
    desk.write(".style/config.yaml", f"rules:\n  {rule}: off\n")
    assert desk.check(text)["findings"] == []


def test_a_clipped_contrast_is_found(desk):
    assert [rule for rule, _ in tells(desk, "The fix was small. The lesson wasn't.")] == ["binary-contrast"]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Send an email today. The email is short. Read the e-mail twice.", "term-variant"),
        ("We host it on GitHub. Log in to GitHub first. Then open Github again.", "term-variant"),
        ("We met on March 3, 2021. We left on 5 April 2021.", "date-format"),
        ("The WAL grows fast. We trim the write-ahead log (WAL) each night.", "unexplained-abbreviation"),
    ],
)
def test_inconsistencies_are_found(desk, text, rule):
    assert [f["category"] for f in desk.found(text, rule)] == ["consistency"]


@pytest.mark.parametrize(
    "text",
    [
        "Click **Utilize Credits** to go on.",
        'She said, "We utilize it in order to win."',
        "See [x](#in-order-to-start) for more.",
        "The bank's leverage ratio fell.",
        "The tide turned — we left. See pp. 4–9.",
    ],
)
def test_fix_leaves_labels_quotations_addresses_terms_and_dashes(desk, text):
    desk.write(".style/stoplist.txt", "leverage -> use\nutilize -> use\n")
    path = desk.write("post.md", text)
    assert desk.run("fix", "post.md").status == 0
    assert path.read_bytes().decode() == text


def test_fix_changes_only_the_words_of_a_crlf_file_with_a_bom(desk):
    path = desk.write("post.md", b"\xef\xbb\xbf# Plan \r\n\r\nWe utilize it.\r\n")
    desk.run("fix", "post.md")
    assert path.read_bytes() == b"\xef\xbb\xbf# Plan \r\n\r\nWe use it.\r\n"


def test_a_second_copy_of_a_tell_in_the_baseline_is_new(desk):
    text = "We delve into the logs.\n"
    assert desk.found(text, "ai-vocabulary", "--baseline", "old.json", "--update-baseline") == []
    found = desk.found(f"{text}\n{text}", "ai-vocabulary", "--baseline", "old.json")
    assert [f["line"] for f in found] == [3]
