"""`prose lsp`"""

import click

from prosecheck.core.errors import ProseError


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors add it unasked.
def lsp() -> None:
    """Run the language server, for an editor.

    It speaks on standard input and output, and needs the `lsp` extra.

    \b
    Examples:
      prose lsp
    """
    try:
        from prosecheck.lsp.server import build
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in ("pygls", "lsprotocol"):
            raise
        raise ProseError(
            "the language server needs pygls 2 or later. "
            "In prose's folder, install it with the extra: python3 -m pip install '.[lsp]'"
        ) from None
    build().start_io()
