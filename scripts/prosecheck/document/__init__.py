"""From a file's text to blocks, sentences and words."""

import os
from collections.abc import Callable
from importlib import import_module

from prosecheck.core.errors import InputError
from prosecheck.core.limits import PastLimit
from prosecheck.document.model import Document
from prosecheck.document.readers.docx import read_docx
from prosecheck.document.readers.docx.layout import OLD_WORD
from prosecheck.document.source import Source
from prosecheck.language.words import looks_english

FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
    **dict.fromkeys((".adoc", ".asciidoc", ".asc"), "asciidoc"),
    ".docx": "docx",
    **dict.fromkeys((".html", ".htm"), "html"),
    ".mdx": "mdx",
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
    "docx": "docx.read_docx",
    COMMIT_MESSAGE: "commit_message.read_commit_message",
}


def is_document(path: str) -> bool:
    return os.path.splitext(path)[1].lower() in FORMATS


def format_of(path: str) -> str:
    """Standard input is read as Markdown, and a file with no extension as plain text."""
    extension = os.path.splitext(path)[1].lower()
    if not extension:
        return "markdown" if path == "-" else "text"
    if extension == ".doc":
        raise InputError(path, OLD_WORD)
    if extension not in FORMATS:
        raise InputError(path, f"has an unsupported format ({extension}); prose reads {', '.join(FORMATS)}")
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
    """`path` serves only to name a text that is refused."""
    try:
        return _read(text, format)
    except PastLimit as error:
        raise InputError(path, str(error)) from None


def _read(text: str, format: str) -> Document:
    module, _, function = _READERS[format].rpartition(".")
    reader: Callable[[str], Document] = getattr(import_module(f"{__name__}.readers.{module}"), function)
    return reader(text)
