"""What becomes of the findings that get no yes."""

import json
import re

import pytest

DASHES = "The pump — which is old — could potentially fail this winter.\n\nWe check it evrey night.\n"
TITLED = ["How We Clean the Pump", "Why the Water Turns Green", "What the Filter Costs Today"]


def ids(report, *rules):
    found = [item["id"] for item in report["findings"] if item["rule"] in rules]
    assert found
    return ",".join(found)


def accept(judged, rule, quote, replacement):
    id = ids(judged.report(), rule)
    return judged.polish("--accept", id, resolutions=[{"id": id, "quote": quote, "replacement": replacement}])


def dismissed(desk):
    path = desk.folder / ".style/dismissed.jsonl"
    return {json.loads(line)["rule"] for line in path.read_text("utf-8").splitlines()}


def test_kept_dashes_stay_out_of_the_check_of_the_result(judged):
    judged.lay(DASHES)
    assert "— could fail" in accept(judged, "hedging", "could potentially", "could")
    assert "brought in nothing new" in judged.summary and "Newly found" not in judged.summary


def test_an_earlier_rounds_no_stays_out_of_it_too(judged, desk):
    judged.lay(DASHES)
    assert desk.run("dismiss", "draft-1.md", "--quote", "—", "--all").status == 0
    accept(judged, "hedging", "could potentially", "could")
    assert "brought in nothing new" in judged.summary


def test_a_declined_finding_outlasts_a_typo_mended_inside_it(judged):
    judged.lay("We check evrey pump" + ", and then the pipe that runs down to the old pond" * 5 + ".\n")
    assert ids(judged.report(), "long-sentence")
    accept(judged, "misspelling", "evrey", "every")
    assert "brought in nothing new" in judged.summary
    assert judged.report(draft="final-draft-1.md")["findings"] == []


def test_a_new_finding_has_its_line_in_both_files(judged):
    judged.lay("It rose a lot.\n", "It rose a lot [why?].\n").report()
    judged.polish(
        "--accept", "B1", resolutions=[{"id": "B1", "quote": "a lot", "replacement": "in order to fall"}]
    )
    [lines] = re.findall(r"Line (\d+) \((\d+) in the copy to edit\), filler", judged.summary)
    for name, line in zip(("final-draft-1.md", "final-draft-1-human-edits.md"), lines, strict=True):
        assert "in order to" in judged.text(name).splitlines()[int(line) - 1]


@pytest.mark.parametrize("route", ["polish", "rebuild"])
def test_the_summary_says_how_to_take_the_dismissals_back(judged, desk, route):
    judged.lay(DASHES).report()
    run = judged.run("apply", "--route", route, "--accept", "none")
    [file] = re.findall(r"Dismissed \d+ declined findings.*--undo --all`.* FILE is (\S+)\.", run.out)
    assert "Dismissed" not in run.err and "dash" in dismissed(desk)
    assert desk.run("dismiss", file, "--undo", "--all").status == 0
    assert dismissed(desk) == set()


def test_a_slip_or_a_leftover_that_got_no_yes_stays_open(judged, desk):
    judged.lay(DASHES + "\nTODO: add the price.\n").report()
    judged.polish("--accept", "none")
    still_open = judged.summary.split("## Still open")[1].split("\n## ")[0]
    assert "misspelling" in still_open and "leftover" in still_open
    assert "dash" in dismissed(desk) and dismissed(desk).isdisjoint({"misspelling", "leftover"})
    assert ids(judged.report(draft="final-draft-1.md"), "misspelling")


def test_a_finding_whose_words_were_replaced_is_not_dismissed(judged, desk):
    judged.lay(DASHES, DASHES.replace("potentially", "potentially [too hedgy]"))
    hedge = ids(judged.report(), "hedging")
    judged.polish(
        "--accept", "B1", resolutions=[{"id": "B1", "quote": "could potentially", "replacement": "may"}]
    )
    assert f"an approved change replaces\n\n- {hedge}\n" in judged.summary
    assert "dash" in dismissed(desk) and "hedging" not in dismissed(desk)


def test_headings_are_never_pushed_both_ways(judged, desk):
    def rules():
        return {item["rule"] for item in judged.report()["findings"]} & {"heading-case", "title-case-heading"}

    judged.lay("Read this first.\n" + "".join(f"\n## {h}\n\nIt works.\n" for h in [*TITLED, "Related posts"]))
    assert rules() == {"title-case-heading"}
    assert desk.run("dismiss", "draft-1.md", "--rule", "title-case-heading", "--all").status == 0
    assert rules() == {"heading-case"}
