"""Filling the caches in the background, so that no turn waits for them."""

import contextlib

from prosecheck import module_cache, regex_cache
from prosecheck.errors import ProseError


def warm() -> None:
    regex_cache.fill(_rehearse)
    module_cache.fill()

    from prosecheck.config import ConfigLoader

    with contextlib.suppress(ProseError):  # The hook that meets a broken project says so.
        ConfigLoader().for_path(".")


def _rehearse() -> None:
    """Import what a hook does, and check the rules' own examples, which use nearly every expression."""
    from prosecheck.catalog.examples import examples_of
    from prosecheck.config import ConfigLoader
    from prosecheck.detect.patterns import compile_all
    from prosecheck.document import parse
    from prosecheck.hook import reply, written  # noqa: F401
    from prosecheck.telling import find_tells

    config = ConfigLoader(use_files=False).for_path("-")
    compile_all(config.catalog)
    for rule in config.catalog.rules.values():
        flagged, allowed = examples_of(rule, longest=2000) if rule.is_tell else ([], [])
        for example in flagged + allowed:
            find_tells("-", parse(example.replace("«", "").replace("»", "")), config)
