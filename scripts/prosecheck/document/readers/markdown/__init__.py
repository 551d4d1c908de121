"""CommonMark with GitHub's extensions, front matter, math, and the tags of site generators."""

from prosecheck.document.model import Document
from prosecheck.document.readers.labels import front_matter_comments, front_matter_labels
from prosecheck.document.readers.markdown.abridged import Abridged
from prosecheck.document.readers.markdown.events import EventReader
from prosecheck.document.readers.markdown.site_tags import blank_tag_lines, hide_extensions
from prosecheck.document.readers.markdown.titles import titles
from prosecheck.document.readers.masking import (
    front_matter_end,
    hide_directives,
    hide_math,
    hide_template_tags,
    level_white_space,
)


def read_markdown(source: str) -> Document:
    written = level_white_space(source)
    body = front_matter_end(written)
    text = hide_math(hide_template_tags(written[body:], blank_tag_lines))
    text = "\n" * body + hide_extensions(hide_directives(text))
    reader = EventReader(text)
    reader.read(without_admonitions(text))
    labels = front_matter_labels(written, body) + reader.labels + reader.outside_code(titles(written, body))
    comments = front_matter_comments(written, body) + reader.comments
    return Document(source, "markdown", reader.blocks, reader.elements, comments, labels)


def without_admonitions(text: str) -> Abridged | None:
    if "!!!" not in text and "???" not in text and not ("===" in text and ' "' in text):
        return None
    from prosecheck.document.readers.markdown.admonitions import unindent_admonitions

    changes = unindent_admonitions(text)
    return Abridged(text, changes) if changes else None
