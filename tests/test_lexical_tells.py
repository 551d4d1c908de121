"""The tells that code finds by wording and layout: sense, mention, safe fixes and residue in addresses."""

import pytest

from prosecheck.config import ConfigLoader
from prosecheck.document import parse
from prosecheck.engine.check import check_document


def tells(desk, text, name="post.md"):
    findings = desk.check(text, "--all", name=name)["findings"]
    return [finding for finding in findings if finding["category"] == "ai_patterns"]


def fixed(desk, text):
    path = desk.write("post.md", text)
    run = desk.run("fix", "post.md")
    assert run.status in (0, 1), run.err
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "We built a harness that replays the traffic.",
        "Use robust standard errors, since the fit must be robust to outliers.",
        "The firm is highly leveraged, and too much leverage sank its rival.",
        "A longer handle gives more leverage on the bolt.",
        "The landscape was flat and wet.",
        "Two underscores that open a name make it private.",
        "She grew up in a foster home and now fosters two children.",
        "Foster wrote the report with Jodie Foster.",
        "He signed his last will and testament to settle the matter.",
        "Turn on Enhanced Tracking Protection in the browser.",
        "Comprehensive insurance covers hail.",
    ],
)
def test_a_word_in_its_literal_or_technical_sense_is_no_tell(desk, text):
    assert tells(desk, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "The word delve is overused.",
        "Avoid delve, utilize and tapestry.",
        "Never use utilize.",
        "Do not use leverage as a verb.",
        'Write "use" instead of utilize.',
        "Replace utilize with use.",
        "Banned: delve, robust, crucial.",
        'Chatbots often end with "I hope this helps!" and it shows.',
        "Cut *it is important to note that* wherever you see it.",
        "~~It is *very* old and we utilize it.~~ It is old.",
        'Here is an example. "We utilize a cache for the pages that we serve."',
        "## Words to avoid\n\ndelve, robust, crucial, comprehensive",
        "We don't use the following in our docs:\n\n- utilize\n- in order to",
        "| Word | Replacement |\n|---|---|\n| utilize | use |\n| in order to | to |",
        "- Bad: We utilize a robust cache.\n- Good: We use a cache.",
        "She wrote this:\n\n> We delve into a rich tapestry of things.",
    ],
)
def test_a_phrase_that_is_only_mentioned_is_no_tell(desk, text):
    assert tells(desk, text) == []


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ('"We must leverage our contacts," she said.', "leverage"),
        ('She cut the bread. "Go now. We must leverage our contacts." He left.', "leverage"),
        ('"We utilize a cache," she explains, writing on the board.', "utilize"),
        ("*One* and *two* and **three, where we utilize a *small* cache** too.", "utilize"),
        ("Avoid utilizing the cache on Fridays.", "utilizing"),
        ("Replace the disk in order to stop the noise.", "in order to"),
        ("| Step | Note |\n|---|---|\n| Load it | We utilize a cache |", "utilize"),
    ],
)
def test_a_phrase_in_use_is_a_tell_whatever_stands_near_it(desk, text, quote):
    assert [finding["quote"] for finding in tells(desk, text)] == [quote]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("We are leveraging the cache in order to win.", "We are using the cache to win."),
        ("We leverage caching, and it utilizes a disk.", "We use caching, and it uses a disk."),
        ("Due to the fact that it rained, we left.", "Because it rained, we left."),
        ("She has the ability to fly.", "She can fly."),
        ("It is important to note that the cache is shared.", "The cache is shared."),
    ],
)
def test_a_safe_fix_keeps_form_and_case(desk, before, after):
    assert fixed(desk, before) == after


@pytest.mark.parametrize(
    "text",
    [
        "He will have the ability to fly.",
        "Does he have the ability to fly?",
        "The delay was due to the fact that it rained.",
        "Keep the keys in order to allow a binary search.",
        "Visit the nodes in order to print them sorted.",
        "Restore the database to its state at this point in time.",
        "Read the field in the event that the server sent.",
        "The link is fully utilized.",
        "The crash was due to leverage in the banks.",
        "An enhanced editor ships today.",
    ],
)
def test_no_fix_is_made_where_it_could_change_the_meaning(desk, text):
    assert fixed(desk, text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Read [the report](https://example.com/?utm_source=chatgpt.com)\n\nIt is long.",
        "Read [the report][1] first.\n\n[1]: https://example.com/?utm_source=chatgpt.com",
        "It is at <https://example.com/?utm_source=chatgpt.com> for now.",
    ],
)
def test_a_tracking_parameter_fails_the_check_wherever_the_address_stands(desk, text):
    report = desk.check(text)
    found = [(f["quote"], f["severity"]) for f in report["findings"] if f["rule"] == "chat-residue"]
    assert found == [("utm_source=chatgpt.com", "critical")]


def test_a_tracking_parameter_in_a_comment_or_in_code_is_left_alone(desk):
    address = "https://example.com/?utm_source=chatgpt.com"
    assert tells(desk, f"Strip `{address}` from it.\n\n<!-- {address} -->\n\n    {address}\n") == []


def test_a_wrapped_phrase_is_found_as_on_one_line(desk):
    found = tells(desk, "- Her voice was barely above\n  a whisper.")
    assert [(finding["rule"], finding["line"], finding["end_line"]) for finding in found] == [
        ("stock-phrase", 1, 2)
    ]


def test_an_offer_is_marked_so_that_a_conversation_can_keep_it(desk):
    document = parse("Certainly! The test passes. Would you like me to explain why?", "markdown")
    report = check_document("reply.md", document, ConfigLoader().for_path(str(desk.folder)))
    assert [f.pattern for f in report.findings if f.rule == "chatbot-phrase"] == ["assent", "offer"]


def test_a_threshold_of_a_layout_rule_can_be_set(desk):
    text = "It is **fast** and it is **cheap** to run."
    assert desk.found(text, "bold-overuse", "--all") == []
    desk.write(".style/config.yaml", "rules:\n  bold-overuse:\n    per_paragraph: 2\n")
    assert len(desk.found(text, "bold-overuse", "--all")) == 1
