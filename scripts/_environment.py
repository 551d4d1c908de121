"""Where the engine's dependencies are. This module only looks; `_install` installs.

A hook can afford it on every turn because it imports only what Python loads at start-up, which is why it
reads pyproject.toml and compares versions by hand. Like all the launching code, it runs on Python 3.6.
"""

import _imp
import os
import sys

SCRIPTS = os.path.dirname(os.path.realpath(__file__))
ROOT = os.path.dirname(SCRIPTS)
OLDEST_PYTHON = (3, 11)
PYTHON_IS_RECENT = sys.version_info >= OLDEST_PYTHON
# Names the Python version, processor and C library that compiled packages must match.
ABI = _imp.extension_suffixes()[0]

# How an installed version may stand to the one named: below (-1), equal (0) or above (1).
ORDERS = {">=": (0, 1), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">": (1,), "<": (-1,)}


class Environment:
    """An interpreter that has the dependencies, and the folders that hold them."""

    def __init__(self, python: str, abi: str, folders: "list[str]") -> None:
        self.python = python
        self.abi = abi
        self.folders = folders

    def dump(self) -> bytes:
        return os.fsencode("\n".join([self.python, self.abi, *self.folders]))

    @staticmethod
    def load(record: bytes) -> "Environment | None":
        lines = os.fsdecode(record).splitlines()
        return Environment(lines[0], lines[1], lines[2:]) if len(lines) > 1 else None


def cache_folder() -> str:
    if os.environ.get("PROSE_CACHE_DIR"):
        return os.path.abspath(os.path.expanduser(os.environ["PROSE_CACHE_DIR"]))
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", "")
    if not os.path.isabs(base):
        base = os.path.join(os.path.expanduser("~"), ".cache")
    return os.path.join(base, "prose")


def requirements() -> "list[str]":
    """The `dependencies` of pyproject.toml, which stand one to a line."""
    with open(os.path.join(ROOT, "pyproject.toml"), encoding="utf-8") as file:
        listed = file.read().partition("\ndependencies = [\n")[2].partition("\n]")[0]
    return [line.split('"')[1] for line in listed.splitlines() if line.lstrip().startswith('"')]


def checksum(text: str) -> str:
    largest_32_bit_prime = 4294967291
    return format(int.from_bytes(text.encode(), "big") % largest_32_bit_prime, "08x")


def record_path() -> str:
    """The file that names the ready environment. Changed requirements give another path."""
    machine = "" if sys.platform == "win32" else os.uname().machine
    key = checksum("\n".join([sys.platform, machine, *requirements()]))
    return os.path.join(cache_folder(), "environments", key, "ready")


def canonical(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(".", "_")


def release(version: str) -> "list[int]":
    numbers = []
    for part in version.strip().partition("+")[0].split("."):
        if not part.isdigit():
            break
        numbers.append(int(part))
    return numbers + [0] * (6 - len(numbers))


def installed_versions(folders: "list[str]") -> "dict[str, str]":
    versions: dict[str, str] = {}
    for folder in folders:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        for entry in entries:
            if entry.endswith((".dist-info", ".egg-info")) and "-" in entry.rpartition(".")[0]:
                name, version = entry.rpartition(".")[0].split("-")[:2]
                versions.setdefault(canonical(name), version)
    return versions


def is_met(requirement: str, versions: "dict[str, str]") -> bool:
    """Understands a name followed by plain comparisons, such as `click>=8.2,<9`."""
    start = next((at for at, letter in enumerate(requirement) if letter in "<>=!"), len(requirement))
    version = versions.get(canonical(requirement[:start]))
    if version is None:
        return False
    for clause in filter(None, requirement[start:].replace(" ", "").split(",")):
        operator = clause[:2] if clause[:2] in ORDERS else clause[:1]
        have, named = release(version), release(clause[len(operator) :])
        if (have > named) - (have < named) not in ORDERS[operator]:
            return False
    return True


def has_dependencies(folders: "list[str]") -> bool:
    versions = installed_versions(folders)
    return all(is_met(requirement, versions) for requirement in requirements())


def ready_environment() -> "Environment | None":
    """The environment that a launcher found or set up earlier, if it is still whole."""
    try:
        with open(record_path(), "rb") as file:
            environment = Environment.load(file.read())
    except OSError:
        return None
    if environment and os.path.exists(environment.python) and has_dependencies(environment.folders):
        return environment
    return None


def activate() -> bool:
    """Make the dependencies importable in this process, if that takes no other interpreter."""
    if not PYTHON_IS_RECENT:
        return False
    if has_dependencies(sys.path):
        return True
    environment = ready_environment()
    if environment is None or environment.abi != ABI:
        return False
    # Behind the engine and the standard library, ahead of this interpreter's own packages.
    own = package_folders()
    at = sys.path.index(own[0]) if own else len(sys.path)
    sys.path[at:at] = environment.folders
    return True


def package_folders() -> "list[str]":
    return [entry for entry in sys.path if os.path.basename(entry) in ("site-packages", "dist-packages")]
