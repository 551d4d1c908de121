import importlib.util
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from plugin.client import ROOT, Client, require


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path)


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository that holds the checkout as it stands, uncommitted changes included."""
    require(shutil.which("git") and (ROOT / ".git").exists(), "these tests need git and a clone")
    folder = tmp_path_factory.mktemp("repository") / "prose.git"
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run([*git, "init", "--quiet", "--bare", folder], check=True)
    for step in (["add", "."], ["commit", "--quiet", "--no-verify", "--message", "Snapshot"]):
        subprocess.run([*git, "--git-dir", folder, "--work-tree", ROOT, *step], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def pip(tmp_path_factory):
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    folder = tmp_path_factory.mktemp("pip")  # A .venv made by uv has no pip of its own.
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return [folder / "bin" / "pip"]


@pytest.fixture(scope="session")
def wheelhouse(tmp_path_factory, pip):
    """Everything that these tests install, fetched once. They use the network for nothing else."""
    folder = tmp_path_factory.mktemp("wheelhouse")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"], "uv"]
    command = [*pip, "wheel", "--retries", "1", "--wheel-dir", folder, *wanted]
    done = subprocess.run(command, capture_output=True, text=True)
    require(done.returncode == 0, f"pip could not fetch the packages: {done.stderr[-300:]}")
    return folder


@pytest.fixture(scope="session")
def bare_python(tmp_path_factory):
    """An interpreter with no packages."""
    folder = tmp_path_factory.mktemp("bare")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return folder / "bin" / "python3"


@pytest.fixture(scope="session")
def uv_program(tmp_path_factory, wheelhouse):
    program = tmp_path_factory.mktemp("uv") / "uv"
    with zipfile.ZipFile(next(wheelhouse.glob("uv-*.whl"))) as wheel:
        program.write_bytes(wheel.read(next(name for name in wheel.namelist() if name.endswith("/uv"))))
    program.chmod(0o755)
    return program
