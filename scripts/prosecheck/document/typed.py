"""Text that a program or an editor hands over, held to the same terms as a file."""

import re

from prosecheck.document.source import MAX_BYTES, TOO_LARGE, decode
from prosecheck.errors import InputError


def from_text(name: str, text: str) -> str:
    """Without its byte order mark. Every other character keeps its place."""
    data = re.sub("[\ud800-\udfff]", "\ufffd", text).encode()
    if len(data) > MAX_BYTES:
        raise InputError(name, TOO_LARGE)
    return decode(name, data).text
