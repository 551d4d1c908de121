import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from jev_mock import jev  # noqa: F401  (a fixture)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=80,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def cache_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, cache_folder, monkeypatch):
    """An empty home folder, so that no test sees or changes the settings of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    for name in [
        name
        for name in os.environ
        if name.startswith(("PROSE_", "TYPESAFE_", "CLAUDECODE", "CLAUDE_PROJECT_DIR", "CLAUDE_CONFIG_DIR"))
    ]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.setenv("PROSE_CACHE_DIR", str(cache_folder))
    return folder


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Desk:
    """A working folder, and the `prose` command run in it."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *arguments, stdin=None):
        from click.testing import CliRunner

        from prosecheck.cli.group import prose

        result = CliRunner().invoke(prose, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr)

    def check(self, content, *options, name="post.md", command="check"):
        """The JSON entry of one document."""
        self.write(name, content)
        run = self.run(command, name, "--format", "json", *options)
        assert run.status in (0, 1), run.err
        return run.json["files"][0]

    def only(self, *names, **severities):
        """Switch off every other rule, so that a test does not move when the catalogue grows."""
        settings = {rule["rule"]: "off" for rule in self.run("rules", "--format", "json").json["rules"]}
        settings |= dict.fromkeys(names, "on") | severities
        self.write(".style/config.yaml", json.dumps({"rules": settings}))

    def found(self, content, rule, *options, name="post.md"):
        """The findings of one rule in one document."""
        return [f for f in self.check(content, *options, name=name)["findings"] if f["rule"] == rule]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path)


@pytest.fixture(scope="session")
def data():
    """Reads a set of public text from the folder beside the checkout."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        if os.environ.get("CI"):
            pytest.fail(f"CI needs the public data in {folder}")
        pytest.skip("the public data is not in ../shared/data")

    def rows(name):
        with (folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    return rows
