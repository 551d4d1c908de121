"""What counts as prose, where it stands in the source, and how it is counted."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prosecheck.document import parse

STOPLIST = "foo\nbar\nbaz\nzebra\nzebra crossing\n"
PIECES = [
    *"We delve into it in order to win . , ? — zebra crossing utilize é e\u0301 İ 😀 ’ “ ”".split(),
    *r"* ** _ ` $ $$ \( \) \* [ ] ](a) &amp; &#x41; <b> </b> <br> <!-- -->".split(),
    *"{{ }} | ~~ http://a.b/c <p> </p>".split(),
    *["\n", "\r\n", "\r", "\n\n", "  \n", "\t", "\u00a0", "\u00ad", "\n- ", "\n> ", "\n# ", "\n```\n"],
    *["\n|-|-|\n", "\n<div>", "</div>\n", "\n---\n"],
]
SENTENCES = [
    "It is important to note that the tool stands as a testament to our rich tapestry of work.",
    "The fix was small.",
    "The lesson wasn't.",
    "It's not just a parser, it's a way of life.",
    "We met Dr. Oke at the zebra crossing in order to talk (as we had planned) about **the new plan**.",
    "The files were read by [the second team](http://a.b/c) and `the cron job` on 3 of the days.",
    "She said “we utilize it” — and left, highlighting the importance of rest.",
    "Experts believe that it is fast, simple and robust.",
]


def assert_quotes_are_the_source(text, findings):
    starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]
    for found in findings:
        start = starts[found["line"] - 1] + found["column"] - 1
        assert text[start : starts[found["end_line"] - 1] + found["end_column"] - 1] == found["quote"]
        assert found["quote"].strip()
        if found["rule"] == "stoplist":  # The quote is also the right stretch.
            assert re.match(r"\W*(?:foo|ba[rz]|zebra)", found["quote"].replace("\u00ad", ""), re.IGNORECASE)


def check_all(desk, texts):
    desk.write(".style/stoplist.txt", STOPLIST)
    for number, text in enumerate(texts):
        desk.write(f"docs/{number}.md", text)
    report = desk.run("check", "docs", "--format", "json").json
    assert report["errors"] == []
    for entry in report["files"]:
        assert_quotes_are_the_source(texts[int(re.findall(r"\d+", entry["path"])[0])], entry["findings"])
    return sum(len(entry["findings"]) for entry in report["files"])


def test_quotes_are_the_source_in_every_commonmark_construct(desk, data):
    assert check_all(desk, [row["text"] for row in data("commonmark")]) > 400


def test_quotes_are_the_source_in_real_documents(desk, data):
    rows = [row for row in data("tech-human") + data("tech-model") if row["format"] == "md"]
    assert check_all(desk, [row["text"] for row in rows[::20]]) > 20


@given(st.lists(st.sampled_from(PIECES), max_size=60), st.sampled_from(["post.md", "post.txt"]))
def test_quotes_are_the_source_in_any_jumble_of_markup(desk, pieces, name):
    desk.write(".style/stoplist.txt", STOPLIST)
    text = "The zebra is in the yard with the rest of them.\n\n" + " ".join(pieces)
    assert_quotes_are_the_source(text, desk.check(text, name=name)["findings"])


@given(
    st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6),
    st.sampled_from([("", "\n"), ("", "\r\n"), ("- ", "\n  "), ("1. ", "\n"), ("> [!NOTE]\n> ", "\n> ")]),
    st.randoms(use_true_random=False),
)
def test_wrapping_a_line_changes_no_finding(desk, sentences, container, random):
    desk.write(".style/stoplist.txt", STOPLIST)
    (opening, wrap), line = container, " ".join(sentences)

    def result(text):
        entry = desk.check(opening + text)
        found = [(f["rule"], f["severity"], f["quote"].replace(wrap, " ")) for f in entry["findings"]]
        return entry["score"], entry["metrics"], found

    assert result(re.sub(" ", lambda _: wrap if random.random() < 0.3 else " ", line)) == result(line)


@pytest.mark.parametrize(
    "markup",
    [
        "---\nslug: zebra\n---",
        '+++\nslug = "zebra"\n+++',
        "```\nzebra\n```\n\n    zebra\n\nRun `zebra` or <code>zebra</code>.",
        "- Run this:\n\n  ```\n  {{ a\n  b }}\n  zebra\n  ```",
        "See https://a.b/zebra, s3://zebra, example.com/zebra, <zebra@a.b> and [this](zebra 'zebra').",
        "Open ./zebra, /usr/zebra, C:\\zebra and src/zebra/main.py now.",
        "[zebra]: http://a.b\n\n![](zebra.png)",
        r"Take $zebra$, \(zebra + 1\) and \[ zebra \] here.",
        "$$\nzebra\n\n- zebra\n$$",
        "\\begin{align}\nzebra\n\\end{align}",
        '<!-- zebra -->\n\n<div class="zebra">\n\nIt is <span id="zebra">here</span>.\n\n</div>',
        "<div>\n<pre>zebra</pre><script>zebra</script><code>zebra</code>\n</div>",
        "Say {{ zebra }}, {% zebra %}, {{< zebra >}}, ${zebra} or <%= zebra %> here.",
        "::: zebra\nIt is here.\n:::\n\n!!! zebra\n    It is here.\n{: .zebra}",
    ],
)
def test_only_prose_is_checked(desk, markup):
    desk.write(".style/stoplist.txt", STOPLIST)
    found = desk.found(f"{markup}\n\nThe zebra is in the yard.\n", "stoplist")
    assert [(f["line"], f["column"]) for f in found] == [(markup.count("\n") + 3, 5)]


@pytest.mark.parametrize(
    "text",
    [
        "It costs US$5 for a zebra and US$6 for two.",
        r"It is here \[with the zebra\] now.",
        "It is a horse/zebra cross.",
        "The \x1b[31mzebra\x1b[0m is here.",
        "$$ a\n$$\n\nThe zebra is here.\n\n$$\nb\n$$",
        "Above.\n\n---\nThe zebra: it is here.\n\n---\n",
        "!!! note\n    The zebra is here.",
        '<p align="center">\n  The <b>zebra</b> is here &amp; well.\n</p>',
        "<details><summary>The zebra is here</summary>\n\nMore.\n\n</details>",
    ],
)
def test_prose_that_looks_like_markup_is_checked(desk, text):
    desk.write(".style/stoplist.txt", STOPLIST)
    assert [f["quote"] for f in desk.found(text, "stoplist")] == ["zebra"]


def test_sentences_follow_the_golden_rules(desk, data):
    rows = data("golden-rules")
    right = 0
    for row in rows:
        found = desk.check(row["text"], name="post.txt", command="metrics")["sentences"]
        right += [row["text"][s["start"] : s["end"]] for s in found] == row["expected"]
    assert right >= 0.85 * len(rows)


def test_a_sentence_keeps_its_place_after_wide_characters():
    text = "😀 Café first.\r\nThen *the* second."
    assert [text[slice(*s.locate())] for s in parse(text).sentences] == [
        "😀 Café first.",
        "Then *the* second.",
    ]


@pytest.mark.parametrize(
    ("word", "count"),
    {"table": 2, "wanted": 2, "walked": 1, "create": 2, "science": 2, "rhythm": 2, "isn't": 2}.items(),
)
def test_syllables(desk, word, count):
    assert desk.check(word, command="metrics")["metrics"]["syllables_per_word"] == count


@pytest.mark.parametrize(
    ("sentence", "is_passive"),
    [
        ("The file was not yet written.", True),
        ("It is being **rebuilt** by hand.", True),
        ("Was the file deleted?", True),
        ("She got promoted.", True),
        ("She has written the file.", False),
        ("It's changed the plan.", False),
        ("The value is unchanged.", False),
        ("We are interested in it.", False),
    ],
)
def test_passives(desk, sentence, is_passive):
    assert [s["passive"] for s in desk.check(sentence, command="metrics")["sentences"]] == [is_passive]
