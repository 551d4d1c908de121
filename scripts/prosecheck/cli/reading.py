"""`prose reading`"""

import click

from prosecheck.catalog.examples import examples_of
from prosecheck.catalog.rule import Rule
from prosecheck.checking import reading_rules, style_guide
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.cli.options import no_config_option, paths_argument, rules_option
from prosecheck.config.model import Config
from prosecheck.detect.handed_in import HUMAN_SIGNAL
from prosecheck.detect.scan import Scan
from prosecheck.document.model import PARAGRAPH, Document
from prosecheck.report.safe_text import fenced, one_line, printable
from prosecheck.voice import describe_voice

_PARAGRAPH_NUMBERS = "Each paragraph follows its number, which is the `line` of a finding in it."
_HUMAN_HAND = (
    f"- `{HUMAN_SIGNAL}` (changes no score): detail that would be hard to invent, mixed feelings, "
    "a reference tied to its time, or a first-person choice with its reason. Name the kind in the message."
)


@click.command()
@paths_argument
@click.option("--voice", metavar="NAME", help="The voice profile: a name or a file.")
@click.option("--judge", is_flag=True, help="The questions of the Judge's five passes, in their order.")
@no_config_option
@rules_option
def reading(
    paths: tuple[str, ...], voice: str | None, judge: bool, no_config: bool, rule_folders: tuple[str, ...]
) -> None:
    """Print what a reader should look for, to hand back with `check --findings`.

    \b
    Examples:
      prose reading post.md
    """
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    rules: dict[str, Rule] = {}
    material: dict[tuple[str, str], list[str]] = {}
    files, texts = [], []
    for source, document, config in inputs:
        files.append(one_line(source.path))
        if document.format == "docx":  # A reader has no other way to open it.
            texts += [f"## Text of {files[-1]}", _PARAGRAPH_NUMBERS, fenced(_numbered(document), "")]
        rules |= {
            rule.id: rule for rule in (_judges(source.path, config) if judge else reading_rules(config))
        }
        material.setdefault(("Style guide", style_guide(config)), []).append(files[-1])
        material.setdefault(("Voice profile", describe_voice(Scan(document, config), voice)), []).append(
            files[-1]
        )
    if files:
        blocks = ["## Files", "\n".join(f"- {file}" for file in files), "## Read for"]
        blocks.append("\n".join([*map(_question, rules.values()), _HUMAN_HAND]))
        for (title, text), users in material.items():
            if text:
                scope = "" if len(users) == len(files) else f" for {', '.join(users)}"
                blocks += [f"## {title}{scope}", fenced(text, "")]
        console.show(printable("\n\n".join(blocks + texts).replace("\r\n", "\n")))
    raise SystemExit(2 if inputs.errors else 0)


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


def _judges(path: str, config: Config) -> list[Rule]:
    from prosecheck.judge.blueprint import read_blueprint
    from prosecheck.judge.files import find_blueprint
    from prosecheck.judge.passes import reading_list

    outline = find_blueprint(path)
    passes = reading_list(config, read_blueprint(read(outline).text) if outline else None)
    return [rule for rules in passes.values() for rule in rules]


def _question(rule: Rule) -> str:
    example = "".join(f" Example: {one_line(text)}" for text in examples_of(rule, 140).flag[:1])
    exception = f" Not this: {rule.criteria[1]}" if rule.criteria[1] else ""
    return f"- `{rule.id}`: {one_line(rule.question + exception)}{example}"
