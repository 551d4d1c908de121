"""The Architect's outline: its sections, and what it asks of the SEO pass."""

import re
from typing import NamedTuple

from prosecheck.document import parse
from prosecheck.document.model import HEADING

REQUIRED_HEADINGS = ("Thesis", "Target Audience", "Structure", "Gaps to Fill")
_SEO_NOTES = "SEO Notes"
_LABELLED = re.compile(r"^[ \t]*(?:[-*+][ \t]+)?(\*\*|__)([^\n*_]{1,60})\1[ \t]*:?", re.MULTILINE)
_NOTHING = re.compile(r"(?:n/a|not applicable)\b.*|na|none|tbd|\[[^\]]*\]|\W*", re.IGNORECASE | re.DOTALL)


class SeoNotes(NamedTuple):
    primary_keyword: str = ""
    secondary_keywords: tuple[str, ...] = ()
    heading_keywords: str = ""
    word_count: tuple[int, int] | None = None  # The fewest and the most; equal where one figure is given.
    internal_links: str = ""


class Blueprint(NamedTuple):
    """Each section as Markdown. `seo` is None where the outline asks for nothing."""

    thesis: str = ""
    audience: str = ""
    structure: str = ""
    gaps: str = ""
    seo: SeoNotes | None = None
    missing: tuple[str, ...] = ()  # The required headings that it lacks.


def read_blueprint(text: str) -> Blueprint:
    sections = _sections(re.sub(r"\r\n?", "\n", text))
    thesis, audience, structure, gaps = (sections.get(name, "") for name in REQUIRED_HEADINGS)
    missing = tuple(name for name in REQUIRED_HEADINGS if name not in sections)
    return Blueprint(thesis, audience, structure, gaps, _seo_notes(sections.get(_SEO_NOTES, "")), missing)


def _sections(text: str) -> dict[str, str]:
    """The piece's own headings stand under Structure, so of two with one name the higher counts."""
    headings = [block for block in parse(text).own_blocks if block.kind == HEADING]
    sections = {}
    for name in (*REQUIRED_HEADINGS, _SEO_NOTES):
        named = (h for h in headings if re.match(rf"[\W\d]*{name.lower()}\s*(?:$|[:(])", h.lower))
        if heading := min(named, key=lambda h: h.setting.level, default=None):
            later = (h for h in headings if h.index > heading.index)
            following = next((h for h in later if h.setting.level <= heading.setting.level), None)
            end = text.rfind("\n", 0, following.span.start) if following else len(text)
            below = re.sub(r"\A[^\n]*(?:\n[=-]+[ \t]*$)?", "", text[heading.span.end : end], flags=re.M)
            sections[name] = f"{heading.text.partition(':')[2]}\n{below}".strip()
    return sections


def _seo_notes(section: str) -> SeoNotes | None:
    parts = _LABELLED.split(re.sub(r"<!--.*?-->", "", section, flags=re.DOTALL))
    given = {
        label.strip(": ").lower(): value.strip()
        for label, value in zip(parts[2::3], parts[3::3], strict=True)
        if not _NOTHING.fullmatch(value.strip(" \n.*_-"))
    }
    if not given:
        return None
    return SeoNotes(
        primary_keyword=next(iter(_keywords(given.get("primary keyword", ""))), ""),
        secondary_keywords=_keywords(given.get("secondary keywords", "")),
        heading_keywords=given.get("heading keyword mapping", ""),
        word_count=_word_count(given.get("target word count", "")),
        internal_links=given.get("internal linking opportunities", ""),
    )


def _keywords(value: str) -> tuple[str, ...]:
    listed = re.sub(r"\([^()]*\)", "", value.partition("\n\n")[0])
    items = (item.strip(" \t-*+_`\"'“”‘’").rstrip(".") for item in re.split(r"[,;\n]", listed))
    return tuple(filter(None, items))


def _word_count(value: str) -> tuple[int, int] | None:
    figures = re.findall(r"(\d{1,6}(?:\.\d)?)(k?)", value.partition("\n")[0].replace(",", "").lower())
    counts = [round(float(figure) * (1000 if thousands else 1)) for figure, thousands in figures]
    counts = [count for count in counts if count >= 50][:2]
    return (min(counts), max(counts)) if counts else None
