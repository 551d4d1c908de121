"""Importing this module keeps a project's own `yaml.py` from running, whatever PYTHONPATH says.

It has to come before any import that Python has not already made at start-up.
"""

import os
import sys


def forget_working_directory() -> None:
    try:
        here = os.path.realpath(os.getcwd())
    except OSError:
        return
    kept, dropped = [], {here}
    for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep):
        place = os.path.realpath(entry)
        if os.path.isabs(entry) and not os.path.join(place, "").startswith(os.path.join(here, "")):
            kept.append(entry)
        else:
            dropped.add(place)
    dropped.discard(os.path.dirname(os.path.realpath(__file__)))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) not in dropped]
    if "PYTHONPATH" in os.environ:
        os.environ["PYTHONPATH"] = os.pathsep.join(kept)


forget_working_directory()
