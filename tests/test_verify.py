"""`prose verify`: quiet on a faithful rewrite, and exact about a broken one."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from conftest import ROOT
from prosecheck.document import parse
from prosecheck.rewrite.verify import compare

HONEST = yaml.safe_load((ROOT / "bench" / "honest-rewrites.yaml").read_text(encoding="utf-8"))["dev"]
POST = """# Moving the backups

We moved the nightly backups to a second disk. The copy takes about 40 minutes.

The agent listens on port 8443, so open it in the firewall first.

Restores may fail on Fridays. “Never trust an untested backup,” says Inès Duval.

```sh
backup --all
```
"""
SIGN_OFF = "Let me know if you'd like help"
BROKEN = [
    ("The bridge opened to traffic.", "The bridge opened to traffic in 1932.", "+number 1932"),
    ("It takes five minutes.", "It takes 5 hours.", "-number five minutes, +number 5 hours"),
    ("Use a second disk. Copying is slow.", "Use a second disk. Copying takes 2 hours.", "+number 2 hours"),
    ("Sales rose 40%.", "Sales rose by 40 points.", "-number 40%, +number 40 points"),
    ("It costs $3 million.", "It costs €3 million.", "-number $3 million, +number €3 million"),
    ("Use Python 3.10 here.", "Use Python 3.1 here.", "-number 3.10, +number 3.1"),
    ("Store it at -5 degrees.", "Store it at 5 degrees.", "-number -5, +number 5"),
    ("Staff grew from 5 to 9.", "Staff grew from 9 to 5.", "-role 5, -role 9, +role 9, +role 5"),
    ("Bring at least 3 forms.", "Bring at most 3 forms.", "-number 3, +number 3"),
    ("Retry 3 times. Wait for 8 workers.", "Retry 8 times. Wait for 8 workers.", "-number 3, +number 8"),
    ("Costs fell last year.", "Gartner says costs fell last year.", "+name Gartner"),
    ("Costs fell last year.", "Apple says costs fell last year.", "+name Apple"),
    ("Costs fell. NEVER worry.", "Costs fell at NASA. Don't worry.", "+name NASA"),
    ("We met Ana Ruiz in Lima.", "We met her in Lima.", "-name Ana Ruiz"),
    ("See [it](a.md) now.", "See [it](b.md) now.", "-link [it](a.md), +link [it](b.md)"),
    ('See <a href="/a">it</a> now.', 'See <a href="/b">it</a> now.', "-link /a, +link /b"),
    ('See <Link to="/a">it</Link> now.', "See it now.", "-link /a"),
    ('See <a href="/a">it</a> now, <img src="m.png"> too.', "See [it](/a) now, too.", "-link m.png"),
    ('See [it](/a) or <a href="/b">this</a>.', "See [it](/a) or this.", "-link /b"),
    ("Look here.\n\n![A map](map.png)", "Look here.", "-link map.png"),
    (
        'He said "we ship today".',
        'He said "we ship soon".',
        '-quotation "we ship today", +quotation "we ship soon"',
    ),
    ("Pass `-f` to it.", "Pass `-F` to it.", "-code `-f`, +code `-F`"),
    (
        "Delete stale files with `-f`. Test with `-n`.",
        "Delete stale files with `-n`. Test with `-f`.",
        "-role `-f`, -role `-n`, +role `-n`, +role `-f`",
    ),
    ("| a | b |\n|-|-|\n| `x1` | on |", "| a | b |\n|-|-|\n| `x2` | on |", "-code `x1`, +code `x2`"),
    ("---\ndraft: true\n---\nIt works.", "It works.", "-code draft: true"),
    ("The drug may cause headaches.", "The drug causes headaches.", "-hedge may"),
    ("The drug causes headaches.", "The drug probably causes headaches.", "+hedge probably"),
    ("It may rain, but the roof might hold.", "It may rain, but the roof will hold.", "-hedge might"),
    ("It serves about 40 towns.", "It serves 40 towns.", "-hedge about"),
    ("The cache isn't shared between users.", "The cache is shared between users.", "-negation isn't"),
    ("The fix is safe to deploy.", "The fix is not safe to deploy.", "+negation not"),
    (
        "Stop the server before the upgrade.",
        "Stop the server after the upgrade.",
        "-negation before, +negation after",
    ),
    (f"It works. {SIGN_OFF} with port 8443.", "It works.", "-number 8443"),
    ("The cache may hold about 40 items.", "The cache holds about 40 items.", "-hedge may"),
    ("This may reduce latency.", "This cuts latency.", "-hedge may"),
    ("The rules apply here.", "The rules apply here, according to Apple.", "+name Apple"),
]


@pytest.fixture
def differences(desk):
    def run(before, after, extension="md"):
        names = [desk.write(f"{name}.{extension}", text).name for name, text in (("a", before), ("b", after))]
        result = desk.run("verify", *names, "--format", "json")
        found = [difference for file in result.json["files"] for difference in file["differences"]]
        assert result.status == bool(found)
        return found

    return run


@pytest.mark.parametrize("pair", HONEST, ids=lambda pair: pair["after"][:30])
def test_a_faithful_rewrite_passes(differences, pair):
    assert differences(pair["before"], pair["after"]) == []


@pytest.mark.parametrize(("before", "after", "expected"), BROKEN)
def test_a_broken_fact_is_named(differences, before, after, expected):
    signs = {"lost": "-", "invented": "+"}
    found = [f"{signs[d['change']]}{d['kind']} {d['quote']}" for d in differences(before, after)]
    assert ", ".join(found) == expected


@pytest.mark.parametrize("extension", ["md", "txt", "rst"])
def test_a_dropped_paragraph_is_listed_with_its_figure(differences, extension):
    after = POST.replace("The agent listens on port 8443, so open it in the firewall first.\n\n", "")
    found = [(d["change"], d["kind"], d["line"]) for d in differences(POST, after, extension)]
    assert found == [("lost", "paragraph", 5), ("lost", "number", 5)]
    assert {d["change"] for d in differences(after, POST, extension)} == {"invented"}


def test_a_paragraph_with_no_figure_or_name_is_missed_too(differences):
    before = f"{POST}\nKeep the old disk unplugged in a locked drawer until the audit ends.\n"
    assert [d["kind"] for d in differences(before, POST)] == ["paragraph"]


def test_indentation_in_code_counts(differences):
    code = "Run it.\n\n```py\nif ready:\n    go()\n{}stop()\n```\n"
    assert [d["kind"] for d in differences(code.format(""), code.format("    "))] == ["code", "code"]


def test_the_text_report_gives_each_sides_lines(desk):
    desk.write("a.md", POST)
    run = desk.run("verify", "a.md", "-", stdin="\n\n" + POST.replace("8443", "8080"))
    assert run.status == 1
    lost, _, invented = run.out.partition("Invented in (standard input)")
    assert "line 5  number     8443" in lost
    assert "line 7  number     8080" in invented
    assert run.out.endswith("1 lost, 1 invented\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encoding_and_line_ends_make_no_difference(differences, encoding):
    assert differences(POST.replace("\n", "\r\n").encode(encoding), POST) == []


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.md", "missing"), (".", "folder"), ("b.md", "binary"), ("b.pdf", "unsupported")]
)
def test_bad_input_names_its_cause(desk, name, cause):
    desk.write("a.md", POST)
    desk.write("b.md", b"\x00\x01\x02\xff" * 9)
    desk.write("b.pdf", "%PDF")
    run = desk.run("verify", "a.md", name, "--format", "json")
    assert (run.status, cause in run.err, run.json["errors"][0]["path"]) == (2, True, name)


def test_standard_input_cannot_be_both(desk):
    assert desk.run("verify", "-", "-").status == 2


def test_an_emptied_file_has_lost_everything(differences):
    assert {d["kind"] for d in differences(POST, "")} == {"paragraph", "number", "name", "quotation", "code"}


PIECES = """5 1/2 0.50 3:00 1,000 .5 ٣ $ % - one half a an hundred and to may not no about Ann U.S. The İ \
` ``` " ' [a](b) ![ http://a.b/c | > # . , ; : cache fails""".split()
TEXTS = st.lists(
    st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " ", "\n", "\n\n"])), max_size=40
).map(lambda pairs: "".join(piece + gap for piece, gap in pairs))


@given(TEXTS, TEXTS, st.sampled_from(["markdown", "text"]))
def test_any_text_agrees_with_itself_and_quotes_are_exact(one, other, format):
    assert compare(parse(one, format), parse(one, format)) == []
    for difference in compare(parse(one, format), parse(other, format)):
        lines = (one if difference.change == "lost" else other).split("\n")
        assert "\n".join(lines[difference.line - 1 :])[difference.column - 1 :].startswith(difference.quote)
