"""The commit messages and pull request texts in a shell command. Nothing is run to find them.

This reads the forms that Claude types. Where a text depends on anything else, it finds none.
"""

import os
import re
from collections.abc import Iterator

from prosecheck.core.errors import InputError
from prosecheck.document.source import read_source

COMMIT, PULL_REQUEST = "commit", "pull-request"

_HEREDOC = re.compile(
    r"""(?<!<)<<(?!<)-?[ \t]*\\?(['"]?)([\w.-]+)\1([^\n]*)\n(.*?)^\t*\2(?=\)|\r?$)""",
    re.DOTALL | re.MULTILINE,
)
_HELD = r"\0(\d+)\0"  # Stands for a heredoc's text. No command can hold that character.
_CAT = re.compile(rf"""\$\(\s*(?:cat\s+<<({_HELD})|(?:cat\s+|<\s*)(?P<file>"[^"]+"|[^\s()|;]+))\s*\)""")
_PART = r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\;&|()<>]+"""
_TOKEN = re.compile(rf"#[^\n]*|\\\n|[<>]&[\d-]|<<<|<<|>>|\|\||[\n;&|()<>]|(?:{_PART})+", re.DOTALL)
_ENDS = frozenset(("\n", ";", "&", "|", "||", "(", ")"))
_OPTION = {
    COMMIT: re.compile(r"-[aeinoqsv]*([mF])(.*)|--(message|file)(?:=(.*))?", re.DOTALL),
    PULL_REQUEST: re.compile(r"-[dw]*([tbF])=?(.*)|--(title|body|body-file)(?:=(.*))?", re.DOTALL),
}


def outgoing_texts(command: str, folder: str, kind: str) -> list[tuple[str, str]]:
    """Each text of one kind, with the folder in which its command runs."""
    return list(_Shell(folder).texts(command, kind))


class _Shell:
    """What the earlier parts of a command leave for the later ones."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._heredocs: list[str] = []
        self._variables: dict[str, str] = {}
        self._written: dict[str, str] = {}  # The disk doesn't have these yet, or has an older text.

    def texts(self, command: str, kind: str) -> Iterator[tuple[str, str]]:
        held = _HEREDOC.sub(self._hold, command.replace("\0", ""))
        held = _CAT.sub(lambda m: m[1] or f"\0{_unquoted(m['file'])}\0", held)
        tokens: list[str] = []
        piped = ""
        for token in [*_TOKEN.findall(held), ";"]:
            if token in _ENDS:
                words, given = self._run(tokens, piped)
                yield from self._sent(words, given, kind)
                tokens, piped = [], given if token == "|" and words[:1] == ["cat"] else ""
            elif not token.startswith(("#", "\\\n", ">&", "<&")):
                tokens.append(token)

    def _hold(self, heredoc: re.Match[str]) -> str:
        self._heredocs.append(heredoc[4])
        return f"<<\0{len(self._heredocs) - 1}\0{heredoc[3]}"

    def _run(self, tokens: list[str], given: str) -> tuple[list[str], str]:
        """A simple command's words, and its input."""
        words: list[str] = []
        outputs = []
        rest = iter(tokens)
        for token in rest:
            if token in ("<", "<<", "<<<"):
                word = self._word(next(rest, ""))
                given = self._read(word, self._folder) if token == "<" else word
            elif token in (">", ">>"):
                outputs.append(_path(self._word(next(rest, "")), self._folder))
            elif not words and re.match(r"\w+=", token):
                name, _, value = token.partition("=")
                self._variables[name] = self._word(value)
            else:
                words.append(self._word(token))
        if words[:1] == ["cat"] and len(words) == 2:
            given = self._read(words[1], self._folder)
        if words[:1] == ["cd"] and len(words) == 2:
            self._folder = _path(words[1], self._folder)
        self._written |= dict.fromkeys(outputs, given if words[:1] == ["cat"] else "")
        return words, given

    def _word(self, token: str) -> str:
        if variable := re.fullmatch(r'"?\$\{?(\w+)\}?"?', token):
            return self._variables.get(variable[1], "")

        def content(held: re.Match[str]) -> str:
            is_heredoc = held[1].isdecimal() and int(held[1]) < len(self._heredocs)
            return self._heredocs[int(held[1])] if is_heredoc else self._read(held[1], self._folder)

        return re.sub(r"\0([^\0]*)\0", content, _unquoted(token))

    def _read(self, name: str, folder: str) -> str:
        path = _path(name, folder)
        try:
            return self._written[path] if path in self._written else _text_of(path)
        except InputError:
            return ""

    def _sent(self, words: list[str], given: str, kind: str) -> Iterator[tuple[str, str]]:
        folder, rest = self._folder, iter(words[1:])
        program = words[0] if words else ""
        if kind == COMMIT and program == "git":
            while (word := next(rest, "")).startswith("-"):
                value = next(rest, "") if word in ("-C", "-c") else ""
                folder = _path(value, folder) if word == "-C" else folder
            if word != "commit":
                return
        elif kind != PULL_REQUEST or words[:3] not in (["gh", "pr", "create"], ["gh", "pr", "edit"]):
            return
        parts: list[str] = []
        for word in rest:
            if word == "--":
                break
            if option := _OPTION[kind].fullmatch(word):
                name, value = option[1] or option[3], option[2] or option[4] or next(rest, "")
                if name in ("F", "file", "body-file"):
                    value = given if value == "-" else self._read(value, folder)
                parts.insert(0 if name in ("t", "title") else len(parts), value.strip("\r\n"))
        if any(parts):
            yield folder, "\n\n".join(parts)


def _path(name: str, folder: str) -> str:
    return os.path.normpath(os.path.join(folder, os.path.expanduser(name)))


def _text_of(path: str) -> str:
    """To read a pipe or a device would take what was meant for the command."""
    return read_source(path).text if os.path.isfile(path) else ""


def _unquoted(token: str) -> str:
    def plain(part: re.Match[str]) -> str:
        text = part[0]
        if text[0] == '"':
            return re.sub(r'\\([$`"\\])|\\\n', r"\1", text[1:-1])
        return text[1:-1] if text[0] == "'" else text[1:].strip("\n") if text[0] == "\\" else text

    return re.sub(_PART, plain, token, flags=re.DOTALL)
