"""The report and the summaries, in Markdown. The writer's words appear as words and nothing else."""

from prosecheck.core.errors import InputError
from prosecheck.core.limits import MAX_BYTES
from prosecheck.core.safe_text import counted, markdown_text
from prosecheck.judge import files
from prosecheck.judge.decisions.declined import Unaccepted
from prosecheck.judge.decisions.items import (
    BRACKETS,
    IN_DOUBT,
    MUST_FIX,
    REVIEW,
    Item,
    Wording,
    overlaps,
    recommended,
    to_decide,
)
from prosecheck.judge.decisions.judgement import Judgement
from prosecheck.judge.decisions.question import ROUTE_LABELS
from prosecheck.judge.decisions.record import FORMAT, record_line
from prosecheck.judge.decisions.reply import code_of
from prosecheck.judge.header import Header
from prosecheck.judge.marks.edits import ADDED, CHANGED, Change
from prosecheck.judge.marks.manuscript import Manuscript, todo_lines
from prosecheck.judge.output.routes import Polished, Settled

_LONGEST_QUOTE = 200


def report_page(judgement: Judgement) -> str:
    manuscript, items, inspection = judgement.manuscript, judgement.items, judgement.inspection
    advised, clashing = recommended(items), dict[str, list[str]]()
    for one, other in overlaps(items):
        clashing.setdefault(one, []).append(other)
        clashing.setdefault(other, []).append(one)

    def listed(chosen: list[Item]) -> list[str]:
        return [_proposal(item, item.id in advised, clashing.get(item.id, []), manuscript) for item in chosen]

    review = to_decide(items, REVIEW)
    critics = dict.fromkeys(item.source for item in review if not item.rule)
    dismissed = [f'Line {d.line}, {d.rule}, "{d.quote}": {d.reason}' for d in inspection.dismissed]
    blocks = [
        f"# Judge's report on {markdown_text(manuscript.name_of(manuscript.draft.path))}",
        _sources(manuscript),
        f"**Recommended route: {ROUTE_LABELS[judgement.route].lower()}.** {judgement.reason}",
        _section("## Unclosed marks", _plain(manuscript.unclosed)),
        _todos([f"Line {manuscript.line_in_copy(line)}" for line in todo_lines(manuscript.document)]),
        _section("## 1. Your edits, which auto-propagate", _edits(manuscript), "None."),
        _section(
            "## 2. Brackets and proposed resolutions", listed(to_decide(items, BRACKETS)), "None to resolve."
        ),
        "## 3. Findings",
        _section("### Must-fix", listed(to_decide(items, MUST_FIX)), "None."),
        _section("### Review and decide", listed([item for item in review if item.rule]), "None."),
        *(
            _section(
                f"### From {markdown_text(name, 60)}",
                listed([i for i in review if not i.rule and i.source == name]),
            )
            for name in critics
        ),
        _section("## Out of scope: for the Architect", [_entry(item) for item in items if item.structural]),
        inspection.markdown_sections(),
        _section("## Dismissed on reading", _plain(dismissed)),
        _section("## Handed in and not used", _plain(judgement.unused)),
        _section("## Notes", _plain([*manuscript.lookalikes, *inspection.notes])),
    ]
    return "\n\n".join(filter(None, blocks))


def polish_summary(manuscript: Manuscript, settled: Settled, polished: Polished, unaccepted: str) -> str:
    def line(number: int) -> str:
        return f"Line {number} ({number - polished.shorter_by} in the copy to edit)"

    applied = [item for item in settled.approved if item.wordings]
    left = [item for item in settled.approved if not item.wordings]
    brackets = [item._replace(note="") for item in settled.rejected if item.group == BRACKETS]
    rejected = [_entry(item) for item in brackets if item.rule != IN_DOUBT]
    kept = [_entry(item._replace(rule="", message="")) for item in brackets if item.rule == IN_DOUBT]
    new, elsewhere = (
        _plain([f'{line(f.line)}, {f.rule}, "{f.quote[:_LONGEST_QUOTE]}": {f.message}' for f in findings])
        for findings in polished.recheck
    )
    final, copy = markdown_text(polished.final), markdown_text(polished.copy)
    blocks = [
        f"# Light polish: {final}",
        f"An item with an id has its line in {markdown_text(manuscript.copy.path)}, as in the report.",
        _section("## Your edits, kept as typed", _edits(manuscript), "None."),
        _section("## Approved changes", [_made(item, settled, manuscript) for item in applied], "None."),
        _section("## Approved, but left as it was", [_left(item) for item in left]),
        _section("## Rejected brackets, removed with no other change", rejected),
        _section("## In doubt, and kept as typed", kept),
        _section("## For the Architect, and not done here", [_entry(item) for item in settled.structural]),
        unaccepted,
        _section("## Unclosed marks", _plain(manuscript.unclosed)),
        _section("## Notes", _plain(manuscript.lookalikes)),
        _todos(list(map(line, polished.todos))),
        _section("## Check of the result", new, "The changes brought in nothing new."),
        _section("## Newly found in sentences that did not change", elsewhere),
        f"To go on, edit {copy} and run the Judge again. {final} keeps the original, so leave it as it is.",
    ]
    return "\n\n".join(filter(None, blocks))


def unaccepted_sections(unaccepted: Unaccepted, remembered: str) -> str:
    """`remembered` says what became of the declined findings."""
    declined, replaced = (
        [", ".join(item.id for item in items)] if items else []
        for items in (unaccepted.declined, unaccepted.replaced)
    )
    blocks = [
        _section("## Findings that you declined", declined),
        remembered,
        _section("## Findings whose words an approved change replaces", replaced),
        _section("## Still open, so the next round asks again", list(map(_entry, unaccepted.still_open))),
    ]
    return "\n\n".join(filter(None, blocks))


def rebuild_summary(
    manuscript: Manuscript, settled: Settled, handoff: str, draft: str, unaccepted: str
) -> str:
    rejected = [_entry(item._replace(note="")) for item in settled.rejected if item.group == BRACKETS]
    edits, approved = (
        counted(len(manuscript.changes), "edit"),
        counted(len(settled.approved), "approved item"),
    )
    blocks = [
        f"# Carpenter rebuild: {markdown_text(handoff)}",
        f"No edit was applied. The bundle holds your {edits} and {approved}.",
        _section("## Rejected brackets", rejected),
        unaccepted,
        _section("## For the Architect first", [_entry(item) for item in settled.structural]),
        _section("## Unclosed marks", _plain(manuscript.unclosed)),
        f"The Carpenter builds the next pair from it. Then edit {markdown_text(files.copy_name(draft))}. "
        f"{markdown_text(draft)} keeps the original, so leave it as it is.",
    ]
    return "\n\n".join(filter(None, blocks))


def reading_of(said: str, settled: Settled) -> str:
    """Heads a summary, so that the writer can catch a misreading."""
    yes = ", ".join(item.id for item in settled.approved) or "nothing"
    rest = ", and no to the rest" * bool(settled.rejected)
    return f"You said {_quoted(said, 0)}. That was read as yes to {yes}{rest}."


def wording_to_show(items: list[Item], manuscript: Manuscript) -> str:
    changes = ("; ".join(_change(w, item, manuscript) for w in item.wordings or ()) for item in items)
    listed = (
        f"- {code_of(item)}, line {item.line}: {said}" for item, said in zip(items, changes, strict=True)
    )
    return "\n".join(
        [
            "Nothing was written, because the writer hasn't seen this wording. Show it to them and ask.",
            *listed,
            f"If they agree to it all, add --seen {','.join(map(code_of, items))}",
        ]
    )


def _sources(manuscript: Manuscript) -> str:
    names = {role: markdown_text(manuscript.name_of(s.path)) for role, s in manuscript.sources.items()}
    lines = f"Lines are those of {names['edits']}." if "edits" in names else "No edit copy, so no marks."
    return f"{lines} " + (
        f"The blueprint is {names['blueprint']}." if "blueprint" in names else "No blueprint."
    )


def _section(heading: str, entries: list[str], empty: str = "") -> str:
    body = "\n".join(f"- {entry}" for entry in entries) or empty
    return body and f"{heading}\n\n{body}"


def _todos(lines: list[str]) -> str:
    return _section("## Gaps still open", [f"{line} has a `TODO:`." for line in lines])


def _plain(sentences: list[str]) -> list[str]:
    return [markdown_text(sentence) for sentence in sentences]


def _quoted(text: str, limit: int = _LONGEST_QUOTE) -> str:
    return f'"{markdown_text(text, limit)}"'


def _edits(manuscript: Manuscript) -> list[str]:
    def said(change: Change) -> str:
        if change.kind == CHANGED:
            return f"changed {_quoted(change.before)} to {_quoted(change.after)}"
        return f"{change.kind} {_quoted(change.after if change.kind == ADDED else change.before)}"

    return [
        f"**E{number}** line {manuscript.lines.line_of(change.start)}: {said(change)}"
        for number, change in enumerate(manuscript.changes, 1)
    ]


def _entry(item: Item) -> str:
    """A bracket is shown whole, since every word of it is the writer's."""
    rule = item.rule and markdown_text(
        " ".join(filter(None, (item.rule, item.numbers and f"({item.numbers})")))
    )
    about = ", ".join(filter(None, (f"line {item.line}" * bool(item.line), item.pass_name, rule)))
    quote = item.quote and _quoted(item.quote, 0 if item.group == BRACKETS else _LONGEST_QUOTE)
    if f'"{item.quote}"' in item.message:
        quote = ""
    said = " ".join(filter(None, (quote, markdown_text(item.message), markdown_text(item.note))))
    return f"**{item.id}**{' ' * bool(about)}{about}: {said}"


def _change(wording: Wording, item: Item, manuscript: Manuscript) -> str:
    line = manuscript.lines.line_of(wording.start)
    if not wording.quote:
        side = "below" if wording.replacement[0].isspace() else "above"
        return f"add {side} line {line} the paragraph {_quoted(wording.replacement, 0)}"
    quote = _quoted(wording.quote, 0) + (f" on line {line}" if line != item.line else "")
    return f"{quote} becomes {_quoted(wording.replacement, 0)}" if wording.replacement else f"cut {quote}"


def _proposal(item: Item, is_advised: bool, clashes: list[str], manuscript: Manuscript) -> str:
    lines = [_entry(item)]
    if item.wordings is not None:
        changes = "; ".join(_change(wording, item, manuscript) for wording in item.wordings) or "no change"
        overlap = f" It overlaps {', '.join(clashes)}." if clashes else ""
        stop = "" if changes.endswith(('."', '?"', '!"')) else "."
        lines.append(f"{'Recommended' if is_advised else 'Proposed'}: {changes}{stop}{overlap}")
    elif item.group == BRACKETS:
        lines.append("No resolution is proposed yet.")
    return "\n  - ".join(lines)


def _made(item: Item, settled: Settled, manuscript: Manuscript) -> str:
    changes = "; ".join(_change(wording, item, manuscript) for wording in item.wordings or ())
    asked = settled.modified.get(item.id)
    why = (
        _quoted(asked, 0)
        if asked
        else _quoted(item.quote)
        if item.group == BRACKETS
        else item.rule or f"a remark from {item.source}"
    )
    why = why if asked or item.group == BRACKETS else markdown_text(why)
    return f"**{item.id}**{f' line {item.line}' if item.line else ''}, for {why}: {changes}"


def _left(item: Item) -> str:
    return _entry(item) + (
        " It has no mechanical fix, and no wording was given." if item.wordings is None else ""
    )


def save_report(judgement: Judgement, page: str) -> str:
    manuscript, folder = judgement.manuscript, judgement.manuscript.folder
    record = record_line(manuscript, judgement.items, judgement.route, judgement.reason)
    text = f"\n{page}\n\n{record}\n"
    if len(text.encode("utf-8", "replace")) > MAX_BYTES - 4096:
        raise InputError(manuscript.copy.path, "has too many marks and findings for one report. Split it")
    draft, *others = (manuscript.name_of(source.path) for source in manuscript.sources.values())
    header = Header(files.REPORT, files.next_number(folder, files.REPORT), draft, tuple(others), FORMAT)
    return files.write_new(folder, files.new_name(folder, files.REPORT), header, text)
