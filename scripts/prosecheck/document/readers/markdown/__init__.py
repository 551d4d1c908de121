"""CommonMark with GitHub's extensions, front matter, math, and the tags of site generators."""

from prosecheck.document.model import Document
from prosecheck.document.readers.markdown.abridged import Abridged
from prosecheck.document.readers.markdown.events import EventReader
from prosecheck.document.readers.markdown.site_tags import blank_tag_lines, hide_extensions
from prosecheck.document.readers.masking import (
    front_matter_end,
    hide_directives,
    hide_math,
    hide_template_tags,
    level_white_space,
)


def read_markdown(source: str) -> Document:
    text = level_white_space(source)
    body = front_matter_end(text)
    text = hide_math(hide_template_tags(text[body:], blank_tag_lines))
    text = "\n" * body + hide_extensions(hide_directives(text))
    reader = EventReader(text)
    reader.read(without_admonitions(text))
    return Document(source, "markdown", reader.blocks, reader.elements, reader.comments)


def without_admonitions(text: str) -> Abridged | None:
    if "!!!" not in text and "???" not in text and not ("===" in text and ' "' in text):
        return None
    from prosecheck.document.readers.markdown.admonitions import unindent_admonitions

    changes = unindent_admonitions(text)
    return Abridged(text, changes) if changes else None
