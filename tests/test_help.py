"""Each command's `--help` shows examples, and they are commands that prose accepts."""

import re
import shlex

import click
import pytest

from prosecheck.cli.group import prose


def commands(command=prose, words=()):
    yield words
    if isinstance(command, click.Group):
        for name in command.list_commands(click.Context(command)):
            yield from commands(command.get_command(click.Context(command), name), (*words, name))


def parse(command, arguments):
    with command.make_context(command.name, arguments.copy()) as context:
        if isinstance(command, click.Group):
            _, inner, rest = command.resolve_command(context, arguments)
            parse(inner, rest)


@pytest.mark.parametrize("words", list(commands()), ids=" ".join)
def test_help_has_examples_that_parse(desk, monkeypatch, words):
    monkeypatch.setattr(
        click.Path, "convert", lambda self, value, *_: value
    )  # The examples' files are made up.
    shown = re.search(r"Examples?:\n((?: +\S.*\n)+)", desk.run(*words, "--help").out)
    assert shown, "add an Examples block to the command's docstring"
    lines = shown[1].replace("\\\n", " ")
    examples = [shlex.split(found, comments=True) for found in re.findall(r"\bprose ([^|<>)\n]*)", lines)]
    assert any(tuple(example[: len(words)]) == words for example in examples)
    for example in examples:
        parse(prose, example)
