"""Completion in real shells, and the manual's set-up in real Neovim."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from conftest import ROOT
from plugin.client import require

IN_BASH = """
eval "$(prose completion bash)"
compopt() { echo compopt "$@"; }  # The real one works only while Tab is being handled.
COMP_WORDS=(prose "$@") COMP_CWORD=$#
_prose_completion prose
printf '%s\\n' "${COMPREPLY[@]}"
"""
# Types into an interactive zsh, since its completion runs only in the line editor.
IN_ZSH = r"""
zmodload zsh/zpty
zpty shell $1 -f -i
zpty -w shell 'autoload compinit; compinit -u -D; eval "$(prose completion zsh)"'
zpty -w shell $'prose explain binary-c\t\C-aecho \C-e $((6 * 7))x'
zpty -r shell seen '*42x*'
print -r -- $seen
"""
IN_NEOVIM = """
vim.cmd.edit("post.md")
local function found() return vim.diagnostic.get(0) end
assert(vim.wait(60000, function() return #found() == 1 end))
vim.api.nvim_buf_set_lines(0, 0, 0, false, { "So 😀 é we leverage it.", "" })
assert(vim.wait(60000, function() return #found() == 2 end))
vim.api.nvim_win_set_cursor(0, { 1, 15 })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
assert(vim.wait(60000, function() return #found() == 1 end))
io.write(vim.json.encode(vim.api.nvim_buf_get_lines(0, 0, -1, false)))
"""


@pytest.fixture
def run(desk, home):
    """Runs a program with `prose` on its path."""
    command = shlex.join([sys.executable, "-c", "from prosecheck.cli import main; main()"])
    (home / "prose").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    (home / "prose").chmod(0o755)
    path = os.pathsep.join([str(home), os.environ["PATH"], str(ROOT / ".tools/editors/bin")])
    environment = {"PATH": path, "PYTHONPATH": str(ROOT / "scripts"), "LANG": "C.UTF-8", "TERM": "xterm"}
    environment |= {name: os.environ[name] for name in ("HOME", "PROSE_CACHE_DIR")}

    def run(program, *arguments):
        require(shutil.which(program, path=path), f"{program} is not installed")
        done = subprocess.run(
            [program, *arguments], env=environment, capture_output=True, encoding="utf-8", timeout=150
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        (["che"], "check"),
        (["check", "--fail"], "--fail-on"),
        (["check", "--format", "s"], "sarif"),
        (["explain", "our-"], "our-rule"),
        (["check", "--voice", "ou"], "ours"),
        (["voice", "blend", "ours", "tut"], "tutorial"),
        (["check", ""], "compopt -o default"),
        (["check", "--baseline", ""], "compopt -o default"),
        (["check", "--rules", ""], "compopt -o dirnames"),
    ],
)
def test_bash_completes(desk, run, words, offered):
    desk.write(".style/rules/our-rule.yaml", "advice: Cut it.\nphrases: [frob]\n")
    desk.write(".style/voices/ours.yaml", "name: ours\n")
    desk.write(".style/voices/ou $(x).yaml", "name: ours\n")
    assert run("bash", "--norc", "-c", IN_BASH, "bash", *words) == offered


def test_broken_settings_do_not_break_the_tab_key(desk, run):
    desk.write(".style/config.yaml", "rules: [\n")
    assert run("bash", "--norc", "-c", IN_BASH, "bash", "explain", "stopl") == "stoplist"


def test_fish_completes(run):
    offered = run(
        "fish", "--no-config", "-c", "prose completion fish | source; complete -C 'prose explain stopl'"
    )
    assert offered == "stoplist\tStoplist"


def test_zsh_completes(run):
    assert "prose explain binary-contrast 42x" in run("zsh", "-f", "-c", IN_ZSH, "zsh", "zsh")


def test_the_manuals_set_up_works_in_neovim(desk, run):
    manual = (ROOT / "docs/editors.md").read_text(encoding="utf-8")
    desk.write("init.lua", re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
    desk.write("steps.lua", IN_NEOVIM)
    desk.only("stoplist")
    desk.write(".style/stoplist.txt", "leverage -> use\n")
    desk.write("post.md", "\ufeffWe leverage the cache.\r\n")
    lines = json.loads(run("nvim", "--headless", "-n", "-u", "init.lua", "-l", "steps.lua"))
    assert lines == ["So 😀 é we use it.", "", "We leverage the cache."]
