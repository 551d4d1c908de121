"""A copy desk for prose. The names in `__all__` are the public API, and every submodule is internal."""

__version__ = "0.1.0"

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

# The hook imports this package after every reply, so nothing loads until it is used, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from prosecheck.api.calls import analyze_voice, check, tells
    from prosecheck.api.results import CheckResult, Finding, TellsResult, VoiceAnalysis
    from prosecheck.errors import ConfigError, InputError, ProseError
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        home = "errors" if name.endswith("Error") else "api.calls" if name.islower() else "api.results"
        return getattr(import_module(f"{__name__}.{home}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
