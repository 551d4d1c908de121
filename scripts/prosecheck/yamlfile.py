"""Reading YAML that people wrote: any encoding, bounded work, and a line for every key."""

import re
from typing import Any, NoReturn

import yaml

from prosecheck.document.source import read_source
from prosecheck.errors import ConfigError, InputError

MAX_DEPTH = 40
MAX_NODES = 200_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Key = tuple[str | int, ...]


class YamlFile:
    """`data` is a mapping, which is empty for a file of comments."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._lines: dict[Key, int] = {}
        try:
            text = _untypeset(read_source(path).text)
        except InputError as error:
            raise ConfigError(path, None, error.reason) from None
        try:
            self._check_size(text)
            loader = _Loader(text)
            node = loader.get_single_node()
            if node is not None:
                self._note_lines(node, ())
            data = loader.construct_document(node) if node is not None else None
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else None
            is_tabbed = line and text.split("\n")[line - 1].lstrip(" ").startswith("\t")
            problem = "indent with spaces, not tabs" if is_tabbed else error.problem
            raise ConfigError(path, line, f"broken YAML: {problem}") from None
        except (yaml.YAMLError, ValueError) as error:
            raise ConfigError(path, None, f"broken YAML: {str(error).splitlines()[0]}") from None
        if not isinstance(data, dict | None):
            raise ConfigError(path, 1, "expected lines of the form `key: value`")
        self.data: dict[Any, Any] = data or {}

    def line_of(self, *key: str | int) -> int | None:
        """The line of a key, or of the nearest one above it that the file has."""
        return self._lines.get(key) or (self.line_of(*key[:-1]) if key else None)

    def fail(self, key: Key, expected: str) -> NoReturn:
        name = ".".join(part for part in key if isinstance(part, str))
        raise ConfigError(self.path, self.line_of(*key) or 1, f"{name}: {expected}")

    def _check_size(self, text: str) -> None:
        """Count what aliases would expand to, before anything is built."""
        total = 0
        open_nodes: list[tuple[str | None, int]] = []
        sizes: dict[str | None, int] = {}
        for event in yaml.parse(text, Loader=_Loader):
            line = event.start_mark.line + 1 if event.start_mark else None
            if isinstance(event, yaml.AliasEvent):
                total += sizes.get(event.anchor, MAX_NODES if event.anchor in dict(open_nodes) else 1)
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, before = open_nodes.pop()
                sizes[anchor] = total - before
            else:
                if isinstance(event, yaml.CollectionStartEvent):
                    open_nodes.append((event.anchor, total))
                total += 1
            if len(open_nodes) > MAX_DEPTH:
                raise ConfigError(self.path, line, f"nested too deeply: the limit is {MAX_DEPTH} levels")
            if total > MAX_NODES:
                raise ConfigError(self.path, line, f"expands too far: the limit is {MAX_NODES:,} values")

    def _note_lines(self, node: yaml.Node, key: Key) -> None:
        if isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                inner = (*key, str(name.value))
                if inner in self._lines and name.value != "<<":
                    reason = f"{name.value}: already set on line {self._lines[inner]}; keep one of the two"
                    raise ConfigError(self.path, name.start_mark.line + 1, reason)
                self._lines[inner] = name.start_mark.line + 1
                self._note_lines(value, inner)
        elif isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self._lines[(*key, index)] = item.start_mark.line + 1
                self._note_lines(item, (*key, index))


def _untypeset(text: str) -> str:
    """Undo what editors and web pages do to a pasted file."""
    return re.sub(r"\r\n?", "\n", text).replace("\u00a0", " ").rstrip("\x1a")
