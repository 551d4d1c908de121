"""What Hugo, Jekyll, MkDocs and Docusaurus add to Markdown, hidden without moving anything."""

import re

from prosecheck.document.readers.markdown.overlay import INVISIBLE
from prosecheck.document.readers.masking import blank, hide

# These are compiled on first use, since most texts need none of them.
_SHORTCODE = r"\{\{[<%][ \t]*+(?P<closing>/?)[ \t]*+(?P<name>[\w./-]++)(?:[^{}\n]|\}(?!\}))*+\}\}"
_TAG_LINE = rf"(?m)^[ \t]*+(?:{_SHORTCODE}|\{{%[^{{}}\n]*+\}})[ \t\r]*+$"
_CLOSED = r"\{\{[<%][ \t]*+/[ \t]*+([\w./-]++)"
_ENDS_PARAGRAPH = r"\n[ \t\r]*+(?:\n|\Z|\{%|[-*+#] |\d+\. |```)|\Z"
_ATTRIBUTE = r"""(?:[.#][A-Za-z_][\w:.-]*+|[\w-]++=(?:"[^"{}`\n]*+"|'[^'{}`\n]*+'|[\w%.-]++))"""
_ATTRIBUTE_LIST = rf"\{{(?<![{{$\\]\{{)(?::[^{{}}`\n]++|(?: *+{_ATTRIBUTE})++ *+)\}}"
_ICON_OR_KEYS = (
    r":(?:material|octicons|fontawesome|simple)-[a-z0-9-]++:|\+\+(?<![\w+]\+\+)\w++(?:\+\w++)*+\+\+"
)
_LINE_FOR_A_PROGRAM = (
    r"""(?m)^(?:[ \t]*+(?:-+8<-+(?: .*)?|/{3,}+(?: [a-z-]++(?: \|.*)?)?|\*\[[^\]\n]++\]:.*)"""
    r"""|import [\w{}*, ]+ from ['"][^'"\n]++['"];?)(?=[ \t\r]*+$)"""
)


def blank_tag_lines(text: str) -> str:
    """A tag that wraps paragraphs is no word of them, while one in mid-paragraph may stand for a word."""
    paired = set(re.findall(_CLOSED, text))

    def replaced(line: re.Match[str]) -> str:
        if line["name"]:
            return blank(line) if line["name"] in paired else line[0]
        above = text[text.rfind("\n", 0, max(0, line.start() - 1)) + 1 : line.start()].strip()
        is_at_edge = not above or above.endswith("%}") or re.compile(_ENDS_PARAGRAPH).match(text, line.end())
        return blank(line) if is_at_edge else line[0]

    return re.sub(_TAG_LINE, replaced, text)


def hide_extensions(text: str) -> str:
    """Attribute lists, icons, keys, snippets, abbreviations and imports."""
    if "{" in text:
        text = re.sub(_ATTRIBUTE_LIST, lambda match: INVISIBLE * len(match[0]), text)
    if any(sign in text for sign in ("++", ":material-", ":octicons-", ":fontawesome-", ":simple-")):
        text = re.sub(_ICON_OR_KEYS, lambda match: hide(match[0]), text)
    if any(sign in text for sign in ("8<-", "///", "*[", " from '", ' from "')):
        text = re.sub(_LINE_FOR_A_PROGRAM, blank, text)
    return text
