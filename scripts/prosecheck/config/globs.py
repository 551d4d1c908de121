"""Path globs, written as in .gitignore. pathspec is imported late, because most runs have none."""

from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


@lru_cache(maxsize=64)
def glob_spec(globs: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(glob.removeprefix("./") for glob in globs)


def is_valid_glob(glob: str) -> bool:
    try:
        glob_spec((glob,))
    except ValueError:
        return False
    return True
