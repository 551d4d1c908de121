"""The patterns and directive names of reStructuredText and Sphinx."""

import re

from prosecheck.document import model

_COUNTER = r"(?:\d{1,9}|#|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})"
BULLET = re.compile(rf"(?:(?P<sign>[-*+•‣⁃])|\({_COUNTER}\)|{_COUNTER}[.)])(?:[ \t]+|$)")
ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+")
EXPLICIT = re.compile(r"\.\.(?:[ \t]+|$)|__[ \t]")
DIRECTIVE = re.compile(r"([A-Za-z][\w.:+-]{0,60}?) ?::(?:[ \t]+|$)")
FOOTNOTE = re.compile(r"\[[^\s\]]{1,60}\](?:[ \t]+|$)")
FIELD = re.compile(r":((?![\s:])(?:\\.|:(?=[^\s`])|[^:\\`]){1,200}+):(?:[ \t]+|$)")
_OPTION = r"(?:--?[A-Za-z0-9][\w-]{0,60}+|/[A-Z])(?:[ =](?:<[^<>]{1,60}>|[A-Za-z][\w-]{0,60}+))?"
OPTION = re.compile(rf"{_OPTION}(?:, {_OPTION}){{0,8}}(?:[ \t]{{2,}}|\t|$)")
LINE_BLOCK = re.compile(r"\|(?:[ \t]+|$)")
GRID_BORDER = re.compile(r"\+[-=]{2}[-=+]*+")
SIMPLE_BORDER = re.compile(r"=++(?:[ \t]++=++)++")
HEADER = re.compile(r"[A-Z][A-Za-z-]{1,30}:(?:[ \t]|$)")
VERSION = re.compile(r"\S*[ \t]*")

# The text after the `::` of these is already their body.
ADMONITIONS = frozenset("attention caution danger error hint important note tip warning seealso todo".split())
VERSION_NOTES = frozenset(
    "versionadded versionchanged versionremoved deprecated version-added version-changed "
    "version-removed version-deprecated".split()
)
QUOTATIONS = frozenset(("epigraph", "pull-quote"))
# These take a title, a condition or a signature, and then prose. Any other directive is left alone.
CONTAINERS = frozenset(
    "admonition topic sidebar container compound highlights only ifconfig glossary hlist rst-class figure "
    "tabs tab group-tab tab-set tab-item dropdown card grid grid-item grid-item-card toggle "
    "function method class exception attribute property data decorator classmethod staticmethod module "
    "describe object option cmdoption envvar confval member macro type var struct enum directive role "
    "get post put patch delete autoclass autofunction automethod automodule".split()
)
ELEMENTS = {
    **dict.fromkeys(
        "code code-block sourcecode literalinclude parsed-literal doctest testcode testoutput "
        "productionlist ipython code-tab prompt".split(),
        model.CODE,
    ),
    **dict.fromkeys(("table", "list-table", "csv-table", "flat-table"), model.TABLE),
    **dict.fromkeys(("image", "figure"), model.FIGURE),
}
# The argument of these is a title that the page shows.
TITLED = frozenset(
    "admonition topic sidebar rubric centered contents tab group-tab tab-item dropdown card grid-item-card "
    "table list-table csv-table flat-table".split()
)
SHOWN_OPTION = re.compile(r":(?:alt|caption|subtitle|description|header):[ \t]+")
TYPE_FIELDS = frozenset(("type", "rtype", "vartype", "meta"))
WORD_ROLES = {
    **dict.fromkeys(("emphasis", "dfn", "title-reference", "title", "t"), model.EMPHASIS),
    "strong": model.STRONG,
    "term": model.LINK,
}
LINK_ROLES = frozenset(("ref", "doc", "term", "any", "download", "numref", "pep", "rfc"))
