"""The public functions. None prints, and none looks at the working folder unless a path is relative."""

import json
import os
from collections.abc import Iterable
from dataclasses import fields
from typing import Any, Literal

from prosecheck.api.entries import whole_tells_entry
from prosecheck.api.results import CheckResult, Finding, TellsResult, VoiceAnalysis
from prosecheck.api.sources import ConfigChoice, TextOrPath, read, settings
from prosecheck.catalog.rule import GENRES
from prosecheck.core.errors import ProseError
from prosecheck.detect.scan import Scan
from prosecheck.engine.backends import BACKENDS
from prosecheck.engine.check import check_document
from prosecheck.engine.tells import find_tells
from prosecheck.report.as_json import report_entry
from prosecheck.report.formats import from_severity
from prosecheck.voice import learning, listing, storage


def check(
    source: TextOrPath,
    /,
    *,
    format: str | None = None,
    voice: str | os.PathLike[str] | None = None,
    config: ConfigChoice = True,
    genre: str | None = None,
) -> CheckResult:
    """Score one document, as `prose check` does. A `str` is text, and a `pathlib.Path` is a file.

    `format` defaults to the file's own, or to "markdown" for text. `voice` is a profile's name or file.
    `config` is True for a file's own settings (text has none), False for the built-in ones,
    or a folder or file whose settings apply. `genre` overrides the setting of that name.
    """
    path, document = read(source, format, config)
    chosen = settings(source, config)
    if genre is not None:
        if genre not in GENRES:
            raise ProseError(f"genre must be one of {', '.join(GENRES)}, not {genre!r}")
        chosen = chosen._replace(values=chosen.values | {"genre": genre})
    wanted = os.path.abspath(voice) if isinstance(voice, os.PathLike) else voice
    if wanted:
        listing.require(wanted, chosen)  # The command warns and goes on, but a program would not notice.
    report = check_document(path, document, chosen, voice=wanted)
    entry = report_entry(from_severity(report, chosen))
    return CheckResult(
        score=entry["score"],
        verdict=entry["verdict"],
        reason=entry["reason"],
        warnings=tuple(chosen.warnings),
        **_shared(entry),
    )


def tells(
    source: TextOrPath,
    /,
    *,
    format: str | None = None,
    config: ConfigChoice = True,
    backend: Literal["local", "jev", "none"] = "local",
) -> TellsResult:
    """List every tell in one document, as `prose tells` does. The arguments are those of `check`.

    Only `backend="jev"` sends the text anywhere; no setting or variable can choose it for a call.
    """
    if backend not in BACKENDS:
        raise ProseError(f"backend must be one of {', '.join(BACKENDS)}, not {backend!r}")
    path, document = read(source, format, config)
    chosen = settings(source, config)
    found = find_tells(path, document, chosen, backend=backend)
    entry = whole_tells_entry(Scan(document, chosen), found)
    return TellsResult(backend=found.backend, warnings=tuple(chosen.warnings), **_shared(entry))


def analyze_voice(
    samples: TextOrPath | Iterable[TextOrPath],
    /,
    *,
    name: str = learning.DEFAULT_NAME,
    format: str | None = None,
    config: ConfigChoice = True,
) -> VoiceAnalysis:
    """Learn a profile from texts or files, as `prose voice analyze` does.

    `format` and `config` are those of `check`; the first sample's settings serve for all.
    """
    sources = [samples] if isinstance(samples, str | os.PathLike) else list(samples)
    documents = [read(source, format, config, f"sample {number}") for number, source in enumerate(sources, 1)]
    chosen = settings(sources[0] if sources else "", config)
    analysis = learning.analyze(documents, find_tells, name, chosen)
    return VoiceAnalysis(
        name=name,
        yaml=storage.as_yaml(analysis.profile),
        summary=tuple(analysis.summary),
        warnings=(*chosen.warnings, *analysis.warnings),
        _json=json.dumps(analysis.profile),
    )


def _shared(entry: dict[str, Any]) -> dict[str, Any]:
    names = [field.name for field in fields(Finding)]
    return {
        "path": entry["path"],
        "words": entry["words"],
        "findings": tuple(Finding(**{name: found[name] for name in names}) for found in entry["findings"]),
        "notes": tuple(entry["notes"]),
        "_json": json.dumps(entry),
    }
