"""Relative links and anchors, in a plain repository and under site generators."""

import pytest

GUIDE = """# The guide

## Set up `prose.yaml` & run

## 2. Café [notes](https://example.com/x)

Options
-------

## Options

## Renamed {#kept}

<a name="by-hand"></a>The end of the guide.
"""


@pytest.fixture
def dead(desk):
    """Whether a link on docs/page.md is reported."""
    desk.write(".git/HEAD", "")
    desk.write("docs/my guide.md", GUIDE)
    desk.write("docs/guide.md", GUIDE)

    def check(address, *files, name="docs/page.md", mark=""):
        for path in files:
            desk.write(path, "")
        return bool(desk.found(f"Read {mark}[the guide]({address}) first.\n", "dead-link", name=name))

    return check


@pytest.mark.parametrize(
    "address",
    """guide.md ./guide.md?plain=1 my%20guide.md guide.md#set-up-proseyaml--run guide.md#set-up-prose-yaml-run
    guide.md#2-caf%C3%A9-notes guide.md#cafe-notes guide.md#options-1 guide.md#options_1 guide.md#kept
    guide.md#by-hand guide.md#L3 #top # /gone.md ../gone/ gone gone.html v1.2 ../../issues/new.md
    mailto:a@example.com @site/gone.md {{site.url}}/gone.md a%00.md""".split(),
)
def test_a_link_that_leads_somewhere_or_may_is_left_alone(dead, address):
    assert not dead(address)


@pytest.mark.parametrize("address", ["gone.md", "../guide.md", "run.py", "guide.md#gone", "#gone"])
def test_a_link_to_nothing_is_reported(dead, address):
    assert dead(address)


@pytest.mark.parametrize(
    ("settings", "page_is_dead", "picture_is_dead"),
    [
        ("README.md", True, True),
        ("mkdocs.yml", True, True),
        ("_config.yml", True, False),
        ("hugo.toml", False, False),
        (".obsidian/app.json", False, False),
    ],
)
def test_a_generator_decides_what_a_missing_file_means(dead, settings, page_is_dead, picture_is_dead):
    assert dead("gone.md", settings) == page_is_dead
    assert dead("gone.png", mark="!") == picture_is_dead


def test_a_generator_may_count_from_its_root_or_rename_a_page(dead):
    assert not dead("guide.md", "docusaurus.config.js", name="docs/deep/page.md")
    assert not dead("part/index.md", "docs/part/README.md")


def test_partials_pasted_text_and_pages_that_include_others_are_not_judged(dead, desk):
    for name in ("docs/_intro.md", "docs/snippets/a.md", ".prose/scratch/run-1/text.md"):
        assert not dead("gone.md", name=name)
    desk.write("docs/api.md", "# API\n\n::: package.module\n")
    assert not dead("api.md#anything")


def test_a_link_by_reference_is_reported_where_it_is_used(desk):
    found = desk.found("Read [the guide][g] first.\n\n[g]: gone.md\n", "dead-link")
    assert [finding["quote"] for finding in found] == ["[the guide][g]"]


def test_a_kept_result_follows_the_page_that_it_links_to(desk):
    def messages():
        files = desk.run("check", "a.md", "b.md", "--format", "json").json["files"]
        return [f["message"] for entry in files for f in entry["findings"] if f["rule"] == "dead-link"]

    desk.write("a.md", "Read [the options](guide.md#options) first.\n")
    desk.write("b.md", "This page has no link.\n")
    assert messages() == ["There is no file guide.md, counting from this page's folder."]
    desk.write("guide.md", GUIDE.replace("\n", "\r\n").encode("utf-16"))
    assert messages() == []
    desk.write("guide.md", "# Settings\n")
    assert messages() == ['guide.md has no heading or anchor "#options".']
