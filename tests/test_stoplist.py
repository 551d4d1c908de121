"""The stoplist and the wordlist."""

import pytest

STOPLIST = """\
# Our list
leverage -> use, draw on
circle back   # said in meetings
basically -> (remove entirely)
synergy
C++
C#
e.g. -> for example
.NET
a.*b
don't
"""


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("We are Leveraging it, and she LEVERAGED it.", ["Leveraging", "LEVERAGED"]),
        ("The synergies are a synergy-driven myth.", ["synergies", "synergy"]),
        ("- We circled\n  back to it.", ["circled\n  back"]),
        ("We drew a circle. Back then it was synergistic.", []),
        ("We write C++ and C#, but no C.", ["C++", "C#"]),
        ("Bring fruit, e.g. a pear or an egg.", ["e.g."]),
        ("We use .NET here. Net income is up.", [".NET"]),
        ("Take a cab to the lab.", []),
        ("We don’t go there.", ["don’t"]),
        ("# Synergy\n\n| A |\n|---|\n| synergy |", ["Synergy", "synergy"]),
        ("---\ntag: synergy\n---\n\nRun `synergy` from [here](https://x.test/synergy). <!-- synergy -->", []),
        ('Never use the word "synergy" in a post.\n\n> Our synergy is gone.', []),
    ],
)
def test_entries_are_whole_words_in_any_case_and_inflection(desk, text, quotes):
    desk.write(".style/stoplist.txt", STOPLIST)
    found = desk.found(text, "stoplist")
    assert [(f["quote"], f["severity"]) for f in found] == [(quote, "critical") for quote in quotes]


def test_replacements_keep_the_form_and_no_other_rule_repeats_the_hit(desk):
    desk.write(".style/stoplist.txt", STOPLIST)
    report = desk.check("We are leveraging the cache. It is basically full.")
    first, second = (f for f in report["findings"] if f["category"] == "ai_patterns")
    assert first["replacements"] == ["using", "drawing on"]
    assert 'Cut "basically"' in second["message"]
    assert report["verdict"] == "fail"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_saved_on_windows_reads_the_same(desk, encoding):
    desk.write(".style/stoplist.txt", "café -> bar\r\ndon’t\r\n".encode(encoding))
    assert [f["quote"] for f in desk.found("We don't go to the café.", "stoplist")] == ["don't", "café"]


def test_an_entry_with_no_word_names_its_line(desk):
    desk.write(".style/stoplist.txt", "synergy\n-> use")
    run = desk.run("check", "-", stdin="The pump is old.")
    assert run.status == 2
    assert "stoplist.txt, line 2: expected a word" in run.err


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("We moved from Github to GITHUB to GitHub.", ["Github", "GITHUB"]),
        ("Edit the configmap first.", ["configmap"]),
        ("Both configmaps are stale.", ["configmaps"]),
        ("Open github.com or run `github`.", []),
        ("We go home and write Go.", []),
    ],
)
def test_other_casings_of_a_term_are_flagged(desk, text, quotes):
    desk.write(".style/wordlist.txt", "GitHub\nConfigMap\nGo")
    assert [f["quote"] for f in desk.found(text, "wordlist")] == quotes


def test_a_listed_term_is_never_a_tell(desk):
    text = "We utilize the cache."
    assert desk.found(text, "ai-vocabulary")
    desk.write(".style/wordlist.txt", "utilize")
    assert not desk.found(text, "ai-vocabulary")


def test_a_term_that_is_also_a_common_verb_is_flagged_only_as_a_name(desk):
    desk.write(".style/wordlist.txt", "Go\n")
    text = "It is written in go.\n\nThe ones you use go in the bin.\n\nLet us go.\n\nWe use go for tools."
    assert [finding["line"] for finding in desk.found(text, "wordlist")] == [1, 7]


def test_a_lower_case_name_takes_no_capital_to_open_a_sentence_but_a_common_noun_does(desk):
    desk.write(".style/wordlist.txt", "etcd\nwebhook\nemail\n")
    found = desk.check("Etcd holds the keys. Webhooks fire at noon. Email us if they don't.")["findings"]
    assert [finding["quote"] for finding in found if finding["rule"] == "wordlist"] == ["Etcd"]
