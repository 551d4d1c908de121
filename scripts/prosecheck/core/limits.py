"""How large an input may be, and how deeply it may nest."""

MAX_BYTES = 10 * 1024 * 1024
TOO_LARGE = f"is too large: the limit is {MAX_BYTES >> 20} MB"
MAX_BLOCK_DEPTH = 100
MAX_HTML_DEPTH = 512  # Browsers stop nesting at about this depth.
MAX_DATA_DEPTH = 40
MAX_MISSING_CELLS = 200_000

# A Word file is a zip archive. Its pictures count as saved, but are never unpacked.
MAX_DOCX_BYTES = 100 * 1024 * 1024
MAX_DOCX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_DOCX_TAGS = 2_000_000
MAX_DOCX_PARTS = 10_000
MAX_DOCX_DEPTH = 200


class PastLimit(ValueError):
    """Raised where the file's name is not known. The message follows that name."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line


def too_deep(levels: int, line: int | None = None) -> PastLimit:
    return PastLimit(f"is nested too deeply: the limit is {levels} levels", line)


def check_block_depth(depth: int) -> None:
    if depth > MAX_BLOCK_DEPTH:
        raise too_deep(MAX_BLOCK_DEPTH)
