"""A profile as YAML, and putting it where the check finds it."""

import os
import re
from typing import Any

import yaml

from prosecheck.config import places
from prosecheck.config.starter import VOICE_TEMPLATE
from prosecheck.core.errors import InputError, ProseError
from prosecheck.files.atomic import write_atomic

_NOTES = {
    "tone": "Each from 0 to 1: up to 0.3 is low, and from 0.7 high.",
    "ai_tells_report": "What the samples hold. Frequencies are in 1,000 words; a score of 1 means no tells.",
    "measurements": "What `prose check` holds a draft to. Delete a line to stop that.",
    "tolerated": "How far your own samples stray from a target. No draft is faulted for going as far.",
    "habits": "What Claude is told of your habits when it writes for you. Reword them as you like.",
    "passages": "Your own words, which Claude hears before it writes for you. Change or delete any of them.",
    "fingerprint": "How often common words and marks occur, for `prose voice compare`. Not for editing.",
}
_WIDTH = 100


class _Dumper(yaml.SafeDumper):
    """A key to a line, and a list of short phrases on as few lines as it needs."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        is_brief = all(not isinstance(item, dict | list) and len(str(item)) < 50 for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_brief)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """A passage goes in a block, where a writer can edit it with no thought for quotes."""
        style = ">" if "\n" in data or len(data) > 2 * _WIDTH else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(profile: dict[str, Any]) -> str:
    sections: list[str] = []
    for key in sorted(profile, key=lambda key: key == "fingerprint"):
        text = yaml.dump(
            {key: profile[key]}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH
        )
        gap = "\n" if sections and (isinstance(profile[key], dict) or key in _NOTES) else ""
        sections.append(gap + (f"# {_NOTES[key]}\n" if key in _NOTES else "") + text)
    return "".join(sections)


def renamed(text: str, name: str) -> str:
    """Changes only the name's line where it can, which keeps the comments."""
    wanted = {"name": name} | yaml.safe_load(text) | {"name": name}
    line = yaml.safe_dump({"name": name}, allow_unicode=True)
    edited, found = re.subn(r"(?m)^name *:.*\n?", lambda _: line, text, count=1)
    edited = edited if found else line + text
    try:
        return edited if yaml.safe_load(edited) == wanted else as_yaml(wanted)
    except yaml.YAMLError:
        return as_yaml(wanted)


def place_for(name: str, *, personal: bool, active: bool) -> str:
    if not active and not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise ProseError(f'"{name}" cannot name a file; give --name with letters, digits and hyphens')
    folder = places.global_folder()
    if not personal:
        existing = places.project_level(os.getcwd()).folders
        # The folder in use, though it be a parent's or an older one: a new one could hide its settings.
        folder = existing[0] if existing else os.path.abspath(places.PROJECT_FOLDER)
    return os.path.join(folder, "voice.yaml") if active else os.path.join(folder, "voices", f"{name}.yaml")


def write_profile(path: str, text: str, *, force: bool) -> None:
    """The voice.yaml that `prose init` makes holds only comments, so nothing is lost by replacing it."""

    is_starter = False
    if os.path.isfile(path):
        with open(path, "rb") as stream:
            is_starter = stream.read(4096).replace(b"\r\n", b"\n") == VOICE_TEMPLATE.encode()
        if not (force or is_starter):
            raise InputError(path, "exists already, and is left as it is; --force replaces it")
    try:
        os.makedirs(os.path.dirname(os.path.abspath(path)), exist_ok=True)
    except OSError as error:
        raise InputError(path, f"could not be written: {error.strerror}") from None
    write_atomic(path, text.encode(), replace=force or is_starter)
