"""CommonMark with GitHub's extensions, front matter, math, its dialects, and the tags of site generators."""

from prosecheck.document.model import Document
from prosecheck.document.readers.labels import front_matter_comments, front_matter_labels
from prosecheck.document.readers.markdown.abridged import Abridged
from prosecheck.document.readers.markdown.events import EventReader
from prosecheck.document.readers.markdown.obsidian import hide_obsidian
from prosecheck.document.readers.markdown.overlay import Overlay
from prosecheck.document.readers.markdown.pandoc import chunk_captions, hide_pandoc
from prosecheck.document.readers.markdown.site_tags import blank_tag_lines, hide_extensions
from prosecheck.document.readers.markdown.titles import titles
from prosecheck.document.readers.masking import (
    front_matter_end,
    hide_directives,
    hide_math,
    hide_template_tags,
    level_white_space,
)

_SIGNS_OF_MYST = ("``{", "~~{", "::{", "`` {", "}`", ")=", "\n%", "\n+++")


def read_markdown(source: str) -> Document:
    written = level_white_space(source)
    body = front_matter_end(written)
    page = Overlay("\n" * body + hide_template_tags(written[body:], blank_tag_lines))
    if page.text.startswith("%") or any(sign in page.text for sign in _SIGNS_OF_MYST):
        from prosecheck.document.readers.markdown.myst import hide_myst

        hide_myst(page)
    page.text = hide_math(page.text)
    hide_obsidian(page)
    hide_pandoc(page)
    text = hide_extensions(hide_directives(page.text))
    reader = EventReader(text, page.callouts)
    reader.read(without_admonitions(text))
    page.mark_up(reader.blocks)
    reader.comments += front_matter_comments(written, body) + page.comments
    labels = [
        *front_matter_labels(written, body),
        *reader.labels,
        *page.labels,
        *reader.outside_code(titles(written, body)),
        *chunk_captions(written, reader.elements),
    ]
    return Document(
        source, "markdown", reader.blocks, reader.elements + page.elements, reader.comments, labels
    )


def without_admonitions(text: str) -> Abridged | None:
    if "!!!" not in text and "???" not in text and not ("===" in text and ' "' in text):
        return None
    from prosecheck.document.readers.markdown.admonitions import unindent_admonitions

    changes = unindent_admonitions(text)
    return Abridged(text, changes) if changes else None
