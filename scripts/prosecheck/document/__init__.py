"""From a file's text to blocks, sentences and words."""

import os

from prosecheck.document.model import Document
from prosecheck.document.source import OLD_WORD, Source
from prosecheck.errors import InputError
from prosecheck.language.words import looks_english
from prosecheck.limits import PastLimit

FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
    **dict.fromkeys((".adoc", ".asciidoc", ".asc"), "asciidoc"),
    ".docx": "docx",
    **dict.fromkeys((".html", ".htm"), "html"),
    ".mdx": "mdx",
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
    from prosecheck.document.docx import read_docx

    return read_docx(source.text, source.layout)


def parse(text: str, format: str = "markdown", path: str = "the text") -> Document:
    """`path` serves only to name a text that is refused."""
    try:
        return _read(text, format)
    except PastLimit as error:
        raise InputError(path, str(error)) from None


def _read(text: str, format: str) -> Document:
    # Readers are imported on use, because the hook needs only one.
    if format == "markdown":
        from prosecheck.document.markdown import read_markdown

        return read_markdown(text)
    if format == "text":
        from prosecheck.document.plain import read_plain

        return read_plain(text)
    if format == "rst":
        from prosecheck.document.rst import read_rst

        return read_rst(text)
    if format == "asciidoc":
        from prosecheck.document.asciidoc import read_asciidoc

        return read_asciidoc(text)
    if format == "html":
        from prosecheck.document.html_page import read_html_page

        return read_html_page(text)
    if format == "mdx":
        from prosecheck.document.mdx import read_mdx

        return read_mdx(text)
    if format == "docx":
        from prosecheck.document.docx import read_docx

        return read_docx(text)
    raise ValueError(f"unknown format {format!r}")
