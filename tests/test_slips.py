"""Slips through the check: what they cost, whose words are left alone, and who hears of them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prosecheck.catalog.rule import SLIPS
from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.check import check_document
from prosecheck.judge.passes import inspect

SLIPPED = "Teh agent will recieve metrics from from you're hosts.\n"
JARGON = "The pager then holds one frane for each of the hosts.\n"
PIECES = """a an The the is are it they you one of to will not also have that there files file allow contains
using good very able Teh recieve ar `x` * , . ? " - İ""".split()


def slips(entry):
    return [(f["rule"], f["quote"], *f["replacements"][:1]) for f in entry["findings"] if f["rule"] in SLIPS]


def flagged(desk, *arguments):
    files = desk.run("check", *arguments, "--format", "json").json["files"]
    return [slip[1] for entry in files for slip in slips(entry)]


def test_each_slip_costs_points_and_comes_with_its_correction(desk):
    entry = desk.check(SLIPPED)
    assert slips(entry) == [
        ("misspelling", "Teh", "The"),
        ("misspelling", "recieve", "receive"),
        ("doubled-word", "from from", "from"),
        ("confused-word", "you're", "your"),
    ]
    assert entry["score"] == 88


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_has_the_same_slips(desk, encoding):
    text = "It’s hard to see at the end of the\nthe line, and it doesn’t looks wrong.\n"
    saved = desk.check(text.replace("\n", "\r\n").encode(encoding))
    assert [slip[::2] for slip in slips(saved)] == [("doubled-word", "the"), ("verb-form", "doesn't look")]


def test_titles_and_alt_text_are_proofread(desk):
    page = "---\ntitle: How to recieve alerts\n---\n\nThe chart shows the load.\n\n"
    page += "![It is better then the the rest](/a.png)\n"
    assert [slip[1] for slip in slips(desk.check(page))] == ["recieve", "better then", "the the"]


def test_another_language_and_code_are_left_alone(desk):
    page = (
        "The sign on the door of the shop was in French, and we had to ask what it meant.\n\n"
        "Nous sommes fermés pendant les vacances, merci de votre patience.\n\n"
        "Call `recieve the the` with --seperate or lib/recieve, or write to @recieve.\n"
    )
    assert slips(desk.check(page)) == []


def test_a_word_that_two_pages_share_is_jargon_unless_it_is_a_sure_slip(desk):
    desk.write("a.md", JARGON + "\nThe fault occured at night.\n")
    desk.write("b.md", "We drop a frane when it is old. The fault occured again.\n")
    assert flagged(desk, "a.md") == ["frane", "occured"]
    assert flagged(desk, ".") == ["occured", "occured"]


def test_a_baseline_of_the_site_keeps_its_jargon_for_a_check_of_one_page(desk):
    desk.write("a.md", JARGON)
    desk.write("b.md", "We drop a frane when it is too old to be of use.\n")
    desk.run("check", ".", "--baseline", "baseline.json", "--update-baseline")
    assert flagged(desk, "a.md", "--baseline", "baseline.json") == []


@pytest.mark.parametrize(
    "files",
    [
        {".style/wordlist.txt": "frane\n"},
        {".style/team.dic": "\ufeff2\r\nfrane/SM\r\nother\r\n"},
        {".style/config.yaml": "style: {dictionaries: [ci/*.txt]}", "ci/words.txt": "# Ours\nFrane\n"},
        {".vale.ini": "StylesPath = s\n", "s/config/vocabularies/Ours/accept.txt": "(oops\n[Ff]ranes?\n"},
        {".vale.ini": 'StylesPath = "s" # Here\n', "s/Vocab/Ours/accept.txt": "frane\n"},
    ],
)
def test_a_teams_vocabulary_is_accepted_as_soon_as_it_is_there(desk, files):
    desk.write("docs/a.md", JARGON)
    assert flagged(desk, "docs") == ["frane"]
    for name, content in files.items():
        desk.write(name, content)
    assert flagged(desk, "docs") == []
    assert flagged(desk, "docs", "--no-config") == ["frane"]


def test_a_model_can_hand_in_a_slip_and_one_that_code_found_counts_once(desk):
    claims = [{"rule": "stray-word", "quote": quote} for quote in ("steady steam", "will recieve")]
    desk.write("found.json", json.dumps(claims))
    entry = desk.check("You will recieve a steady steam of alerts.\n", "--findings", "found.json")
    assert [slip[:2] for slip in slips(entry)] == [("misspelling", "recieve"), ("stray-word", "steady steam")]
    assert "stray-word" in desk.run("reading", "post.md").out


def test_slips_and_dead_links_are_must_fix_for_the_judge(desk):
    document = parse(SLIPPED + "\nRead [the guide](gone.md) first.\n")
    found = inspect(document, ConfigLoader().for_path("post.md"), path="post.md").findings
    rules = [one.finding.rule for one in found if one.must_fix]
    assert rules == ["misspelling", "misspelling", "doubled-word", "confused-word", "dead-link"]


def test_slips_are_no_tells_and_are_never_fixed_unasked(desk):
    assert slips(desk.check(SLIPPED, command="tells")) == []
    desk.run("fix", "post.md")
    assert (desk.folder / "post.md").read_text() == SLIPPED


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=40))
def test_any_jumble_of_small_words_gives_slips_that_quote_the_text(pieces):
    text = " ".join(pieces)
    for finding in check_document("-", parse(text), ConfigLoader(use_files=False).for_path("-")).findings:
        if finding.rule in SLIPS:
            assert finding.quote.strip()
            assert finding.quote.lower() not in map(str.lower, finding.replacements)
