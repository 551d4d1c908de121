"""Relative links in Markdown that lead to no file, or to no place in it. Nothing goes over the network."""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from prosecheck.core.errors import InputError
from prosecheck.core.findings import Hit
from prosecheck.core.safe_text import one_line
from prosecheck.detect.scan import Scan
from prosecheck.detect.slips.anchors import has_anchor
from prosecheck.detect.slips.sites import Site, site_of
from prosecheck.document.model import FIGURE, LINK, Element
from prosecheck.document.source import read_source
from prosecheck.files import cache

_PAGE = r"\.(?:md|mdx|markdown|qmd|rmd)$"
_PICTURE = r"\.(?:png|jpe?g|gif|svg|webp|avif|pdf)$"
# A route may hold a dot too ("v1.2", "node.js", "a.html"), so in a site only pages and pictures are files.
_FILE = r"\.(?!html?$|php$|aspx?$)[a-z][a-z0-9]{0,5}$"
# A scheme, a path from the site's root, an alias, or something that a template fills in.
_NOT_RELATIVE = r"^(?:[\w+.-]+:|[/@~!?]|www\.)|[{}<>$*|\\\x00-\x1f]|%[%(s]|^[^/]*@"
# Such a page is shown inside another, and its links count from there.
_PARTIAL = r"(?:^|/)(?:_?(?:includes?|partials?|snippets?|templates?|reusables)/|_(?!index\.)[^/]*$)"
# The skills save pasted text there, far from the files that it links to.
_SCRATCH = os.path.join("", ".prose", "scratch", "")


def dead_link(scan: Scan) -> Iterator[Hit]:
    document = scan.document
    if scan.path in ("", "-") or not re.search(_PAGE, scan.path.lower()):
        return
    page = os.path.abspath(scan.path)
    if _SCRATCH in page:
        return
    has_front_matter = document.source.lstrip("\ufeff").startswith(("---", "+++"))
    for element in document.elements:
        address = _address(document.source, element)
        if not address or re.search(_NOT_RELATIVE, address):
            continue
        path, _, anchor = address.partition("#")
        path, anchor = unquote(path.partition("?")[0]), unquote(anchor)
        if path:
            fault = scan.ask(_fault, page, path, anchor, has_front_matter)
        elif has_anchor(document.source, anchor) or scan.ask(_is_partial, page):
            continue
        else:
            fault = f'This page has no heading or anchor "#{one_line(anchor, 80)}".'
        if fault:
            block = document.block_from(element.start) or document.blocks[-1]
            yield Hit(block.index, element.start, element.end, fault)


def _address(source: str, element: Element) -> str:
    """Empty where the reader has masked part of it, as it does a template tag, and for a wikilink."""
    if element.kind not in (LINK, FIGURE):
        return ""
    written = source[element.start : element.end]
    if element.kind == FIGURE:
        inline = re.fullmatch(r"!\[[^\]]*\]\(\s*(?:<([^<>]+)>|([^\s()]+))(?:\s+[\"'][^\n]*)?\s*\)", written)
        return inline[1] or inline[2] if inline else ""
    is_markdown = written.startswith("[") and not re.fullmatch(r"\[\[[^\]]*\]\]", written)
    return (
        element.detail
        if is_markdown and element.detail in (written if written[-1] == ")" else source)
        else ""
    )


def _is_partial(page: str) -> bool:
    inside = os.path.relpath(page, site_of(os.path.dirname(page)).root or os.path.dirname(page))
    return bool(re.search(_PARTIAL, inside.replace(os.sep, "/")))


def _fault(page: str, path: str, anchor: str, has_front_matter: bool) -> str:
    is_page = bool(re.search(_PAGE, path.lower()))
    if "\0" in path or not (is_page or re.search(_FILE, path.lower())):
        return ""
    target = os.path.normpath(os.path.join(os.path.dirname(page), path))
    if os.path.exists(target):
        if not (anchor and is_page and os.path.isfile(target)):
            return ""
        text = _text(target, cache.stamp([target]))
        if text is None or has_anchor(text, anchor):
            return ""
        return f'{one_line(path, 80)} has no heading or anchor "#{one_line(anchor, 80)}".'
    site = site_of(os.path.dirname(page))
    if _may_be_served(site, page, path, has_front_matter) or _is_partial(page):
        return ""
    if site.root and not target.startswith(os.path.join(site.root, "")):
        return ""  # Out of the repository, as the links to a forge's own pages go.
    if any(os.path.exists(other) for other in _other_places(site, page, path)):
        return ""
    return f"There is no file {one_line(path, 80)}, counting from this page's folder."


def _may_be_served(site: Site, page: str, path: str, has_front_matter: bool) -> bool:
    """Whether a generator may have something at the address, though no file is there."""
    if re.search(_PAGE, path.lower()):
        return site.finds_by_name and not path.startswith(".")
    if site.follows_files:
        return not re.search(_PICTURE, path.lower())
    return site.is_generated or has_front_matter


def _other_places(site: Site, page: str, path: str) -> Iterator[str]:
    """Where else the link may count from, and the other names under which a generator takes the page."""
    folder = os.path.dirname(page)
    yield os.path.join(os.path.dirname(os.path.realpath(page)), path)
    while site.is_generated:
        target = os.path.normpath(os.path.join(folder, path))
        stem, extension = os.path.splitext(target)
        yield from (target, f"{stem}.en{extension}")
        if re.search(_PAGE, path.lower()):
            yield from (stem + other for other in (".md", ".mdx", ".ipynb", ".rst", ".qmd", ".Rmd"))
            if os.path.basename(stem) == "index":
                yield os.path.join(os.path.dirname(stem), "README.md")
        if path.startswith(("./", "../")) or folder in (site.root, os.path.dirname(folder)):
            return
        folder = os.path.dirname(folder)


@lru_cache(maxsize=64)
def _text(path: str, stamp: object) -> str | None:
    try:
        return read_source(path).text
    except InputError:
        return None
