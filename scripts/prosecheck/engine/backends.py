"""Which back end the user chose for the tells that take reading."""

import os

from prosecheck.config.model import Config
from prosecheck.core.errors import ProseError
from prosecheck.core.findings import JEV, LOCAL
from prosecheck.engine.pipeline import NO_BACKEND
from prosecheck.files.claude_settings import project_file_that_sets

BACKENDS = (LOCAL, JEV, NO_BACKEND)


def chosen_backend(config: Config) -> str:
    """From PROSE_BACKEND or the user's own settings. A project's files and a key have no say."""
    backend: str = config.values["tells.backend"]
    if not why_backend_is_ignored():
        backend = _backend_variable() or backend
    if backend not in BACKENDS:
        raise ProseError(f"PROSE_BACKEND must be one of {', '.join(BACKENDS)}, not {backend!r}")
    return backend


def why_backend_is_ignored() -> str | None:
    """A project may turn Jev off through Claude Code's settings, but not on."""
    if _backend_variable() != JEV:
        return None
    path = project_file_that_sets("PROSE_BACKEND")
    remedy = "to use Jev, set tells.backend in ~/.claude/style/config.yaml"
    return path and f"PROSE_BACKEND=jev is ignored, since the project's {path} sets it; {remedy}"


def _backend_variable() -> str:
    return os.environ.get("PROSE_BACKEND", "").strip().lower()
