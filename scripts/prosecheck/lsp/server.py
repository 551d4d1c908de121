"""The server: which buffer is checked when. Checks run on one thread beside the loop, which stays free."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import one_line
from prosecheck.core.version import VERSION
from prosecheck.lsp import answers, commands
from prosecheck.lsp.buffers import Buffer, opened, path_of, settings_stamp
from prosecheck.lsp.positions import Positions
from prosecheck.lsp.review import Review, review

PAUSE_SECONDS = 0.3
# Not every editor watches files for a server, and none watches the personal folder.
POLL_SECONDS = 1.0


class Watched:
    """One open buffer. `buffer` is replaced at each change, so its identity says whether work is stale."""

    def __init__(self, buffer: Buffer) -> None:
        self.buffer = buffer
        self.review: Review | None = None
        self.reviewed: tuple[Buffer, tuple[Any, ...]] | None = None  # With its settings' stamp.
        self.complaints: list[str] = []
        self.changed = asyncio.Event()
        self.task: asyncio.Task[None] | None = None


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts: a check needs them anyway, and no miscounted change can put the two sides out of step.
        super().__init__("prose", VERSION, types.TextDocumentSyncKind.Full)
        self.watched: dict[str, Watched] = {}
        self.worker = ThreadPoolExecutor(max_workers=1)

    def open(self, item: types.TextDocumentItem) -> None:
        self.forget(item.uri)
        roots = [self.workspace.root_uri or "", *(folder.uri for folder in self.workspace.folders.values())]
        root = next(filter(None, map(path_of, roots)), None)
        watched = Watched(opened(item.uri, item.language_id, item.text, item.version, root))
        watched.task = asyncio.create_task(self._follow(watched))
        self.watched[item.uri] = watched

    def forget(self, uri: str) -> None:
        if (watched := self.watched.pop(uri, None)) and watched.task:
            watched.task.cancel()

    def positions(self, buffer: Buffer) -> Positions:
        encoding = self.workspace.position_encoding or types.PositionEncodingKind.Utf16
        return Positions(buffer.text, types.PositionEncodingKind(encoding).value)

    async def current(self, uri: str) -> Review | None:
        """The review of the text as it is now, without waiting for a pause in the typing."""
        if (watched := self.watched.get(uri)) is None:
            return None
        buffer = watched.buffer
        await self._refresh(watched)
        return watched.review if watched.review and watched.review.buffer == buffer else None

    async def _follow(self, watched: Watched) -> None:
        while True:
            await self._refresh(watched)
            if await _is_set(watched.changed, POLL_SECONDS):
                while await _is_set(watched.changed, PAUSE_SECONDS):
                    pass

    async def _refresh(self, watched: Watched) -> None:
        buffer = watched.buffer
        state = (buffer, settings_stamp(buffer.place))
        if state == watched.reviewed:
            return
        earlier = watched.review.config if watched.review else None
        try:
            found, complaints = await asyncio.wrap_future(self.worker.submit(review, buffer, earlier))
        except Exception as error:  # A fault of ours in one text must not end the checks of the next.
            found, complaints = None, [f"could not check {buffer.uri}: {error!r}"]
        if watched.buffer is not buffer or self.watched.get(buffer.uri) is not watched:
            return
        said = {complaint for other in self.watched.values() for complaint in other.complaints}
        watched.review, watched.reviewed, watched.complaints = found, state, complaints
        for complaint in (complaint for complaint in complaints if complaint not in said):
            message = f"prose: {one_line(complaint)}"
            self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, message))
        shown = answers.diagnostics(found, self.positions(buffer)) if found else []
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(uri=buffer.uri, diagnostics=shown, version=buffer.version)
        )


async def _is_set(event: asyncio.Event, seconds: float) -> bool:
    try:
        async with asyncio.timeout(seconds):
            await event.wait()
    except TimeoutError:
        return False
    event.clear()
    return True


def build() -> Server:
    server = Server()

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        server.open(params.text_document)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        if watched := server.watched.get(params.text_document.uri):
            text = params.content_changes[-1].text if params.content_changes else watched.buffer.text
            watched.buffer = watched.buffer._replace(text=text, version=params.text_document.version)
            watched.changed.set()

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        uri = params.text_document.uri
        server.forget(uri)
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri=uri, diagnostics=[]))

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        if (found := await server.current(params.text_document.uri)) is None:
            return None
        can = server.client_capabilities.text_document
        as_markdown = bool(
            can and can.hover and types.MarkupKind.Markdown in (can.hover.content_format or ())
        )
        return answers.hover(found, server.positions(found.buffer), params.position, as_markdown)

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
    async def code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        is_wanted = not params.context.only or types.CodeActionKind.QuickFix in params.context.only
        if not is_wanted or (found := await server.current(params.text_document.uri)) is None:
            return []
        can = server.client_capabilities.workspace
        is_versioned = can and can.workspace_edit and can.workspace_edit.document_changes
        work = server.worker.submit(
            answers.quick_fixes, found, server.positions(found.buffer), params.range, bool(is_versioned)
        )
        return await asyncio.wrap_future(work)

    @server.command(commands.DECIDE)
    async def decide(uri: str, verb: str, subject: str) -> None:
        try:
            commands.carry_out(await server.current(uri), verb, subject)
        except ProseError as error:
            message = f"prose: {one_line(str(error))}"
            server.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))
        await server.current(uri)

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        for uri in list(server.watched):
            server.forget(uri)

    return server
