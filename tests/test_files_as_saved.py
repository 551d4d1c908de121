"""Every kind of file that prose reads, in the forms in which people save it."""

import json
import re
import unicodedata

import pytest

from conftest import ROOT

FORMS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "two-boms": lambda text: f"\ufeff{text}".encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "unmarked-utf-16": lambda text: text.encode("utf-16-be"),
    "dos": lambda text: text.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "no-break-spaces": lambda text: re.sub(r"(?<=[a-z:]) (?![a-z]*\])", "\u00a0", text).encode(),
    "curly": lambda text: re.sub(r"(?<=[a-z])'(?=[a-z])", "’", text).encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "tabs": lambda text: re.sub(r"(?<=[a-z]:) |(?<=won't) ", "\t", text).encode(),
}
every_form = pytest.mark.parametrize("save", FORMS.values(), ids=FORMS)

PROSE = "We met at the café in order to plan, and it's clear that\nthe naïve plan won't scale for a résumé."
MUTED = "They left in order to eat."
DOCUMENTS = {
    "md": f"---\ntitle: in order to\n---\n\n{PROSE}\n\n<!-- prose-ignore -->\n{MUTED}\n\n```\n{MUTED}\n```\n",
    "mdx": f"import X from './x'\n\n{PROSE}\n\n{{/* prose-ignore */}}\n{MUTED}\n",
    "html": f"<h1>Plans</h1>\n<p>{PROSE}</p>\n<pre>\n{MUTED}\n</pre>\n",
    "txt": f"Plans\n=====\n\n{PROSE}\n\n<!-- prose-ignore -->\n{MUTED}\n",
    "rst": f"Plans\n=====\n\n{PROSE}\n\n.. prose-ignore\n\n{MUTED}\n\nCode::\n\n    {MUTED}\n",
    "adoc": f"= Plans\n\n{PROSE}\n\n// prose-ignore\n{MUTED}\n\n----\n{MUTED}\n----\n",
}
# Each with a rule that reports only if the file was understood.
SETTINGS = {
    "stoplist.txt": ("# Ours\nnaïve plan won't\n", "stoplist"),
    "wordlist.txt": ("# Ours\nRésumé\n", "wordlist"),
    "rules/phrase.yaml": ("advice: No.\nphrases:\n  - naïve plan won't scale\n", "phrase"),
    "rules/pattern.yaml": ("advice: No.\npattern: naïve plan won't\n", "pattern"),
    "voice.yaml": ("name: ours\nvocabulary:\n  avoid:\n    - naïve plan won't\n", "voice-avoided-phrase"),
}


def places(run):
    """Less the rules that are about curly marks themselves."""
    assert run.status in (0, 1), run.err
    findings = run.json["files"][0]["findings"]
    return [
        (f["rule"], f["line"], f["severity"], f["fixable"]) for f in findings if "quotes" not in f["rule"]
    ]


def check(desk, name="post.md", *options, stdin=None):
    return places(desk.run("check", name, "--format", "json", *options, stdin=stdin))


@every_form
@pytest.mark.parametrize("extension", DOCUMENTS)
def test_a_document_has_the_same_findings_and_is_fixed_in_its_own_form(desk, extension, save):
    name, text = f"post.{extension}", DOCUMENTS[extension]
    desk.write(".style/wordlist.txt", "CAFÉ\n")
    desk.write(".style/config.yaml", "rules:\n  house-quotes: off\n")
    desk.write(name, text)
    clean = check(desk, name)
    path = desk.write(name, save(text))
    assert check(desk, name) == check(desk, "-", "--stdin-path", name, stdin=save(text)) == clean
    desk.run("fix", name)
    fixed = save(text.replace("café in order to", "CAFÉ to"))
    # The house spelling goes in as the list has it.
    assert path.read_bytes() == fixed.replace("CAFE\u0301".encode(), "CAFÉ".encode())


@every_form
@pytest.mark.parametrize("name", SETTINGS)
def test_a_list_a_rule_or_a_profile_finds_its_words(desk, name, save):
    text, rule = SETTINGS[name]
    desk.write(f".style/{name}", save(text))
    assert [finding["line"] for finding in desk.found(PROSE, rule)] == [2]


@every_form
@pytest.mark.parametrize("folder", ["café", "cafe\u0301"])
def test_settings_apply(desk, folder, save):
    desk.write(".style/config.yaml", save("rules:\n  filler: critical\nexclude:\n  - café/\n"))
    desk.write(f"{folder}/post.md", PROSE)
    desk.write("post.md", PROSE)
    run = desk.run("check", ".", "--format", "json")
    assert [file["path"] for file in run.json["files"]] == ["post.md"]
    assert ("filler", 1, "critical", True) in places(run)


@every_form
def test_a_style_guide_reaches_the_reader(desk, save):
    desk.write(".style/styleguide.md", save("# Guide\n\nNever say café.\n"))
    desk.write("post.md", PROSE)
    assert "```\n# Guide\n\nNever say café.\n```" in desk.run("reading", "post.md").out


@every_form
def test_handed_in_findings_are_placed(desk, save):
    claim = {"rule": "limp-verb", "quote": "naïve plan won't scale", "message": "Weak."}
    desk.write("findings.json", save(json.dumps([claim], indent=2, ensure_ascii=False)))
    assert [f["line"] for f in desk.found(PROSE, "limp-verb", "--findings", "findings.json")] == [2]


@every_form
def test_a_baseline_holds_when_it_and_the_document_are_saved_again(desk, save):
    desk.write("post.md", PROSE)
    desk.run("check", "post.md", "--baseline", "old.json", "--update-baseline")
    assert check(desk)
    desk.write("post.md", save(PROSE))
    stored = (desk.folder / "old.json").read_text(encoding="utf-8")
    # No editor changes the spaces inside a stored quote, so the escapes keep them from the form.
    desk.write("old.json", save(stored.replace("in order to", r"in\u0020order\u0020to")))
    assert check(desk, "post.md", "--baseline", "old.json") == []


@every_form
def test_vale_files_are_taken_over(desk, save):
    files = {
        ".vale.ini": "StylesPath = styles\nVocab = Shop\n\n[*]\nBasedOnStyles = Vale, House\n",
        "styles/House/Cv.yml": "extends: substitution\nmessage: Write %s.\nswap:\n  a résumé: a CV\n",
        "styles/config/vocabularies/Shop/accept.txt": "Café\n",
        "styles/config/vocabularies/Shop/reject.txt": "naïve plan\n",
    }
    for name, text in files.items():
        desk.write(name, save(text))
    desk.run("init", "--from-vale")
    assert {"vale-house-cv", "vale-avoid", "wordlist"} <= {f["rule"] for f in desk.check(PROSE)["findings"]}


def judge(desk):
    desk.run(
        "judge", "report", "draft-1.md", "--findings", "findings.json", "--resolutions", "proposals.json"
    )
    run = desk.run(
        "judge", "apply", "draft-1.md", "--answers", "answers.json", "--resolutions", "resolutions.json"
    )
    assert run.status == 0, run.err
    return (desk.folder / "final-draft-1.md").read_bytes()


def lay_example(desk, save, *saved):
    for path in (ROOT / "examples" / "judge").glob("*.*"):
        text = path.read_text(encoding="utf-8")
        desk.write(path.name, save(text) if path.name in saved else text)
    return (ROOT / "examples" / "judge" / "result" / "final-draft-1.md").read_text(encoding="utf-8")


def words(data):
    return data.decode().replace("’", "'").split()


@every_form
def test_the_judge_reads_what_it_is_handed(desk, save):
    handed = ("findings.json", "proposals.json", "answers.json", "resolutions.json")
    expected = lay_example(desk, save, "draft-1.md", "outline-1.md", *handed)
    assert words(judge(desk)) == expected.split()


@pytest.mark.parametrize("form", ["bom", "two-boms", "utf-16", "unmarked-utf-16", "dos", "cr"])
def test_the_final_draft_is_saved_as_the_edit_copy_was(desk, form):
    expected = lay_example(desk, FORMS[form], "draft-1-human-edits.md")
    assert judge(desk) == FORMS[form](expected)


@pytest.mark.parametrize("form", ["no-break-spaces", "tabs", "curly", "decomposed", "no-final-newline"])
def test_the_edit_copys_own_characters_are_no_edits(desk, form):
    expected = lay_example(desk, FORMS[form], "draft-1-human-edits.md")
    assert words(judge(desk)) == expected.split()


def test_spaces_around_a_resolutions_quote_stay_in_the_text(desk):
    expected = lay_example(
        desk, lambda text: re.sub(r'("quote": ")([^"]+)', r"\1 \2 ", text), "resolutions.json"
    )
    assert words(judge(desk)) == expected.split()
