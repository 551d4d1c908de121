"""The engine behind the `prose` command and the plugin."""

__version__ = "0.1.0"
