"""A pattern runs only where its keywords are. That must never hide a match."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from prosecheck.catalog import load_catalog
from prosecheck.catalog.examples import examples_of
from prosecheck.catalog.keywords import required_words
from prosecheck.detect.patterns import _NOT_IN_A_WORD
from prosecheck.document import parse
from prosecheck.language.words import TOKEN

CATALOG = load_catalog()
PATTERNS = [CATALOG.pattern(n) for n in sorted({n for ns in CATALOG.pattern_index.values() for n in ns})]


def bare(regex):
    return re.compile(f"{_NOT_IN_A_WORD}(?:{regex}){_NOT_IN_A_WORD}")


def passes_gate(keywords, text):
    tokens = set(TOKEN.findall(text.lower()))
    return all(tokens & set(group.split()) for group in keywords)


def assert_no_match_is_hidden(texts):
    sentences = [sentence.text for text in texts for sentence in parse(text).sentences]
    windows = {
        size: ["\n".join(sentences[i : i + size]) for i in range(len(sentences) - size + 1)]
        for size in range(1, 5)
    }
    matched = 0
    for pattern in PATTERNS:
        search = bare(pattern.regex).search
        for text in windows[pattern.sentences]:
            if search(text if pattern.cased else text.lower()):
                matched += 1
                assert passes_gate(pattern.keywords, text), (pattern.rule, pattern.id, pattern.keywords, text)
    return matched


def test_no_match_is_hidden_in_the_rules_own_examples():
    texts = [re.sub("[«»]", "", text) for rule in CATALOG.rules.values() for text in examples_of(rule).flag]
    assert assert_no_match_is_hidden(texts) >= len(PATTERNS)


def test_no_match_is_hidden_in_real_text(data):
    assert assert_no_match_is_hidden([row["text"] for row in data("drafts") + data("assistant")[::6]]) > 10


ATOMS = [
    "a",
    "b",
    "ab",
    " ",
    " ",
    ", ",
    "-",
    "'",
    ";",
    r"\b",
    r"\w",
    r"\w+",
    "[ab]",
    "[^a]",
    "(?=a)",
    "$",
    "^",
]
EXPRESSIONS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.builds("(?:{}|{})".format, inner, inner),
        st.builds("(?:{}){}".format, inner, st.sampled_from(["?", "*", "+", "{0,2}"])),
    ),
    max_leaves=8,
)
PARTS = ["a", "b", "ab", " ", ", ", "-", "'", ";"]
TEXTS = [a + b + c + d for a in PARTS for b in ["", *PARTS] for c in ["", *PARTS] for d in ["", "a", " b"]]


@settings(max_examples=200)
@given(EXPRESSIONS)
@example(r"b-\ba\b")
def test_no_match_is_hidden_for_any_small_expression(regex):
    keywords, search = required_words(regex), bare(regex).search
    assert [text for text in TEXTS if keywords and search(text) and not passes_gate(keywords, text)] == []


@pytest.mark.parametrize(
    ("regex", "keywords"), [("zebras? (?:ran|run)", {"zebra zebras", "ran run"}), (r"\w+ing", set())]
)
def test_keywords_are_whole_words_that_every_match_holds(regex, keywords):
    assert set(required_words(regex)) == keywords
