"""`python -P -m prosecheck.hook stop|files|session-start`, for an installation without the plugin."""

import sys

from prosecheck.hook.process import main

main(sys.argv[1] if len(sys.argv) > 1 else "stop", [sys.executable, "-P", "-m", "prosecheck.hook"])
