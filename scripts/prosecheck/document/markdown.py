"""CommonMark with GitHub's extensions, front matter, math, and the tags of site generators."""

from prosecheck.document.abridged import Abridged
from prosecheck.document.markdown_events import EventReader
from prosecheck.document.masking import (
    front_matter_end,
    hide_directives,
    hide_math,
    hide_template_tags,
    level_white_space,
)
from prosecheck.document.model import Document
from prosecheck.document.site_tags import blank_tag_lines, hide_extensions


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
    from prosecheck.document.admonitions import unindent_admonitions

    changes = unindent_admonitions(text)
    return Abridged(text, changes) if changes else None
