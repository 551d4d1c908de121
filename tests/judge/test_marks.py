"""What counts as a mark, and what is left when the marks are gone."""

import importlib.util
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import ROOT
from prosecheck.judge.marks.added import find_marks
from prosecheck.judge.marks.clean_text import without_marks
from prosecheck.judge.marks.edits import list_changes


def from_bench(name):
    spec = importlib.util.spec_from_file_location(name, ROOT / "bench" / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


marking, cutting = from_bench("marking"), from_bench("cutting")

WORDS = "the a pump valve ran held we it of and to night water crew checked old new slowly gauge fell".split()
MARKDOWN = [
    "[a link](https://example.com/a_(b))",
    '![a chart](chart.png "Flow")',
    "[the manual][manual]",
    "[manual]",
    "a note[^1]",
    "[3]",
    "[3, 4]",
    "[Okafor et al., 2020]",
    "[@okafor]",
    "a[i]",
    "grid[row][column]",
    "`[x] ~~y~~`",
    "$a[b + c]$",
    "[[Wiki page]]",
    r"\[escaped\]",
    "[sic]",
    "so^[As the log of [May](may.md) shows.]",
    "[emphasis added]",
    "[see @okafor, p. 3; @lind]",
    "[pompe]{lang=fr}",
    ":abbr[rated flow]",
    "![[flow chart.png]]",
    "[a chart](chart.png (Flow))",
    "{~~old~>new~~}",
    "https://example.com/?pumps=[all]",
    "<!-- [to self] -->",
    '<img alt="[a pump]" src="p.png">',
]
INHERITED = ["[see the old note]", "[check this]", "~~was struck~~", "(0, 1]", "**bold**", "“quoted”"]
RETYPED = [
    ("~~was struck~~", "~~£25~~"),
    ("[check this]", "[Ms Lind]"),
    ("[a link]", "[its page]"),
    ("- [ ]", "- [/]"),
    ("[!NOTE]", "[!field-note]"),
    ("note[^1]", "note^[Typed in line.]"),
    ("**bold**", "[bold]{.smallcaps}"),
]
BLOCKS = [
    "```python\nrows = [row for row in table]  # ~~not a cut~~\n```",
    "    indented = [one, two]",
    "> [!NOTE]\n> {0}",
    "> {0}\n> {1}",
    "- [ ] {0}\n- [x] {1}",
    "1. {0}\n2. {1}",
    "## Flow and pressure",
    "| a | b |\n|---|---|\n| {0} | [2] |",
    *["{0}", "{0} {1}", "{0}\n{1}"] * 3,
]
DEFINITIONS = "\n\n[manual]: https://example.com/manual\n\n[^1]: A note.\n"


def generated(random):
    def sentence():
        parts = [" ".join(random.choices(WORDS, k=random.randint(4, 9))) for _ in range(random.randint(1, 2))]
        return f" {random.choice(MARKDOWN + INHERITED)} ".join(parts).join(("So ", "."))

    blocks = (random.choice(BLOCKS).format(sentence(), sentence()) for _ in range(random.randint(3, 14)))
    return "# Pumps\n\n" + "\n\n".join(blocks) + DEFINITIONS


@pytest.mark.parametrize("seed", range(40))
def test_every_mark_is_found_none_is_invented_and_the_writers_text_comes_out(judged, seed):
    random = Random(seed)
    draft = generated(random)
    marked = marking.mark_up(draft, random, random.randint(1, 25))
    newline = random.choice(["\n", "\r\n"])
    marked = marked._replace(expected=marked.expected.replace("\n", newline))
    report = judged.lay(draft, marked.copy.replace("\n", newline)).report()
    assert marking.faults(marked, report, judged.polish("--accept", "none")) == []


@pytest.mark.parametrize("seed", range(40))
def test_an_edit_inside_the_drafts_markdown_stays(judged, seed):
    random = Random(seed)
    draft = generated(random) + "\nIt cost ~~was struck~~ less.\n"
    copy = draft
    for old, new in random.sample(RETYPED, 4):
        copy = copy.replace(old, new)
    report = judged.lay(draft, copy).report()
    assert all(bracket["in_doubt"] for bracket in report["brackets"])
    assert judged.polish() == copy


@pytest.mark.parametrize("seed", range(60))
def test_a_cut_never_changes_the_kind_of_a_block_that_remains(judged, seed):
    draft, copy, cut = cutting.draft_and_copy(Random(seed))
    report = judged.lay(draft, copy.replace("\n", "\r\n") if seed % 3 == 0 else copy).report()
    asked = [bracket["quote"] for bracket in report["brackets"]]
    assert len(asked) <= 1
    assert cutting.kind_faults(draft, cut, judged.polish(), asked) == []


SOUP = st.lists(
    st.sampled_from([*'[]`*_,.()"|>-#', "~~", "~~", " ", " ", "\n", "\n\n", "\r\n", "one", "Two"])
)


@given(SOUP.map("".join), SOUP.map("".join))
def test_whatever_is_typed_no_letter_outside_a_mark_is_lost_and_only_unseen_signs_are_added(draft, copy):
    marks = find_marks(draft, copy)
    list_changes(draft, copy, marks)
    gone = {
        n for part in [*marks.cuts, *(p for b in marks.brackets for p in b.removed)] for n in range(*part)
    }
    kept = "".join(sign for place, sign in enumerate(copy) if place not in gone)
    text, rest = without_marks(copy, marks).text, iter(copy)
    assert all(sign in rest for sign in re.sub(r"<!-- -->|[\s\\|>]", "", text))
    assert re.findall("[A-Za-z]", text) == re.findall("[A-Za-z]", kept)


@pytest.mark.parametrize(
    ("copy", "result"),
    [
        ("It ran ~~very~~ well.", "It ran well."),
        ("It ran ~~very ~~well.", "It ran well."),
        ("It ran~~ very~~ well.", "It ran well."),
        ("It ran ~~very~~ ~~very~~ well.", "It ran well."),
        ("It ran ~~well~~.", "It ran."),
        ("It ran, ~~we think~~.", "It ran."),
        ("Red, ~~green~~, blue.", "Red, blue."),
        ("It ran. ~~It stopped~~. It ran again.", "It ran. It ran again."),
        ("~~However~~, I left.", "I left."),
        ("Nuts, bolts etc. ~~and so on~~, I said.", "Nuts, bolts etc., I said."),
        ("It ran (~~at night~~) well.", "It ran well."),
        ("It ran (~~only~~ at night).", "It ran (at night)."),
        ("It ran **~~very~~ well**.", "It ran **well**."),
        ("It ran **~~very~~** well.", "It ran well."),
        ("We use ~~the~~ .NET build.", "We use .NET build."),
        ("Two pump~~s~~ ran.", "Two pump ran."),
        ("It ran\n~~all night~~\nand stopped.", "It ran\nand stopped."),
        ("It ran\n~~all night~~. Then it stopped.", "It ran. Then it stopped."),
        ("It ran ~~well~~  \nall night.", "It ran  \nall night."),
        ("One.\n\n~~Two.~~\n\nThree.\n", "One.\n\nThree.\n"),
        ("One.\n\n~~Two.\n\nThree.~~\n\nFour.\n", "One.\n\nFour.\n"),
        ("One.\n\n~~Two.~~\n\n~~Three.~~\n", "One.\n"),
        ("~~One.~~\n\nTwo.\n", "Two.\n"),
        ("One.\r\n\r\n~~Two.~~\r\n\r\nThree.\r\n", "One.\r\n\r\nThree.\r\n"),
        ("One.\r\r~~Two.~~\r\rThree.\r", "One.\r\rThree.\r"),
        ("- one\n- ~~two~~\n- three\n", "- one\n- three\n"),
        ("- one\n~~- two~~\n- three\n", "- one\n- three\n"),
        ("- ~~One.~~\n  Two.\n", "- Two.\n"),
        ("One.\n\n## ~~Two~~\n\nThree.\n", "One.\n\nThree.\n"),
        ("> One.\n>\n> ~~Two.~~\n>\n> Three.\n", "> One.\n>\n> Three.\n"),
        ("One.\n\n~~```\nx = [a b]\n```~~\n\nTwo ~~more~~.\n", "One.\n\nTwo.\n"),
        ("See [the ~~old~~ manual](m.md).", "See [the manual](m.md)."),
    ],
)
def test_a_cut_is_mended(judged, copy, result):
    report = judged.lay(copy.replace("~~", ""), copy).report()
    assert {edit["kind"] for edit in report["edits"]} == {"cut"}
    assert judged.polish() == result


@pytest.mark.parametrize(
    "added",
    [
        *MARKDOWN,
        "\n\n- [x] done\n\n> [!NOTE]\n> So",
        "\n\n```\n[a b] ~~c~~\n```\n\n",
        "\n\n[map]: maps/site.png\n\n",
        "\n\n[//]: # (never shown)\n\n",
        "\n\n*[PSI]: Pounds per square inch\n\n",
        "\n\n:::tip[Before you start]\n",
    ],
)
def test_markdown_that_the_writer_adds_is_an_edit_and_no_mark(judged, added):
    copy = f"The pump ran {added} all night.{DEFINITIONS}"
    report = judged.lay(f"The pump ran all night.{DEFINITIONS}", copy).report()
    assert (report["brackets"], report["unclosed"]) == ([], [])
    assert [edit["kind"] for edit in report["edits"]] == ["added"]
    assert judged.polish() == copy


@pytest.mark.parametrize(
    ("draft", "copy", "brackets", "result"),
    [
        ("It [the pump] ran.", "It [the old pump] ran.", [], None),
        ("It ~~ran all day~~ fell.", "It ~~ran all night~~ fell.", [], None),
        ("Tea: ~~£4~~ £3 today.", "Tea: ~~£5~~ £3 today.", [], None),
        ("Tea: ~~£4~~ £3 today.", "Tea: ~~£5~~ £3 ~~today~~.", [], "Tea: ~~£5~~ £3."),
        ("One two.\n\nThree four five.", "Three four five.\n\n~~One two.~~", [], "Three four five."),
        ("One.\n\nTwo.", "One.\n\n[FIXME]: shorten\n\nTwo.", ["[FIXME]: shorten"], "One.\n\nTwo."),
        ("One.", "[TODO]: say how\nand why\n\nOne. [TODO]", ["[TODO]: say how\nand why", "[TODO]"], "One."),
        ("It ran all night.", "[TODO]: It ran all night.", ["[TODO]"], "It ran all night."),
        (
            "A b.\n\n~~~c\nx\n~~~\n\nC d.",
            "A ~~b~~.\n\n~~~c\nx\n~~~\n\n~~C~~ d.",
            [],
            "A.\n\n~~~c\nx\n~~~\n\nd.",
        ),
        ("One [to do] two.\n\nThree four five.", "Three four five.\n\nOne [to do] two.", [], None),
        ("See [the guide](g.md).", "See [the guide].", [], None),
        ("A [why?] b c d.", "A [why?] b c [why?] d.", ["[why?]"], "A [why?] b c d."),
        ("A b c [why?] d.", "A [why?] b c [why?] d.", ["[why?]"], "A b c [why?] d."),
        ("It [the pump] ran.", "It [the [which?] pump] ran.", ["[which?]"], "It [the pump] ran."),
        ("A b ~~c~~ d.", "A ~~b~~ ~~c~~ d.", [], "A ~~c~~ d."),
        ("A b ~~c~~ d e.", "A ~~b ~~c~~ d~~ e.", [], "A e."),
        ("It ran very well.", "It ran [very] well.", ["[very]"], "It ran very well."),
        ("The cut is deep.", "The cut [cut] is deep.", ["[cut]"], "The cut is deep."),
        (
            "So. It ran all night.",
            "So. [It ran all night. Did it?]",
            ["[It ran all night. Did it?]"],
            "So. It ran all night.",
        ),
        ("It ran all day.", "It ran ~~all [really?] day~~.", ["[really?]"], "It ran."),
        ("It grew.", "It grew[source?].", ["[source?]"], "It grew."),
        ("It grew.", "It grew [40%].", ["[40%]"], "It grew."),
        (
            "Go:\n\n```\nx\n```\n\nEnd now.",
            "Go:\n\n```\nx\n``` [run it?]\n\nEnd ~~now~~.",
            ["[run it?]"],
            "Go:\n\n```\nx\n```\n\nEnd.",
        ),
    ],
)
def test_marks_are_told_from_what_the_draft_had(judged, draft, copy, brackets, result):
    report = judged.lay(draft, copy).report()
    assert ([bracket["quote"] for bracket in report["brackets"]], report["unclosed"]) == (brackets, [])
    assert judged.polish() == (result or copy)


def test_wrapping_line_ends_and_front_matter_are_no_edits(judged):
    draft = "---\ntype: draft\ntitle: Old\n---\n> The pump ran all\n> night [as ever] at the caf\u00e9.\n"
    copy = (
        "---\r\ntype: draft-human-edits\r\ntitle: [New]\r\n---\r\n> The "
        "pump\r\n> ran all night [as\r\n> ever] at the cafe\u0301.\r\n"
    )
    report = judged.lay(draft, copy).report()
    assert report["edits"] == report["brackets"] == []
    assert judged.polish() == copy.split("---\r\n")[2]
    assert "title: [New]\r\n" in judged.text("final-draft-1.md")


def test_edits_in_place_are_listed_by_kind(judged):
    draft = (
        "The pump ran all night.\n\nThe crew slept in the van. The gauge fell by "
        "noon.\n\nWe left at six.\n\nNobody came back for the tools that week.\n"
    )
    copy = (
        "We left at six.\n\nThe pump ran until dawn.\n\nThe gauge fell "
        "by noon.\n\nNobody came back for the tools that week. Pity.\n"
    )
    assert [
        (e["id"], e["kind"], e["line"], e["before"], e["after"])
        for e in judged.lay(draft, copy).report()["edits"]
    ] == [
        ("E1", "moved", 1, "We left at six.", "We left at six."),
        ("E2", "changed", 3, "all night", "until dawn"),
        ("E3", "deleted", 5, "The crew slept in the van.", ""),
        ("E4", "added", 7, "", "Pity."),
    ]


@pytest.mark.parametrize("sign", ["~~", "[", "]"])
def test_an_unclosed_mark_is_reported_and_takes_nothing_with_it(judged, sign):
    draft = "One.\n\nThe pump ran.\n\nIt held at (0, 1] for a very long time.\n"
    report = judged.lay(draft, draft.replace("pump", f"{sign}pump").replace("very", "~~very~~")).report()
    assert report["unclosed"] == [{"line": 3, "column": 5}]
    assert "Line 3 has an unclosed mark" in judged.text("judge-report-1.md")
    assert judged.polish() == draft.replace("pump", f"{sign}pump").replace("very ", "")
    assert "unclosed" in judged.summary


def test_a_comment_in_code_stays_and_the_writer_is_told(judged):
    report = judged.lay("Run it:\n\n    make all\n", "Run it:\n\n    make all [is this right?]\n").report()
    assert report["brackets"] == []
    assert any(note.startswith("Line 3 has new brackets") for note in report["notes"])


@pytest.mark.parametrize(
    ("draft", "copy", "comments"),
    [
        ("One thing.\n\n- [ ] a task", "One thing [a note].\n\n- [x] a task", ["[a note]"]),
        ("See [the map](m.png).", "See [the old one?] [the new map](m.png).", ["[the old one?]"]),
        ("See [the map](m.png).", "See [the new map].", []),
    ],
)
def test_a_comment_is_not_taken_for_markdown_that_was_edited_near_it(draft, copy, comments):
    assert [copy[b.start : b.end] for b in find_marks(draft, copy).brackets] == comments
