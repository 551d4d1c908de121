"""The five passes, and the rules that only the Judge runs."""

import pytest

from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.claims import Claim
from prosecheck.judge.blueprint import SeoNotes, read_blueprint
from prosecheck.judge.passes import inspect

OUTLINE = """# Plan

## Thesis

Every garden needs a barrel.

## Target Audience

{audience}

## Structure

### Thesis

Not this one.

## Gaps to Fill

None.

## SEO Notes

{seo}
"""
SEO = """- **Primary keyword:** "rain barrel" (high volume)
- **Secondary keywords**:
  - diverter
  - drip line
- **Target word count:** 1,200-1,500
- **Internal linking opportunities:** N/A"""
SLIPS = "Sales rose 12% in May, 8% in June and 5 percent in July. She did not remember the key.\n"


def plan(audience="Gardeners.", seo=""):
    return read_blueprint(OUTLINE.format(audience=audience, seo=seo))


@pytest.fixture
def judge(desk):
    return lambda text, **given: inspect(parse(text), ConfigLoader().for_path("."), **given)


def of(inspection, rule):
    return [found for found in inspection.findings if found.finding.rule == rule]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_blueprint_gives_its_sections_and_seo_notes(newline):
    blueprint = read_blueprint(OUTLINE.format(audience="Gardeners.", seo=SEO).replace("\n", newline))
    assert (blueprint.thesis, blueprint.audience) == ("Every garden needs a barrel.", "Gardeners.")
    assert blueprint.missing == ()
    assert blueprint.seo == SeoNotes("rain barrel", ("diverter", "drip line"), "", (1200, 1500), "")


@pytest.mark.parametrize("seo", ["", "N/A", "N/A: an internal memo.", "- **Primary keyword:** N/A"])
def test_an_empty_seo_section_asks_for_nothing(judge, seo):
    inspection = judge("The barrel is by the shed.\n\n![](barrel.png)\n", blueprint=plan(seo=seo))
    assert inspection.seo is None
    assert of(inspection, "missing-alt-text") == []


def test_findings_come_in_the_order_of_the_passes_with_their_class(judge):
    inspection = judge(SLIPS + "\nThe plan was approved by the board. We left in order to eat.\n")
    assert [(f.finding.rule, f.pass_name, f.must_fix, f.numbers) for f in inspection.findings] == [
        ("filler", "AI voice", True, "H23 U23"),
        ("negative-form", "Strunk and White", True, ""),
        ("passive-sentence", "Strunk and White", False, ""),
        ("percent-format", "Consistency", True, ""),
    ]


def test_a_stretch_is_reported_by_the_first_pass_only(judge):
    claims = [Claim("needless-words", "in order to"), Claim("weak-ending", "no such words")]
    inspection = judge("We left the house early in order to catch the train.\n", claims=claims)
    assert [found.finding.rule for found in inspection.findings] == ["filler"]
    assert [item.quote for item in inspection.rejected] == ["no such words"]


def test_a_reader_can_add_and_dismiss(judge):
    claims = [
        Claim("vague-language", "Sales rose"),
        Claim("negative-form", "did not remember", dismiss="Meant."),
    ]
    inspection = judge(SLIPS, claims=claims)
    assert [found.finding.rule for found in inspection.findings] == ["vague-language", "percent-format"]
    assert [item.reason for item in inspection.dismissed] == ["Meant."]


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("It rose 12%, then 8%, and then 5 per cent.", "It rose 12%, then 8%, and then 5%."),
        ("It takes 40MB, 12MB, or 1.5 GB.", "It takes 40MB, 12MB, or 1.5GB."),
        ("We sold 12,000 hats and 45000 caps.", "We sold 12,000 hats and 45,000 caps."),
        (
            "- Open it.\r\n- Read [the guide](a.md)\r\n- Shut it.",
            "- Open it.\r\n- Read [the guide](a.md).\r\n- Shut it.",
        ),
        ("- Red apples\n- **Green pears.**\n- Ripe plums", "- Red apples\n- **Green pears**\n- Ripe plums"),
    ],
)
def test_a_format_has_a_safe_fix(judge, text, mended):
    [found] = judge(text).findings
    start, end, replacement = found.finding.fix
    assert text[:start] + replacement + text[end:] == mended


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_line_ends_change_no_finding(judge, newline):
    text = "## Setup\n\n#### The *keys*\n\n- Open it.\n- Read it\n- Shut it.\n".replace("\n", newline)
    found = [(f.finding.quote, f.finding.replacements) for f in judge(text).findings]
    assert found == [("#### The *keys*", ("### The *keys*",)), ("it", ("it.",))]


def test_a_section_with_a_format_of_its_own_is_only_for_review(judge):
    text = "## May\n\nIt rose 12% and then 8%.\n\n## June\n\nIt rose by 5 percent.\n"
    assert [found.must_fix for found in of(judge(text), "percent-format")] == [False]


def test_an_abbreviation_that_is_never_spelled_out_is_only_for_review(judge):
    text = "The QRB said no, so ask the QRB again. Send me the QBR. A quarterly business review (QBR) is due."
    found = of(judge(text), "unexplained-abbreviation")
    assert [(f.finding.quote, f.must_fix) for f in found] == [("QRB", False), ("QBR", True)]


def test_curly_quotes_throughout_are_one_note(judge):
    inspection = judge("It’s late, and we’re tired.\n\n" * 4)
    assert of(inspection, "house-quotes") == []
    assert "curly quotes in 8 places" in inspection.notes[0]


def test_the_level_follows_the_density_of_tells(judge):
    puffed = "This vibrant tapestry is a testament to our pivotal journey. Let's delve in. I hope this helps!"
    assert [judge(text).ai_voice for text in (SLIPS, puffed)] == ["low", "high"]


@pytest.mark.parametrize(
    ("audience", "table", "outliers"),
    [
        ("Backend engineers.", "technical", []),
        ("Non-technical managers of engineers.", "general", [("sentence", 1, 45), ("paragraph", 3, 7)]),
    ],
)
def test_the_audience_picks_the_table(judge, audience, table, outliers):
    text = "We saw " + "the dog and " * 14 + "Ann.\n\n" + "We ate. " * 7
    inspection = judge(text, blueprint=plan(audience))
    assert inspection.metrics.audience == table
    assert [outlier[:3] for outlier in inspection.metrics.outliers] == outliers
    assert len(of(inspection, "long-sentence") + of(inspection, "long-paragraph")) == len(outliers)
    assert f"For {table} readers" in inspection.markdown_sections()


def test_the_seo_checklist(judge):
    text = (
        f"---\nslug: rain-barrels-101\ndescription: {'x' * 155}\n---\n# Saving water\n\n"
        "A rain barrel needs a diverter, as [our guide](/guide) says.\n\n"
        "## Rain Barrels by size\n\n#### Small\n\n![](small.png)\n"
    )
    inspection = judge(text, blueprint=plan(seo=SEO), path="draft-1.md")
    assert {check.name: check.met for check in inspection.seo} == {
        '"rain barrel" in the title': False,
        '"rain barrel" in the first 100 words': True,
        '"rain barrel" in an H2': True,
        '"rain barrel" in the slug': True,
        '"diverter" in the body': True,
        '"drip line" in the body': False,
        "Meta description of 150 to 160 characters": True,
        "No skipped heading level": False,
        "Internal links": True,
        "External links": False,
        "Alt text": False,
        "1,200 to 1,500 words": False,
    }
    assert [f.finding.quote for f in inspection.findings if f.pass_name == "SEO"] == [
        "Saving water",
        "![](small.png)",
    ]
    assert "| Alt text | not met | Line 13 |" in inspection.markdown_sections()


@pytest.mark.parametrize(
    "text", ["", "```\ncode\n```\n", "# Title only\n", "---\na: [\n---\nIt is broken.\n"]
)
def test_a_draft_with_little_in_it_still_gets_its_sections(judge, text):
    assert "## Metrics" in judge(text, blueprint=plan(seo=SEO)).markdown_sections()


def test_the_judges_questions_cover_seo_only_when_the_outline_asks(desk):
    desk.write("draft-1.md", SLIPS)
    for seo, is_asked in (("N/A", False), (SEO, True)):
        desk.write("outline-1.md", OUTLINE.format(audience="Gardeners.", seo=seo))
        questions = desk.run("reading", "--judge", "draft-1.md").out
        assert (
            questions.index("aphorism")
            < questions.index("separated-modifier")
            < questions.index("tone-shift")
        )
        assert ("keyword-stuffing" in questions) == is_asked


def test_the_judges_rules_stay_out_of_the_check(desk):
    own = {r["rule"] for r in desk.run("rules", "--format", "json").json["rules"] if r["severity"] == "judge"}
    assert {"percent-format", "separated-modifier"} <= own
    entry = desk.check(SLIPS)
    assert own.isdisjoint([*entry["not_checked"], *(finding["rule"] for finding in entry["findings"])])
    assert "separated-modifier" not in desk.run("reading", "post.md").out
    assert "Only the Judge" in desk.run("explain", "percent-format").out


def test_a_user_can_switch_them_on_or_off_or_silence_them(desk, judge):
    assert judge("<!-- prose-ignore percent-format negative-form -->\n" + SLIPS).findings == ()
    desk.write(".style/config.yaml", "rules:\n  percent-format: on\n  tone-shift: on\n  negative-form: off\n")
    assert [finding["quote"] for finding in desk.found(SLIPS, "percent-format")] == ["5 percent"]
    assert "tone-shift" in desk.run("reading", "post.md").out
    assert [found.finding.rule for found in judge(SLIPS).findings] == ["percent-format"]
