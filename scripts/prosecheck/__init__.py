"""A copy desk for prose. The names in `__all__` are the public API, and every submodule is internal."""

__all__ = [
    "CheckResult",
    "ConfigError",
    "Finding",
    "InputError",
    "ProseError",
    "TellsResult",
    "VoiceAnalysis",
    "analyze_voice",
    "check",
    "tells",
]

# The hook imports this package after every reply, so nothing loads until it is used. The
# launchers import it on Python 3.6, before they look for a newer one.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from prosecheck.api.calls import analyze_voice, check, tells
    from prosecheck.api.results import CheckResult, Finding, TellsResult, VoiceAnalysis
    from prosecheck.core.errors import ConfigError, InputError, ProseError

    __version__: str
else:

    def __getattr__(name):
        if name == "__version__":
            from prosecheck.core.version import VERSION

            return VERSION
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        home = "core.errors" if name.endswith("Error") else "api.calls" if name.islower() else "api.results"
        return getattr(import_module(f"{__name__}.{home}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
