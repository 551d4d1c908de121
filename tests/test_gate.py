"""The gate's table, and the comments that silence rules."""

import pytest

WATCHED = {
    *("ai-vocabulary", "vague-attribution", "hedging", "dash", "curly-quotes", "stoplist"),
    *("chat-residue", "chatbot-phrase", "significance-inflation", "copula-avoidance"),
}
DELVE, EXPERTS = "We delve into the logs.", "Experts say the disk is slow."
HEDGE, DASH = "The job could potentially fail.", "The job ran — then it stopped."


def graded(desk, text, command="tells", **severities):
    """Each watched tell as "rule severity", with a star in a cluster."""
    desk.only(*WATCHED, "empty-adverb", **severities)
    findings = desk.check(text, command=command)["findings"]
    return sorted(
        f"{f['rule']} {f['severity']}{'*' * f['cluster']}" for f in findings if f["rule"] in WATCHED
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (DELVE, ["ai-vocabulary low"]),
        ("The script is ready. I hope this helps.", ["chatbot-phrase low"]),
        (DASH, ["dash none"]),
        (f"{DASH} It ran again — and stopped.", ["dash none"] * 2),
        ('She said "go" and "wait" and "run", and he said “stop” to her.', ["curly-quotes none"] * 2),
        (f"{DELVE} {DASH}", ["ai-vocabulary high", "dash high"]),
        (f"{DELVE} {EXPERTS}", ["ai-vocabulary high", "vague-attribution medium"]),
        (f"{DELVE} We utilize grep. We leverage awk.", ["ai-vocabulary high"] * 3),
        (
            f"{DELVE} {EXPERTS} {HEDGE}",
            ["ai-vocabulary high*", "hedging medium*", "vague-attribution medium*"],
        ),
        ("As of my last training update, the disk was slow.", ["chat-residue critical"]),
        (
            f"Our synergy is gone. {DELVE} {HEDGE}",
            ["ai-vocabulary high*", "hedging medium*", "stoplist critical*"],
        ),
        ("Our synergy is gone.", ["stoplist critical"]),
        ("The bridge serves as a testament to her work.", ["significance-inflation low"]),
        (f"{DELVE} The disk is really extremely slow.", ["ai-vocabulary low"]),
    ],
)
def test_a_tell_is_graded_by_its_company(desk, text, expected):
    desk.write(".style/stoplist.txt", "synergy")
    assert graded(desk, text) == expected


@pytest.mark.parametrize(
    "layout", ["{}\n\n{}", "- {}\n- {}", "# {}\n{}", "| A | B |\n|---|---|\n| {} | {} |"]
)
def test_short_blocks_keep_each_other_company(desk, layout):
    assert graded(desk, layout.format(DELVE, HEDGE)) == ["ai-vocabulary high", "hedging medium"]


def test_a_full_paragraph_is_gated_by_itself(desk):
    rest = "The disk is old and the fan is loud. " * 4
    assert graded(desk, f"{DELVE} {rest}\n\n{rest}{HEDGE}") == ["ai-vocabulary low", "hedging low"]


def test_a_lone_dash_is_left_to_the_house_rule(desk):
    desk.only("dash", "house-dashes", "ai-vocabulary")
    assert desk.found(DASH, "dash") == []
    assert [f["severity"] for f in desk.found(DASH, "house-dashes")] == ["high"]
    assert desk.found(f"{DELVE} {DASH}", "house-dashes") == []


def test_a_word_inside_a_sentence_level_tell_is_its_own_tell(desk):
    text = "It's not just about the robust design of the parser, it's about the people who use it."
    assert [f["severity"] for f in desk.found(text, "ai-vocabulary")] == ["high"]


def test_a_chosen_severity_holds_for_a_lone_tell(desk):
    assert graded(desk, HEDGE, hedging="high") == ["hedging high"]


def test_a_teams_rule_holds_alone(desk):
    desk.write(".style/rules/no-soon.yaml", "severity: high\npattern: coming soon\nadvice: Give a date.")
    assert [f["severity"] for f in desk.found("The export is coming soon.", "no-soon")] == ["high"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("<!-- prose-ignore ai-vocabulary -->\n{0}\n\n{0}", [4]),
        ("<!-- prose-ignore -->\n\n- {0}\n- {0}\n\n{0}", [6]),
        ("<!-- prose-ignore hedging -->\n{0}", [2]),
        ("<!-- prose-ignore hedging, ai-vocabulary -- their word -->\n{0}", []),
        ("{0} <!-- prose-ignore -->\n\n{0}", [3]),
        ("{0}\n\n<!-- prose-disable ai-vocabulary -->\n{0}\n\n{0}\n\n<!-- prose-enable -->\n{0}", [1, 9]),
        ("<!-- prose-disable -->\n{0}\n\n{0}", []),
        ("```\n<!-- prose-disable -->\n```\n\n{0}", [5]),
    ],
)
def test_comments_silence_rules(desk, text, lines):
    assert [f["line"] for f in desk.found(text.format(DELVE), "ai-vocabulary")] == lines


def test_no_second_rule_takes_silenced_words(desk):
    text = "<!-- prose-ignore significance-inflation -->\nThe bridge stands as a testament to her work."
    assert graded(desk, text) == []


def test_a_silenced_tell_corroborates_nothing(desk):
    assert graded(desk, f"<!-- prose-ignore hedging -->\n{DELVE} {HEDGE}") == ["ai-vocabulary low"]


def test_a_misspelled_rule_in_a_comment_is_named(desk):
    notes = desk.check(f"<!-- prose-ignore hedgeing -->\n{HEDGE}")["notes"]
    assert "Line 1 silences an unknown rule, hedgeing; did you mean hedging?" in notes


def test_a_label_keeps_a_tell_company_in_every_bullet_that_has_one(desk):
    labelled = (
        "- **Speed:** Pages load sooner.\n- **Cost:** The bill is lower.\n- **Logs:** We delve into them.\n"
    )
    plain = labelled.replace("**Logs:** ", "") + "- **Safety:** The data is encrypted.\n"
    assert [f["severity"] for f in desk.found(labelled, "ai-vocabulary")] == ["high"]
    assert [f["severity"] for f in desk.found(plain, "ai-vocabulary")] == ["low"]
