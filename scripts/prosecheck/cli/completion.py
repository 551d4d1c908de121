"""`prose completion`, and what a shell offers for the values that click cannot know."""

import re
from collections.abc import Callable, Iterable

import click
from click.shell_completion import CompletionItem, get_completion_class
from click.types import StringParamType

from prosecheck.cli import console
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import one_line
from prosecheck.voice.library import profile_paths


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes prose in a shell.

    Load it from ~/.bashrc, from ~/.zshrc after compinit, or from fish's config.fish.

    \b
    Examples:
      eval "$(prose completion bash)"
      eval "$(prose completion zsh)"
      prose completion fish | source
    """
    script = get_completion_class(shell)
    assert script
    console.show(script(context.find_root().command, {}, "prose", "_PROSE_COMPLETE").source())


class _Offering(StringParamType):
    def __init__(self, offer: Callable[[str], Iterable[CompletionItem]]) -> None:
        self._offer = offer

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        return list(self._offer(incomplete))


def teach(command: click.Command) -> None:
    """A parameter's name in the help says what it takes, so a new command needs no code for this."""
    for parameter in command.params:
        shown = parameter.metavar or (parameter.name or "").upper()
        if not isinstance(parameter.type, StringParamType):
            continue
        if "--voice" in parameter.opts or shown.startswith(("PROFILE", "NAME_OR_FILE")):
            parameter.type = _Offering(_voices)
        elif shown == "RULE":
            parameter.type = _Offering(_rules)
        elif shown in ("FILE", "PATH", "DIR", "FOLDER"):
            parameter.type = click.Path(file_okay=shown in ("FILE", "PATH"))
    for inner in command.commands.values() if isinstance(command, click.Group) else ():
        teach(inner)


def _rules(typed: str) -> list[CompletionItem]:
    rules = _config().catalog.rules
    return [CompletionItem(name, help=one_line(rules[name].title)) for name in _starting(rules, typed)]


def _voices(typed: str) -> list[CompletionItem]:
    try:
        names = _starting(profile_paths(_config()), typed)
    except ProseError:
        names = _starting(profile_paths(_config(use_files=False)), typed)
    return [CompletionItem(name) for name in names] or [CompletionItem(typed, type="file")]


def _starting(names: Iterable[str], typed: str) -> list[str]:
    """A project chooses these names, and bash puts them on the command line unquoted."""
    return sorted(name for name in names if name.startswith(typed) and re.fullmatch(r"[\w.-]+", name))


def _config(use_files: bool = True) -> Config:
    try:
        return ConfigLoader(use_files=use_files).for_path(".")
    except ProseError:  # The Tab key is no place to report a broken file.
        return ConfigLoader(use_files=False).for_path(".")
