"""`prose fix` changes what cannot change meaning, and no other byte."""

import codecs
import os
import shutil
import subprocess

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from prosecheck.cli.group import prose

STOPLIST = """
very -> (remove entirely)
basically -> (remove entirely)
allegedly -> (remove entirely)
enormous -> huge
reach out -> contact
impact -> affect
require -> need
etc. -> and so on
firstly -> 1.
synergy -> teamwork, help
colour -> *hue*
"""


@pytest.fixture
def fixed(desk):
    desk.write(".style/stoplist.txt", STOPLIST)
    desk.write(".style/wordlist.txt", "GitHub\n")

    def run(content, *options):
        path = desk.write("post.md", content)
        assert desk.run("fix", "post.md", *options).status == 0
        return path.read_bytes() if isinstance(content, bytes) else path.read_bytes().decode()

    return run


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Utilizing it helps. She utilized it. UTILIZE IT.", "Using it helps. She used it. USE IT."),
        ("It impacts us, so we utilized it.", "It affects us, so we used it."),
        ("An enormous dog (an enormous one) is a very old one.", "A huge dog (a huge one) is an old one."),
        ("Basically, it’s on Github.", "It's on GitHub."),
        ("Basically, it is important to note that the cache is cold.", "The cache is cold."),
        ("- We did it in\n  order to win.", "- We did it\n  to win."),
        ("1. In order\n   to win, run.", "1. To win, run."),
        ("It ended. It is worth\r\nnoting that we won.", "It ended.\r\nWe won."),
    ],
)
def test_case_form_article_and_wrap_are_kept(fixed, before, after):
    assert fixed(before) == after


@pytest.mark.parametrize(
    "text",
    [
        "Call utilize() with utilize=true, or tag it #utilize or @utilize.",
        'He said, "We utilize the first one.\n\n"And we utilize the next."',
        'He wrote "we are on Github" there.',
        '<a href="x">We utilize it</a> and <q>we utilize it</q> too.',
        "Utilize Credits is a button.",
        "| Button |\n|---|\n| Utilize |",
        "## How we utilize it",
        "We did it in order  \nto win.",
        "We don't yet have the ability to do so.",
        "It is worth noting that npm is slow. It is worth noting that config.yaml is read.",
        "It is important to note that number down.",
        "He is allegedly a thief. Allegedly, he stole it.",
        "Thank you very much. It is not very old. The very idea!",
        "The impact is low.",
        "You are required to sign.",
        "Reach out to Ann.",
        "We sell pears, etc. Then we rest.",
        "firstly we go.",
        "We need synergy and colour.",
    ],
)
def test_a_doubtful_change_is_left_to_the_writer(fixed, text):
    assert fixed(text) == text


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("bom", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "cp1252")],
)
def test_the_file_keeps_its_encoding_and_line_ends(fixed, bom, encoding, ending):
    text = f"# Café  {ending}{ending}\t`x` {ending}{ending}At the café\u00a0we {{}} it.\n{ending}No end"
    assert fixed(bom + text.format("utilize").encode(encoding)) == bom + text.format("use").encode(encoding)


WORDS = (
    "we the it is a an very basically Basically, enormous utilize impact Github . , “ ” ’ * ` - won".split()
)
PHRASES = ["in order to", "in order\nto", "It is worth noting that", "has the ability to", "\n", "\n\n"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS + PHRASES), max_size=40))
def test_a_second_run_changes_nothing(fixed, words):
    start, end = "We utilize it in the shed.\n\n", "\n\n```\nWe utilize “it”.\n```\n"
    once = fixed(start + " ".join(words) + end)
    assert once.startswith("We use it in the shed.\n\n")
    assert once.endswith(end)
    assert fixed(once) == once


def test_rules_that_undo_each_other_fix_nothing(desk, fixed):
    desk.write(
        ".style/rules/a.yaml", "advice: No.\nphrases:\n- match: [cat -> dog, dog -> cat]\n  safe: true"
    )
    assert fixed("In order to hide, we need a cat.") == "To hide, we need a cat."


def test_severity_limits_the_fixes(fixed):
    text = "We left in order to see an enormous dog."
    assert fixed(text, "--severity", "critical") == "We left in order to see a huge dog."


@pytest.mark.skipif(not (shutil.which("git") or os.environ.get("CI")), reason="needs git")
def test_a_diff_writes_nothing_and_applies_as_a_patch(desk):
    text = "\ufeffWe {0} it.\r\n\r\nA line\u2028here.\r\n\r\nWe {0} that."
    path = desk.write("my post.md", text.format("utilize"))
    patch = CliRunner().invoke(prose, ["fix", "--diff", "my post.md"]).stdout_bytes
    assert path.read_bytes().decode() == text.format("utilize")
    subprocess.run(["git", "apply", "-p0", "--whitespace=nowarn"], input=patch, check=True)
    assert path.read_bytes().decode() == text.format("use")


def test_the_summary_names_each_change_once_and_what_is_left(desk):
    desk.write(".style/stoplist.txt", STOPLIST)
    desk.write("post.md", "We utilize it.\n\nWe utilize synergy.")
    out = desk.run("fix", "post.md").out
    assert 'line 1 and 1 more place: "utilize" -> "use"' in out
    assert "stoplist 1" in out


def test_a_replacement_that_the_encoding_lacks_loses_nothing(desk):
    desk.write(".style/stoplist.txt", "Lodz -> Łódź\n")
    content = "Lodz is where the café is.".encode("cp1252")
    path = desk.write("post.md", content)
    run = desk.run("fix", "post.md")
    assert (run.status, path.read_bytes()) == (2, content)
    assert "cannot hold" in run.err
