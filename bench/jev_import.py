"""What importing each Jev client costs in CPU time, beside the hook's budget. No request is made.

python bench/jev_import.py
"""

import resource
import subprocess
import sys
import tempfile
from statistics import median

RUNS = 15
HOOK_BUDGET = 4  # Times a bare interpreter.
PROGRAMS = {
    "bare Python": "pass",
    "engine": "import prosecheck.engine.tells",
    "engine + SDK": "import prosecheck.engine.tells; from typesafe_sdk import TypeSafeClient",
    "engine + ours": "import prosecheck.engine.tells, prosecheck.engine.jev.asking",
}


def cpu_ms(program: str, bytecode: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # Isolated, so that compiled modules are kept whatever the environment says.
    subprocess.run([sys.executable, "-I", "-X", f"pycache_prefix={bytecode}", "-c", program], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        _compiling, *rounds = (
            {name: cpu_ms(program, bytecode) for name, program in PROGRAMS.items()} for _ in range(RUNS + 1)
        )
    medians = {name: median(times[name] for times in rounds) for name in PROGRAMS}
    bare = medians["bare Python"]
    print(f"Median of {RUNS} processes. The whole hook may take {HOOK_BUDGET * bare:.0f} ms.")
    for name, ms in medians.items():
        print(f"{name:16}{ms:6.0f} ms{ms / bare:6.1f} times bare")


if __name__ == "__main__":
    main()
