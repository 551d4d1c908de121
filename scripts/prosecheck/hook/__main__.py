"""`python -P -m prosecheck.hook EVENT`, for an installation without the plugin."""

import sys

from prosecheck.hook.process import main

main(sys.argv[1] if len(sys.argv) > 1 else "stop", [sys.executable, "-P", "-m", "prosecheck.hook"])
