"""The consistency rules' settings and charges. Their spans are tested by the rules' own examples."""

import pytest

from prosecheck.config import ConfigLoader
from prosecheck.detect.consistency import terms
from prosecheck.detect.scan import Scan
from prosecheck.document import parse

ALIKE = (
    "The cache keeps each query result for ten minutes. The cache holds each query result for ten minutes."
)


def quotes(findings):
    return [finding["quote"] for finding in findings]


def test_each_term_is_charged_once(desk):
    report = desk.check(
        "Send email to GitHub. We read email daily, and email is best. One e-mail is enough, "
        "but a second e-mail to Github does no harm."
    )
    assert quotes(f for f in report["findings"] if f["rule"] == "term-variant") == [
        "e-mail",
        "e-mail",
        "Github",
    ]
    assert report["categories"]["consistency"]["score"] == 9


def test_the_wordlist_settles_a_spelling(desk):
    desk.write(".style/wordlist.txt", "e-mail\nGitHub\n")
    text = "Send email to GitHub. We read email daily. One e-mail to Github is enough."
    assert quotes(desk.found(text, "term-variant")) == ["email", "email"]
    assert quotes(desk.found(text, "wordlist")) == ["Github"]


def test_terms_can_be_compared_across_documents():
    config = ConfigLoader(use_files=False).for_path("-")
    scans = [Scan(parse(text), config) for text in ("Send an email. We like email.", "Send an e-mail.")]
    watched = terms.Watched(*(a | b for a, b in zip(*map(terms.watched_terms, scans), strict=True)))
    first, second = (terms.collect(scan, watched) for scan in scans)
    usual = terms.settle(scans[0], first + second)
    assert list(terms.report(scans[0], first, usual)) == []
    assert [hit.replacements for hit in terms.report(scans[1], second, usual)] == [("email",)]


def test_a_late_explanation_is_pointed_out_by_line(desk):
    text = "Our SLA is strict.\n\nThe service level agreement (SLA) allows an hour a year."
    (finding,) = desk.found(text, "unexplained-abbreviation")
    assert (finding["line"], finding["severity"]) == (1, "medium")
    assert "line 3" in finding["message"]


def test_what_readers_know_depends_on_the_text_and_the_wordlist(desk):
    assert desk.found("Send the QBR to your manager.", "unexplained-abbreviation")
    assert desk.found("Send the QBR to your manager with `qbr`.", "unexplained-abbreviation") == []
    desk.write(".style/wordlist.txt", "QBR\n")
    assert desk.found("Send the QBR to your manager.", "unexplained-abbreviation") == []


@pytest.mark.parametrize(("similarity", "count"), [(0.65, 1), (0.9, 0)])
def test_the_similarity_of_duplicates_is_a_setting(desk, similarity, count):
    desk.write(".style/config.yaml", f"consistency:\n  duplication_similarity: {similarity}\n")
    assert len(desk.found(ALIKE, "near-duplicate")) == count


def test_many_copies_of_a_sentence_are_one_finding(desk):
    (finding,) = desk.found("The cache keeps each query result in memory. " * 500, "near-duplicate")
    assert "500 times" in finding["message"]


@pytest.mark.parametrize(("limit", "count"), [(3, 1), (40, 0)])
def test_the_share_of_fillers_is_a_setting(desk, limit, count):
    desk.write(".style/config.yaml", f"consistency:\n  filler_word_density_max: {limit}\n")
    text = "The tool is really very small. It basically just reads a file. We are quite happy with it."
    assert len(desk.found(text, "filler-density")) == count


def test_wrapping_changes_no_finding(desk):
    text = (
        "The filesystem filled on March 4, 2021, and the file system was cleared on 5 March 2021. "
        "The end result was a loss of logs, mail and photos."
    )
    flat, wrapped = (
        [(f["rule"], f["quote"].split()) for f in desk.check(version)["findings"]]
        for version in (text, text.replace(" ", "\n").replace("\n2021", " 2021"))
    )
    assert flat == wrapped
    assert {rule for rule, _ in flat} >= {
        "term-variant",
        "date-format",
        "redundant-qualifier",
        "serial-comma",
    }


def test_a_makers_own_casing_never_loses_to_a_commoner_slip(desk):
    slips = "It runs on MacOS today. We tested MacOS twice. The bug is in MacOS itself."
    found = desk.found(f"{slips} We like macOS.", "term-variant")
    assert {(finding["quote"], *finding["replacements"]) for finding in found} == {("MacOS", "macOS")}
    desk.write("post.md", slips)
    desk.write("other.md", "We build it on macOS each night.")
    files = desk.run("check", ".", "--format", "json").json["files"]
    assert "macOS" not in [finding["quote"] for file in files for finding in file["findings"]]
