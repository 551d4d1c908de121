"""What each HTML element means to a reader of prose."""

import re

from prosecheck.document.readers.html.block import CODE_TAGS, MARK_TAGS

VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
# No tag counts inside these, up to their own end tag.
RAW = frozenset("script style textarea title xmp iframe noembed noframes".split())
INLINE = frozenset(
    "span sup sub small big u ins mark abbr acronym font time data bdi bdo nobr wbr ruby label".split()
) | frozenset(MARK_TAGS)
# Each of these stands for a word in its sentence.
OPAQUE_INLINE = frozenset(CODE_TAGS).difference(RAW, ["pre"]) | {"img", "input", "button", "select"}
BLOCK = frozenset(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption"
    " figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol p pre"
    " section summary table tbody td tfoot th thead tr ul".split()
)
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# An opening tag ends the first of these, unless one of the second has opened since.
IMPLIED_ENDS = {
    "li": (("li",), ("ul", "ol", "menu")),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
    **dict.fromkeys(("td", "th"), (("td", "th", "caption"), ("table",))),
    "tr": (("tr", "td", "th", "caption"), ("table",)),
    **dict.fromkeys(HEADINGS, (HEADINGS, ())),
    "a": (("a",), ()),
    "option": (("option",), ()),
    "optgroup": (("option", "optgroup"), ()),
}

_UNREAD = frozenset("nav template noscript address audio video canvas object datalist rt rp".split())
_CHROME_ROLES = frozenset("navigation banner contentinfo search menu menubar toolbar doc-toc".split())
# The names that site generators give to what they put around a page, and to code outside `pre`.
_CHROME_NAMES = frozenset(
    "nav navbar navigation navheader navfooter breadcrumb breadcrumbs toc table-of-contents toctree-wrapper"
    " sphinxsidebar footer headerlink hash-link anchorjs-link footnote-ref footnote-reference"
    " footnote-backref sr-only visually-hidden skip-link linenos".split()
)
_CODE_NAMES = frozenset(
    "code literal sig mermaid math katex arithmatex notranslate programlisting synopsis cmdsynopsis"
    " funcsynopsis computeroutput".split()
)
_ATTRIBUTE = re.compile(r"""([^\s/=]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")


def attributes_of(text: str) -> dict[str, str]:
    return {name.lower(): a or b or c for name, a, b, c in _ATTRIBUTE.findall(text)}


def is_unread(tag: str, attributes: dict[str, str]) -> bool:
    """Whether the element is hidden, or is the site's and not the page's."""
    if tag in _UNREAD or not attributes or tag in ("html", "body", "main"):
        return tag in _UNREAD
    return (
        "hidden" in attributes
        or attributes.get("aria-hidden") == "true"
        or attributes.get("role") in _CHROME_ROLES
        or not _CHROME_NAMES.isdisjoint(attributes.get("class", "").lower().split())
        # A section takes its id from its heading, which may well be "Navigation".
        or (tag == "div" and "class" not in attributes and attributes.get("id") in _CHROME_NAMES)
    )


def is_code(tag: str, attributes: dict[str, str]) -> bool:
    if tag in ("html", "body", "main"):
        return False
    names = attributes.get("class", "").lower().split()
    return tag == "pre" or attributes.get("translate") == "no" or not _CODE_NAMES.isdisjoint(names)
