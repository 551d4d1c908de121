"""Obsidian, MyST, Quarto, notebooks, LaTeX, further extensions, and git's comment sign."""

import json
import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import prosecheck
from prosecheck.document import parse

# In each, "zebra" is markup or code, and "yak" is prose.
OBSIDIAN = [
    "We saw that there was a yak [[zebra]] ![[zebra.png|300]] [[zebra#zebra|a yak]] #zebra "
    "#a/zebra ==a yak== ^zebra",
    "A yak %% zebra %% here.\n\n%%\nzebra\n\n- zebra\n```\nzebra\n```\n%%\n\nA yak.",
    "A `%%` yak.\n\n```\n%%\n```\n\nA yak at 5%% and a yak at 6%%.\n\n```\n%%\n```",
    "> [!zebra]- A yak\n> A yak.\n> > [!tip|zebra]\n> > A yak.\n\n> [!quote] zebra\n> zebra",
    "| yak |\n|-|\n| [[zebra\\|a yak]] |",
]
MYST = [
    "(zebra)=\n# A yak\n\n% zebra\n\n```{note} A yak\n:class: zebra\nA yak.\n```\n\n+++ zebra",
    "````{admonition} A yak\n---\nname: zebra\n---\nA yak.\n```\nzebra\n```\n```{tip}\nA yak.\n"
    "```\n````\nyak",
    ":::{zebra}\n:zebra:\nA yak.\n:::\n\n:::{code-block} c\nzebra\n:::\n\n```{toctree}\nzebra\n```\nA yak.",
    "A {ref}`yak <zebra>`, {py:func}`zebra`, {doc}`zebra`, {term}`yak` and {zebra}`zebra`.",
    "```{figure} zebra.png\n:alt: A yak\n:name: zebra\n\nA yak.\n```\n\n```{epigraph}\nzebra\n```",
    "A yak.\n\n```{list-table} A yak\n:name: zebra\n* - A yak\n  - `zebra`\n```",
    "A yak.\n\n````md\n```{note}\nzebra\n```\n````\n\n- ```{note}\n  A yak.\n  ```",
]
QUARTO = [
    '```{r zebra, fig.cap="A yak"}\nzebra %% 2\n```\n\nA yak `r zebra` [see @zebra, p. 3; @b] @fig-zebra.',
    "```{python}\n#| label: zebra\n#| fig-cap: |\n#|   A yak\n#| echo: zebra\nzebra\n```\n\nA [yak]{.zebra}.",
    '::: {.callout-note title="A yak"}\nA yak\\index{zebra} \\@ref(a:zebra).\n:::\n\n\\zebra\n\n'
    "{{< include zebra >}}",
    "A yak.\n\n+-----+---------+\n| yak | `zebra` |\n+=====+=========+\n| yak | - A yak |\n+-----+---------+",
]
LATEX = [
    "\\documentclass{zebra}\n\\title{A yak}\nzebra\n\\begin{document}\nA yak.\n\\end{document}\nzebra",
    "\\def\\be{\\begin{equation}}\\newcommand{\\a}[1]{zebra}\nA yak. % zebra\n"
    "\\be zebra \\ee A yak, 5\\% yak.",
    "\\section*[zebra]{A yak}\\label{zebra}\nA \\emph{big yak}~\\cite[zebra]{zebra} $zebra$ \\[zebra\\] yak.",
    "\\verb|zebra%| yak \\url{a%zebra} yak \\href{a%zebra}{a yak} \\texttt{zebra} \\textcolor{zebra}{yak}",
    "\\begin{lstlisting}\n$ zebra {\n\\end{lstlisting}\nA yak\\footnote{A yak.} and $5 for\n\na yak.",
    "\\begin{figure}[zebra]\\includegraphics{zebra}\\caption{A yak}\\end{figure}\\iffalse zebra \\fi",
    "\\begin{tabular}{zebra}yak & yak \\\\[zebra] \\multicolumn{2}{zebra}{yak}\\end{tabular}",
    "\\begin{description}\\item[A yak] A yak\\end{description}\\begin{quote}zebra\\end{quote}",
    "A \\mine{zebra} yak. \\mine{This one is a whole yak sentence.} \\todo{zebra} {\\bf yak}",
    "A yak.\n<<zebra>>=\nzebra$a\n@\n\\begin{frame}{A yak}A yak\\end{frame}",
]
PAGES = [
    (name, page)
    for name, pages in (("a.md", OBSIDIAN + MYST), ("a.qmd", QUARTO), ("a.Rmd", QUARTO[:1]), ("a.tex", LATEX))
    for page in pages
]


def places(text):
    lines = enumerate(re.split(r"\r\n?|\n", text), 1)
    return [
        (number, match.start() + 1, "yak") for number, line in lines for match in re.finditer("yak", line)
    ]


def found_in(desk, name, text):
    desk.write(".style/stoplist.txt", "zebra\nyak\n")
    return [(f["line"], f["column"], f["quote"]) for f in desk.found(text, "stoplist", name=name)]


def notebook(*texts, as_lines=True, **options):
    cells = [
        {"source": text.splitlines(True) if as_lines else text, "metadata": {"source": "zebra"}}
        | {"cell_type": "markdown"}
        for text in texts
    ]
    code = {"cell_type": "code", "source": ["zebra"], "outputs": [{"text": ["zebra [cite: 1]"]}]}
    return json.dumps({"metadata": {"cells": [{"source": ["zebra"]}]}, "cells": [code, *cells]}, **options)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize(("name", "page"), PAGES)
def test_all_prose_and_no_markup_is_found_in_its_place(desk, name, page, line_end):
    assert found_in(desk, name, page.replace("\n", line_end)) == places(page)


@pytest.mark.parametrize("options", [{"indent": 1, "ensure_ascii": False}, {}, {"as_lines": False}])
def test_a_notebook_has_its_findings_in_its_own_lines(desk, options):
    text = notebook(
        '# A yak\n\nThe café 🙂 "is" a\nbig yak `zebra`.\n\n```\nzebra', "", "![A yak](a)", **options
    )
    assert found_in(desk, "a.ipynb", text) == places(text)
    assert not desk.found(text, "chat-residue", name="a.ipynb")


def test_a_notebooks_report_quotes_words_and_not_json(desk):
    desk.write(".style/stoplist.txt", "big yak\n")
    run = desk.run("check", desk.write("a.ipynb", notebook("It is a big\nyak.", indent=1)))
    assert '"big yak"' in run.out and "\\n" not in run.out


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"cells": [\n<<<<<<< HEAD', "line 2"), ('{"worksheets": []}', "version 4"), ("[" * 99_999, "nested")],
    ids=["conflict", "old", "deep"],
)
def test_a_broken_notebook_is_refused_with_the_cause(desk, text, cause):
    run = desk.run("check", desk.write("a.ipynb", text))
    assert run.status == 2 and cause in run.err


def test_latex_has_the_shape_of_its_plain_twin():
    def shape(document):
        return [(b.text, b.marks, b.setting._replace(group=0)) for b in document.blocks]

    page = (
        "\\section{Cats}\nIt \\emph{is} ``na\\\"{\\i}ve''---a caf\\'e, % so\n  Stra\\ss e\\footnote{No.} and"
        "\n\\begin{equation} a. \\end{equation}\n\\begin{itemize}\\item One \\item Two\\end{itemize}"
        "\\begin{quote}Said.\\end{quote}\\begin{tabular}{ll}A & B \\\\ \\hline C & D\\end{tabular}"
    )
    plain = (
        '## Cats\n\nIt *is* "naïve"—a café, Straße and `a`.\n\n- One\n- Two\n\n> Said.\n\n|A|B|\n|-|-|\n|C|D|'
    )
    assert shape(parse(page, "latex")) == shape(parse(plain))


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "We left @ win [[in order to win]]. %% We left in order to win. %%\n"),
        ("a.md", "```{note}\nWe left @ win, {ref}`in order to win <a>`.\n```\n"),
        ("a.qmd", "We left @ win.\n\n```{r}\n# We left in order to win.\n```\n"),
        ("a.tex", "We left @ win.\\label{in order to}\nWe ran in order % a note\nto win. It is “ours”.\n"),
        ("a.ipynb", notebook("We left @ win. We ran in order\nto win. It is “ours”.", indent=1)),
    ],
)
def test_fix_changes_only_prose(desk, name, page):
    path = desk.write(name, page.replace("@", "in order to"))
    desk.run("fix", name)
    assert path.read_text() == page.replace("@", "to")


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "%% prose-ignore %%\nA yak.\n\nA yak."),
        ("a.md", "% prose-ignore stoplist\nA yak.\n\nA yak."),
        ("a.md", "```\n% prose-disable\n%% prose-disable %%\n```\n\nA yak."),
        ("a.tex", "% prose-ignore\nA yak.\n\nA yak."),
        ("a.tex", "% prose-ignore\n\\begin{itemize}\\item A yak\\item A yak\\end{itemize}\nA yak."),
        ("a.ipynb", notebook("<!-- prose-ignore -->\nA yak.", "A yak.", indent=1)),
    ],
)
def test_comments_silence_all_but_the_last(desk, name, page):
    assert found_in(desk, name, page) == places(page)[-1:]


def test_no_rule_takes_a_tag_for_a_word(desk):
    page = "We like the colour of it, and its flavour. It is the {}color note."
    assert desk.found(page.format(""), "mixed-spelling")
    assert not desk.found(page.format("#"), "mixed-spelling")


def test_a_chunk_or_a_directive_needs_no_lead_in(desk):
    page = "# Cats\n\n```{}\nlibrary(cats)\n```\n\nThey purr."
    assert desk.found(page.format("r"), "missing-lead-in")
    assert not desk.found(page.format("{r}"), "missing-lead-in")


PIECES = {
    "latex": r"{ } [ ] $ $$ % & \ \\ \[ \' \emph \footnote \section \item \begin{itemize} "
    "\\end{itemize} \begin "
    r"\begin{tabular} \begin{document} \verb \href \def \enquote \be \ee `` -- ~ \caption é".split(),
    "markdown": "%% [[ ]] | > [!a] ```{note} ``` :::{math} ::: ```{list-table} * - {ref} ` < == [@a ] % é "
    "+--+ ```{r} ![ ](a) ---".split(),
    "rst": ["+--+--+", "|", "+", "== ==", ".. list-table::", ".. csv-table::", "* - ", '"', ",", "::", "``"],
}


@pytest.mark.parametrize("format", PIECES)
@given(data=st.data())
def test_words_keep_their_place_in_any_jumble(format, data):
    pieces = st.sampled_from(PIECES[format]) | st.sampled_from([" yak ", "\n", "\n\n", "\n   "])
    source, done = "".join(data.draw(st.lists(pieces, max_size=40))), 0
    document = parse(source, format)
    for block in document.blocks:
        assert done <= block.span.start < block.span.end <= len(source)
        done = block.span.end
    for block in (*document.blocks, *document.labels):
        for word in re.finditer("yak", block.text):
            assert source[slice(*block.locate(*word.span()))] == "yak"


def test_a_setting_maps_extensions_to_formats(desk):
    desk.write(".style/config.yaml", "formats: {.mdoc: markdown, RST.txt: .rst}")
    desk.write(".style/stoplist.txt", "yak\n")
    page = desk.write("docs/a.mdoc", "We left in order to see a yak.\n\n    yak\n")
    desk.write("docs/b.rst.txt", "A yak.\n\n.. yak\n")
    desk.write("docs/c.py", "yak")
    files = desk.run("check", "docs", "--format", "json").json["files"]
    assert [[f["line"] for f in file["findings"] if f["rule"] == "stoplist"] for file in files] == [[1], [1]]
    assert "stoplist" in [finding.rule for finding in prosecheck.check(page).findings]
    assert desk.run("verify", page, page).status == 0
    desk.run("fix", page)
    assert page.read_text().startswith("We left to see")


@pytest.mark.parametrize("value", ["{.a: word}", "{.docx: text}", "{a/b: text}", "[.a]"])
def test_a_wrong_mapping_names_the_formats(desk, value):
    desk.write(".style/config.yaml", f"formats: {value}")
    run = desk.run("check", desk.write("a.md", "Cats."))
    assert run.status == 2 and "asciidoc, html, latex" in run.err


@pytest.mark.parametrize(
    ("key", "value", "sign"),
    [("commentChar", ";", ";"), ("commentChar", "auto", "@"), ("commentString", "//", "//")],
)
def test_a_commit_message_has_the_repositorys_comment_sign(desk, key, value, sign):
    subprocess.run(["git", "init", "-q"], check=True)
    message = f"Feed the cat\n\n#1 is the yak.\n\n{sign} On branch x\n{sign} zebra\n"
    assert [line for line, _, _ in found_in(desk, ".git/COMMIT_EDITMSG", message)] == [6]
    with (desk.folder / ".git/config").open("a") as settings:  # An older git would refuse to go on after it.
        settings.write(f'[core]\n{key} = "{value}"\n')
    assert found_in(desk, ".git/COMMIT_EDITMSG", message) == places(message)
