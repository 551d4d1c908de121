"""`prose benchmark`"""

import click

from prosecheck.benchmark.arms import run_arms
from prosecheck.benchmark.drafts import Draft, draft_of
from prosecheck.benchmark.marks import read_marks, read_rows, sheets_in, workbooks_in
from prosecheck.benchmark.record import ARMS, CLAUDE, Record, load_record
from prosecheck.benchmark.scoring import MODEL, PERSON, score_arms
from prosecheck.benchmark.sheet import MARK, write_sheet
from prosecheck.benchmark.tables import scores_as_json, scores_as_text
from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs
from prosecheck.cli.options import no_config_option, paths_argument, rules_option
from prosecheck.core.errors import InputError, ProseError
from prosecheck.core.findings import JEV
from prosecheck.core.safe_text import counted, printable
from prosecheck.document import why_not_judged

FOLDER = "prose-benchmark"


@click.group()
def benchmark() -> None:
    """Compare the back ends on your own documents.

    Run the arms, mark the sheet in a spreadsheet, then score it.

    \b
    Examples:
      prose benchmark run drafts/ --send-to jev --send-to claude
      prose benchmark score --marked-by person
    """


@benchmark.command()
@paths_argument
@click.option(
    "--out",
    "folder",
    default=FOLDER,
    show_default=True,
    type=click.Path(file_okay=False),
    help="Where to keep the run.",
)
@click.option(
    "--send-to",
    multiple=True,
    type=click.Choice([JEV, CLAUDE]),
    help="Add an arm that sends the text to TypeSafe or Anthropic, at your cost.",
)
@click.option("--claude-model", default="", metavar="NAME", help="By default, the one that claude uses.")
@no_config_option
@rules_option
def run(
    paths: tuple[str, ...],
    folder: str,
    send_to: tuple[str, ...],
    claude_model: str,
    no_config: bool,
    rule_folders: tuple[str, ...],
) -> None:
    """Run the arms, and put their flags on a sheet that hides which arm raised each.

    \b
    Examples:
      prose benchmark run drafts/
      prose benchmark run drafts/ --send-to jev
    """
    inputs = Inputs(paths, no_config=no_config, rule_folders=rule_folders)
    drafts = _drafts(inputs)
    record = run_arms(folder, drafts, send_to, claude_model, console.tell)
    for name in ARMS:
        reason = record.why_not_run(name)
        outcome = f"not run, because {reason}" if reason else counted(len(record.arms[name].flags), "flag")
        console.show(printable(f"{name}: {outcome}"))
    console.show(printable(_put_on_sheet(folder, drafts, record)))
    raise SystemExit(2 if inputs.errors or any(map(record.why_not_run, send_to)) else 0)


@benchmark.command()
@click.argument("folder", default=FOLDER, type=click.Path(file_okay=False))
@click.option(
    "--marked-by",
    required=True,
    type=click.Choice([PERSON, MODEL]),
    help="Who made the marks. Claude's arm is scored only against a person's.",
)
@click.option("--sheet", "sheets", multiple=True, metavar="FILE", help="By default, FOLDER/sheet*.csv.")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
def score(folder: str, marked_by: str, sheets: tuple[str, ...], output_format: str) -> None:
    """Score each arm against the marks on the sheet.

    \b
    Examples:
      prose benchmark score --marked-by person
    """
    record = load_record(folder)
    if not record.pool:
        raise InputError(folder, "holds no flags, so there is nothing to score")
    for path in () if sheets else workbooks_in(folder):
        console.warn(f"{path} is not read; if it holds marks, save or export it as CSV")
    marks = read_marks(sheets or sheets_in(folder), record.pool)
    if not marks:
        raise ProseError(f'no row is marked: put y or n in the column "{MARK}", and save the sheet as CSV')
    if unmarked := len(record.pool) - len(marks):
        console.warn(f"the figures leave out {counted(unmarked, 'unmarked row')}")
    scores = score_arms(record, marks, marked_by)
    console.show(scores_as_json(scores) if output_format == "json" else scores_as_text(scores))


def _drafts(inputs: Inputs) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    for source, document, config in inputs:
        draft = draft_of(source.path, document, config)
        if reason := why_not_judged(document):
            console.tell(f"{source.path}: skipped. {reason}")
        elif not draft.passages:
            console.tell(f"{source.path}: skipped, because no question applies to it")
        elif drafts.setdefault(draft.digest, draft) is not draft:
            console.tell(f"{source.path}: skipped, because it repeats {drafts[draft.digest].path}")
    if not drafts:
        raise ProseError("there is no document to run the arms on")
    return [drafts[digest] for digest in sorted(drafts)]  # A later run may name the files in another order.


def _put_on_sheet(folder: str, drafts: list[Draft], record: Record) -> str:
    if not record.pool:
        return "No arm flagged anything, so there is nothing to mark."
    new = record.pool.keys() - {row.id for path in sheets_in(folder) for row in read_rows(path)}
    if not new:
        return f"Every flag is already on a sheet in {folder}."
    path = write_sheet(folder, drafts, new)
    then = "then run `prose benchmark score --marked-by person`, or `model` if a model marked them"
    return f"{path} has {counted(len(new), 'row')}. Mark each y or n, {then}."
