"""Imports follow the flow of data. The contracts are in pyproject.toml."""

import os
import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

from conftest import ROOT


def test_imports_keep_to_the_contracts():
    code = "from importlinter.cli import lint_imports_command; lint_imports_command(['--no-cache'])"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "scripts"), "PYTHONUTF8": "1"}
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=environment, capture_output=True)
    report = (result.stdout + result.stderr).decode()
    assert result.returncode == 0, report
    assert "kept, 0 broken" in report


def test_no_module_imports_itself_by_any_route():
    graph = grimp.build_graph("prosecheck", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
