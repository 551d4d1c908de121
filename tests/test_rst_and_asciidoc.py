"""reStructuredText and AsciiDoc: what is prose, where it stands, and what a fix leaves alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from prosecheck.document import parse

RST = [
    ("Run it::\n\n    x = 1\n\n    y\n\nDone.", ["Run it:", "Done."]),
    ("Run it. ::\n\n    x\n\n::\n\n  y\n\nQuoted::\n\n> z\n\n>>> a\nb", ["Run it.", "Quoted:"]),
    ("- One::\n\n    code\n\n  More.\n- Two", ["One:", "More.", "Two"]),
    (
        ".. note:: First\n   line.\n\n   Second.\n\n.. warning::\n   :class: x\n\n   Hot.",
        ["First line.", "Second.", "Hot."],
    ),
    (".. note:: Thus::\n\n      code\n\n   After.", ["Thus:", "After."]),
    (".. note:: Thus::\n\n      code\n\nAfter.", ["Thus:", "After."]),
    (
        ".. code:: c\n\n   x\n\n.. math:: y\n\n.. toctree::\n\n   z",
        [],
    ),
    (
        ".. raw:: html\n\n   w\n\n.. odd::\n\n   v",
        [],
    ),
    (".. versionadded:: 3.1 It is new.", ["It is new."]),
    (
        ".. py:function:: f(a)\n   :async:\n\n   Runs.\n\n   :param a: A name.\n   :type a: str",
        ["Runs.", "A name."],
    ),
    (".. figure:: a.png\n   :alt: b\n\n   A caption.", ["A caption."]),
    ("Use ``a *b*``, :func:`c`, `d`, |e| and ``int``s.", ["Use @, @, @, @ and @s."]),
    (
        "See `the page <http://a.b>`_, :ref:`this <x>`, :ref:`y` and Python_.",
        ["See the page, this, @ and Python."],
    ),
    (
        "A claim [1]_.\n\n.. [1] A source.\n.. _x: http://a.b\n.. |e| replace:: f\n\n__ http://c.d",
        ["A claim.", "A source."],
    ),
    (
        r"Both 2 * 3 and '*' and \*a\* and *b*\ s and snake_case.",
        ["Both 2 * 3 and '*' and *a* and bs and snake_case."],
    ),
    ("PEP: 1\nTitle: A\n  b\nStatus: Draft\n\nText.", ["Text."]),
    ("Title\n=====\n\n:Author: me\n\nText.", ["Title", "Text."]),
    (":orphan:\n\nText.\n\n:Contact person:\n    The owner.", ["Text.", "The owner."]),
    ("| One\n| two\n  three", ["One two three"]),
    ("term : kind\n\tIts meaning.\n\n-v, --verbose  Say more.", ["term", "Its meaning.", "Say more."]),
    (
        "+---+\n| a |\n+---+\n\n== ==\na  b\n== ==\nc  d\n\ne  f\n== ==\n\nText.\n\n-----\n\nEnd.",
        ["Text.", "End."],
    ),
    ("A. Smith wrote\nthis.\n\n.. a comment\n   goes on", ["A. Smith wrote this."]),
]
ASCIIDOC = [
    ("= Title\nA Writer <a@b.c>\nv1, 2020\n:toc:\n:x: a \\\n  b\n\nText {x}.", ["Title", "Text @."]),
    ("---\ntitle: a\n---\nText.", ["Text."]),
    (
        "[source,c]\n----\nx\n\n== y\n----\n<1> A callout.\n\n....\nz\n....\n\n w\n\n++++\nv\n++++",
        ["A callout."],
    ),
    ("[source]\nx = 1\n\n[stem]\n--\ny\n--\n\n```c\nz\n```\n\n////\nw\n////", []),
    ("NOTE: Mind it.\n\n[TIP]\n====\nOuter.\n\n****\nInner.\n****\n====", ["Mind it.", "Outer.", "Inner."]),
    (
        "include::a.adoc[]\n\nifdef::x[]\nOne\n// aside\nendif::[]\ntwo.\n\n[[a]]\n.A title\nimage::a.png[b]",
        ["One two.", "A title"],
    ),
    ("Use `a`, +b+, pass:[c], +++d+++, kbd:[e] and stem:[f[0]].", ["Use @, @, @, @, @ and @."]),
    (
        "See <<a>>, <<b,this>>, xref:c.adoc[that] or https://a.b/c_d_[a _page_^].",
        ["See @, this, that or a page."],
    ),
    ("(((a, b)))A ((term)) here.footnote:[An aside.] [[x]]Next.", ["A term here. Next."]),
    (
        "*Bold _and_ so* un**like** [.x]#this# \"`one`\" or ``two''.",
        ['Bold and so unlike this "one" or "two".'],
    ),
    (
        r"C++ has snake_case, 2 * 3 and \*stars* &amp;{nbsp}more.",
        ["C++ has snake_case, 2 * 3 and *stars* & more."],
    ),
    ("* [x] One\n** Two\n+\n----\nx\n----\n. Three", ["One", "Two", "Three"]),
    ("CPU:: The brain.\nRAM::\n  The memory.", ["CPU", "The brain.", "RAM", "The memory."]),
    (
        '[cols="1,m"]\n|===\n|One |x\n2+|Two\na|Three\n\n----\ny\n----\n|z\n|===\n\n,===\na,b\n,===',
        ["One", "Two", "Three"],
    ),
    ("Old title\n---------\n\n'''\n\n<<<", ["Old title"]),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("format", "source", "prose"),
    [("rst", *case) for case in RST] + [("asciidoc", *case) for case in ASCIIDOC],
)
def test_only_prose_is_read(format, source, prose, line_end):
    blocks = parse(source.replace("\n", line_end), format).blocks
    assert [block.text.replace("\ufffc", "@") for block in blocks] == prose


PAGE = """{title}

We delve into the {bold} log in order to find {code} and {link}.
It's not just a log, it's a {italic}.

{ignore}

Needless to say, this one is silenced.

{section}

{item} Utilize the whitelist.
{item} Read red, green and blue.

{quote}

{heading}

{listing}
"""
MARKUP = {
    "md": {
        "title": "# The log",
        "section": "## How To Read The Whole Log",
        "heading": "## Commands",
        "item": "-",
        "bold": "**whole**",
        "italic": "*testament*",
        "code": "`delve`",
        "link": "[the page](https://a.example)",
        "ignore": "<!-- prose-ignore -->",
        "quote": "> We delve in order to see.",
        "listing": "```sh\ndelve\n```",
    },
    "rst": {
        "title": "=======\nThe log\n=======",
        "section": "How To Read The Whole Log\n=========================",
        "heading": "Commands\n========",
        "item": "-",
        "bold": "**whole**",
        "italic": "*testament*",
        "code": "``delve``",
        "link": "`the page <https://a.example>`_",
        "ignore": ".. prose-ignore",
        "quote": "..\n\n   We delve in order to see.",
        "listing": ".. code-block:: sh\n\n   delve",
    },
    "adoc": {
        "title": "= The log",
        "section": "== How To Read The Whole Log",
        "heading": "== Commands",
        "item": "*",
        "bold": "*whole*",
        "italic": "_testament_",
        "code": "`delve`",
        "link": "https://a.example[the page]",
        "ignore": "// prose-ignore",
        "quote": "____\nWe delve in order to see.\n____",
        "listing": "[source,sh]\n----\ndelve\n----",
    },
}


def page(extension):
    return PAGE.format(**MARKUP[extension])


def outline(document):
    blocks = [(b.text, b.kind, b.setting.level, b.setting.quoted, b.marks) for b in document.blocks]
    return blocks, [(element.kind, element.detail) for element in document.elements]


@pytest.mark.parametrize(("extension", "format"), [("rst", "rst"), ("adoc", "asciidoc")])
def test_the_same_prose_gives_the_same_findings(desk, extension, format):
    def findings(extension, encoding="utf-8", line_end="\n"):
        saved = page(extension).replace("\n", line_end).encode(encoding)
        return [(f["rule"], f["severity"]) for f in desk.check(saved, name=f"a.{extension}")["findings"]]

    assert outline(parse(page(extension), format)) == outline(parse(page("md")))
    assert len(findings("md")) >= 4
    assert findings(extension) == findings(extension, "utf-16", "\r\n") == findings("md")


@pytest.mark.parametrize("extension", ["rst", "adoc"])
def test_a_fix_changes_words_and_no_markup(desk, extension):
    path = desk.write(f"a.{extension}", page(extension))
    assert desk.run("fix", path.name).status == 0
    assert path.read_text() == page(extension).replace("in order to find", "to find").replace(
        "Utilize", "Use"
    )


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.rst", "The writer’s page\n=================\n\nSee `The writer’s page`_ for all of it.\n"),
        ("a.rst", "We utilize it\n=============\n\nThis is the text of the page.\n"),
        ("a.adoc", "Type “`ls`” to see all of the files.\n"),
    ],
)
def test_a_fix_that_would_break_markup_is_left_to_the_writer(desk, name, source):
    desk.only("house-quotes", **{"plain-word": "high", "ai-vocabulary": "high"})
    assert desk.check(source, name=name)["findings"]
    desk.run("fix", name)
    assert (desk.folder / name).read_text(encoding="utf-8") == source


@pytest.mark.parametrize(
    ("name", "pointer", "figure"),
    [
        ("a.rst", ":ref:`net`", ".. _net:\n\n.. image:: a.png"),
        ("a.adoc", "<<net>>", "[[net]]\nimage::a.png[]"),
    ],
)
def test_a_cross_reference_mentions_a_figure(desk, name, pointer, figure):
    source = "The hosts are in {}.\n\n" + figure + "\n"
    assert desk.found(source.format("a rack"), "unmentioned-figure", name=name)
    assert not desk.found(source.format(pointer), "unmentioned-figure", name=name)


PIECES = [
    *"word Two é 1. a. * ** _ __ ` `` `_ | |=== :: : :x: ..".split(),
    *'[1]_ [ ] << >> , ((( ))) + ++ \\ {x} # - > // "` `"'.split(),
    *("\n", "\n", "\n\n", " ", " ", "   ", "\t", "\r\n", "\n====\n", "\n----\n", "\n|===\n", "\n== ==\n"),
    *(".. note:: ", ".. figure:: ", "link:a[", "footnote:[", "\n* ", "\n= ", "\n:a: b \\", "\u00a0", "\f"),
]


@pytest.mark.parametrize("format", ["rst", "asciidoc"])
@given(st.lists(st.sampled_from(PIECES), min_size=10, max_size=80).map("".join))
def test_every_letter_stands_where_the_reader_says(format, source):
    document, previous = parse(source, format), 0
    for block in document.blocks:
        for index, character in enumerate(block.typed):
            start, end = block.locate(index, index + 1)
            assert previous <= start < end <= len(source)
            assert not character.isalnum() or source[start:end] == character
            previous = end
    assert all(0 <= element.start < element.end <= len(source) for element in document.elements)
