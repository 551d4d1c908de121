"""Reading YAML that people wrote: any encoding, bounded work, and a line for every key."""

from collections.abc import Iterator
from typing import Any, NoReturn

import yaml

from prosecheck.core.errors import ConfigError, InputError
from prosecheck.core.limits import MAX_BYTES, MAX_DATA_DEPTH, PastLimit, too_deep
from prosecheck.files.text import read_settings

MAX_NODES = 200_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
Key = tuple[str | int, ...]


class YamlFile:
    """`data` is a mapping, which is empty for a file of comments."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._lines: dict[Key, int] = {}
        try:
            text = read_settings(path)
        except InputError as error:
            raise ConfigError(path, None, error.reason) from None
        try:
            check_size(text)
            loader = _Loader(text)
            node = loader.get_single_node()
            if node is not None:
                self._note_lines(node, ())
            data = loader.construct_document(node) if node is not None else None
        except PastLimit as error:
            raise ConfigError(path, error.line, str(error)) from None
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else None
            is_tabbed = line and text.split("\n")[line - 1].lstrip(" ").startswith("\t")
            problem = "indent with spaces, not tabs" if is_tabbed else error.problem
            raise ConfigError(path, line, f"broken YAML: {problem}") from None
        except (yaml.YAMLError, ValueError) as error:
            raise ConfigError(path, None, f"broken YAML: {str(error).splitlines()[0]}") from None
        except (LookupError, AttributeError):  # PyYAML's answer to `!!bool perhaps`.
            raise ConfigError(path, None, "broken YAML: a value does not suit its !! tag") from None
        if not isinstance(data, dict | None):
            raise ConfigError(path, 1, "expected lines of the form `key: value`")
        self.data: dict[Any, Any] = data or {}

    def line_of(self, *key: str | int) -> int | None:
        """The line of a key, or of the nearest one above it that the file has."""
        return self._lines.get(key) or (self.line_of(*key[:-1]) if key else None)

    def fail(self, key: Key, expected: str) -> NoReturn:
        name = ".".join(part for part in key if isinstance(part, str))
        raise ConfigError(self.path, self.line_of(*key) or 1, f"{name}: {expected}")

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


def load_as_text(text: str) -> Any:
    """Every scalar stays text. Raises `PastLimit` or `yaml.YAMLError`."""
    check_size(text)
    return yaml.load(text, _TextLoader)


def check_size(text: str) -> None:
    """Measure what aliases would expand to, before anything is built: libyaml recurses without a limit."""
    nodes = characters = 0
    opened: list[tuple[str | None, int, int]] = []
    heights = [0]  # Of the tallest thing so far in the file, and in each open collection.
    named: dict[str | None, tuple[int, int, int]] = {}
    for event in _events(text):
        height = 0
        if isinstance(event, yaml.AliasEvent):
            more_nodes, more_characters, height = named.get(event.anchor, (1, 0, 0))
            nodes, characters = nodes + more_nodes, characters + more_characters
        elif isinstance(event, yaml.ScalarEvent):
            named[event.anchor] = (1, len(event.value), 0)
            nodes, characters = nodes + 1, characters + len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            named[event.anchor] = (MAX_NODES, 0, 0)  # What holds itself has no end.
            opened.append((event.anchor, nodes, characters))
            heights.append(0)
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, nodes_before, characters_before), height = opened.pop(), heights.pop() + 1
            named[anchor] = (nodes - nodes_before, characters - characters_before, height)
        heights[-1] = max(heights[-1], height)
        line = event.start_mark.line + 1 if event.start_mark else None
        if len(opened) + height > MAX_DATA_DEPTH:
            raise too_deep(MAX_DATA_DEPTH, line)
        if nodes > MAX_NODES or characters > MAX_BYTES:
            limit = f"{MAX_NODES:,} values" if nodes > MAX_NODES else f"{MAX_BYTES >> 20} MB of text"
            raise PastLimit(f"expands too far: the limit is {limit}", line)


def _events(text: str) -> Iterator[yaml.Event]:
    try:
        yield from yaml.parse(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        # Newer builds of libyaml look ahead, and so reach their own limit before ours.
        if error.problem_mark and "nesting depth" in (error.problem or ""):
            raise too_deep(MAX_DATA_DEPTH, error.problem_mark.line + 1) from None
        raise
