"""Faults that the user can mend. Each message names its cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class ProseError(Exception):
    """An input or an argument could not be used."""

    exit_code = 2


class InputError(ProseError):
    """One file could not be used; a run over several files goes on."""

    def __init__(self, path: str, reason: str) -> None:
        super().__init__(path, reason)
        self.path = path
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


class ConfigError(ProseError):
    """A settings file, list, rule or profile is wrong."""

    def __init__(self, path: str, line: int | None, reason: str) -> None:
        super().__init__(path, line, reason)
        self.path = path
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else self.path
        return f"{place}: {self.reason}"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name, or nothing."""
    nearest = get_close_matches(name, list(known), n=1, cutoff=0.55)
    return f"; did you mean {nearest[0]}?" if nearest else ""
