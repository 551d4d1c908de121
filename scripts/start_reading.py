"""Make a scratch folder and print a reader's brief, so that a skill starts with one call.

Runs `prose reading --brief`, or `prose judge brief` when the first argument is --judge.
"""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # PYTHONSAFEPATH leaves it out.
    import scratch
    from _launch import launch

    if scratch.main(label=b"SCRATCH: "):
        sys.exit(2)
    if sys.argv[1:2] == ["--judge"]:
        del sys.argv[1]
        launch("judge", "brief")
    else:
        launch("reading", "--brief")
