"""What a model should read for, with the material that it needs."""

from collections.abc import Callable, Iterable

from prosecheck.catalog.examples import examples_of
from prosecheck.catalog.rule import Rule
from prosecheck.config.model import Config
from prosecheck.core.safe_text import fenced, one_line, printable
from prosecheck.detect.scan import Scan
from prosecheck.document.model import PARAGRAPH, Document
from prosecheck.engine.claims import HUMAN_SIGNAL
from prosecheck.engine.reading_list import style_guide
from prosecheck.voice import describe_voice

_PARAGRAPH_NUMBERS = "Each paragraph follows its number, which is the `line` of a finding in it."
_HUMAN_HAND = (
    f"- `{HUMAN_SIGNAL}` (changes no score): detail that would be hard to invent, mixed feelings, "
    "a reference tied to its time, or a first-person choice with its reason. Name the kind in the message."
)


def render_reading_list(
    documents: Iterable[tuple[str, Scan]], rules_for: Callable[[str, Config], list[Rule]], voice: str | None
) -> str:
    rules: dict[str, Rule] = {}
    material: dict[tuple[str, str], list[str]] = {}
    files, texts = [], []
    for path, scan in documents:
        files.append(name := one_line(path))
        if scan.document.format == "docx":  # A reader has no other way to open it.
            texts += [f"## Text of {name}", _PARAGRAPH_NUMBERS, fenced(_numbered(scan.document), "")]
        rules |= {rule.id: rule for rule in rules_for(path, scan.config)}
        material.setdefault(("Style guide", style_guide(scan.config)), []).append(name)
        material.setdefault(("Voice profile", describe_voice(scan, voice)), []).append(name)
    blocks = ["## Files", "\n".join(f"- {file}" for file in files), "## Read for"]
    blocks.append("\n".join([*map(_question, rules.values()), _HUMAN_HAND]))
    for (title, text), users in material.items():
        if text:
            scope = "" if len(users) == len(files) else f" for {', '.join(users)}"
            blocks += [f"## {title}{scope}", fenced(text, "")]
    return printable("\n\n".join(blocks + texts).replace("\r\n", "\n")) if files else ""


def _numbered(document: Document) -> str:
    kinds = {
        document.lines.line_of(block.span.start): "quote" if block.setting.quoted else block.kind
        for block in document.blocks
    }
    lines = []
    for number, line in enumerate(document.source.split("\n"), 1):
        if line.strip():
            kind = kinds.get(number, "not prose")
            lines.append(f"{number}{'' if kind == PARAGRAPH else f' ({kind})'}: {' '.join(line.split())}")
    return "\n".join(lines)


def _question(rule: Rule) -> str:
    example = "".join(f" Example: {one_line(text)}" for text in examples_of(rule, 140).flag[:1])
    exception = f" Not this: {rule.criteria[1]}" if rule.criteria[1] else ""
    return f"- `{rule.id}`: {one_line(rule.question + exception)}{example}"
