"""`prose serve`"""

import sys
import threading
import webbrowser

import click

from prosecheck.cli import console
from prosecheck.cli.options import no_config_option
from prosecheck.core.errors import ConfigError
from prosecheck.core.findings import JEV
from prosecheck.engine.backends import BACKENDS
from prosecheck.serve.review import Choices
from prosecheck.serve.served_file import ServedFile
from prosecheck.serve.server import PageServer


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8781,
    show_default=True,
    metavar="N",
    help="The port on 127.0.0.1; 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Print the address and open nothing.")
@click.option(
    "--backend",
    type=click.Choice(BACKENDS),
    help="Who judges the tells that take reading. The default is local; jev sends the text to TypeSafe.",
)
@click.option("--voice", metavar="NAME", help="The voice profile to hold the text to: a name or a file.")
@no_config_option
def serve(
    file: str | None, port: int, no_browser: bool, backend: str | None, voice: str | None, no_config: bool
) -> None:
    """Open a page that checks your draft as you type.

    With a FILE, the page edits and saves that file. Only this machine can reach the page.

    \b
    Examples:
      prose serve
      prose serve post.md
      prose serve --port 0 --no-browser --voice technical
    """
    served = ServedFile(file) if file else None
    choices = Choices(backend, voice, use_config=not no_config)
    try:
        backend = choices.backend_under(choices.read_config(file or "-"))
    except ConfigError as error:
        console.warn(f"{error} (the page checks nothing until this is mended)")
    with PageServer(port, choices, console.complain, served) as server:
        address = f"{server.url}#{served.key}" if served else server.url
        if backend == JEV:
            console.tell("The back end is jev, so text that you write on the page is sent to TypeSafe.")
        console.show(f"The page is at {address} (Ctrl+C stops it)")
        if not no_browser and sys.stdout.isatty():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
