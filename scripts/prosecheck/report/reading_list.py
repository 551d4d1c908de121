"""What a model should read for, with the material that it needs."""

import re
from collections.abc import Callable, Iterable, Mapping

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
_ROOM = 28_000  # Characters. Claude Code cuts a command's output at 30,000.
_GUESSED_VOICE = re.compile(
    r"\A# Detected.*|^(?:name|description|extracted_patterns| +\w+_style):.*", re.MULTILINE
)


def render_reading_list(
    documents: Iterable[tuple[str, Scan]],
    rules_for: Callable[[str, Config], list[Rule]],
    voice: str | None,
    *,
    short: bool = False,
) -> str:
    """`short` is for a brief, which names the files itself and pays for every word."""
    rules: dict[str, Rule] = {}
    material: dict[tuple[str, str], list[str]] = {}
    files, texts = [], []
    for path, scan in documents:
        files.append(name := one_line(path))
        if scan.document.format == "docx":  # A reader has no other way to open it.
            texts += [f"## Text of {name}", _PARAGRAPH_NUMBERS, fenced(_numbered(scan.document), "")]
        rules |= {rule.id: rule for rule in rules_for(path, scan.config)}
        material.setdefault(("Style guide", style_guide(scan.config)), []).append(name)
        profile = describe_voice(scan, voice)
        if short and _GUESSED_VOICE.match(profile):  # Code compares its figures, and nobody chose them.
            profile = "\n".join(_GUESSED_VOICE.findall(profile))
        material.setdefault(("Voice profile", profile), []).append(name)
    blocks = [] if short else ["## Files", "\n".join(f"- {file}" for file in files)]
    questions = map(_short_question if short else _question, rules.values())
    blocks += ["## Read for", "\n".join([*questions, _HUMAN_HAND])]
    for (title, text), users in material.items():
        if text:
            scope = "" if len(users) == len(files) else f" for {', '.join(users)}"
            blocks += [f"## {title}{scope}", fenced(text, "")]
    return printable("\n\n".join(blocks + texts).replace("\r\n", "\n")) if files else ""


def with_texts(brief: str, texts: Mapping[str, str]) -> str:
    """The brief and each text that fits after it, by line, which saves the model a call for each."""
    for path, text in texts.items():
        lines = enumerate(re.split(r"\r\n?|\n", text.rstrip()), 1)
        numbered = "\n".join(f"{number} {line}" if line.strip() else "" for number, line in lines)
        shown = printable(fenced(numbered, ""))
        brief += f"\n\n## Text of {one_line(path)}\n\n"
        brief += shown if len(brief) + len(shown) < _ROOM else "Too long to print here. Read the file."
    return brief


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


def _short_question(rule: Rule) -> str:
    """The gate holds back a lone tell. Nothing holds back the others, so they keep their exceptions."""
    exception = "" if rule.is_tell and rule.built_in else rule.criteria[1]
    return one_line(f"{rule.id}: {rule.question}" + f" Not: {exception}" * bool(exception))


def _question(rule: Rule) -> str:
    example = "".join(f" Example: {one_line(text)}" for text in examples_of(rule, 140).flag[:1])
    exception = f" Not this: {rule.criteria[1]}" if rule.criteria[1] else ""
    return f"- `{rule.id}`: {one_line(rule.question + exception)}{example}"
