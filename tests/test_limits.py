"""Past a limit the refusal names it, and no input reaches the terminal raw or traps a run."""

import json
import re

import pytest

import prosecheck
from prosecheck.core.errors import InputError

TEXT = "We left the house early in order to catch the train.\n"
NESTED = {
    "quotes.md": lambda depth: "> " * depth + TEXT,
    "lists.md": lambda depth: "- " * depth + TEXT,
    "lists.rst": lambda depth: "- " * depth + TEXT,
    "notes.rst": lambda depth: ".. note:: " * depth + TEXT,
    "quotes.html": lambda depth: "<blockquote>" * depth + TEXT,
    "lists.html": lambda depth: "<ul><li>" * depth + TEXT,
    "blocks.adoc": lambda depth: "".join(f"{'=' * (n + 4)}\n\n" for n in range(depth)) + TEXT,
}
TOO_DEEP = "is nested too deeply: the limit is 100 levels"


def aliases(leaf, levels):
    rows = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, levels + 1))
    return f"a0: &a0 {leaf}\n" + "".join(rows)


@pytest.mark.parametrize("name", NESTED)
def test_blocks_nest_up_to_the_limit_and_no_further(desk, name):
    assert desk.check(NESTED[name](100), name=name)["words"] >= len(TEXT.split())
    desk.write(name, NESTED[name](101))
    desk.write("sound.md", TEXT)
    run = desk.run("check", name, "sound.md", "--format", "json")
    assert (run.status, [entry["path"] for entry in run.json["files"]]) == (2, ["sound.md"])
    assert f"{name}: {TOO_DEEP}" in run.err


def test_what_only_looks_nested_is_read(desk):
    text = f"{TEXT}\n```\n{'>' * 200_000}\n```\n\n{'- ' * 500}\n\n" + f"> - {TEXT}\n" * 150
    assert desk.check(text)["score"] is not None


@pytest.mark.parametrize(
    "command", ["fix", "tells", "metrics", "verify deep.md", "judge report", "check --format json"]
)
def test_each_command_names_the_file_that_is_too_deep(desk, command):
    path = desk.write("deep.md", text := ">" * 200_000 + TEXT)
    run = desk.run(*command.split(), "deep.md")
    assert (run.status, path.read_text()) == (2, text)
    assert f"deep.md: {TOO_DEEP}" in run.err


def test_tables_that_the_parser_would_pad_without_end_are_refused(desk):
    table = "|a" * 300 + "|\n" + "|-" * 300 + "|\n"
    run = desk.run("check", desk.write("post.md", (table + "a\n" * 300 + "\n") * 10))
    assert run.status == 2
    assert "post.md: has tables with short rows: the limit is 200,000 missing cells" in run.err
    assert desk.check(TEXT + "\n" + table + ("|b" * 300 + "|\n") * 20)["words"] > 6000


@pytest.mark.parametrize("row", ["a", "| a |", "| a", r"a \| b"])
def test_a_table_may_miss_as_many_cells_as_the_limit_says_and_no_more(desk, row):
    table = TEXT * 200 + "\n" + "|a" * 2001 + "|\n" + "|-" * 2001 + "|\n" + f"{row}\n" * 100
    assert desk.run("metrics", desk.write("post.md", table)).status == 0
    run = desk.run("metrics", desk.write("post.md", table + "|a" * 2000 + "|\n"))
    assert run.status == 2
    assert "the limit is 200,000 missing cells" in run.err


def test_the_elements_of_a_page_nest_up_to_their_limit(desk):
    assert desk.check("<div>" * 512 + TEXT + "<br>", name="page.html")["words"] == len(TEXT.split())
    run = desk.run("check", desk.write("page.html", "<div>" * 513 + TEXT))
    assert run.status == 2
    assert "page.html: is nested too deeply: the limit is 512 levels" in run.err


def test_elements_that_need_no_end_tag_do_not_nest(desk):
    page = f"<p>{TEXT}" * 600 + "<ul>" + "<li>One" * 600 + "</ul><select>" + "<option>Two" * 600
    assert desk.check(page, name="page.html")["words"] > 6000


@pytest.mark.parametrize("command", ["check", "judge report"])
@pytest.mark.parametrize(("text", "line"), [("```json\n[]\n```\n", 1), ("Here:\n\n~~~\n[]\n~~~\n", 3)])
def test_findings_inside_a_fence_are_refused_for_that_reason(desk, command, text, line):
    desk.write("found.json", text)
    run = desk.run(*command.split(), desk.write("post.md", TEXT), "--findings", "found.json")
    assert run.status == 2
    assert f"found.json: has a Markdown code fence on line {line}" in run.err


def test_a_python_caller_gets_the_same_refusal():
    with pytest.raises(InputError, match=TOO_DEEP):
        prosecheck.check("> " * 101 + TEXT)


@pytest.mark.parametrize("name", ["big.md", "-", ".style/stoplist.txt", ".style/config.yaml"])
def test_too_large_an_input_is_refused(desk, name):
    big = b"#" * (10 * 1024 * 1024 + 1)
    desk.write("big.md", TEXT)
    desk.write(name, big)
    run = desk.run("check", "-", stdin=big) if name == "-" else desk.run("check", "big.md")
    assert run.status == 2
    assert f"{name}: is too large: the limit is 10 MB" in run.err


@pytest.mark.parametrize(
    ("settings", "limit"),
    [
        (aliases("x", 9), "200,000 values"),
        (aliases("x" * 20_000, 3), "10 MB of text"),
        ("a: &a [*a]\n", "200,000 values"),
        ("a: " + "[" * 100_000, "40 levels"),
        ("a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50)), "40 levels"),
    ],
    ids=["many values", "long values", "itself", "brackets", "aliases in aliases"],
)
def test_settings_that_expand_or_nest_too_far_are_refused(desk, settings, limit):
    desk.write(".style/config.yaml", settings)
    run = desk.run("check", desk.write("post.md", TEXT))
    assert run.status == 2
    assert re.search(rf"config\.yaml, line \d+: .* the limit is {limit}", run.err)


def test_front_matter_that_expands_too_far_does_not_stop_a_check(desk):
    assert desk.check(f"---\n{aliases('x', 9)}title: *a9\n---\n\n{TEXT}")["words"] == len(TEXT.split())


@pytest.mark.parametrize("depth", [41, 100_000])
def test_json_that_nests_too_far_is_refused(desk, depth):
    desk.write("found.json", "[" * depth + "]" * depth)
    run = desk.run("check", desk.write("post.md", TEXT), "--findings", "found.json")
    assert run.status == 2
    assert "found.json: is nested too deeply: the limit is 40 levels" in run.err


def test_a_loop_of_links_is_named_and_the_rest_is_checked(desk):
    folder = desk.write("docs/post.md", TEXT).parent
    for name, target in {"again": ".", "up": "..", "a.md": "b.md", "b.md": "a.md"}.items():
        (folder / name).symlink_to(target)
    run = desk.run("check", "docs", "--format", "json")
    assert (run.status, [entry["path"] for entry in run.json["files"]]) == (2, ["docs/post.md"])
    assert "docs/a.md: cannot be read" in run.err


def test_a_loop_of_links_among_the_rules_ends(desk):
    (desk.write(".style/rules/notes.txt", "").parent / "again").symlink_to(".")
    assert desk.check(TEXT)["verdict"] == "pass"


def test_a_long_text_of_one_sentence_is_still_english(desk):
    assert desk.check("We delve into the rich tapestry.\n\n" * 1150)["score"] is not None


CONTROLS = "\x1b]0;title\x07\x1b[2J\x9b2J\x08\u202e"
PRINTING = [
    *(f"check --format {form}" for form in ("text", "markdown", "json", "sarif", "github")),
    *("tells", "metrics", "fix", "fix --diff", "verify plain.md", "judge report", "voice analyze"),
]


@pytest.mark.parametrize("command", PRINTING)
def test_control_characters_never_reach_the_terminal_raw(desk, command):
    name = f"post{CONTROLS}.md"
    line = f"It's not a {CONTROLS} tool, it's a \"big {CONTROLS} movement\" in order to delve into it.\n\n"
    desk.write(name, f"# The {CONTROLS} Plan\n\n{line}<!-- prose-ignore {CONTROLS} -->\n" + TEXT * 60)
    desk.write("plain.md", TEXT)
    run = desk.run(*command.split(), name)
    assert "Usage:" not in run.err
    assert "title" in run.out + run.err or command == "voice analyze"
    assert re.findall(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", run.out + run.err) == []


def test_control_characters_in_an_error_are_spelled_out(desk):
    desk.write(".style/config.yaml", json.dumps({"key\x1b]0;title\x07": 1}))
    run = desk.run("check", desk.write("post.md", TEXT), "gone\x1b]0;title\x07.md")
    assert r"key\x1b]0;title\x07" in run.err
    assert "\x1b" not in run.out + run.err
