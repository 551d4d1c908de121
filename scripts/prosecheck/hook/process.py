"""One hook's process. Whatever happens, it ends in time with status 0 and a record of the outcome."""

import contextlib
import gc
import json
import os
import signal
import sys
import threading
import time

from prosecheck.core.errors import ProseError
from prosecheck.files.cache_folder import cache_folder
from prosecheck.files.json_file import read_object
from prosecheck.hook import record, settings
from prosecheck.hook.record import Silence

SECONDS = 1.5  # The rest of the two seconds is for Python's start.
WARMING_SECONDS = 120.0
MAX_INPUT_BYTES = 8 * 1024 * 1024
# The setting that each further hook waits for.
_EXTRAS = {"files": "files", "session-start": "brief", "commit": "commits", "pull-request": "commits"}


class Run:
    def __init__(self, event: str, command: list[str]) -> None:
        self._event = event
        self._command = command
        self._deadline = time.monotonic() + (WARMING_SECONDS if event == "warm" else SECONDS)
        self._ending = threading.RLock()
        self.needs_warming = event == "session-start"

    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    def watch(self) -> None:
        """A signal reaches into a regular expression, and a thread past a call that blocks."""
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, lambda *_: self._give_up())
            signal.setitimer(signal.ITIMER_REAL, self.seconds_left())
        threading.Thread(target=self._wait, daemon=True).start()

    def _wait(self) -> None:
        time.sleep(self.seconds_left() + 0.1)
        self._give_up()

    def _give_up(self) -> None:
        # Filling a cache may be what took so long, and it must not take that long on every turn.
        self.needs_warming = self._event != "warm"
        self.end("stayed silent: it ran out of time")

    def end(self, outcome: str, answer: dict[str, object] | None = None) -> None:
        try:
            self._ending.acquire()
            if answer:
                sys.stdout.buffer.write(json.dumps(answer).encode() + b"\n")
                sys.stdout.buffer.flush()
            record.note(cache_folder(), self._event, outcome)
            if self.needs_warming:
                from prosecheck.hook import background

                background.start([*self._command, "warm"], cache_folder())
        finally:
            os._exit(0)  # Python's own clean-up takes longer than the check.


def main(event: str, command: list[str]) -> None:
    """Never returns. `command`, followed by an event, starts this program again."""
    # The reader's sums are small, and a pool of threads takes longer to start than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()
    run = Run(event, command)
    try:
        run.watch()
        run.end(*_handle(event, run))
    except (Silence, ProseError) as reason:
        run.end(f"stayed silent: {reason}")
    except BaseException as error:
        run.needs_warming |= isinstance(error, ImportError) and event != "warm"  # That mends the packages.
        run.end(f"stayed silent: it failed with {type(error).__name__}: {error}")


def warm() -> None:
    """Compile the rules and the code in the background, so that no turn waits for them."""
    from prosecheck.config import ConfigLoader
    from prosecheck.document import parse
    from prosecheck.engine.tells import find_tells

    with contextlib.suppress(ProseError):  # The hook that meets a broken project says so.
        find_tells("-", parse("It is short. So is this."), ConfigLoader().for_path("."))


def _handle(event: str, run: Run) -> tuple[str, dict[str, object] | None]:
    if event == "warm":
        warm()
        return "finished", None
    if event != "stop" and event not in _EXTRAS:
        return "", None
    # A session starts in its project's folder, so that hook needs no input.
    data = b"" if event == "session-start" else sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    mode, extras = settings.in_force()
    if mode == settings.OFF or (event != "stop" and _EXTRAS[event] not in extras):
        raise Silence("it is switched off")
    if event == "session-start":
        from prosecheck.hook.briefing import give_brief

        return give_brief()
    if len(data) > MAX_INPUT_BYTES:
        raise Silence(f"its input was over the limit of {MAX_INPUT_BYTES // 1024 // 1024} MB")
    try:
        given = read_object(data)
    except ValueError:
        raise Silence("its input was not a JSON object") from None
    if event == "stop" and given.get("stop_hook_active"):
        raise Silence("Claude was answering a Stop hook")

    # The engine is imported only now, under the watchdog, and never by a hook that is off.
    if event == "stop":
        from prosecheck.hook.reply import check_reply

        return check_reply(given, mode, run.seconds_left)
    if event == "files":
        from prosecheck.hook.written import check_written

        return check_written(given)
    from prosecheck.hook.sending import check_sending

    return check_sending(given, event)
