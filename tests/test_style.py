"""The style rules' severities, settings and fixes. Their spans are tested by the rules' own examples."""

import pytest

LONG = "The clerk " + "checks the form and " * 11 + "files it."
STEADY = (
    "The nightly job reads every order from the day before and checks it against the price list. "
    "When it finds a difference, it writes a line to the report that the finance team reads each morning. "
    "Most mornings the report is empty, so nobody has much to do about it. "
    "If a refund is due, a clerk approves it before noon and the bank sends the money on the same day. "
    "The customer then gets a short letter that says what went wrong and why. "
    "We keep each letter for a year, because the auditors like to read a few of them every spring."
)
ONE_PASSIVE = "The form is checked by a clerk. "
ONE_ACTIVE = "A clerk checks the form. "


def severities(findings):
    return [finding["severity"] for finding in findings]


def test_a_steady_text_has_no_style_finding(desk):
    assert [f for f in desk.check(STEADY)["findings"] if f["category"] == "style"] == []


def test_the_longest_sentence_is_a_setting(desk):
    assert severities(desk.found(LONG, "long-sentence")) == ["medium"]
    desk.write(".style/config.yaml", "style:\n  max_sentence_length: 48\n")
    assert desk.found(LONG, "long-sentence") == []


def test_a_long_quotation_is_not_the_writers_sentence(desk):
    assert desk.found(f'The manual says "{LONG}"', "long-sentence") == []


def test_a_table_or_a_fence_joins_no_sentences(desk):
    half = "The clerk " + "checks the form and " * 5 + "files it"
    for between in ("| a | b |\n|---|---|\n| c | d |", "```\nmake\n```"):
        assert desk.found(f"{half}\n\n{between}\n\n{half}.", "long-sentence") == []


@pytest.mark.parametrize(("target", "advice"), [("10", "Split"), ("[28, 32]", "Join")])
def test_the_target_length_is_a_setting(desk, target, advice):
    desk.write(".style/config.yaml", f"style:\n  target_sentence_length: {target}\n")
    (finding,) = desk.found(STEADY, "mean-sentence-length")
    assert advice in finding["message"]


@pytest.mark.parametrize(
    ("setting", "count"),
    [
        ("max_sentence_length: 40", 1),
        ("target_active_voice_pct: 40", 0),
        ("passive_voice_threshold: 60", 0),
        ("target_active_voice_pct: 40\n  passive_voice_threshold: 10", 1),
    ],
)
def test_the_passive_limit_follows_its_two_settings(desk, setting, count):
    desk.write(".style/config.yaml", f"style:\n  {setting}\n")
    assert len(desk.found((ONE_PASSIVE + ONE_ACTIVE) * 5, "passive-voice")) == count


def test_a_share_within_chance_of_the_limit_is_no_finding(desk):
    assert desk.found(ONE_PASSIVE * 3 + ONE_ACTIVE * 9, "passive-voice") == []
    assert desk.found(ONE_PASSIVE * 90 + ONE_ACTIVE * 270, "passive-voice")


@pytest.mark.parametrize(
    ("rule", "text", "severity"),
    [
        ("nominalization", "The installation of the agent takes a minute.", "medium"),
        ("nominalization", "A script handles the creation of accounts.", "low"),
        ("unclear-referent", "This makes the build faster.", "medium"),
        ("unclear-referent", "The cache is shared, but the index is not. This causes trouble.", "low"),
        (
            "same-length-run",
            "The pump runs all day. The tank fills by noon. The valve shuts at six.",
            "low",
        ),
        ("you-we-balance", "We install it. We open it. We add a key. We restart it.", "low"),
        ("house-dashes", "The tide turned — we left.", "high"),
        ("house-quotes", "We didn’t knock.", "high"),
    ],
)
def test_a_plain_breach_is_charged_and_a_guess_is_a_suggestion(desk, rule, text, severity):
    assert severities(desk.found(text, rule)) == [severity]


def test_the_repeats_of_a_house_rule_are_listed_and_charged_once(desk):
    report = desk.check("We run 3 servers for twelve customers. Only 4 people came.")
    assert [f["quote"] for f in report["findings"] if f["rule"] == "number-style"] == ["3", "twelve", "4"]
    assert report["categories"]["style"]["score"] == 22


def test_fixing_straightens_quotes_and_leaves_dashes_code_and_link_labels(desk):
    kept = " — see `“x”`, [Ann’s page] and Hawai‘i.\n\n[Ann’s page]: https://example.com\n"
    path = desk.write("post.md", "It said “closed”, so we didn’t knock" + kept)
    desk.run("fix", "post.md")
    assert path.read_text(encoding="utf-8") == 'It said "closed", so we didn\'t knock' + kept


def test_kubernetes_kinds_matter_only_in_a_text_about_kubernetes(desk):
    peas = "Each pod holds five peas. "
    assert desk.found("My day job is Kubernetes. " + peas * 60, "kubernetes-kind") == []
    (finding,) = desk.found("Kubernetes restarts failed pods.", "kubernetes-kind")
    assert finding["replacements"] == ["Pods"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("{0}, but the bank pays and {0}.", 'before "but the bank pays'),
        ("{0}; the bank pays and {0}.", 'before "the bank pays'),
        ("Either 1) {0}, or 2) {0}.", "as a list"),
        ("{0} (and then, but only then, {0}) again.", "in brackets"),
        ("{0}.The bank pays and {0}.", "a space missing"),
    ],
)
def test_a_long_sentence_is_told_where_it_comes_apart(desk, text, advice):
    (finding,) = desk.found(text.format("the clerk " + "signs it and " * 6 + "rests"), "long-sentence")
    assert advice in finding["message"]


def test_sentences_that_are_all_long_are_one_fault(desk):
    text = "\n\n".join(f"When it rains, the clerk {'checks the form and ' * n}goes home." for n in (6, 7) * 4)
    assert len(desk.found(text, "mean-sentence-length")) == 1
    assert desk.found(text, "sentence-mix") == []
    desk.write(".style/config.yaml", "rules:\n  mean-sentence-length: off\n")
    assert len(desk.found(text, "sentence-mix")) == 1


@pytest.mark.parametrize(("joint", "severity"), [(", and", "medium"), (";", "low")])
def test_a_long_sentence_costs_points_only_when_it_gives_no_rest(desk, joint, severity):
    text = (
        "When the nightly job starts it reads every order from the day before and checks each one against "
        f"the price list{joint} it then writes the differences to a report for the finance team and waits "
        "for someone there to approve each of the refunds by hand."
    )
    assert [f["severity"] for f in desk.found(text, "long-sentence")] == [severity]
