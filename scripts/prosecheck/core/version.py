"""The version, whose one source is the plugin's manifest."""

import json
import os

_FOLDER = os.path.dirname(os.path.realpath(__file__))
# A wheel carries a copy of the manifest here.
_PLACES = (_FOLDER, os.path.join(_FOLDER, "..", "..", "..", ".claude-plugin"))

with open(next(filter(os.path.exists, (os.path.join(p, "plugin.json") for p in _PLACES))), "rb") as _manifest:
    VERSION: str = json.load(_manifest)["version"]
