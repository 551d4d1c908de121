"""A review in the protocol's terms: diagnostics, quick fixes and hovers."""

from collections.abc import Iterator

from lsprotocol import types

from prosecheck.core.findings import CRITICAL, HIGH, LOW, MEDIUM, Edit, Finding
from prosecheck.core.safe_text import markdown_text, one_line
from prosecheck.document import COMMIT_MESSAGE
from prosecheck.engine.decisions import wordings
from prosecheck.lsp import commands
from prosecheck.lsp.positions import Positions
from prosecheck.lsp.review import Review
from prosecheck.lsp.silence_comment import silencing_edit

SOURCE = "prose"
_SEVERITIES = {
    CRITICAL: types.DiagnosticSeverity.Error,
    HIGH: types.DiagnosticSeverity.Warning,
    MEDIUM: types.DiagnosticSeverity.Information,
    LOW: types.DiagnosticSeverity.Hint,
}
# Placing a comment parses the document again, and a selection can hold every finding.
_MOST_FINDINGS_TO_FIX = 8


def diagnostics(review: Review, positions: Positions) -> list[types.Diagnostic]:
    found = [_diagnostic(finding, positions) for finding in review.findings]
    lines = review.document.lines
    comments = {lines.line_of(comment.start): comment for comment in review.document.comments}
    for remark in review.idle_comments:
        place = positions.range(comments[remark.line].start, comments[remark.line].end)
        found.append(types.Diagnostic(place, one_line(remark.text), _SEVERITIES[LOW], source=SOURCE))
    return found


def _diagnostic(finding: Finding, positions: Positions) -> types.Diagnostic:
    return types.Diagnostic(
        range=positions.range(finding.start, finding.end),
        message=one_line(finding.message),
        severity=_SEVERITIES[finding.severity],
        code=finding.rule,
        source=SOURCE,
    )


def hover(review: Review, positions: Positions, at: types.Position, as_markdown: bool) -> types.Hover | None:
    offset = positions.offset(at)
    found = [finding for finding in review.touching(offset, offset) if offset < finding.end]
    if not found:
        return None
    shown = markdown_text if as_markdown else one_line
    parts = []
    for name in dict.fromkeys(finding.rule for finding in found):
        rule = review.config.catalog.rules[name]
        title = f"**{shown(rule.title)}** (`{name}`)" if as_markdown else f"{shown(rule.title)} ({name})"
        parts += [title, shown(rule.why), shown(f"What to do: {rule.advice}")]
    kind = types.MarkupKind.Markdown if as_markdown else types.MarkupKind.PlainText
    text = "\n\n".join(filter(None, parts))
    return types.Hover(types.MarkupContent(kind, text), positions.range(found[0].start, found[0].end))


def quick_fixes(
    review: Review, positions: Positions, within: types.Range, is_versioned: bool
) -> list[types.CodeAction]:
    """With `is_versioned`, the editor refuses an edit to a text that has changed since."""
    buffer, actions = review.buffer, []
    start, end = positions.offset(within.start), positions.offset(within.end)
    for finding in review.touching(start, end)[:_MOST_FINDINGS_TO_FIX]:
        for title, edit, is_safe in _edits(review, finding):
            change = types.TextEdit(positions.range(edit.start, edit.end), edit.text)
            target = types.OptionalVersionedTextDocumentIdentifier(uri=buffer.uri, version=buffer.version)
            actions.append(
                types.CodeAction(
                    title=title,
                    kind=types.CodeActionKind.QuickFix,
                    diagnostics=[_diagnostic(finding, positions)],
                    is_preferred=is_safe,
                    edit=types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(target, [change])])
                    if is_versioned
                    else types.WorkspaceEdit(changes={buffer.uri: [change]}),
                )
            )
        actions += (_run(one, [_diagnostic(finding, positions)]) for one in commands.offered(review, finding))
    actions += map(_run, commands.to_take_back(review, start, end))
    return sorted(actions, key=lambda action: not action.is_preferred)


def _edits(review: Review, finding: Finding) -> Iterator[tuple[str, Edit, bool]]:
    for before, after, edit, is_safe in wordings(finding, review.document):
        quote = one_line(before, 40)
        yield f'Change "{quote}" to "{one_line(after, 40)}"' if after else f'Cut "{quote}"', edit, is_safe
    # Git would keep a comment in the message.
    if review.buffer.format != COMMIT_MESSAGE and (comment := silencing_edit(review.document, finding)):
        yield f"Silence {finding.rule} here", comment, False


def _run(command: types.Command, about: list[types.Diagnostic] | None = None) -> types.CodeAction:
    return types.CodeAction(
        title=command.title, kind=types.CodeActionKind.QuickFix, diagnostics=about, command=command
    )
