"""`prose init --from-vale`, on a project that real Vale also reads."""

import json
import re
import shutil
import subprocess

import pytest

from conftest import ROOT
from plugin.client import require

INI = """\
StylesPath = ci/styles  # Ours.
Vocab = Shop

[*]
BasedOnStyles = Vale, House
Vale.Spelling = NO
House.Unused = NO
House.Hedges = error

[docs/*.{md,txt}]
House.Words = NO
Extra.Please = YES

[notes/*]
BasedOnStyles = Extra
TokenIgnores = (:\\w+:)
"""
MORE_INI = "BlockIgnores = [\nVocab = Notes\n[!*.rst]\nBasedOnStyles = Absent\nHouse.Typo = YES\n"
RULES = {
    "House/Hedges": "extends: existence\nmessage: \"Cut '%s'.\"\nlevel: suggestion\nignorecase: true\n"
    "tokens: [sort of, 'may(?:be)?', 'no']\nexceptions: [May]\n",
    "House/Words": "extends: substitution\nmessage: \"Write '%s', not '%s'.\"\nlevel: suggestion\n"
    "ignorecase: true\naction: {name: replace}\nswap:\n"
    "  basket: cart\n  e-?shop: store|shop\n  paypal: PayPal\n  'till(s)': 'desk$1'\n",
    "House/Dashes": "extends: substitution\nmessage: \"'%[2]s' is '%[1]s' here.\"\nswap:\n  Sku: SKU\n",
    "House/Codes": "extends: existence\nmessage: Spell out %s.\nlevel: warning\n"
    "raw: ['\\b[A-Z]{4}', '\\b']\n",
    "House/Titles": "extends: existence\nmessage: No stop.\nlevel: warning\nscope: heading\nnonword: true\n"
    "tokens: ['\\w+\\.$']\n",
    "House/Spacing": "extends: existence\nmessage: One space.\nnonword: true\ntokens: ['\\. {2}']\n",
    "House/Source": "extends: existence\nmessage: No tags.\nscope: raw\ntokens: [blink]\n",
    "House/Length": "extends: occurrence\nmessage: Too long.\nscope: sentence\nmax: 90\ntoken: '\\w+'\n",
    "House/Unused": "extends: existence\nmessage: Never.\ntokens: [the]\n",
    "Extra/Please": "extends: existence\nmessage: Cut %s.\nlevel: warning\ntokens: [please]\n",
}  # fmt: skip
TEXT = """\
# The shop.

In May there is no basket in the eshop, so please pay with Paypal or PayPal.

Each Sku has an ABCD code in JSON, and it is sort of on Github with the webhooks.

We keep a blacklist of them on GitHub.
"""
PAGES = ("top.md", "docs/deep/page.md", "notes/old/page.md")
LEVELS = {"suggestion": "low", "warning": "medium", "error": "high"}


def set_up(desk, vocabularies="config/vocabularies", save=str.encode):
    files = {f"ci/styles/{name}.yml": text for name, text in RULES.items()} | {
        ".vale.ini": INI,
        f"ci/styles/{vocabularies}/Shop/accept.txt": "# Names\nGitHub\nJSON\n[Ww]ebhooks?\n(?i)kiosk\n",
        f"ci/styles/{vocabularies}/Shop/reject.txt": "[Bb]lacklist\n",
    }
    for name, text in files.items():
        desk.write(name, save(text))


def found(desk, name):
    findings = desk.check(TEXT, "--all", name=name)["findings"]
    return [f for f in findings if f["rule"].startswith(("vale-", "wordlist"))]


@pytest.mark.parametrize(
    ("vocabularies", "save"),
    [
        ("config/vocabularies", str.encode),
        ("Vocab", lambda text: text.replace("\n", "\r\n").encode("utf-16")),
        ("Vocab", lambda text: text.replace("\n", "\r").rstrip().encode("utf-8-sig")),
    ],
)
def test_rules_keep_their_level_message_and_paths(desk, vocabularies, save):
    set_up(desk, vocabularies, save)
    assert desk.run("init", "--from-vale").status == 0
    assert [(f["severity"], f["message"]) for f in found(desk, "top.md")] == [
        ("medium", "No stop."),
        ("high", "Cut 'no'."),
        ("low", "Write 'cart', not 'basket'."),
        ("low", "Write 'store' or 'shop', not 'eshop'."),
        ("low", "Write 'PayPal', not 'Paypal'."),
        ("medium", "'Sku' is 'SKU' here."),
        ("medium", "Spell out ABCD."),
        ("high", "Cut 'sort of'."),
        ("high", 'The house spelling is "GitHub".'),
        ("high", "Avoid 'blacklist'."),
    ]
    in_docs = {f["rule"] for f in found(desk, "docs/deep/page.md")}
    assert "vale-extra-please" in in_docs
    assert "vale-house-words" not in in_docs
    assert [f["quote"] for f in found(desk, "notes/old/page.md")] == ["no", "please", "sort of"]


def real_vale(page):
    vale = shutil.which("vale", path=ROOT / ".tools/editors/bin") or shutil.which("vale")
    require(vale, "Vale is not installed")
    run = subprocess.run([vale, "--output=JSON", page], capture_output=True, text=True)
    assert run.stdout, run.stderr
    return {(a["Line"], a["Match"], LEVELS[a["Severity"]]) for a in json.loads(run.stdout).get(page, [])}


def test_real_vale_flags_the_same_words_at_the_same_levels(desk):
    set_up(desk)
    desk.run("init", "--from-vale")
    for page in PAGES:
        assert {(f["line"], f["quote"], f["severity"]) for f in found(desk, page)} == real_vale(page)


def banning(*tokens, more=""):
    return f"extends: existence\nmessage: Not %s.\nlevel: error\ntokens: {json.dumps(tokens)}\n{more}"


BOTH = "StylesPath = styles\n[*.md]\nBasedOnStyles = House, Extra\n"
ACCEPTED = "styles/config/vocabularies/Shop/accept.txt"
# Each has its files, and a page in which «marks» surround what both tools must find.
PROJECTS = {
    "off and on": ({}, "«cat»\n\n<!-- vale off -->\ncat fox\n<!-- vale on -->\n\nA «dog»."),
    "off to the end": ({}, "«cat»\n\n<!--vale off-->\n\nfox"),
    "one rule": (
        {},
        "<!-- vale House.Cats = NO -->\n<!-- vale off -->\n<!-- vale on -->\n\ncat «dog»\n\n"
        "<!-- vale House.Cats = YES -->\n\nThe «cat».\n\n<!-- vale House.Dogs = off -->\n\ndog «fox»",
    ),
    "one style": ({}, "<!-- vale House = NO -->\n\ncat dog «fox»\n\n<!-- vale House = YES -->\n\nA «dog»."),
    "one wording": ({}, '<!-- vale House.Cats["cat"] = NO -->\n\nA cat and a «kitten».'),
    "inside a line": ({}, "A «dog» and a <!-- vale off -->cat<!-- vale on --> met a «fox»."),
    "in code": ({}, "```\n<!-- vale off -->\n```\n\nA «cat»."),
    "edges": ({"styles/House/Me.yml": banning(r"\w+!(?:\s|$)", more="nonword: true")}, "Oh «no!»"),
    "no and false": ({".vale.ini": BOTH + "House.Cats = no\nHouse.Dogs = false\n"}, "cat dog «fox»"),
    "ignores": (
        {
            ".vale.ini": BOTH + "TokenIgnores = (@\\w+), (?m)(^dog)\nTokenIgnores = %fox\n"
            "BlockIgnores = (?s)(:::\\n.*?:::)"
        },
        "An @cat and a «dog» and a %fox.\n\ndog «kitten»\n\n:::\ncat\n\nfox\n:::\n\nThe «fox».",
    ),
    "accepted": (
        {
            ".vale.ini": BOTH.replace("[", "Vocab = Shop\n["),
            ACCEPTED: "kitten\nRex\nDo.*\n(?i)CAT\n",
            "styles/House/Big.yml": banning("big \\w+", "Dog"),
            "styles/House/Strict.yml": banning("Rex", more="vocab: false"),
        },
        "A kitten, a cat, and a big kitten.\n\nThe Dog saw a «big bird».\n\nSo did «Rex».",
    ),
    "a package's ini": (
        {
            ".vale.ini": "StylesPath = styles\nPackages = Pack\n[*.md]\nHouse.Dogs = NO\n",
            "styles/.vale-config/0-Pack.ini": "[*.md]\nBasedOnStyles = House\nTokenIgnores = kitten\n",
        },
        "«cat» kitten dog fox",
    ),
    "the default folder": (
        {".vale.ini": "[*]\nBasedOnStyles = Synced\n", "data/vale/styles/Synced/Owls.yml": banning("owl")},
        "cat «owl»",
    ),
}  # fmt: skip


def move(desk, files):
    usual = {
        ".vale.ini": BOTH,
        "styles/House/Cats.yml": banning("cat", "kitten"),
        "styles/House/Dogs.yml": banning("dog"),
        "styles/Extra/Foxes.yml": banning("fox"),
    }
    for name, text in (usual | files).items():
        desk.write(name, text)
    run = desk.run("init", "--from-vale", "--no-conventions")
    assert run.status == 0, run.err
    return run.out


def imported(desk, text, name="post.md"):
    findings = desk.check(text, "--all", name=name)["findings"]
    return {(f["line"], f["quote"], f["severity"]) for f in findings if f["rule"].startswith("vale-")}


@pytest.mark.parametrize("project", PROJECTS)
def test_what_vale_passes_over_is_passed_over(desk, monkeypatch, project):
    monkeypatch.setenv("XDG_DATA_HOME", str(desk.folder / "data"))
    files, page = PROJECTS[project]
    move(desk, files)
    lines = enumerate(page.split("\n"), 1)
    wanted = {(number, words, "high") for number, line in lines for words in re.findall("«(.*?)»", line)}
    for line_end in ("\r\n", "\n"):
        assert imported(desk, re.sub("[«»]", "", page + "\n").replace("\n", line_end)) == wanted
    assert real_vale("post.md") == wanted


@pytest.mark.parametrize(
    ("name", "comment"),
    [("a.rst", ".. %s"), ("a.mdx", "{/* %s */}"), ("a.adoc", "pass:[<!-- %s -->]"), ("a.adoc", "// %s")],
)
def test_each_format_has_its_comment(desk, name, comment):
    move(desk, {".vale.ini": BOTH.replace("*.md", "*")})
    text = f"{comment % 'vale off'}\n\nIt is a cat.\n\n{comment % 'vale on'}\n\nIt is a dog.\n"
    assert imported(desk, text, name) == {(7, "dog", "high")}


def test_only_vale_off_silences_the_built_in_rules_and_no_comment_is_called_idle(desk):
    text = "<!-- vale House.Gone = NO -->\nAs an AI, I cannot say.\n"
    assert desk.found(text, "chat-residue")
    entry = desk.check("<!-- vale off -->\n" + text)
    assert entry["findings"] == []
    assert "comment" not in " ".join(entry["notes"])


@pytest.mark.parametrize("name", ["Vale", "Vale.Terms"])
def test_a_comment_on_vales_own_rule_silences_its_counterpart(desk, name):
    desk.write(".style/wordlist.txt", "GitHub\n")
    text = f"It is on Github.\n\n<!-- vale {name} = NO -->\nSo is the other Github page.\n"
    assert [finding["line"] for finding in desk.found(text, "wordlist")] == [1]


def test_nothing_is_found_on_an_accepted_phrase_or_pattern(desk):
    move(desk, {".vale.ini": "Vocab = Shop\n" + BOTH, ACCEPTED: "Red fox Inn\n(?i)DELVE\nDo[g]+|dog house\n"})
    text = "We delve at the Red fox\nInn, by the dog house.\n\nThe DOG HOUSE has a dog and a fox.\n"
    assert imported(desk, text) == {(4, "dog", "high"), (4, "fox", "high")}
    assert desk.found(text, "ai-vocabulary") == []


def test_the_project_overrules_its_package(desk):
    package = "[*.md]\nBasedOnStyles = Gone\nHouse.Cats = NO\nHouse.Dogs = NO\n"
    own = "StylesPath = styles\n[*.md]\nBasedOnStyles = NONE\nBasedOnStyles = House\n"
    own += "House.Cats = warning\nHouse.Dogs = UNSET\n"
    assert "Gone" not in move(desk, {".vale.ini": own, "styles/.vale-config/0-Pack.ini": package})
    assert imported(desk, "A cat and a dog.") == {(1, "cat", "medium"), (1, "dog", "high")}


def test_a_pattern_that_is_broken_or_endless_is_named(desk):
    desk.write(".style/config.yaml", "ignore_patterns: ['(']\n")
    run = desk.run("check", desk.write("a.md", "It is fine."))
    assert (run.status, "line 1" in run.err, "not a valid regular expression" in run.err) == (2, True, True)
    desk.write(".style/config.yaml", "ignore_patterns: ['(a|aa)+$']\n")
    entry = desk.check(f"As an AI, I cannot say {'a' * 60}.")
    assert entry["findings"]
    assert "Some of ignore_patterns was skipped" in " ".join(entry["notes"])


def test_what_is_left_out_is_listed_with_its_reason(desk):
    set_up(desk)
    desk.write(".vale.ini", "Packages = Unsynced\n" + INI + MORE_INI)
    desk.write("ci/styles/House/old/Deep.yml", banning("cat"))
    desk.write("ci/styles/House/Long.yaml", banning("cat"))
    desk.write("ci/styles/House/Few.yml", banning("cat", more="limit: 1"))
    desk.write("ci/styles/config/vocabularies/Shop/accept.txt", "a(b\n")
    desk.write("ci/styles/House/Broken.yml", "tokens: [\n")
    desk.write("ci/styles/House/Odd.yml", "extends: existence\nmessage: No.\ntokens: ['(', '{x}', “, fine]\n")
    listed = desk.run("init", "--from-vale").out.partition("Not taken over:")[2]
    for line in (
        "Shop/accept.txt: a(b: prose cannot read",
        "House/old/Deep.yml: only the .yml files at the top",
        "House/Long.yaml: only the .yml files",
        "House.Few: its key `limit`",
        "The package Unsynced: nothing under ci/styles",
        "Vocab: prose has no such setting for [notes/*]",
        "House.Length: it extends occurrence",
        "House.Source: prose has no match for its scope, raw",
        "House.Spacing: \\. {2}: it looks at spacing",
        "House.Words: till(s): its replacement",
        "House.Unused: .vale.ini does not switch it on",
        "House.Broken: ci/styles/House/Broken.yml is broken YAML",
        "House.Odd: (: prose cannot read",
        "House.Odd: “: it looks at spacing or curly quotes",
        "House.Typo: ci/styles/House has no such rule",
        "run `vale sync` first",
        "BlockIgnores: [: prose cannot read",
        "[!*.rst]: its glob",
    ):
        assert line in listed
    assert desk.found("It is fine by all of us.\n", "vale-house-odd")


def test_nothing_is_overwritten_and_a_second_run_adds_nothing(desk):
    set_up(desk)
    mine = desk.write(".style/wordlist.txt", "Mine\n")
    run = desk.run("init", "--from-vale")
    assert mine.read_text() == "Mine\n"
    assert "GitHub" in (desk.folder / ".style/wordlist.txt.from-vale").read_text()
    assert "merge it into .style/wordlist.txt" in run.err
    assert "created" not in desk.run("init", "--from-vale").out


def test_rules_below_the_lowest_alert_level_stay_off(desk):
    set_up(desk)
    desk.write(".vale.ini", "MinAlertLevel = warning\n" + INI)
    desk.run("init", "--from-vale")
    assert {f["severity"] for f in found(desk, "top.md")} == {"medium", "high"}


@pytest.mark.parametrize(
    ("ini", "cause"), [(None, "no .vale.ini here"), ("[*]\nwhat\n", ".vale.ini, line 2")]
)
def test_a_missing_or_broken_ini_is_named_and_nothing_is_written(desk, ini, cause):
    if ini:
        desk.write(".vale.ini", ini)
    run = desk.run("init", "--from-vale")
    assert (run.status, cause in run.err) == (2, True)
    assert not (desk.folder / ".style").exists()


def test_a_long_list_of_cased_terms_runs_within_its_time(desk):
    swaps = "".join(f"  Item{number}: item{number}\n" for number in range(600))
    desk.write("styles/Long/Terms.yml", f"extends: substitution\nmessage: Use %s.\nswap:\n{swaps}")
    desk.write(".vale.ini", "StylesPath = styles\n[*]\nBasedOnStyles = Long\n")
    desk.run("init", "--from-vale")
    text = "It is on the list. " * 500 + "So is the Item599-like one, but not item7.\n"
    assert [f["message"] for f in desk.found(text, "vale-long-terms")] == ["Use item599."]
