"""A mark that may be the writer's text stays, and the writer is asked."""

import hashlib
import json

import pytest

RAN = "The pump ran all night.\n"


@pytest.mark.parametrize(
    ("draft", "copy", "quote"),
    [
        (RAN, "The pump ~~limped~~ ran all night.\n", "~~limped~~"),
        ("Tea: ~~£4~~ £3 today.\n", "Tea: ~~£3~~ £2 today.\n", "~~£3~~"),
        ("Tea: ~~£4~~ £3 today.\n", "Tea: ~~£4 £3~~ today.\n", "~~£4 £3~~"),
        ("She [the owner] left.\n", "She [Ms Lind] left.\n", "[Ms Lind]"),
        (RAN, "The pump ran [see it](site map.png) all night.\n", "[see it]"),
        (RAN, "The pump ran [see it][map] all night.\n", "[see it][map]"),
        (RAN, f"{RAN}\n[Ann]: We heard it.\n", "[Ann]: We heard it."),
        (RAN, f"{RAN}Press [Esc] to stop it.\n", "[Esc]"),
        ("One.\n\n---\nflow: high\n---\n", "~~One.~~\n\n---\nflow: high\n---\n", "~~One.~~"),
        ("So <!-- log --> it ran.\n", "~~So~~ <!-- log --> it ran.\n", "~~So~~"),
    ],
)
def test_it_is_asked_about_and_stays_when_nothing_is_approved(judged, draft, copy, quote):
    report = judged.lay(draft, copy).report()
    assert [(bracket["quote"], bracket["in_doubt"]) for bracket in report["brackets"]] == [(quote, True)]
    assert report["question"]["questions"][0]["options"][1]["description"] == "The text stays as it is."
    assert judged.polish("--accept", "recommended") == copy
    assert "In doubt, and kept as typed" in judged.summary
    assert "removed" not in judged.summary


def test_it_goes_when_the_writer_says_so(judged):
    judged.lay(RAN, "The pump ~~limped~~ ran all night.\n").report()
    assert judged.polish("--accept", "B1", resolutions=[{"id": "B1", "replacement": ""}]) == RAN


def first_release_report(judged, read_as, brackets):
    """Gives the report the last line of a release that took `brackets` for the marks."""

    def fingerprint(text):
        return hashlib.sha256(text.encode()).hexdigest()

    judged.report()
    names = {"draft": "draft-1.md", "edits": "draft-1-human-edits.md"}
    files = {role: [name, fingerprint(judged.text(name))] for role, name in names.items()}
    places = [(judged.text(names["edits"]).index(quote), quote) for quote in brackets]
    items = [
        [f"B{n}", "brackets", 1, at, at + len(quote), quote, *[""] * 6, False, None, ""]
        for n, (at, quote) in enumerate(places, 1)
    ]
    record = json.dumps([files, fingerprint(read_as), items, "polish", "Your edits are local."])
    page = judged.text("judge-report-1.md").rpartition("<!-- prose-judge")[0]
    judged.desk.write(
        "judge-report-1.md", f"{page}<!-- prose-judge {fingerprint(record)[:16]} {record} -->\n"
    )


def test_a_round_that_an_earlier_release_read_differently_finishes_and_loses_no_text(judged):
    copy = "The pump^[An old one.] ran ~~all~~ night [which?].\n\n[TODO]: expand\n"
    judged.lay(RAN, copy)
    first_release_report(judged, "The pump^ ran night.\n\n[TODO]: expand\n", ["[An old one.]", "[which?]"])
    wording = [{"id": "B2", "quote": "night", "replacement": "on Monday"}]
    final = judged.polish("--accept", "B2", resolutions=wording)
    assert final == "The pump^[An old one.] ran on Monday.\n\n[TODO]: expand\n"
    assert "In doubt, and kept as typed\n\n- **B1**" in judged.summary
    assert "Line 3 may hold a mark" in judged.summary
