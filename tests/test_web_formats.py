"""HTML, MDX, and Markdown with the tags of site generators."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import ROOT
from prosecheck.document import FORMATS, parse
from prosecheck.judge.marks.added import find_marks

# In each, "zebra" is markup or code, and "yak" is prose.
HTML = [
    "<!DOCTYPE zebra><head><title>yak</title><meta name=zebra><style>zebra {}</style></head><p>A yak.",
    '<script>if (a < b) zebra("<p>zebra</p>")</script><P class="a > zebra" id=zebra>A yak.</P>',
    "<pre><b>zebra</b></pre><p>A yak has <code>zebra <i>zebra</i></code> and <img alt=zebra>.</p>",
    "<nav><ul><li>zebra<li>zebra</ul></nav><main><p>A yak.</main><footer>zebra</footer>",
    '<div role="navigation"><div>zebra</div>zebra</div>A yak<p hidden>zebra<p>A yak',
    '<section id="navigation"><h2>A yak<a class="headerlink" href="#zebra">zebra</a></h2></section>',
    "<table><tr><th>yak<th>yak<tr><td>yak<td>yak</table><dl><dt>yak<dd>yak</dl>",
    "<p>Café &amp; 🙂&nbsp;yak&#8212;yak<br>yak</p><!-- <p>zebra</p> --><svg><text>zebra</text></svg>",
    "---\ntitle: yak\n---\n{% if zebra %}<p>A yak {{ zebra }} <?php echo '>zebra' ?></p>{% endif %}",
    "<my-card>yak</my-card><my-card>yak</my-card><p>1 < 2 for a yak</b></p><a href='zebra",
]
MDX = [
    "import zebra from 'zebra'\nexport const a = {\n  b: 'zebra }',\n\n  zebra: 1,\n}\n\nA yak.",
    "export function A() {\n  // it's a zebra\n\n  return <p>Don't zebra</p>\n}\n\nA yak.",
    "<Tabs>\n  <Tab label='yak'>\n\n        A yak.\n\n"
    "        ```\n        zebra {\n        ```\n  </Tab>\n</Tabs>",
    '<Card\n  icon="a > zebra"\n\n  on={() => <b>zebra</b>}\n  {...zebra}\n>\n  A yak.\n</Card>',
    "A yak has {zebra({a: `} ${zebra}`})} and `{` and <Zebra /> and a yak. {/* zebra */}",
    "{\n  zebra.map(a => a)\n\n  + zebra\n}\n\n## A yak {#zebra}",
    "<CodeBlock>\nzebra\n</CodeBlock>\n\n<>A yak, <code>zebra</code>.</>",
    "<Card>yak</Card><Card>yak</Card>\n\n<ul><li>yak</li><li>yak</li></ul>",
    "1. A yak.\n\n   <Note>\n         A café yak.\n   </Note>\n\n- <Note>\n  A yak.\n  </Note>",
    "---\ntitle: yak\n---\n\n:::tip[yak]\nA yak \\{ is < 3.\n:::\n\n| yak |\n|-|\n| {zebra} yak |",
]
MARKDOWN = [
    '!!! note "yak"\n\n    A café yak.\n\n    ```\n    zebra\n    ```\n\n        zebra\n\n    A yak.',
    '=== "yak"\n\n    ???+ zebra\n\n        A yak.\n\n=== "yak"\n\n\tA yak.',
    "1. A yak.\n\n    !!! zebra\n\n        A yak.\n\n2. A yak.",
    "```\n!!! note\n\n    zebra\n```\n\nA yak.\n\n    !!! note\n        zebra",
    '{{< note title="yak" >}}\nA yak.\n{{< /note >}}\n\n{{% zebra %}}\n- A yak\n{{% /zebra %}}',
    "{{< highlight go >}}\nzebra\n\nzebra\n{{< /highlight >}}\n\nA yak {{< a b=`zebra {}` >}}.",
    '{{< tab name="a" codelang="sh" >}}\nzebra\n{{< /tab >}}\n{{< tab name="b" >}}\nA yak.\n{{< /tab >}}',
    "{% comment %}\nzebra\n{% endcomment %}\n\n{% raw %}\nA yak {{ zebra }}.\n{% endraw %}",
    '## A yak { #zebra }\n\n[A yak](a){ .zebra title="zebra" } and *a*{: zebra} yak.\n{: .zebra}',
    'A yak :material-zebra: ++ctrl+zebra++.\n\n--8<-- "zebra"\n\n*[Z]: zebra\n\n/// tip | yak\nA yak.\n///',
    "import Zebra from '@theme/zebra';\n\n:::note yak\n\nA yak.\n\n:::",
]
PAGES = [
    (f"a.{kind}", page) for kind, pages in (("html", HTML), ("mdx", MDX), ("md", MARKDOWN)) for page in pages
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize(("name", "page"), PAGES)
def test_all_prose_and_no_markup_is_found_in_its_place(desk, name, page, line_end):
    desk.write(".style/stoplist.txt", "zebra\nyak\n")
    found = desk.found(page.replace("\n", line_end), "stoplist", name=name)
    assert [(f["line"], f["column"], f["quote"]) for f in found] == [
        (number, match.start() + 1, "yak")
        for number, line in enumerate(page.split("\n"), 1)
        for match in re.finditer("yak", line)
    ]


@pytest.mark.parametrize(
    ("format", "page"),
    [
        (
            "html",
            "<h2>Cats</h2><p>It <em>is</em>\n so.<ul><li>One<ul><li>Two</ul><li>Three</ul>"
            "<blockquote><p>Said.</blockquote><table><tr><th>A<th>B<tr><td>C<td>D</table>",
        ),
        (
            "mdx",
            "<A>\n    <h2>Cats</h2>\n\n    It <em>is</em>\n    so.\n    - One\n      - Two\n    - Three\n"
            "</A>\n<B>\n     > Said.\n\n     | A | B |\n     |-|-|\n     | C | D |\n</B>",
        ),
        (
            "markdown",
            "!!! note\n    ## Cats\n\n    It *is*\n    so.\n\n    - One\n        - Two\n    - Three\n\n"
            "{{< a >}}\n> Said.\n{{< /a >}}\n| A | B |\n|-|-|\n| C | D |",
        ),
    ],
)
def test_a_page_has_the_shape_of_its_plain_twin(format, page):
    def shape(document):
        return [(b.text, b.marks, b.setting._replace(group=0)) for b in document.blocks]

    plain = "## Cats\n\nIt *is* so.\n\n- One\n  - Two\n- Three\n\n> Said.\n\n| A | B |\n|-|-|\n| C | D |"
    assert shape(parse(page, format)) == shape(parse(plain))


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.html", "<!-- prose-ignore -->\n<ul>\n<li>A yak\n<li>A yak\n</ul>\n<p>A yak."),
        ("a.html", "<p>A yak. <!-- prose-ignore stoplist --></p>\n<p>A yak.</p>"),
        ("a.mdx", "{/* prose-ignore */}\n<Note>\n  A yak.\n</Note>\n\nA yak."),
        ("a.mdx", "A yak. {/* prose-ignore stoplist */}\n\nA yak."),
        ("a.mdx", "{/* prose-disable */}\n\nA yak.\n\nA yak.\n\n{/* prose-enable */}\nA yak."),
        ("a.md", "!!! note\n\n    <!-- prose-ignore -->\n    A yak.\n\n    A yak."),
    ],
)
def test_comments_silence_all_but_the_last_line(desk, name, page):
    desk.write(".style/stoplist.txt", "yak\n")
    assert [f["line"] for f in desk.found(page, "stoplist", name=name)] == [page.count("\n") + 1]


@pytest.mark.parametrize(
    ("name", "page"),
    [
        (
            "a.html",
            '<p title="in order to">We left @ win &amp; <b>rest</b>. We ran in <i>order</i> to win.</p>',
        ),
        (
            "a.mdx",
            '<A b="in order to">\n    We left @ win {"in order to"}. We ran in {a} order to win.\n</A>\n',
        ),
        ("a.md", '!!! note "in order to"\n\n    We left @ win {{< a "in order to" >}}.\n'),
    ],
)
def test_fix_changes_only_prose(desk, name, page):
    path = desk.write(name, page.replace("@", "in order to"))
    desk.run("fix", name)
    assert path.read_text() == page.replace("@", "to")


@pytest.mark.parametrize(("name", "verb"), [("a.md", "import"), ("a.mdx", "pull in")])
def test_fix_turns_no_line_into_javascript(desk, name, verb):
    desk.write(
        ".style/rules/verb.yaml",
        "title: Verb\nwhy: It is ours.\nadvice: Use it.\n"
        "phrases:\n  - {match: pull in, use: [import], safe: true}\n"
        "examples:\n  flag: [We «pull in» the file.]\n  allow: [We saw it.]\n",
    )
    path = desk.write(name, "We pull in the file.\n\npull in the list.\n")
    desk.run("fix", name)
    assert path.read_text() == f"We import the file.\n\n{verb} the list.\n"


def test_the_judge_sees_a_mark_in_an_admonition():
    draft = "!!! note\n\n    It is very good.\n"
    assert len(find_marks(draft, draft.replace("good.", "good. [Say why it is.]")).brackets) == 1


PIECES = sorted({piece for _, page in PAGES for piece in re.findall(r"<[^<>]*>|\S+|\s+", page)})


@pytest.mark.parametrize("format", ["html", "mdx", "markdown"])
@given(pieces=st.lists(st.sampled_from(PIECES) | st.sampled_from([" yak ", "\n", "\n    "]), max_size=40))
def test_words_keep_their_place_in_any_jumble(format, pieces):
    source, done = "".join(pieces), 0
    for block in parse(source, format).blocks:
        assert done <= block.span.start < block.span.end <= len(source)
        done = block.span.end
        for word in re.finditer("yak", block.text):
            assert source[slice(*block.locate(*word.span()))] == "yak"


def test_the_check_skill_and_pre_commit_know_every_text_format():
    skill = (ROOT / "skills/pre-validator/SKILL.md").read_text()
    extensions = {name for name, format in FORMATS.items() if format != "docx"} - {".asc"}
    assert set(re.findall(r"Edit\(\*\*/\*(\.\w+)\)", skill)) == extensions - {".ipynb"} | {".Rmd"}
    files = re.search(r"files: (.*)", (ROOT / ".pre-commit-hooks.yaml").read_text())[1]
    assert all(re.search(files, f"a{name}") for name in extensions - {".txt", ".text"})


@pytest.mark.parametrize(
    ("page", "left"),
    [
        ("<p>We delve in.</p><!-- prose-ignore --><p>We utilize it.</p>", "delve"),
        ("<p>We delve in. <!-- prose-ignore --></p><p>We utilize it.</p>", "utilize"),
        ("<p>We delve in.</p> <!-- prose-ignore -->\n<p>We utilize it.</p>", "utilize"),
    ],
)
def test_an_ignore_between_two_paragraphs_on_one_line_covers_the_next(desk, page, left):
    assert [found["quote"] for found in desk.found(page, "ai-vocabulary", name="page.html")] == [left]


def test_an_unmentioned_table_is_quoted_by_a_line_with_words(desk):
    page = "<p>We moved in May.</p>\n<table>\n <tr>\n  <th>Month</th>\n </tr>\n</table>"
    [found] = desk.found(page, "unmentioned-figure", name="page.html")
    assert (found["line"], found["quote"]) == (4, "<th>Month</th>")
