"""The trained reader: the same findings however a text is saved, and a floor on how right they are."""

import os
import sys
import textwrap

import pytest

from conftest import ROOT
from prosecheck.detect.reader.network import WEIGHTS

PARAGRAPHS = [
    "Our rota was a mess, and everyone knew it. What nobody knew was why. So we counted the night calls for "
    "a month and wrote each one on the kitchen wall.",
    "The fix was small. The lesson wasn't. We didn't need more nurses. We needed better questions.",
    "Here's the hard part: nobody owned the list. A rota that nobody reads is just a wish.",
    "The clinic opens at eight, and the last appointment is at five. Ring the desk if you will be late.",
]


def read(desk, text, name="post.md", *options):
    found = desk.check(text, *options, name=name, command="tells")["findings"]
    found.sort(key=lambda f: (f["line"], f["column"]))
    return [
        (f["rule"], " ".join(f["quote"].split()), f["probability"]) for f in found if f["source"] == "local"
    ]


def test_it_names_the_habits_and_leaves_the_plain_sentences(desk):
    found = read(desk, "\n\n".join(PARAGRAPHS))
    assert ("colon-reveal", "Here's the hard part:") in [(rule, quote[:21]) for rule, quote, _ in found]
    assert len({rule for rule, _, _ in found}) > 1
    assert not any(quote in PARAGRAPHS[-1] for _, quote, _ in found)
    assert all(0.5 < probability < 1 for _, _, probability in found)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("wrapped.md", "\n\n".join(textwrap.fill(paragraph, 40) for paragraph in PARAGRAPHS)),
        ("windows.md", "\r\n\r\n".join(PARAGRAPHS)),
        ("plain.txt", "\n\n".join(PARAGRAPHS)),
        ("page.html", "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)),
        ("page.rst", "\n\n".join(PARAGRAPHS)),
        ("page.adoc", "\n\n".join(PARAGRAPHS)),
    ],
)
def test_wrapping_and_format_change_nothing(desk, name, text):
    assert read(desk, text, name) == read(desk, "\n\n".join(PARAGRAPHS)) != []


def test_a_passage_reads_the_same_wherever_it_lies_in_a_long_document(desk):
    between = [PARAGRAPHS[-1]] * 30
    copies = 20
    found = read(desk, "\n\n".join(between + (PARAGRAPHS + between) * copies))
    assert found == found[: len(found) // copies] * copies != []


def test_the_number_of_jobs_changes_nothing(desk):
    for number in range(40):
        desk.write(f"docs/{number}.md", "\n\n".join([f"Week {number} began badly.", *PARAGRAPHS * 20]))
    one, two = (
        desk.run("check", "docs", "--format", "json", "--no-cache", "--jobs", jobs) for jobs in (1, 2)
    )
    assert [entry["findings"] for entry in one.json["files"]] == [
        entry["findings"] for entry in two.json["files"]
    ]


def test_with_no_back_end_the_reader_is_left_out(desk):
    assert read(desk, "\n\n".join(PARAGRAPHS), "post.md", "--backend", "none") == []


def test_the_weights_stay_small():
    assert os.path.getsize(WEIGHTS) <= 8_000_000


def test_precision_and_recall_on_the_labels_that_are_kept_aside_hold_their_floor(data, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(ROOT / "bench"), *sys.path])
    from labelled import KEPT_ASIDE, passages, tally
    from real_text import tells_in

    measured = tally(
        (passage, tells_in(passage)) for passage in passages(ROOT.parent / "shared" / "data", KEPT_ASIDE)
    )
    assert measured.precision >= 0.58
    assert measured.recall >= 0.53
