"""`prose init --from-vale`, on a project that real Vale also reads."""

import json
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


def test_real_vale_flags_the_same_words_at_the_same_levels(desk):
    vale = shutil.which("vale", path=ROOT / ".tools/editors/bin") or shutil.which("vale")
    require(vale, "Vale is not installed")
    set_up(desk)
    desk.run("init", "--from-vale")
    for page in PAGES:
        ours = {(f["line"], f["quote"], f["severity"]) for f in found(desk, page)}
        run = subprocess.run([vale, "--output=JSON", page], capture_output=True, text=True)
        assert run.stdout, run.stderr
        assert ours == {(a["Line"], a["Match"], LEVELS[a["Severity"]]) for a in json.loads(run.stdout)[page]}


def test_what_is_left_out_is_listed_with_its_reason(desk):
    set_up(desk)
    desk.write(".vale.ini", INI + "[!*.rst]\nBasedOnStyles = Absent\nHouse.Typo = YES\n")
    desk.write("ci/styles/House/Broken.yml", "tokens: [\n")
    desk.write("ci/styles/House/Odd.yml", "extends: existence\nmessage: No.\ntokens: ['(', '{x}', “, fine]\n")
    listed = desk.run("init", "--from-vale").out.partition("Not taken over:")[2]
    for line in (
        "Shop/accept.txt: (?i)kiosk: it fixes no one spelling",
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
        "TokenIgnores: prose has no such setting",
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
