"""What must hold for any input. A target may also refuse its input, with one of our own errors."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import fuzz_judge
import fuzz_syntax as syntax
from prosecheck.batch.anchors import anchor
from prosecheck.config import ConfigLoader
from prosecheck.config.lists import read_stoplists
from prosecheck.config.model import Config
from prosecheck.core.findings import LOW, Finding
from prosecheck.document import COMMIT_MESSAGE, parse
from prosecheck.document.model import Document
from prosecheck.document.source import decode
from prosecheck.engine.check import check_document
from prosecheck.engine.fixes import fix_document
from prosecheck.report.formats import render
from prosecheck.report.locations import Shown
from prosecheck.rewrite.verify import LOST, Difference, compare

STOPLIST = "very -> (remove)\nbasically -> (remove)\nenormous -> huge\nimpact -> affect\n"


class Target(NamedTuple):
    run: Callable[[bytes], object]
    words: Sequence[str | bytes]
    seeds: Sequence[str | bytes]


def decoding(data: bytes) -> None:
    source = decode("a.txt", data)
    assert source.encode(source.text) == data


def reading(format: str, text: str) -> None:
    text = text.replace("\0", "")  # Decoding refuses it.
    in_order(parse(text, format))


def in_order(document: Document) -> None:
    source, done = document.source, 0
    for block in document.blocks:
        assert done <= block.span.start < block.span.end <= len(source)
        assert len(block.text) == len(block.typed) == len(block.lower)
        assert block.text == " ".join(block.text.split())
        for index, character in enumerate(block.typed):
            start, end = block.locate(index, index + 1)
            assert done <= start < end <= block.span.end
            assert not character.isalnum() or end - start > 1 or source[start] == character
            done = start  # The characters of one entity share its place.
        done, last = block.span.end, 0
        for sentence in block.sentences:
            assert last <= sentence.start < sentence.end <= len(block.text)
            assert not block.text[last : sentence.start].strip()
            assert len(sentence.tokens) == len(sentence.spans) == len(sentence.cased)
            last = sentence.end
        assert last == len(block.text)
        assert all(0 <= mark.start <= mark.end <= len(block.text) for mark in block.marks)
    assert all(0 <= element.start < element.end <= len(source) for element in document.elements)
    assert all(0 <= comment.start < comment.end <= len(source) for comment in document.comments)


def quoted(text: str, found: Finding | Difference) -> None:
    starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]
    start, end = starts[found.line - 1] + found.column - 1, starts[found.end_line - 1] + found.end_column - 1
    assert 0 <= start < end <= len(text)
    assert text[start:end] == found.quote


@cache
def _built_in() -> Config:
    return ConfigLoader(use_files=False).for_path("a.md")


def _with_stoplist(entries: str) -> Config:
    Path("stoplist.txt").write_bytes(entries.encode())
    stoplist, index = read_stoplists(["stoplist.txt"])
    return _built_in()._replace(stoplist=stoplist, stoplist_index=index)


@cache
def _every_rule() -> Config:
    switched_on = {name: {"severity": "on"} for name in _built_in().catalog.rules}
    return _with_stoplist(STOPLIST)._replace(rule_settings=switched_on)


def _in_some_format(text: str) -> Document:
    formats = ("markdown", "markdown", "text", "rst", "asciidoc")
    return parse(text.replace("\0", ""), formats[len(text) % len(formats)])


def checking(text: str) -> None:
    document, config = _in_some_format(text), _every_rule()
    report, rules = check_document("a.md", document, config), config.catalog.rules
    assert report.score is None or 0 <= report.score <= 100
    for finding in (*report.findings, *report.hidden):
        quoted(document.source, finding)
        assert finding.quote.strip()
        assert not finding.fix or 0 <= finding.fix.start <= finding.fix.end <= len(document.source)
    shown = Shown(report, rules, {f: anchor(f, document, rules[f.rule]) for f in report.findings})
    for name in ("text", "markdown", "github", "json", "sarif"):
        page = render([shown], [], name, show_all=True, only_news=False, width=80)
        assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", re.sub(r"\x1b\[\d+m", "", page))
        assert name not in ("json", "sarif") or json.loads(page)
        assert name != "github" or all(line.startswith(("::", "prose: ")) for line in page.split("\n"))


def _fixed_once(document: Document, config: Config) -> None:
    once = fix_document("a.md", document, config, LOW)
    for finding in once.left:
        quoted(once.text, finding)
    assert once.changes or once.text == document.source
    assert fix_document("a.md", parse(once.text, document.format), config, LOW).text == once.text


def fixing(text: str) -> None:
    _fixed_once(_in_some_format(text), _every_rule())


def stoplist(text: str) -> None:
    """The entries are also the document, so that each has something to find."""
    _fixed_once(parse(syntax.PLAIN + text), _with_stoplist(text))


def verifying(text: str) -> None:
    one, _, other = text.partition("\0")
    other = other.replace("\0", "")
    assert compare(parse(one), parse(one)) == []
    for difference in compare(parse(one), parse(other)):
        quoted(one if difference.change == LOST else other, difference)


def _of_text(run: Callable[[str], object], words: list[str], seeds: list[str]) -> Target:
    return Target(lambda data: run(data.decode(errors="ignore")), words, seeds)


TARGETS = {
    "decoding": Target(decoding, syntax.BYTES, syntax.ENCODED_SEEDS),
    "markdown": _of_text(partial(reading, "markdown"), syntax.MARKDOWN, syntax.MARKDOWN_SEEDS),
    "text": _of_text(partial(reading, "text"), syntax.TEXT, [syntax.PLAIN, "Title\n===\nDo:\n- a\n- b\n"]),
    "rst": _of_text(partial(reading, "rst"), syntax.RST, syntax.RST_SEEDS),
    "asciidoc": _of_text(partial(reading, "asciidoc"), syntax.ASCIIDOC, syntax.ASCIIDOC_SEEDS),
    "commit": _of_text(partial(reading, COMMIT_MESSAGE), syntax.COMMIT, syntax.COMMIT_SEEDS),
    "mdx": _of_text(partial(reading, "mdx"), syntax.MDX, syntax.MDX_SEEDS),
    "html": _of_text(partial(reading, "html"), syntax.HTML, syntax.HTML_SEEDS),
    "check": _of_text(checking, syntax.PROSE, [syntax.POST, syntax.PLAIN]),
    "fix": _of_text(fixing, syntax.PROSE, [syntax.POST, syntax.PLAIN]),
    "stoplist": _of_text(stoplist, syntax.STOPLIST, [STOPLIST, "reach out -> ask, call # Why\nC#\n"]),
    "verify": _of_text(verifying, syntax.FACTS, [f"{syntax.PLAIN}\0{syntax.POST}", "Two of 5.\0Half."]),
    "marks": _of_text(fuzz_judge.any_copy, syntax.MARKS, fuzz_judge.COPY_SEEDS),
    "marked": _of_text(fuzz_judge.marked_copy, syntax.MARKDOWN, [syntax.POST, syntax.PLAIN]),
    "answers": _of_text(fuzz_judge.answers, syntax.ANSWERS, fuzz_judge.ANSWER_SEEDS),
}
