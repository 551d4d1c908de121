"""From a file's text to blocks, sentences and words."""

import os
from collections.abc import Callable, Mapping
from importlib import import_module

from prosecheck.core.errors import InputError
from prosecheck.core.limits import PastLimit
from prosecheck.document.model import Document
from prosecheck.document.readers.docx import read_docx
from prosecheck.document.readers.docx.layout import OLD_WORD
from prosecheck.document.source import Source
from prosecheck.language.words import looks_english

FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
    **dict.fromkeys((".adoc", ".asciidoc", ".asc"), "asciidoc"),
    ".docx": "docx",
    **dict.fromkeys((".html", ".htm"), "html"),
    ".mdx": "mdx",
    ".ipynb": "notebook",
    ".tex": "latex",
}
COMMIT_MESSAGE = "commit-message"
# Imported on use, because most runs need only one.
_READERS = {
    "markdown": "markdown.read_markdown",
    "text": "plain.read_plain",
    "rst": "rst.read_rst",
    "asciidoc": "asciidoc.read_asciidoc",
    "html": "html.page.read_html_page",
    "mdx": "mdx.read_mdx",
    "notebook": "notebook.read_notebook",
    "latex": "latex.read_latex",
    "docx": "docx.read_docx",
}


def _mapped(path: str, chosen: Mapping[str, str] | None) -> str | None:
    """The longest ending wins, so that `.rst.txt` can differ from `.txt`."""
    endings = [ending for ending in chosen or () if path.lower().endswith(ending)]
    return chosen[max(endings, key=len)] if chosen and endings else None


def is_document(path: str, chosen: Mapping[str, str] | None = None) -> bool:
    return os.path.splitext(path)[1].lower() in FORMATS or bool(_mapped(path, chosen))


def format_of(path: str, chosen: Mapping[str, str] | None = None) -> str:
    """`chosen` is the setting `formats`. Standard input is Markdown; a file with no extension is text."""
    if format := _mapped(path, chosen):
        return format
    extension = os.path.splitext(path)[1].lower()
    if not extension:
        return "markdown" if path == "-" else "text"
    if extension == ".doc":
        raise InputError(path, OLD_WORD)
    if extension not in FORMATS:
        known = f"prose reads {', '.join(FORMATS)}, and any extension that the setting `formats` names"
        raise InputError(path, f"has an unsupported format ({extension}); {known}")
    return FORMATS[extension]


def why_not_judged(document: Document) -> str:
    """Empty where the document can be judged."""
    if not document.blocks:
        return "No prose was found, so there is nothing to judge."
    return "" if looks_english(document.words) else "Not English, so prose cannot judge it."


def parse_source(source: Source, format: str, path: str) -> Document:
    if source.layout is None:
        return parse(source.text, format, path)
    return read_docx(source.text, source.layout)


def parse(text: str, format: str = "markdown", path: str = "the text") -> Document:
    """`path` serves to name a text that is refused, and to find a commit message's repository."""
    try:
        if format == COMMIT_MESSAGE:
            from prosecheck.document.readers.commit_message import read_commit_message

            return read_commit_message(text, os.path.dirname(path))
        return _read(text, format)
    except PastLimit as error:
        raise InputError(path, str(error)) from None


def _read(text: str, format: str) -> Document:
    module, _, function = _READERS[format].rpartition(".")
    reader: Callable[[str], Document] = getattr(import_module(f"{__name__}.readers.{module}"), function)
    return reader(text)
