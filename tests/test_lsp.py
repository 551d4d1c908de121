"""`prose lsp` as an editor meets it: a process of its own, and a real client."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from functools import wraps

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient

from conftest import ROOT

TEXT = "We leverage the cache for all of the pages.\n"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
MAIN = "from prosecheck.cli import main; main()"


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(asyncio.wait_for(test(**fixtures), 90)))


class Editor(LanguageClient):
    def __init__(self, encoding):
        super().__init__("editor", "1")
        self.codec, self.unit = CODECS[encoding]
        self.published, self.messages = asyncio.Queue(), []
        self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda p: self.published.put_nowait(p))
        self.feature(types.WINDOW_SHOW_MESSAGE)(lambda p: self.messages.append(p.message))

    async def open(self, uri, text, language="markdown"):
        item = types.TextDocumentItem(uri, language, 1, text)
        self.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.next(uri)

    def type(self, uri, text, version):
        target = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.text_document_did_change(types.DidChangeTextDocumentParams(target, [change]))

    async def next(self, uri):
        self.last = await self.published.get()
        while self.last.uri != uri:
            self.last = await self.published.get()
        return list(self.last.diagnostics)

    async def actions(self, uri, place):
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), place, types.CodeActionContext([]))
        return await self.text_document_code_action_async(params)

    def span(self, text, place):
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
        return [
            len("".join(lines[: at.line]))
            + len(lines[at.line].encode(self.codec)[: at.character * self.unit].decode(self.codec))
            for at in (place.start, place.end)
        ]

    def applied(self, text, action):
        [[edit]] = action.edit.changes.values()
        start, end = self.span(text, edit.range)
        return text[:start] + edit.new_text + text[end:]


@asynccontextmanager
async def editing(desk, encoding="utf-16"):
    editor = Editor(encoding)
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts")}
    await editor.start_io(sys.executable, "-c", MAIN, "lsp", env=environment, cwd=os.environ["HOME"])
    general = types.GeneralClientCapabilities(position_encodings=[encoding])
    await editor.initialize_async(
        types.InitializeParams(types.ClientCapabilities(general=general), root_uri=desk.folder.as_uri())
    )
    editor.initialized(types.InitializedParams())
    try:
        yield editor
    finally:
        await editor.shutdown_async(None)
        editor.exit(None)
        await editor.stop()


@pytest.fixture
def uri(desk):
    desk.only("stoplist")
    desk.write(".style/stoplist.txt", "leverage -> use\nhuge -> large, big\n")
    return (desk.folder / "café #1 100%.md").as_uri()


@pytest.mark.parametrize("encoding", CODECS)
@in_a_loop
async def test_a_finding_and_its_fix_lie_on_the_words(desk, uri, encoding):
    async with editing(desk, encoding) as editor:
        for end in ("\n", "\r\n", "\r"):
            text = (
                f"\ufeffSo 😀 é we leverage it.{end}{end}Now\u2028 𝒳\x0c and 👩‍💻 we leverage the cache.{end}"
            )
            found = await editor.open(uri, text)
            assert [text[slice(*editor.span(text, d.range))] for d in found] == ["leverage"] * 2
            assert (found[1].code, found[1].severity) == ("stoplist", types.DiagnosticSeverity.Error)
            cursor = types.Range(found[1].range.start, found[1].range.start)
            fix = (await editor.actions(uri, cursor))[0]
            assert editor.applied(text, fix) == text.replace("leverage the", "use the")


@in_a_loop
async def test_typing_is_checked_once_it_pauses_and_a_closed_file_is_cleared(desk, uri):
    async with editing(desk) as editor:
        assert await editor.open(uri, "We use it.\n") == []
        for version in range(2, 30):
            editor.type(uri, "\n" * version + TEXT, version)
        [found] = await editor.next(uri)
        assert (editor.last.version, found.range.start.line) == (29, 29)
        editor.type(uri, TEXT, 30)
        assert not await editor.actions(uri, found.range)
        editor.type(uri, TEXT * 2, 31)
        editor.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri)))
        while await editor.next(uri):
            assert editor.last.version == 30


@in_a_loop
async def test_only_a_safe_fix_is_preferred_and_a_hover_explains(desk, uri):
    async with editing(desk) as editor:
        safe, open_choice = await editor.open(uri, "We leverage the huge cache.\n")
        assert [(a.title, a.is_preferred) for a in await editor.actions(uri, safe.range)] == [
            ('Change "leverage" to "use"', True),
            ("Silence stoplist here", False),
        ]
        assert [(a.title, a.is_preferred) for a in await editor.actions(uri, open_choice.range)][:2] == [
            ('Change "huge" to "large"', False),
            ('Change "huge" to "big"', False),
        ]
        target = types.TextDocumentIdentifier(uri)
        hover = await editor.text_document_hover_async(types.HoverParams(target, safe.range.start))
        assert "never to publish" in hover.contents.value
        assert await editor.text_document_hover_async(types.HoverParams(target, types.Position(9, 9))) is None


@in_a_loop
async def test_a_finding_can_be_dismissed_taken_back_and_its_word_allowed(desk):
    desk.only(**{"ai-vocabulary": "medium"})
    text = "We delve into the logs.\n"
    uri = desk.write("post.md", text).as_uri()
    async with editing(desk) as editor:
        [found] = await editor.open(uri, text)

        # This client would take a code action that has a command for a bare command.
        editor.protocol.get_result_type = lambda method: None

        async def choose(opening):
            [action] = [a for a in await editor.actions(uri, found.range) if opening in a["title"]]
            params = types.ExecuteCommandParams(action["command"]["command"], action["command"]["arguments"])
            await editor.workspace_execute_command_async(params)
            return await editor.next(uri), params

        left, stale = await choose("Dismiss")
        assert left == [] and desk.check(text)["declined"][0]["quote"] == "delve"
        assert (await choose("Take back"))[0] == [found]
        assert (await choose('Always allow "delve"'))[0] == []
        await editor.workspace_execute_command_async(stale)
        assert "has changed" in editor.messages[0]
    assert (desk.folder / ".style/wordlist.txt").read_text() == "delve\n"
    assert (desk.folder / ".style/dismissed.jsonl").read_text() == ""


SILENCED = [
    ("a.md", "Intro.\r\n\r\n@We use it and\r\nleverage it.\r\n", "<!-- prose-ignore stoplist -->\r\n"),
    ("b.md", "- One\n- We **leverage it**@\n- Two\n", " <!-- prose-ignore stoplist -->"),
    ("c.md", "| A | B |\n| - | - |\n| We leverage it@ | Yes |\n", " <!-- prose-ignore stoplist -->"),
    ("d.md", "@# We leverage it\n", "<!-- prose-ignore stoplist -->\n"),
    ("a.rst", "Intro.\n\n@We leverage it.\n", ".. prose-ignore stoplist\n\n"),
    ("b.rst", "@==============\nWe leverage it\n==============\n", ".. prose-ignore stoplist\n\n"),
    ("c.rst", "Intro.\n\n@- One\n- We leverage it\n", ".. prose-ignore stoplist\n\n"),
    ("a.adoc", "Intro.\n\n@We leverage it.\n", "// prose-ignore stoplist\n"),
]


@in_a_loop
async def test_silencing_uses_the_formats_own_comment(desk, uri):
    async with editing(desk) as editor:
        for name, marked, comment in SILENCED:
            uri, text = (desk.folder / name).as_uri(), marked.replace("@", "")
            [found] = await editor.open(uri, text)
            silenced = editor.applied(text, (await editor.actions(uri, found.range))[-1])
            assert silenced == marked.replace("@", comment)
            assert await editor.open(uri, silenced) == []
        [idle] = await editor.open(uri, "// prose-ignore stoplist\nWe use it.\n")
        assert "silences nothing" in idle.message


@in_a_loop
async def test_settings_are_the_files_own_and_a_fault_in_them_is_said_once(desk, uri):
    desk.write("other/.style/config.yaml", "exclude: [old/]\n")
    desk.write("other/.style/stoplist.txt", "cache\n")
    async with editing(desk) as editor:
        found = await editor.open((desk.folder / "other/a.md").as_uri(), TEXT)
        assert [d.range.start.character for d in found if d.code == "stoplist"] == [16]
        assert await editor.open((desk.folder / "other/old/a.md").as_uri(), TEXT) == []
        await editor.open(uri, TEXT)
        desk.write(".style/stoplist.txt", "cache\npages\n")
        while len(await editor.next(uri)) != 2:
            pass
        desk.write(".style/config.yaml", "rules: [\n")
        while not editor.messages:
            await editor.next(uri)
        editor.type(uri, TEXT + "\nMore pages.\n", 2)
        assert len(await editor.next(uri)) == 3
        await editor.open((desk.folder / "second.md").as_uri(), TEXT)
        [message] = editor.messages
        assert "config.yaml, line 1: broken YAML" in message


@in_a_loop
async def test_buffers_with_no_file_take_the_workspaces_settings(desk, uri):
    async with editing(desk) as editor:
        for odd in ("untitled:Untitled-1", "file://", "git:/a.md?%7B%7D", "file:///a%00.md", "notes:a%FF"):
            assert len(await editor.open(odd, TEXT)) == 1, odd
        assert len(await editor.open(desk.folder.as_uri() + "/new/%FF.md", "\ud83d " + TEXT)) == 1
        assert len(await editor.open("untitled:2", f"Mend it\n\n{TEXT}# {TEXT}", "gitcommit")) == 1
        assert await editor.open((desk.folder / "a.py").as_uri(), TEXT, "python") == []
        assert await editor.open((desk.folder / ".style/stoplist.txt").as_uri(), TEXT, "text") == []
        assert editor.messages == []


def test_without_pygls_the_command_says_what_to_install():
    code = f"import sys; sys.modules['lsprotocol'] = sys.modules['pygls'] = None; {MAIN}"
    run = subprocess.run([sys.executable, "-c", code, "lsp"], cwd=ROOT / "scripts", capture_output=True)
    assert run.returncode == 2
    assert b"pip install '.[lsp]'" in run.stderr
    assert b"Traceback" not in run.stderr
