"""SARIF and GitHub's annotations."""

import json

import jsonschema
import pytest

from conftest import ROOT
from plugin.client import require
from prosecheck.report.line_hashes import line_hashes

SCHEMA = ROOT / ".tools/sarif/package/lib/schemas/sarif-2.1.0-rtm.5.json"
TEXT = "A 🚚 came. We utilize it in order\r\nto win. As an AI, I can't say. <!-- prose-ignore hedging -->\r\n"


def sarif(desk, *arguments):
    return desk.run("check", "--format", "sarif", *arguments).json


def test_sarif_keeps_to_the_official_schema(desk):
    require(SCHEMA.exists(), "the SARIF schema is not in .tools; .ci/run fetches it")
    desk.write("docs/é #1.md", TEXT)
    desk.write("clean.md", "The pump is old.")
    schema = json.loads(SCHEMA.read_text(encoding="utf-8"))
    full, empty = sarif(desk, "docs", "gone.md"), sarif(desk, "clean.md")
    for log in (full, empty):
        jsonschema.validate(log, schema)
    (run,) = full["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert {result["level"] for result in run["results"]} >= {"error", "warning"}
    assert all(rules[result["ruleIndex"]]["id"] == result["ruleId"] for result in run["results"])
    assert "docs/%C3%A9%20%231.md" in json.dumps(run["results"][0])
    assert run["invocations"][0]["executionSuccessful"] is False
    assert empty["runs"][0]["results"] == []


def test_sarif_regions_and_fixes_land_on_their_words(desk):
    desk.write("a.md", TEXT)
    (run,) = sarif(desk, "a.md")["runs"]
    assert run["columnKind"] == "unicodeCodePoints"
    starts = [0, TEXT.index("\n") + 1]

    def cut(region):
        start, end = (starts[region[f"{at}Line"] - 1] + region[f"{at}Column"] - 1 for at in ("start", "end"))
        return TEXT[:start], TEXT[start:end], TEXT[end:]

    for result in run["results"]:
        region = result["locations"][0]["physicalLocation"]["region"]
        assert cut(region)[1] == region["snippet"]["text"]
    first = next(result for result in run["results"] if "fixes" in result)
    (edit,) = first["fixes"][0]["artifactChanges"][0]["replacements"]
    before, _, after = cut(edit["deletedRegion"])
    assert before + edit["insertedContent"]["text"] + after == TEXT.replace("utilize", "use")


def test_fingerprints_survive_moved_lines_and_tell_copies_apart(desk):
    def fingerprints(text):
        desk.write("a.md", text)
        results = sarif(desk, "a.md")["runs"][0]["results"]
        return {r["partialFingerprints"]["prose/v1"] for r in results if r["ruleId"] == "ai-vocabulary"}

    twice = "We delve into it.\n\n" * 2
    assert len(fingerprints(twice)) == 2
    assert fingerprints("# Title\n\n" + twice.replace(" into", "\ninto")) == fingerprints(twice)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_fingerprint_for_github_is_the_one_that_its_uploader_works_out(desk, line_end):
    desk.write("known.txt", f"Lorem ipsum dolor sit amet.{line_end}" * 10)
    published = {1: "a7f2ff13bc495cf2:1", 6: "a7f2ff13bc495cf2:6", 10: "cc97dc7b1d7d8f7b:1"}
    assert line_hashes("known.txt", published) == published  # By github/codeql-action, for this text.

    def hashes(log):
        return {
            result["partialFingerprints"]["primaryLocationLineHash"] for result in log["runs"][0]["results"]
        }

    desk.write("a.md", TEXT)
    wanted = set(line_hashes("a.md", {1, 2}).values())
    desk.write("a.md", "# Vans" + line_end * 2 + TEXT.replace("\r\n", line_end))
    assert hashes(sarif(desk, "a.md")) == wanted
    assert hashes(desk.run("check", "-", "--format", "sarif", stdin=TEXT).json)


def test_past_githubs_limit_the_gravest_results_stay(desk, monkeypatch):
    monkeypatch.setattr("prosecheck.report.sarif.MOST_RESULTS", 1)
    desk.write("a.md", TEXT)
    (run,) = sarif(desk, "a.md")["runs"]
    assert [result["level"] for result in run["results"]] == ["error"]
    assert "GitHub's limit" in run["invocations"][0]["toolExecutionNotifications"][-1]["message"]["text"]


def test_annotations_escape_names_and_words(desk):
    desk.only("stoplist")
    desk.write(".style/stoplist.txt", "100% sure\n")
    desk.write("a,b: 5%\n::error::c.md", "We are 100%\nsure.\n")
    run = desk.run("check", ".", "x\n::error::y.md", "--format", "github")
    missing, finding, verdict, total = run.out.splitlines()
    assert missing.startswith("::error file=x%0A%3A%3Aerror%3A%3Ay.md,title=prose::x%0A")
    assert finding.startswith("::error file=a%2Cb%3A 5%25%0A%3A%3Aerror%3A%3Ac.md,line=1,endLine=2,title=")
    assert '"100%25 sure"' in finding
    assert verdict.endswith("/100 FAIL: it has 1 critical finding (stoplist).")
    assert total == "prose: 1 FAIL. 1 finding."
    assert "\n::" not in run.err


def test_annotations_count_from_the_root_and_leave_out_low_findings(desk, monkeypatch):
    desk.write(".git/HEAD", "")
    monkeypatch.chdir(desk.write("docs/a.md", "We delve into it.").parent)
    assert "::" not in desk.run("check", "a.md", "--format", "github").out
    out = desk.run("check", "a.md", "--format", "github", "--all").out
    assert out.startswith("::notice file=docs/a.md,line=1,endLine=1,col=4,endColumn=8,title=ai-vocabulary")


@pytest.mark.parametrize("output_format", ["sarif", "github", "text", "markdown"])
def test_a_saved_report_with_nothing_new_can_be_saved_over(desk, output_format):
    for name in "ab":
        desk.write(f"docs/{name}.md", "We delve into it.")
    options = ("--baseline", "old.json", "--update-baseline", "--format", output_format, "-o", "out")
    for _ in range(2):
        assert "Saved the report" in desk.run("check", "docs", *options).err
