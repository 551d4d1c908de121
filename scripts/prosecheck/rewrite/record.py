"""The file in a scratch folder that carries a job from one command to the next."""

import json
import os
from typing import Any

from prosecheck.core.errors import InputError
from prosecheck.document.source import read_source


def read_record(folder: str, name: str, job: str) -> Any:
    """None where it is not JSON, which fits no job's shape and so is reported as `damaged`."""
    path = os.path.join(folder, name)
    if not os.path.exists(path):
        raise InputError(folder, f"holds no {job}; run `start` first")
    try:
        return json.loads(read_source(path).text)
    except (ValueError, RecursionError):
        return None


def damaged(folder: str, name: str) -> InputError:
    return InputError(os.path.join(folder, name), "is damaged; start again in a new scratch folder")
