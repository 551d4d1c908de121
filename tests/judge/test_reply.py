"""A plain answer as a model reads it, and the paragraph that a bracket asks for."""

import re

import pytest

DRAFT = "Sales grew a lot in May. We met in order to plan.\n\nThe shop shut on Fridays.\n"
COPY = DRAFT.replace("a lot", "a lot [give the figure]")
PROPOSAL = {"id": "B1", "quote": "grew a lot", "replacement": "grew by a third"}


@pytest.fixture
def sales(judged, desk):
    desk.only("filler")
    judged.lay(DRAFT, COPY).report(findings=[PROPOSAL])
    return judged


def answer(judged, said, accept, *options, route="polish", wording=()):
    reply = {"said": said, "accept": accept, "route": route, "wording": list(wording)}
    return judged.run("apply", *options, reply=reply)


@pytest.mark.parametrize("accept", ["B1", ["B1"], "all but F1"])
def test_the_summary_opens_with_the_reading(sales, accept):
    run = answer(sales, "the *figure* is fine, leave the rest", accept)
    assert run.out.startswith(
        'You said "the \\*figure\\* is fine, leave the rest". That was read as yes to B1, and no to the rest.'
    )
    assert sales.body("final-draft-1.md") == DRAFT.replace("a lot", "by a third")


@pytest.mark.parametrize(
    ("said", "quote", "replacement", "goes_in"),
    [
        ("use 40%", "grew a lot", "grew 40%", True),
        ("say 'by half'.", "a lot", "by half", True),
        ("it was June, not May", "in May", "in June", True),
        ("use 40%", "grew a lot", "grew about 40%", False),
        ("use 40%", "grew a lot", "grew 4%", False),
        ("use 1.5 times", "a lot", "5 times", False),
        ("use 40%", "a lot in May", "40%", False),
        ("B1 is fine", "The shop shut on Fridays.", "fine", False),
        ("shorter", "grew a lot", "grew", False),
    ],
)
def test_only_wording_that_the_writer_typed_goes_in_unasked(sales, said, quote, replacement, goes_in):
    run = answer(sales, said, "B1", wording=[{"id": "B1", "quote": quote, "replacement": replacement}])
    assert (run.status, "final-draft-1.md" in sales.names()) == (0 if goes_in else 2, goes_in), run.err
    assert goes_in or f'becomes "{replacement}"' in run.err


@pytest.mark.parametrize("route", ["polish", "rebuild"])
def test_a_yes_holds_only_for_the_wording_that_was_shown(sales, route):
    shown, other = ([PROPOSAL | {"replacement": words}] for words in ("doubled", "tripled"))
    seen = re.search("--seen .*", answer(sales, "punchier", "B1", route=route, wording=shown).err)[0].split()
    assert answer(sales, "punchier", "B1", *seen, route=route, wording=other).status == 2
    assert answer(sales, "punchier", "B1", *seen, route=route, wording=shown).status == 0


def test_an_instruction_reaches_the_bundle_in_place_of_the_proposal(sales):
    answer(sales, "use the audit", "B1", route="rebuild", wording=[{"id": "B1", "note": "Use the audit."}])
    bundle = sales.text("judge-handoff-1.md")
    assert ("Use the audit." in bundle, "by a third" in bundle) == (True, False)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"said": " "}, 'needs "said"'),
        ({"accept": None}, 'needs "accept"'),
        ({"accept": "B7"}, "no bracket or finding B7"),
        ({"accept": "the typo"}, '"accept" that is unclear'),
        ({"route": ["polish"]}, 'needs "route"'),
        ({"wording": ["40%"]}, 'needs "wording"'),
        ({"accept": "F1", "wording": [PROPOSAL]}, "wording for B1"),
    ],
)
def test_a_faulty_reply_writes_nothing(sales, change, cause):
    run = sales.run("apply", reply={"said": "yes", "accept": "B1", "route": "polish"} | change)
    assert (run.status, "final-draft-1.md" in sales.names()) == (2, False)
    assert cause in run.err


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("copy", "result"),
    [
        ("One. [more] Two.\n\nThree.\n", "One. Two.\n\nNew.\n\nThree.\n"),
        ("One. [more]\nTwo.\n\nThree.\n", "One.\nTwo.\n\nNew.\n\nThree.\n"),
        ("One.\n\n[more]\n\nThree.\n", "One.\n\nNew.\n\nThree.\n"),
        ("One.\n[more]\n\nThree.\n", "One.\n\nNew.\n\nThree.\n"),
        ("One.\n\n[more] Three.\n", "One.\n\nNew.\n\nThree.\n"),
        ("One.\nTwo. [more]", "One.\nTwo.\n\nNew."),
        ("One [more] two. ~~Gone.~~\n\nThree.\n", "One two.\n\nNew.\n\nThree.\n"),
        ("One. [more] Two. [so?]\n\nThree.\n", "One. Two. Yes.\n\nNew.\n\nThree.\n"),
        ("## Cost [more]\nThree.\n", "## Cost\n\nNew.\n\nThree.\n"),
        ("- One [more]\n- Two\n\nThree.\n", "- One\n- Two\n\nNew.\n\nThree.\n"),
        ("> One. [more]\n>\n> Two.\n", "> One.\n>\n> Two.\n\nNew.\n"),
        ("Run: [more]\n```\na\n\nb\n```\n", "Run:\n\nNew.\n\n```\na\n\nb\n```\n"),
    ],
)
def test_a_paragraph_stands_apart_from_the_text_around_it(judged, copy, result, newline):
    draft = re.sub(r"\[more\]\n\n(?<=\n\n\[more\]\n\n)|(?<=\n\n)\[more\] |[ \n]\[\w+\??\](?!\w)|~~", "", copy)
    entries = [{"id": "B1", "paragraph": "New."}, {"id": "B2", "replacement": "Yes."}][: copy.count("[")]
    report = judged.lay(draft.replace("\n", newline), copy.replace("\n", newline)).report(findings=entries)
    assert (report["unused"], report["route"]) == ([], "polish")
    assert '"New."' in judged.text("judge-report-1.md")
    assert judged.polish("--accept", ",".join(e["id"] for e in entries)) == result.replace("\n", newline)


def test_a_paragraph_needs_a_bracket_and_a_yes(sales):
    report = sales.report(findings=[{"id": id, "paragraph": "New."} for id in ("B1", "F1")])
    assert report["unused"] == ["F1: only a bracket outside any cut can ask for a paragraph"]
    assert sales.polish() == DRAFT
    answer(sales, "yes", "B1", route="rebuild")
    assert "Add the paragraph:\n\n```text\nNew.\n```" in sales.text("judge-handoff-1.md")
