"""The one question, and the writer's answers to it."""

import re

import pytest

ROUTE = {"Route": "Light polish (Recommended)"}


def lay(judged, brackets, findings):
    judged.desk.only("filler")
    lines = [f"We met in order to plan day {n}." for n in range(findings)] + ["The end came."] * (
        brackets + 1
    )
    marked = [*lines[: findings + 1], *(f"{line} [is it so?]" for line in lines[findings + 1 :])]
    proposals = [{"id": f"B{n + 1}", "quote": "[is it so?]", "replacement": "Yes."} for n in range(brackets)]
    return judged.lay("\n\n".join(lines), "\n\n".join(marked)).report(
        resolutions=proposals[: max(3, brackets - 1)]
    )


@pytest.mark.parametrize("count", [0, 1, 2, 3, 4, 200])
def test_the_call_stays_within_the_tools_limits_and_every_option_is_understood(judged, count):
    report = lay(judged, count, count)
    assert len(report["brackets"]) == len(report["findings"]) == count
    assert judged.run("question").json == report["question"]
    questions = report["question"]["questions"]
    assert [q["header"] for q in questions] == ["Brackets", "Must-fix"] * bool(count) + ["Route"]
    assert len({q["question"] for q in questions}) == len(questions)
    for question in questions:
        assert 2 <= len({option["label"] for option in question["options"]}) == len(question["options"]) <= 4
        assert all(0 < len(option["description"]) < 300 for option in question["options"])
    for pick in range(4):
        answers = {q["question"]: q["options"][pick % len(q["options"])]["label"] for q in questions}
        run = judged.run("apply", answers=answers | {"Route": "Carpenter rebuild"})
        assert run.status == 0, run.err


@pytest.mark.parametrize(
    ("brackets", "must_fix", "accepted"),
    [
        ("Accept B1, Accept B3", "All", "B1 B3 F1 F2 F3 F4"),
        ("None", "all but F3", "F1 F2 F4"),
        ("none", "Everything except f1 and F3.", "F2 F4"),
        ("none but B2", "F1-F3", "B2 F1 F2 F3"),
        ("all, but not B1", "only F2, F4 please", "B2 B3 F2 F4"),
        ("B1: yes, B2: no; B3: ok", "reject all except F2", "B1 B3 F2"),
        ("the recommended ones", "F1 to F4 but F2", None),
        ("None", "all but F3; B2: use 40%", "B2 F1 F2 F4"),
        ("all; B2: use 40%, not 30%", "accept F1, reject F2", "B1 B2 B3 F1"),
    ],
)
def test_an_answer_in_the_writers_words(judged, brackets, must_fix, accepted):
    lay(judged, 3, 4)
    answers = {"Brackets": brackets, "Must-fix": must_fix} | ROUTE
    if accepted is None:
        assert "unclear" in judged.refusal(answers=answers)
        return
    text = judged.polish(answers=answers, resolutions=[{"id": "B2", "quote": "", "replacement": "40%."}])
    assert " ".join(re.findall(r"\*\*([BF]\d)\*\* line \d+, for", judged.summary)) == accepted
    assert text.count("in order to") == 4 - accepted.count("F")


@pytest.mark.parametrize(
    "answer",
    [
        "the first two",
        "all but",
        "all but F9",
        "yes",
        "not F3",
        "F2: say it plainly",
        "all; none",
        "None, Accept F1",
        "F1, not F2, F3",
        "F1; not F1",
        "all but F1 but F2",
        "not all",
        "F3-F1",
        "F1F3",
        "all; F2:",
        "all; F2: shorter, and skip F3",
        "all but E1",
        "F1?",
    ],
)
def test_an_unclear_answer_is_asked_again(judged, answer):
    lay(judged, 0, 4)
    assert "Ask again" in judged.refusal(answers={"Must-fix": answer} | ROUTE)


@pytest.mark.parametrize(
    "answers", [ROUTE, {"Must-fix": "All"}, {"Must-fix": "All", "Route": "don't polish"}]
)
def test_a_missing_answer_or_route_is_not_guessed(judged, answers):
    lay(judged, 0, 2)
    assert "Ask again" in judged.refusal(answers=answers)
