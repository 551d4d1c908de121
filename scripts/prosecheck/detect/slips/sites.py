"""What builds a folder of pages into a site, as far as its settings file tells."""

import os
from typing import NamedTuple

_SCRIPTS = ("js", "ts", "mjs", "cjs")
# These resolve the address of a picture from the page's file. The others count from its route.
_FOLLOW_FILES = (
    *("mkdocs.yml", "mkdocs.yaml", "book.toml", ".vitepress", "_quarto.yml", ".gitbook.yaml", "docfx.json"),
    *(f"docusaurus.config.{extension}" for extension in _SCRIPTS),
)
# These find a page by its name, in whatever folder it lies.
_FIND_BY_NAME = (".obsidian", "hugo.toml", "hugo.yaml", "hugo.json", "config.toml", "config/_default")
_OTHERS = (
    *(
        "_config.yml",
        "conf.py",
        "myst.yml",
        ".eleventy.js",
        ".vuepress",
        "mint.json",
        "docs.json",
        ".nojekyll",
    ),
    *(
        f"{tool}.config.{extension}"
        for tool in ("astro", "next", "nuxt", "eleventy")
        for extension in _SCRIPTS
    ),
    *("gatsby-config.js", "gatsby-config.ts", "pelicanconf.py", "_sidebar.md"),
)


class Site(NamedTuple):
    root: str | None  # The repository's, or else the site's.
    is_generated: bool = False
    follows_files: bool = False
    finds_by_name: bool = False


def site_of(folder: str) -> Site:
    """The nearest settings file decides, and nothing above the repository does."""
    site = Site(None)
    while True:
        if not site.is_generated:
            by_file, by_name, other = (
                any(os.path.exists(os.path.join(folder, name)) for name in names)
                for names in (_FOLLOW_FILES, _FIND_BY_NAME, _OTHERS)
            )
            if by_file or by_name or other:
                site = Site(folder, True, by_file and not by_name, by_name)
        if os.path.exists(os.path.join(folder, ".git")):
            return site._replace(root=folder)
        folder, below = os.path.dirname(folder), folder
        if folder == below:
            return site
