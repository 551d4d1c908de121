"""`prose verify`"""

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import read
from prosecheck.cli.options import format_option
from prosecheck.config import ConfigLoader
from prosecheck.core.errors import InputError
from prosecheck.document import parse_source
from prosecheck.document.model import Document
from prosecheck.language.words import looks_english
from prosecheck.report.as_json import envelope
from prosecheck.report.differences import render_differences, render_passages
from prosecheck.rewrite.verify import INVENTED, LOST, compare_closely


@click.command()
@click.argument("before", type=click.Path(readable=False))
@click.argument("after", type=click.Path(readable=False))
@click.option("--pairs", is_flag=True, help="Also show each changed passage beside its original.")
@format_option("text", "json")
def verify(before: str, after: str, pairs: bool, output_format: str) -> None:
    """List what a rewrite lost or invented.

    It compares figures, names and their roles, links, quotations, code, hedges, negations and sentences.
    Either file may be - for standard input. The exit status is 0 if they agree, 1 if they differ, and 2
    when a file could not be used.

    \b
    Examples:
      prose verify post.md post.rewrite.md
      prose verify --pairs post.md post.rewrite.md
      git show HEAD:post.md | prose verify - post.md
    """
    if before == after == "-":
        raise click.UsageError("only one of BEFORE and AFTER can be standard input")
    documents: list[Document] = []
    errors: list[InputError] = []
    loader = ConfigLoader()
    for path, partner in ((before, after), (after, before)):
        try:
            source = read(path)
            documents.append(parse_source(source, loader.format_of(partner if path == "-" else path), path))
        except InputError as error:
            errors.append(error)
            console.complain(str(error))
    if errors:
        if output_format == "json":
            console.show(envelope([], errors))
        raise SystemExit(2)
    if not looks_english(documents[0].words):
        console.warn(f"{before} is not English, so trust only the results for digits, links and code")
    differences, passages = compare_closely(*documents)
    if output_format == "json":
        files = [
            {"path": path, "differences": [d._asdict() for d in differences if d.change == change]}
            for path, change in ((before, LOST), (after, INVENTED))
        ]
        more = {"pairs": [passage._asdict() for passage in passages]} if pairs else {}
        console.show(envelope(files, (), **more))
    else:
        console.show(render_differences(differences, before, after))
        if pairs:
            console.show("\n" + render_passages(passages, show_all=True))
    raise SystemExit(1 if differences else 0)
