"""`prose judge`"""

import json
import os

import click

from prosecheck.cli import console
from prosecheck.cli.inputs import Inputs, read
from prosecheck.cli.options import format_option, no_config_option
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import printable, printable_json
from prosecheck.files.transaction import finish_interrupted
from prosecheck.judge import files
from prosecheck.judge.decisions.answers import read_accept, read_answers
from prosecheck.judge.decisions.declined import remember, sort_unaccepted
from prosecheck.judge.decisions.items import POLISH, ROUTES
from prosecheck.judge.decisions.judgement import judge_manuscript
from prosecheck.judge.decisions.question import tool_input
from prosecheck.judge.decisions.record import reopen
from prosecheck.judge.decisions.remarks import parse_remarks
from prosecheck.judge.decisions.reply import read_reply, unseen
from prosecheck.judge.decisions.resolutions import Resolution, parse_resolutions
from prosecheck.judge.marks.manuscript import Manuscript, find_copy, find_draft
from prosecheck.judge.output import pages
from prosecheck.judge.output.as_json import report_entry
from prosecheck.judge.output.brief import brief_page
from prosecheck.judge.output.handoff import write_handoff
from prosecheck.judge.output.routes import polish, settle

draft_argument = click.argument("draft", type=click.Path(readable=False))
edits_option = click.option(
    "--edits", metavar="FILE", help="The writer's copy; by default, DRAFT-human-edits.md."
)
blueprint_option = click.option(
    "--blueprint", metavar="FILE", help="The outline; by default, the one in the draft's lineage."
)
resolutions_option = click.option(
    "--resolutions", metavar="FILE", help="Wording for brackets and findings as JSON, or - for stdin."
)


@click.group()
def judge() -> None:
    """Report on a draft and the writer's marks, then apply what the writer approves.

    DRAFT is a draft, its edit copy, any Markdown or plain-text file, or a folder for the newest draft in it.

    \b
    Examples:
      prose judge report draft-2.md
      prose judge apply draft-2.md --route polish --accept F1,F4
    """


@judge.command()
@draft_argument
@edits_option
@blueprint_option
@no_config_option
def brief(draft: str, edits: str | None, blueprint: str | None, no_config: bool) -> None:
    """Print what a model needs for its reading: the questions, the items so far, and the texts.

    \b
    Examples:
      prose judge brief draft-2.md
    """
    manuscript = _manuscript(draft, edits, blueprint)
    config = _config(manuscript.draft.path, no_config)
    console.show(brief_page(judge_manuscript(manuscript, config, None, []), config))


@judge.command()
@draft_argument
@edits_option
@blueprint_option
@click.option("--findings", metavar="FILE", help="A reader's findings and criticism as JSON, or - for stdin.")
@resolutions_option
@click.option("--preview", is_flag=True, help="Print the report, and write no file.")
@click.option("--question", "asks", is_flag=True, help="Print the question too, on the last line.")
@format_option("text", "json")
@no_config_option
def report(
    draft: str,
    edits: str | None,
    blueprint: str | None,
    findings: str | None,
    resolutions: str | None,
    preview: bool,
    asks: bool,
    output_format: str,
    no_config: bool,
) -> None:
    """Write judge-report-N.md and print it. No other file is changed.

    \b
    Examples:
      prose judge report draft-2.md
      prose judge report draft-2.md --edits my-edits.md --preview
    """
    _one_from_stdin(findings, resolutions)
    manuscript = _manuscript(draft, edits, blueprint)
    draft = manuscript.draft.path
    remarks, proposals = parse_remarks(findings, read(findings).text) if findings else (None, [])
    proposals += _resolutions(resolutions)
    judgement = judge_manuscript(manuscript, _config(draft, no_config), remarks, proposals)
    page = pages.report_page(judgement)
    path = None if preview else pages.save_report(judgement, page)
    console.show(
        json.dumps(report_entry(judgement, path), indent=2) if output_format == "json" else printable(page)
    )
    if asks and output_format == "text":  # The JSON has it anyway.
        console.show("\n" + printable_json(tool_input(judgement.items, judgement.route, judgement.reason)))
    for fault in judgement.unused:
        console.warn(f"not used: {fault}")
    if path:
        console.tell(f"Saved the report to {path}")
    elif output_format == "text":
        console.tell(f"This is a preview for {draft}, and nothing was saved")


@judge.command()
@draft_argument
def question(draft: str) -> None:
    """Print the latest report's question, as input for the AskUserQuestion tool.

    \b
    Examples:
      prose judge question draft-2.md
    """
    _, record, _ = reopen(*_open(draft))
    console.show(printable_json(tool_input(record.items, record.route, record.reason)))


@judge.command()
@draft_argument
@click.option("--route", type=click.Choice(ROUTES), help="Polish the text, or hand it to the Carpenter.")
@click.option(
    "--accept", metavar="IDS", help='Such as B1,F3, all, recommended or "all but F3"; by default, none.'
)
@click.option(
    "--answers", metavar="FILE", help="The answers to the question as JSON, for --route and --accept."
)
@click.option("--reply", metavar="FILE", help="A plain answer and a model's reading of it, as JSON.")
@click.option(
    "--seen", multiple=True, metavar="CODES", help="The wording in --reply that the writer agreed to."
)
@resolutions_option
@no_config_option
def apply(
    draft: str,
    route: str | None,
    accept: str | None,
    answers: str | None,
    reply: str | None,
    seen: tuple[str, ...],
    resolutions: str | None,
    no_config: bool,
) -> None:
    """Act on the latest report: write the final-draft pair, or the bundle for a rebuild.

    \b
    Examples:
      prose judge apply draft-2.md --route polish --accept F1,F4
    """
    if reply and (route or answers or resolutions or accept is not None):
        raise click.UsageError("--reply holds the route, the ids and the wording, so give it alone")
    if not (route or answers or reply):
        raise click.UsageError("give --route polish or --route rebuild")
    if answers and accept is not None:
        raise click.UsageError("give --answers or --accept, but not both")
    _one_from_stdin(answers, resolutions)
    draft, named = _open(draft)
    path, record, manuscript = reopen(draft, named)
    said, wording = "", _resolutions(resolutions)
    if reply:
        said, decision, wording = read_reply(reply, read(reply).text, record.items)
    elif answers:
        decision = read_answers(answers, read(answers).text, record.items, record.route)
        if route not in (None, decision.route):
            raise click.UsageError(f"the writer chose the {decision.route}, and --route says {route}")
    else:
        decision = read_accept(accept or "none", record.items)._replace(route=route)
    settled = settle(record.items, decision, wording, manuscript)
    if reply and (new := unseen(record.items, settled.approved, said, ",".join(seen).split(","))):
        raise ProseError(pages.wording_to_show(new, manuscript))
    config = _config(draft, no_config)
    unaccepted = sort_unaccepted(manuscript, settled.rejected, settled.approved, config)
    remembers = (answers or reply or accept is not None) and not no_config
    if decision.route == POLISH:
        polished = polish(manuscript, path, settled, unaccepted, decision.by_name, config)
        note = remember(draft, unaccepted.entries, polished.final, polished.carried) if remembers else ""
        summary = pages.polish_summary(
            manuscript, settled, polished, pages.unaccepted_sections(unaccepted, note)
        )
    else:
        handoff = write_handoff(manuscript, path, settled)
        rebuilt = os.path.join(manuscript.folder, files.new_name(manuscript.folder, files.DRAFT))
        note = remember(draft, unaccepted.entries) if remembers else ""
        summary = pages.rebuild_summary(
            manuscript, settled, handoff, rebuilt, pages.unaccepted_sections(unaccepted, note)
        )
    console.show(printable(f"{pages.reading_of(said, settled)}\n\n{summary}" if reply else summary))


def _manuscript(path: str, edits: str | None, blueprint: str | None) -> Manuscript:
    draft, named = _open(path)
    return Manuscript(draft, edits or named or find_copy(draft), blueprint or files.find_blueprint(draft))


def _open(path: str) -> tuple[str, str | None]:
    if path == "-":
        raise click.UsageError("the Judge writes its files beside the draft, so it needs a file")
    if os.path.exists(path):
        finish_interrupted(path if os.path.isdir(path) else os.path.dirname(path))
    return find_draft(path)


def _one_from_stdin(*paths: str | None) -> None:
    if paths.count("-") > 1:
        raise click.UsageError("standard input can carry only one file")


def _config(draft: str, no_config: bool) -> Config:
    return Inputs((), no_config=no_config).config_for(draft)


def _resolutions(path: str | None) -> list[Resolution]:
    return parse_resolutions(path, read(path).text) if path else []
