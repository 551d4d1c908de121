"""Points and verdicts. Only the rules under test are on, so the arithmetic is exact."""

import json

import pytest

PLAIN = "The pump in the shed runs all night and fills the tank by the gate."


@pytest.fixture
def scored(desk):
    """The report on a text of so many words, with one handed-in finding for each rule named."""

    def score(*rules, words=100, **severities):
        desk.only(*rules, **severities)
        lines = ["We ran the pump."] * (words // 4)
        claims = [{"rule": rule, "quote": "the pump", "line": 2 * n + 1} for n, rule in enumerate(rules)]
        desk.write("read.json", json.dumps(claims))
        return desk.check("\n\n".join(lines), "--findings", "read.json")

    return score


def lost(report):
    return {name: c["max"] - c["score"] for name, c in report["categories"].items() if c["score"] < c["max"]}


def test_a_clean_text_has_every_point(scored):
    report = scored()
    assert (report["score"], report["verdict"]) == (100, "pass")
    points = {name: category["max"] for name, category in report["categories"].items()}
    assert points == {"ai_patterns": 25, "style": 25, "flow": 20, "consistency": 15, "voice": 15}


@pytest.mark.parametrize(
    ("rule", "category", "severity", "cost"),
    [
        ("hedging", "ai_patterns", "critical", 5),
        ("hedging", "ai_patterns", "high", 2),
        ("hedging", "ai_patterns", "medium", 1),
        ("undefined-term", "style", "medium", 3),
        ("undefined-term", "style", "high", 3),
        ("buried-topic", "flow", "medium", 4),
        ("repeated-idea", "consistency", "medium", 3),
        ("voice-character", "voice", "high", 5),
        ("voice-character", "voice", "medium", 2),
    ],
)
def test_each_finding_has_its_price(scored, rule, category, severity, cost):
    report = scored(rule, rule, **{rule: severity})
    assert lost(report) == {category: 2 * cost}
    assert (report["score"], report["categories"][category]["findings"]) == (100 - 2 * cost, 2)


def test_low_findings_cost_nothing(scored):
    report = scored("hedging", "buried-topic", **{"buried-topic": "low"})
    assert (report["score"], len(report["findings"])) == (100, 2)


def test_no_category_goes_below_zero(scored):
    assert scored(*["buried-topic"] * 9)["score"] == 80


def test_a_long_text_is_scaled_in_all_but_voice(scored):
    report = scored(*["buried-topic"] * 3, "voice-character", words=2000)
    assert lost(report) == {"flow": 6, "voice": 2}


def test_a_short_text_shows_voice_and_rhythm_without_charge(scored):
    report = scored("voice-character", "same-length-run", "buried-topic", words=48)
    assert lost(report) == {"flow": 4}
    assert {"voice-character", "same-length-run"} <= {f["rule"] for f in report["findings"]}
    assert "shown but not charged" in report["notes"][0]


@pytest.mark.parametrize(
    ("style", "flow", "score", "verdict"),
    [(5, 0, 85, "pass"), (0, 4, 84, "warn"), (6, 3, 70, "warn"), (5, 4, 69, "fail")],
)
def test_verdicts_at_their_edges(scored, style, flow, score, verdict):
    report = scored(*["undefined-term"] * style, *["buried-topic"] * flow)
    assert (report["score"], report["verdict"]) == (score, verdict)


def test_anything_critical_fails_however_long_the_text(scored):
    report = scored("hedging", hedging="critical", words=5000)
    assert (report["score"], report["verdict"]) == (99, "fail")


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ("house-dashes", "The pump ran — then it stopped."),
        ("house-quotes", "The pump isn’t on."),
        ("serial-comma", "We bought apples, pears and plums."),
        ("number-style", "We keep 3 goats."),
    ],
)
def test_repeats_of_a_mechanical_rule_are_one_violation(desk, rule, sentence):
    desk.only(rule)
    report = desk.check("\n\n".join([sentence] * 4))
    assert (lost(report), len(report["findings"])) == ({"style": 3}, 4)


@pytest.mark.parametrize(("quote", "score"), [("the tank", 96), ("fills the tank", 96), (PLAIN, 93)])
def test_one_stretch_is_charged_once(desk, quote, score):
    desk.only("buried-topic", "undefined-term")
    claims = [{"rule": "undefined-term", "quote": "the tank"}, {"rule": "buried-topic", "quote": quote}]
    desk.write("read.json", json.dumps(claims))
    assert desk.check(PLAIN, "--findings", "read.json")["score"] == score
