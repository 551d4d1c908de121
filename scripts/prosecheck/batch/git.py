"""Reading a commit.

A repository's config can name programs to run: filters, diff drivers, a monitor, a transport.
So git is asked only for stored objects. It never looks at the working tree, and never fetches.
"""

import os
import subprocess
from functools import cached_property

from prosecheck.core.errors import ProseError

_OFFLINE = {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0"}
_LOCATIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class Snapshot:
    """A repository's files at the point where HEAD left `ref`. `warning` says what was assumed."""

    def __init__(self, root: str, ref: str) -> None:
        self.root = root
        self.warning = ""
        self._ref = ref
        self._git("rev-parse", "--git-dir")
        self._commit = self._base()

    @cached_property
    def blobs(self) -> dict[str, str]:
        """Each file's object name, by its absolute path."""
        return self._objects(b"100")

    @cached_property
    def submodules(self) -> dict[str, str]:
        """The commit that each submodule was at, by its absolute path."""
        return self._objects(b"160")

    @cached_property
    def _listing(self) -> bytes:
        return self._git("ls-tree", "-r", "-z", "--full-tree", self._commit) if self._commit else b""

    def _objects(self, mode: bytes) -> dict[str, str]:
        entries = (entry.partition(b"\t") for entry in self._listing.split(b"\0") if entry)
        return {
            os.path.normpath(os.path.join(self.root, os.fsdecode(name))): about.split()[2].decode()
            for about, _, name in entries
            if about.startswith(mode)
        }

    def read(self, blob: str) -> bytes:
        found = self._run("cat-file", "blob", blob)
        if found.returncode:
            raise ProseError(
                f"--changed: this clone lacks the files of {self._ref}; clone it without --filter"
            )
        return found.stdout

    def _base(self) -> str:
        commit = self._resolve(self._ref)
        if not commit and self._ref == "HEAD":  # Before the first commit, every line is new.
            return ""
        if not commit:
            raise ProseError(
                f"--changed: {self._ref!r} is no branch, tag or commit in {self.root}. "
                "A shallow clone may have to fetch it first."
            )
        if fork := self._run("merge-base", commit, "HEAD").stdout.decode().strip():
            return fork
        self.warning = (
            f"this clone has no history that joins HEAD to {self._ref}, "
            "so every line that differs from it counts as changed"
        )
        return commit

    def _resolve(self, ref: str) -> str:
        found = self._run("rev-parse", "--verify", "--quiet", ref + "^{commit}").stdout.decode().strip()
        return found if found.isalnum() else ""

    def _git(self, *arguments: str) -> bytes:
        done = self._run(*arguments)
        if done.returncode:
            reason = done.stderr.decode("utf-8", "replace").strip().partition("\n")[0]
            raise ProseError(f"--changed: git cannot read {self.root}: {reason.removeprefix('fatal: ')}")
        return done.stdout

    def _run(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        # A git hook sets these for its own repository, which need not be this one.
        inherited = {name: value for name, value in os.environ.items() if name not in _LOCATIONS}
        command = ["git", "--no-pager", "-c", "core.fsmonitor=false", "-C", self.root, *arguments]
        try:
            return subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, env=inherited | _OFFLINE
            )
        except FileNotFoundError:
            raise ProseError("--changed needs git, which is not installed or not on the PATH") from None
