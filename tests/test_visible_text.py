"""Titles, alt text and drawn tables: the lists apply to them, and nothing else notices them."""

import re

import pytest

from prosecheck.document import parse

# In each, "zebra" is markup or code, and "yak" is text that a reader sees.
PAGES = {
    "plain.md": "---\ntitle: A yak # zebra\nslug: zebra\ndescription: A yak\n  and a yak\n"
    "tags: [zebra]\n---\nA yak.",
    "quoted.md": "---\ntitle: 'It''s a yak'\ndescription: \"A \\\"b\\\" `zebra`\\nyak\"\n---\nA yak.",
    "folded.md": "---\nsummary: >-\n  A yak\n\n  and a yak\nmenu:\n  title: zebra\ntitle:\n"
    "  en: zebra\n---\nA yak.",
    "toml.md": '+++\ntitle = "A yak"\ndescription = """\nA yak"""\n[menu]\ntitle = "a zebra"\n+++\nA yak.',
    "images.md": "A yak ![a *café* yak](zebra.png) ![a yak|300][b] ![zebra-1.png](a) `![a "
    "zebra](a)`\n\n[b]: zebra",
    "tags.md": 'A yak <img src="zebra" alt="a yak">\n\n<p><img alt=\'a yak\'></p>\n\n'
    '<!-- <img alt="a zebra"> -->',
    "admonitions.md": '!!! zebra "A yak"\n\n    A yak.\n\n=== "A yak"\n\n:::zebra A yak\n:::\n\n'
    "/// tip | A yak\n///",
    "code.md": 'A yak `{{< a title="a zebra" >}}`.\n\n```\n!!! note "A zebra"\n:::tip A zebra\n```',
    "shortcodes.md": 'A yak.\n\n{{< figure src="zebra" alt="A yak" caption="A yak" >}}',
    "quotation.md": "A yak.\n\n> ![a zebra](a.png)",
    "a.mdx": '---\ntitle: A yak\n---\n<Card title="A yak" icon="zebra">\n  A yak.\n</Card>\n\n'
    ":::tip[A yak]\n:::",
    "a.html": '<title>A yak</title><meta content="A yak" name="description"><p>A yak <img alt="A yak"></p>'
    '<nav><img alt="a zebra"></nav>',
    "a.adoc": "= Cats\n:description: A yak\n:keywords: zebra\n\nA yak.\n\nimage::zebra.png[A yak,role=zebra]",
    "titles.rst": "A yak.\n\n.. admonition:: A yak\n   :class: zebra\n\n   A yak.\n\n"
    ".. image:: zebra.png\n   :alt: A yak\n      and a yak\n   :name: zebra",
    "grid.rst": "A yak.\n\n+-------+-----------+\n| A yak | ``zebra   |\n| café  | zebra``   |\n"
    "+=======+===========+\n"
    "| One yak, both     |\n+-------+-----------+\n| yak   | So::      |\n|       |           |\n"
    "+-------+   zebra   |\n| yak   |           |\n+-------+-----------+",
    "simple.rst": "A yak.\n\n.. table:: A yak\n\n   =====  =====\n   A yak  yak\n   =====  =====\n"
    "   yak    ``a\n          zebra`` yak\n   =====  =====",
    "list.rst": "A yak.\n\n.. list-table:: A yak\n   :class: zebra\n\n   * - A yak\n     - :func:`zebra`\n"
    "   * - - A yak\n     -\n       .. code:: c\n\n          zebra\n\n       A yak",
    "csv.rst": 'A yak.\n\n.. csv-table::\n   :header: "A yak", "B"\n\n'
    '   "A yak, too", ``zebra``\n   yak, yak',
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize("name", PAGES)
def test_all_visible_text_is_found_in_its_place(desk, name, line_end):
    desk.write(".style/stoplist.txt", "zebra\nyak\n")
    found = desk.found(PAGES[name].replace("\n", line_end), "stoplist", name=name)
    assert [(f["line"], f["column"], f["quote"]) for f in found] == [
        (number, match.start() + 1, "yak")
        for number, line in enumerate(PAGES[name].split("\n"), 1)
        for match in re.finditer("yak", line)
    ]


def test_labels_change_no_figure_and_no_tell(desk):
    desk.write(".style/stoplist.txt", "yak\n")
    page = "---\ntitle: {0}\n---\n\nWe delve into the logs. ![{0}](a.png)\n"
    plain, worded = (desk.check(page.format(words)) for words in ("", "I hope this helps a yak — truly"))
    assert [f for f in worded["findings"] if f["rule"] != "stoplist"] == plain["findings"]
    assert (worded["words"], worded["metrics"]) == (plain["words"], plain["metrics"])


def test_a_phrase_runs_down_a_cell_and_not_across_the_table(desk):
    desk.write(".style/stoplist.txt", "circle back\n")
    table = "Cats.\n\n+--------+------+\n| circle | back |\n| round  | then |\n+--------+------+\n"
    assert not desk.found(table, "stoplist", name="a.rst")
    assert len(desk.found(table.replace("round", "back "), "stoplist", name="a.rst")) == 1


def test_a_column_of_words_to_avoid_only_mentions_them(desk):
    desk.write(".style/stoplist.txt", "yak\n")
    table = "Cats.\n\n=====  =====\nAvoid  Use\n=====  =====\nyak    a yak\n=====  =====\n"
    assert [f["column"] for f in desk.found(table, "stoplist", name="a.rst")] == [10]


def test_paragraphs_in_a_cell_stay_apart():
    table = "| A |\n|-|\n| <p>Pick a day.</p><p>Or none.</p><ul><li>One</li><li>Two <b>b</b>s</li></ul> |"
    assert [block.text for block in parse(table).blocks] == ["A", "Pick a day.", "Or none.", "One", "Two bs"]


@pytest.mark.parametrize(
    ("name", "page", "fixed"),
    [
        ("a.md", "---\ntitle: Sync with Github\n---\nCats.", "---\ntitle: Sync with GitHub\n---\nCats."),
        ("a.md", "Cats. ![We utilize the cache.](a)", "Cats. ![We use the cache.](a)"),
        ("a.md", "---\ndescription: 'We do not eat cats.'\n---\nCats.", None),
        ("a.rst", "Cats.\n\n== ==\na  Sync with Github\n== ==", "Cats.\n\n== ==\na  Sync with GitHub\n== =="),
        ("a.rst", f"Cats.\n\n+{'-' * 26}+\n| We utilize the new pump. |\n+{'-' * 26}+", None),
    ],
)
def test_a_fix_keeps_quotes_and_columns_whole(desk, name, page, fixed):
    desk.write(".style/wordlist.txt", "GitHub\n")
    desk.write(".style/stoplist.txt", "utilize -> use\ndo not -> don't\n")
    assert desk.check(page, name=name)["findings"]
    desk.run("fix", name)
    assert (desk.folder / name).read_text() == (fixed or page)


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        ("---\ntitle: A yak # prose-ignore stoplist\n---\nA yak.", [4]),
        ("---\ntitle: A yak\n---\n\n<!-- prose-disable stoplist -->\n\nA yak.", []),
        ("---\ntitle: A yak\n---\nCats.\n\n<!-- prose-disable stoplist -->\n\nA yak.", [2]),
        ("Cats.\n\n<!-- prose-ignore -->\n![A yak](a.png)\n\nA yak.", [6]),
    ],
)
def test_comments_silence_labels(desk, page, lines):
    desk.write(".style/stoplist.txt", "yak\n")
    assert [f["line"] for f in desk.found(page, "stoplist")] == lines
