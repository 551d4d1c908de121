import json
import pickle
import random
import re
import struct
import subprocess

import pytest

import prosecheck
from prosecheck.core import limits
from word_files import NAMESPACES, archive, docx, field, para, run, tag

PLAIN = para("The team moved the backups on Friday, and the bill fell by half.")
WORDY = "We met in order to plan the move."
NO_MARK = tag("rPr", tag("del"))
BULLET = tag("numPr", tag("ilvl", val=0) + tag("numId", val=1))
OLD = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


def fillers(desk, content, *options):
    return [(f["line"], f["column"]) for f in desk.found(content, "filler", *options, name="post.docx")]


def text_of(desk, content):
    """As the skill gets it."""
    desk.write("post.docx", content)
    return desk.run("reading", "post.docx").out.split("## Text of post.docx")[1].split("```")[1].strip()


def row(*cells, properties=""):
    return tag("tr", tag("trPr", properties) + "".join(tag("tc", para(cell)) for cell in cells))


def test_line_is_the_paragraph_and_a_phrase_may_cross_runs(desk):
    content = docx(PLAIN, para(), para("We met in or", run("der", tag("i")), " to plan the move."))
    [finding] = desk.found(content, "filler", name="post.docx")
    assert (finding["line"], finding["column"], finding["quote"]) == (3, 8, "in order to")
    assert not finding["fixable"]


BOX = tag("txbxContent", para("Boxed."))
TWICE = (
    f"<mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent>"
)
CODE = tag("r", tag("instrText", " IF "))


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            para("A ", tag("ins", run("new")), tag("del", tag("r", tag("delText", "old") + tag("tab")))),
            "1: A new",
        ),
        (para(tag("ins", tag("del", run("Gone. "))), "Kept."), "1: Kept."),
        (para(tag("moveFrom", run("B. ")), "A. ", tag("moveTo", run("B."))), "1: A. B."),
        (para("One ", properties=NO_MARK) + para("piece.") + para("Two."), "1: One piece.\n2: Two."),
        (para(tag("del", run("Old")), style="Heading1", properties=NO_MARK) + para("Next."), "1: Next."),
        (para("Last.", properties=NO_MARK), "1: Last."),
        (para("Plain.", properties=tag("pPrChange", tag("pPr", tag("pStyle", val="Quote")))), "1: Plain."),
        (tag("tbl", row("A", "B") + row("C", properties=tag("del"))), "1 (cell): A\n2 (cell): B"),
        (para("See ", field(CODE + field(CODE, run("inner")), run("Table 1")), "."), "1: See Table 1."),
        (para("Before ", tag("r", TWICE), "after."), "1: Before after.\n2: Boxed."),
        (tag("sdt", tag("sdtContent", para("Held."))), "1: Held."),
        (para("Seen", run(" secret", tag("vanish")), run(".", tag("vanish", val=0))), "1: Seen."),
        (para("Intro 1", style="TOC1") + para("Intro", style="Heading1"), "2 (heading): Intro"),
        (para("e", tag("r", tag("noBreakHyphen")), "mail", tag("r", tag("br")), "a\nb"), "1: e-mail a b"),
        (para("One", properties=BULLET) + para("Two", style="ListNumber"), "1 (item): One\n2 (item): Two"),
    ],
)
def test_the_text_is_what_word_shows_with_changes_accepted(desk, body, text):
    assert text_of(desk, docx(body)) == text


@pytest.mark.parametrize(
    "body",
    [
        para(WORDY, style="Quote"),
        para(WORDY, style="SourceCode"),
        para("Type ", run("in order to", tag("rStyle", val="VerbatimChar")), " there."),
        para("Type ", run("in order to", tag("rFonts", ascii="Consolas")), " there."),
    ],
)
def test_quotes_and_code_are_not_the_writers_prose(desk, body):
    assert fillers(desk, docx(PLAIN, body, para(WORDY))) == [(3, 8)]


def test_a_manuscript_in_courier_is_prose(desk):
    assert fillers(desk, docx(para(run(WORDY, tag("rFonts", ascii="Courier New"))))) == [(1, 8)]


def test_a_style_goes_by_its_name_and_its_ancestors(desk):
    styles = (
        tag("style", tag("name", val="heading 2"), styleId="berschrift2")
        + tag("style", tag("name", val="Ours") + tag("basedOn", val="berschrift2"), styleId="Ours")
        + tag("style", tag("basedOn", val="Loop"), styleId="Loop")
    )
    content = docx(para("Plans", style="Ours"), para("Text.", style="Loop"), styles=styles)
    assert text_of(desk, content) == "1 (heading): Plans\n2: Text."


def test_footnotes_follow_the_body_unless_their_mark_was_deleted(desk):
    first, second = (tag("r", tag("footnoteReference", id=n)) for n in (1, 2))
    notes = "".join(tag("footnote", para(WORDY), id=n) for n in (1, 2))
    content = docx(para("It fell.", first, tag("del", second)), PLAIN, footnotes=notes)
    assert fillers(desk, content) == [(3, 8)]


def test_a_word_comment_silences_its_paragraph(desk):
    marked = para(WORDY, tag("r", tag("commentReference", id=0)))
    comments = tag("comment", para("Prose-ignore filler – a legal term"), id=0)
    assert fillers(desk, docx(marked, para(WORDY), comments=comments)) == [(2, 8)]


def test_words_own_curly_quotes_count_only_where_the_team_asks(desk):
    content = docx(PLAIN, para("We didn’t knock."))
    assert not desk.found(content, "house-quotes", name="post.docx")
    desk.write(".style/config.yaml", "rules:\n  house-quotes: on\n")
    assert len(desk.found(content, "house-quotes", name="post.docx")) == 1


def test_the_results_cache_sees_a_change_of_style_alone(desk):
    desk.write("docs/other.docx", docx(PLAIN))
    for style, count in (("", 1), ("", 1), ("Quote", 0)):
        desk.write("docs/post.docx", docx(PLAIN, para(WORDY, style=style)))
        assert desk.run("check", "docs", "--format", "json").out.count('"rule": "filler"') == count


def test_baseline_and_changed_report_only_the_new_paragraph(desk):
    def git(*arguments):
        subprocess.run(["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *arguments], check=True)

    desk.check(docx(PLAIN, para(WORDY)), "--baseline", "old.json", "--update-baseline", name="post.docx")
    git("init", "-q"), git("add", "post.docx"), git("commit", "-qm", "Add")
    later = docx(para("They left in order to eat."), PLAIN, para(WORDY))
    assert fillers(desk, later, "--baseline", "old.json") == [(1, 11)]
    assert fillers(desk, later, "--changed", "HEAD") == [(1, 11)]


def test_sarif_gives_the_paragraph_and_offers_no_edit(desk):
    desk.write("post.docx", docx(PLAIN, para(WORDY)))
    results = desk.run("check", "post.docx", "--format", "sarif").json["runs"][0]["results"]
    [result] = [r for r in results if r["ruleId"] == "filler"]
    assert result["locations"][0]["physicalLocation"]["region"]["startLine"] == 2
    assert "fixes" not in result


def test_a_readers_findings_are_placed(desk):
    desk.write("f.json", json.dumps([{"rule": "limp-verb", "quote": "plan the move", "message": "Weak."}]))
    found = desk.found(docx(PLAIN, para(WORDY)), "limp-verb", "--findings", "f.json", name="post.docx")
    assert [finding["line"] for finding in found] == [2]


@pytest.mark.parametrize("command", ["tells", "metrics", "voice analyze", "voice compare"])
def test_a_command_gives_what_it_gives_for_the_same_text(desk, command):
    lines = [f"On day {n} we met in order to plan the move, and the bill fell by half." for n in range(20)]
    desk.write("post.docx", docx(*(para(line) + para() for line in lines)))
    desk.write("post.md", "\n\n".join(lines))
    word, markdown = (desk.run(*command.split(), name) for name in ("post.docx", "post.md"))
    assert word.status == markdown.status != 2
    shown = [re.sub(r"post\.\w+|\d+ ms", "", one.out) for one in (word, markdown)]
    assert shown[0] == shown[1]


def test_verify_sees_numbers_and_addresses(desk):
    def version(price, address):
        link = f'<w:hyperlink r:id="link">{run("the plan")}</w:hyperlink>'
        return docx(para(f"It costs {price} dollars, as ", link, " says."), link=address)

    desk.write("a.docx", version(40, "https://example.com/a"))
    desk.write("a.md", "It costs 40 dollars, as [the plan](https://example.com/a) says.")
    assert desk.run("verify", "a.docx", "a.md").status == 0
    changed = desk.run(
        "verify", "a.docx", "-", "--format", "json", stdin=version(45, "https://example.com/b")
    )
    assert {d["kind"] for d in changed.json["files"][0]["differences"]} == {"number", "link"}


def test_the_api_reads_a_path(desk):
    result = pickle.loads(pickle.dumps(prosecheck.check(desk.write("post.docx", docx(PLAIN, para(WORDY))))))
    assert [f.line for f in result.findings if f.rule == "filler"] == [2]


@pytest.mark.parametrize(
    "command", ["fix", "fix --diff", "rewrite start .", "judge report", "judge apply --route polish"]
)
def test_nothing_writes_to_a_word_file(desk, command):
    content = docx(PLAIN, para(WORDY))
    path = desk.write("post.docx", content)
    refusal = desk.run(*command.split(), "post.docx")
    assert refusal.status == 2
    assert "never changes" in refusal.err
    assert (list(desk.folder.iterdir()), path.read_bytes()) == ([path], content)


def test_a_folder_may_hold_word_files_and_their_locks(desk):
    desk.write("docs/post.docx", docx(PLAIN))
    desk.write("docs/~$post.docx", bytes(162))
    page = desk.write("docs/page.md", WORDY)
    assert len(desk.run("check", "docs", "--format", "json").json["files"]) == 2
    assert desk.run("fix", "docs").status == 0
    assert page.read_text() == "We met to plan the move."


def main_part(xml):
    return archive({"word/document.xml": xml})


def understated():
    content = bytearray(main_part(b" " * 5_000_000))
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 100)
    return bytes(content)


ENTITY = f'<!DOCTYPE d [<!ENTITY a "text">]><w:document {NAMESPACES}>{tag("body", para("&a;"))}</w:document>'
REFUSED = {
    "is empty": lambda: b"",
    "not a Word file": WORDY.encode,
    "cut short": lambda: docx(PLAIN)[:-40],
    "old .doc format": lambda: OLD,
    "password": lambda: OLD + "EncryptedPackage".encode("utf-16-le"),
    "holds no Word document": lambda: archive({"content.xml": "<a/>"}),
    "broken XML": lambda: main_part("<a><b></a>"),
    "DOCTYPE": lambda: main_part(ENTITY.encode("utf-16")),
    "cannot be unpacked": understated,
    "limit is 50 MB": lambda: main_part(b" " * (limits.MAX_DOCX_UNPACKED_BYTES + 1)),
    "limit is 2,000,000 XML tags": lambda: docx("<w:p/>" * limits.MAX_DOCX_TAGS),
    "limit is 200 levels": lambda: docx("<w:sdt>" * 300 + "</w:sdt>" * 300),
    "embedded in another format": lambda: docx(PLAIN, tag("altChunk")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(desk, cause):
    desk.write("post.docx", REFUSED[cause]())
    refusal = desk.run("check", "post.docx")
    assert refusal.status == 2
    assert cause in refusal.err


@pytest.mark.parametrize("command", ["check", "tells"])
def test_an_old_doc_file_says_what_to_do(desk, command):
    desk.write("post.doc", OLD)
    assert "Save it as .docx" in desk.run(command, "post.doc").err


def test_pictures_may_take_a_file_past_the_limit_on_text(desk):
    xml = f"<w:document {NAMESPACES}>{tag('body', para(WORDY))}</w:document>"
    content = archive({"word/document.xml": xml, "word/media/a.png": random.Random(0).randbytes(11 << 20)})
    assert fillers(desk, content) == [(1, 8)]


def test_damage_to_any_byte_gives_the_same_text_or_an_error(desk):
    whole = docx(para(WORDY))
    for place in range(len(whole)):
        path = desk.write("post.docx", whole[:place] + bytes([whole[place] ^ 255]) + whole[place + 1 :])
        try:
            assert [f.quote for f in prosecheck.tells(path).findings] == ["in order to"]
        except prosecheck.ProseError as error:
            assert "post.docx" in str(error)
