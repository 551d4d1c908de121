"""`prose dismiss`"""

import json
import os
import re
from collections import Counter

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.cli.options import format_option
from prosecheck.config.dismissals import Dismissal, Dismissals
from prosecheck.config.lists import allow_words
from prosecheck.core.safe_text import one_line
from prosecheck.document import format_of, parse_source
from prosecheck.engine.claims import parse_claims
from prosecheck.engine.decisions import described
from prosecheck.engine.dismissing import Listed, Picker, Wanted, listed, to_take_back

_STATES = {"active": "", "lapsed": " (lapsed: the sentence has changed)", "no-file": " (no such file)"}


@click.command()
@click.argument("place", required=False, metavar="FILE[:LINE[:COLUMN]]")
@click.option("--rule", default="", metavar="NAME", help="Only findings of this rule.")
@click.option("--quote", default="", metavar="WORDS", help="Only findings on these words.")
@click.option("--all", "takes_all", is_flag=True, help="Take every match, where there are several.")
@click.option("--reason", default="", metavar="TEXT", help="Why, for whoever reads the file later.")
@click.option("--findings", metavar="FILE", help="The findings as JSON, as for prose check; - is stdin.")
@click.option("--allow", is_flag=True, help="Put the finding's word on the wordlist, to allow it everywhere.")
@click.option("--undo", is_flag=True, help="Take a dismissal back.")
@click.option("--list", "is_listing", is_flag=True, help="List the dismissals of a file or a folder.")
@format_option("text", "json")
def dismiss(
    place: str | None,
    rule: str,
    quote: str,
    takes_all: bool,
    reason: str,
    findings: str | None,
    allow: bool,
    undo: bool,
    is_listing: bool,
    output_format: str,
) -> None:
    """Turn a finding down, until its sentence changes. The decision goes in .style/dismissed.jsonl.

    \b
    Examples:
      prose dismiss post.md:12 --reason "The climber wears a real harness"
      prose dismiss post.md --rule house-quotes --all
      prose dismiss post.md --quote robust --allow
      prose dismiss --list
      prose dismiss post.md:12 --undo
    """
    if allow + undo + is_listing > 1:
        raise click.UsageError("give only one of --allow, --undo and --list")
    if output_format == "json" and not is_listing:
        raise click.UsageError("--format is for --list")
    if not is_listing and (not place or (place == "-" and not undo)):
        raise click.UsageError("name the file that has the finding, as in post.md:12")
    path, line, column = _split(place or os.curdir)
    store, wanted = Dismissals(path), [Wanted(line, column, rule, quote, reason, takes_all)]
    if findings:
        claims = parse_claims(findings, read(findings).text)
        wanted = [Wanted(c.line, None, c.rule, c.quote, c.dismiss or reason, takes_all) for c in claims]
    if is_listing:
        _show(listed(store, path), store, output_format)
    elif undo:
        store.remove(entries := [entry for one in wanted for entry in to_take_back(store, path, one)])
        _tell("Took back", entries)
    else:
        document = parse_source(read(path), format_of(path), path)
        picker = Picker(path, document, Inputs(()).config_for(path))
        if allow:
            words = [word for one in wanted for word in picker.words(one)]
            console.show(f"Added {', '.join(words) or 'nothing'} to {_shown(allow_words(path, words))}")
        else:
            _tell("Dismissed", store.add(path, [entry for one in wanted for entry in picker.dismissals(one)]))


def _tell(verb: str, entries: list[Dismissal]) -> None:
    distinct = dict.fromkeys((entry.rule, entry.quote, entry.sentence) for entry in entries)
    for what, times in Counter(described(rule, quote) for rule, quote, _ in distinct).items():
        console.show(f"{verb} {what}" + f" in {times:,} sentences" * (times > 1))


def _split(place: str) -> tuple[str, int | None, int | None]:
    parts = re.fullmatch(r"(.+?):([0-9]{1,9})(?::([0-9]{1,9}))?:?", place)
    if not parts or os.path.exists(place):
        return place, None, None
    return parts[1], int(parts[2]), int(parts[3]) if parts[3] else None


def _shown(path: str) -> str:
    return one_line(os.path.relpath(path) if path.startswith(os.getcwd()) else path)


def _show(items: list[Listed], store: Dismissals, output_format: str) -> None:
    if output_format == "json":
        rows = [e._asdict() | {"line": lines and lines[0], "state": state} for e, lines, state in items]
        console.show(json.dumps({"schema": 1, "dismissals": rows}, indent=2))
        return
    for entry, lines, state in items:
        file = "-" if entry.file == "-" else _shown(os.path.join(store.root, entry.file))
        place = f"{file}:{lines[0]}" if lines else file
        why = f": {one_line(entry.reason)}" if entry.reason else ""
        console.show(f"{place} {described(entry.rule, entry.quote)}{why}{_STATES[state]}")
    if not items:
        console.tell("Nothing is dismissed.")
