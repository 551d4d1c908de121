"""The user's own choice of what the hooks do. No file of a project has a say."""

import json
import os

from prosecheck.core.errors import ConfigError, InputError, ProseError
from prosecheck.files.atomic import write_atomic
from prosecheck.files.claude_settings import personal_folder
from prosecheck.files.json_file import read_object

NOTIFY, REVISE, OFF = MODES = ("notify", "revise", "off")
_VERSION = 1
EXTRAS = ("files", "brief", "commits")  # Each is off until the user asks for it.
_DEFAULTS: dict[str, object] = {"version": _VERSION, "mode": NOTIFY} | dict.fromkeys(EXTRAS, False)
_REMEDY = "`prose hook notify` writes it afresh"


def path() -> str:
    # Not from `config.places`, since a hook that is off should not pay for importing the configuration.
    return os.path.join(personal_folder(), "style", "hook.json")


def in_force() -> tuple[str, list[str]]:
    """The mode, and the extras that are on. The mode `off` silences them all."""
    chosen = _from_environment()
    if chosen == OFF:
        return OFF, []
    stored = _stored()
    mode = chosen or str(stored["mode"])
    return mode, [name for name in EXTRAS if mode != OFF and stored[name]]


def describe() -> str:
    mode, extras = in_force()
    origin = " (set by PROSE_HOOK)" if _from_environment() else ""
    return ", ".join(
        [f"mode {mode}{origin}", *(f"{name} {'on' if name in extras else 'off'}" for name in EXTRAS)]
    )


def store(mode: str | None, extras: dict[str, bool]) -> None:
    try:
        stored = _stored()
    except ConfigError:
        if mode is None:
            raise
        stored = _DEFAULTS
    changes = {**extras, "mode": mode or stored["mode"]}
    folder = os.path.dirname(path())
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise InputError(folder, f"could not be made a folder: {error.strerror}") from None
    write_atomic(path(), json.dumps(stored | changes, indent=2).encode() + b"\n")


def _from_environment() -> str:
    chosen = os.environ.get("PROSE_HOOK", "").strip().lower()
    if chosen and chosen not in MODES:
        raise ProseError(f"PROSE_HOOK must be one of {', '.join(MODES)}, not {chosen!r}")
    return chosen


def _stored() -> dict[str, object]:
    try:
        with open(path(), "rb") as stream:
            stored = _DEFAULTS | read_object(stream.read(65536))
    except (FileNotFoundError, NotADirectoryError):
        return _DEFAULTS
    except OSError as error:
        raise InputError(path(), f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise ConfigError(path(), None, f"is not a JSON object; {_REMEDY}") from None
    if stored["version"] != _VERSION:
        raise InputError(path(), "is in a format that this version does not know; update prose or delete it")
    if stored["mode"] not in MODES or not all(isinstance(stored[name], bool) for name in EXTRAS):
        expected = f"expected a mode of {', '.join(MODES)}, and true or false for {', '.join(EXTRAS)}"
        raise ConfigError(path(), None, f"{expected}; {_REMEDY}")
    return stored
