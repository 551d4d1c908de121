"""`prose doctor`"""

import os
import platform
import sys
from collections.abc import Iterator
from importlib import metadata

import click
from click import style

from prosecheck.cli import console
from prosecheck.cli.inputs import NO_CONFIGURATION
from prosecheck.config import ConfigLoader
from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.safe_text import counted, printable
from prosecheck.core.version import VERSION
from prosecheck.document import parse
from prosecheck.engine.backends import why_backend_is_ignored
from prosecheck.engine.check import check_document
from prosecheck.engine.examples import try_examples
from prosecheck.files.cache_folder import cache_folder, private_folder
from prosecheck.hook import record, settings

OK, NOTE, PROBLEM = "ok", "note", "problem"


@click.command()
def doctor() -> None:
    """Show the installation and the configuration in force here, and what is wrong with them.

    It also tries your own rules on their examples.

    \b
    Examples:
      prose doctor
    """
    results = [*_installation(), *_configuration(), *_hook()]
    for status, message in results:
        console.show(style(f"{status:<8}", fg={OK: "green", PROBLEM: "red"}.get(status)) + printable(message))
    raise SystemExit(2 if any(status == PROBLEM for status, _ in results) else 0)


def _installation() -> Iterator[tuple[str, str]]:
    yield OK, f"prose {VERSION} on Python {platform.python_version()} ({sys.executable})"
    libraries = "click numpy pyyaml textstat pyromark pylatexenc sentencex pathspec regex charset-normalizer"
    for name in libraries.split():
        try:
            yield OK, f"{name} {metadata.version(name)}"
        except metadata.PackageNotFoundError:
            yield PROBLEM, f"{name} is not installed; install prose again"
    if (folder := private_folder("compiled")) and os.access(folder, os.W_OK):
        yield OK, f"cache in {cache_folder()}"
    else:
        yield NOTE, f"{cache_folder()} is not writable, or not yours alone, so every start is slower"


def _configuration() -> Iterator[tuple[str, str]]:
    try:
        config = ConfigLoader().for_path(".")
        report = check_document("-", parse("This is a trial run of the whole check."), config)
    except ProseError as error:
        yield PROBLEM, str(error)
        return
    if not config.is_configured:
        yield NOTE, NO_CONFIGURATION
    yield from ((OK, f"reads {path}") for path in config.sources)
    yield from ((NOTE, warning) for warning in (*config.warnings, why_backend_is_ignored()) if warning)
    if report.voice and report.voice.name is None and report.voice.note:
        yield NOTE, report.voice.note
    counts = (
        (len(config.catalog.rules), "rule"),
        (len(config.stoplist), "stoplist line"),
        (len(config.terms), "term"),
    )
    yield OK, ", ".join(counted(*count) for count in counts)
    yield from _examples(config)


def _examples(config: Config) -> Iterator[tuple[str, str]]:
    faults: list[str] = []
    for rule in config.catalog.rules.values():
        try:
            faults += () if rule.built_in else try_examples(rule, config)
        except ProseError as error:
            faults.append(str(error))
    yield from ((PROBLEM, fault) for fault in faults if fault)
    if passed := faults.count(""):
        yield OK, f"your own rules pass {counted(passed, 'example')}"


def _hook() -> Iterator[tuple[str, str]]:
    try:
        yield OK, f"hook: {settings.describe()}"
    except ProseError as error:
        yield PROBLEM, str(error)
    yield from ((NOTE, line) for line in record.last_runs(cache_folder()))
