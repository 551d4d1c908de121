"""The real launchers, in a small plugin whose engine only reports how it was started."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import packaging
import pytest

from plugin.client import ROOT, require

ENGINE = """
import json, sys
import inkwell

def main(argv):
    piped = sys.stdin.read() if "-" in argv else None
    print(json.dumps({"argv": argv, "piped": piped, "inkwell": inkwell.VERSION, "python": sys.executable}))
    sys.exit(1 if "failing.md" in argv else 0)
"""
PYENV = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
ANNOUNCEMENT = "setting up a private Python environment"


def write_wheel(folder, version, python="py3"):
    info = f"inkwell-{version}.dist-info"
    files = {
        "inkwell/__init__.py": "from inkwell.nib import VERSION\n",
        "inkwell/nib/__init__.py": f"VERSION = {version!r}\n",
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: inkwell\nVersion: {version}\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {python}-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(folder / f"inkwell-{version}-{python}-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)


class Machine:
    """A user's machine: an empty PATH, a folder of wheels for an index, and the plugin."""

    def __init__(self, folder, python):
        self.python = python
        self.folder = folder
        self.plugin, self.project, self.bin, self.wheels = (
            folder / name for name in ("the plugin", "project", "bin", "wheels")
        )
        self.cache = folder / "user's home" / ".cache" / "prose"
        engine = self.plugin / "scripts" / "prosecheck"
        for path in (engine, self.project, self.bin, self.wheels):
            path.mkdir(parents=True)
        for script in (ROOT / "scripts").glob("*.py"):
            shutil.copy(script, engine.parent)
        for shared in (".claude-plugin", "scripts/prosecheck/core", "scripts/prosecheck/files"):
            shutil.copytree(ROOT / shared, self.plugin / shared)
        shutil.copy(ROOT / "scripts" / "prosecheck" / "__init__.py", engine)
        (engine / "cli.py").write_text(ENGINE)
        self.depend_on("inkwell>=1,<2")
        for version in ("1.0", "2.0"):
            write_wheel(self.wheels, version)
        self.env = {
            "HOME": str(self.cache.parents[1]),
            "PATH": str(self.bin),
            "LANG": "C.UTF-8",
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(self.wheels),
            "UV_OFFLINE": "1",
        }

    def depend_on(self, requirement):
        (self.plugin / "pyproject.toml").write_text(f'[project]\ndependencies = [\n    "{requirement}",\n]\n')

    def python_with(self, version):
        venv = self.folder / f"has-{version}"
        subprocess.run([self.python, "-m", "venv", "--without-pip", venv], check=True)
        with zipfile.ZipFile(self.wheels / f"inkwell-{version}-py3-none-any.whl") as wheel:
            wheel.extractall(packages := next(venv.glob("lib/*/site-packages")))
        shutil.copytree(Path(packaging.__file__).parent, packages / "packaging")
        return venv / "bin" / "python3"

    def use_index(self, server):
        """Send pip to a socket that the test holds, and nowhere else."""
        url = f"http://127.0.0.1:{server.getsockname()[1]}/simple"
        return {"PIP_NO_INDEX": "0", "PIP_FIND_LINKS": "", "PIP_INDEX_URL": url}

    def start(self, script="check.py", *arguments, python=None, **env):
        return subprocess.Popen(
            [python or self.python, self.plugin / "scripts" / script, *arguments],
            cwd=self.project,
            env={**self.env, **env},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, *arguments, piped="", **options):
        process = self.start(*arguments, **options)
        stdout, stderr = process.communicate(piped, timeout=120)
        assert "Traceback" not in stderr
        return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)

    @property
    def builds(self):
        return list(self.cache.glob("environments/*/venv-*"))


def engine_saw(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def other_python(version):
    for path in [*PYENV.glob(f"versions/{version}.*/bin/python3"), shutil.which(f"python{version}")]:
        if path and subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            return path
    return require(False, f"Python {version} is neither on PATH nor in pyenv")


@pytest.fixture
def machine(tmp_path, bare_python):
    return Machine(tmp_path, bare_python)


@pytest.fixture
def uv(machine, uv_program):
    """Puts uv on PATH, which also makes a set-up many times quicker."""
    (machine.bin / "uv").symlink_to(uv_program)
    machine.env["UV_FIND_LINKS"] = str(machine.wheels)


@pytest.mark.parametrize("name", ["check", "init", "fix", "reading", "prose"])
def test_an_interpreter_that_has_the_dependencies_is_used_as_it_is(machine, name):
    python = machine.python_with("1.0")
    done = machine.run(f"{name}.py", 'it\'s "a" post.md', python=python)
    assert engine_saw(done)["argv"] == [name] * (name != "prose") + ['it\'s "a" post.md']
    assert engine_saw(done)["python"] == str(python)
    assert done.stderr == ""
    assert machine.builds == []


def test_set_up_happens_once_and_says_so(machine):
    first = machine.run("check.py", "-", piped="Some text.")
    assert ANNOUNCEMENT in first.stderr
    assert "made with venv" in first.stderr
    assert engine_saw(first)["piped"] == "Some text."

    shutil.rmtree(machine.wheels)
    second = machine.run("check.py", "failing.md")
    assert (second.returncode, second.stderr) == (1, "")


def test_uv_is_preferred_and_ignores_the_projects_settings(machine, uv):
    (machine.project / "uv.toml").write_text("this is not TOML")
    done = machine.run()
    assert "made with uv" in done.stderr
    assert engine_saw(done)["inkwell"] == "1.0"


def test_pip_is_tried_when_uv_cannot_get_the_packages(machine, uv):
    del machine.env["UV_FIND_LINKS"]
    done = machine.run()
    assert "made with venv" in done.stderr
    assert engine_saw(done)["inkwell"] == "1.0"
    assert len(machine.builds) == 1


def test_a_wrong_version_in_the_interpreter_is_not_used(machine, uv):
    assert engine_saw(machine.run(python=machine.python_with("2.0")))["inkwell"] == "1.0"


def test_new_requirements_get_a_new_environment(machine, uv):
    machine.run()
    machine.depend_on("inkwell==2.0")
    done = machine.run()
    assert ANNOUNCEMENT in done.stderr
    assert engine_saw(done)["inkwell"] == "2.0"


@pytest.mark.parametrize("lost", ["lib", "lib/*/site-packages/inkwell", "lib/*/site-packages/inkwell/nib"])
def test_a_damaged_environment_is_replaced(machine, uv, lost):
    machine.run()
    shutil.rmtree(next(machine.builds[0].glob(lost)))
    assert engine_saw(machine.run())["inkwell"] == "1.0"
    assert [bool(list(build.glob(lost))) for build in machine.builds] == [True]
    assert machine.run().stderr == ""


def test_runs_that_start_together_share_one_set_up(machine):
    runs = [machine.start() for _ in range(3)]
    outputs = [run.communicate(timeout=120) for run in runs]
    assert [json.loads(stdout)["inkwell"] for stdout, _ in outputs] == ["1.0"] * 3
    assert sum(ANNOUNCEMENT in stderr for _, stderr in outputs) == 1


def test_a_killed_set_up_is_started_again_even_while_its_installer_lives(machine, uv):
    with socket.create_server(("127.0.0.1", 0)) as silent_index:
        silent_index.settimeout(120)
        with machine.start(PATH="", **machine.use_index(silent_index)) as killed:
            try:
                with silent_index.accept()[0]:
                    killed.kill()
                    assert engine_saw(machine.run())["inkwell"] == "1.0"
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(killed.pid, signal.SIGKILL)
    assert len(machine.builds) == 1


def test_without_a_network_it_says_what_to_do(machine):
    with socket.socket() as refusing_index:
        refusing_index.bind(("127.0.0.1", 0))
        done = machine.run(**machine.use_index(refusing_index))
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs the network once" in done.stderr
    assert machine.builds == []


def test_a_cache_that_cannot_be_written_is_explained(machine):
    (machine.folder / "file").touch()
    done = machine.run(PROSE_CACHE_DIR=str(machine.folder / "file" / "cache"))
    assert done.returncode == 2
    assert "Set PROSE_CACHE_DIR" in done.stderr


@pytest.mark.parametrize("version", ["3.6", "3.8", "3.10"])
@pytest.mark.parametrize("script", ["check.py", "test.py"])
def test_an_old_python_alone_says_what_to_do(machine, version, script):
    done = machine.run(script, python=other_python(version))
    assert done.returncode == 2
    assert f"Python 3.11 or newer is needed. This is Python {version}," in done.stderr


def test_an_old_python_hands_over_to_a_newer_one(machine, uv):
    old = other_python("3.6")
    (machine.bin / "python3.99").symlink_to(Path(sys.executable).resolve())
    assert engine_saw(machine.run("fix.py", "-", python=old, piped="Text."))["piped"] == "Text."

    again = machine.run("fix.py", "failing.md", python=old)
    assert (again.returncode, again.stderr) == (1, "")
    assert json.loads(again.stdout)["argv"] == ["fix", "failing.md"]


def test_another_python_version_gets_packages_that_suit_it(machine, uv):
    other = other_python("3.12" if sys.version_info[:2] != (3, 12) else "3.11")
    machine.run()
    assert ANNOUNCEMENT in machine.run(python=other).stderr
    assert machine.run(python=other).stderr == machine.run().stderr == ""


def test_a_python_with_no_wheel_says_so_or_hands_over_to_one_that_has(machine, uv):
    version = "3.12" if sys.version_info[:2] != (3, 12) else "3.11"
    other = other_python(version)
    machine.depend_on("inkwell==3.0")
    write_wheel(machine.wheels, "3.0", "cp" + version.replace(".", ""))
    alone = machine.run()
    assert alone.returncode == 2
    assert "no wheel of inkwell for Python {}.{}".format(*sys.version_info) in alone.stderr
    assert "network" not in alone.stderr

    (machine.bin / f"python{version}").symlink_to(other)
    saw = engine_saw(machine.run("check.py", "-", piped="Text."))
    assert (saw["inkwell"], saw["piped"]) == ("3.0", "Text.")
    again = machine.run()
    assert (engine_saw(again)["python"], again.stderr) == (saw["python"], "")


@pytest.mark.parametrize("variable", ["PROSE_CACHE_DIR", "XDG_CACHE_HOME", "HOME"])
def test_the_environment_is_made_where_the_user_keeps_caches(machine, uv, variable):
    machine.run(**{variable: str(machine.folder / "elsewhere")})
    assert list((machine.folder / "elsewhere").glob("**/environments/*/venv-*"))


def test_an_environment_that_others_can_write_to_is_not_used(machine, uv):
    machine.run()
    machine.builds[0].parent.chmod(0o777)
    done = machine.run()
    assert (done.returncode, done.stdout) == (2, "")
    assert "open to others" in done.stderr


@pytest.mark.parametrize("setting", [{"PYTHONPATH": ".:src"}, {"PYTHONPATH": ":", "PYTHONSAFEPATH": "1"}])
def test_nothing_in_the_working_directory_is_run(machine, setting):
    ran = machine.folder / "ran"
    (machine.project / "src").mkdir()
    for name in ("inkwell", "json", "zlib", "importlib", "subprocess", "shutil", "venv", "pip", "_launch"):
        for folder in (machine.project, machine.project / "src"):
            (folder / f"{name}.py").write_text(f"open({str(ran)!r}, 'w')")
    for name in ("python3", "uv"):
        (machine.project / name).write_text(f"#!/bin/sh\n: > '{ran}'\n")
        (machine.project / name).chmod(0o755)
    assert engine_saw(machine.run(PATH=".", **setting))["inkwell"] == "1.0"
    assert machine.run("scratch.py", **setting).returncode == 0
    assert not ran.exists()
