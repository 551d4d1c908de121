"""One hook's process. Whatever happens, it ends in time with status 0 and a record of the outcome."""

import _signal  # type: ignore[import-not-found]  # `signal` takes a millisecond to build its enums.
import _thread
import gc
import os
import sys
import time

from prosecheck import storage
from prosecheck.errors import ProseError
from prosecheck.hook import quick_json, record, settings

SECONDS = 1.5  # The rest of the two seconds is for Python's start.
WARMING_SECONDS = 120.0
MAX_INPUT_BYTES = 8 * 1024 * 1024


class Silence(Exception):
    """Why there is nothing to say."""


class Run:
    def __init__(self, event: str, command: list[str]) -> None:
        self._event = event
        self._command = command
        self._deadline = time.monotonic() + (WARMING_SECONDS if event == "warm" else SECONDS)
        self._ending = _thread.RLock()
        self.needs_warming = event == "session-start"

    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    def watch(self) -> None:
        """A signal reaches into a regular expression, and a thread past a call that blocks."""
        if sys.platform != "win32":
            _signal.signal(_signal.SIGALRM, lambda *_: self._give_up())
            _signal.setitimer(_signal.ITIMER_REAL, self.seconds_left())
        _thread.start_new_thread(self._wait, ())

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
                sys.stdout.buffer.write(quick_json.write(answer).encode() + b"\n")
                sys.stdout.buffer.flush()
            record.note(storage.cache_folder(), self._event, outcome)
            if self.needs_warming:
                from prosecheck.hook import background

                background.start([*self._command, "warm"], storage.cache_folder())
        finally:
            os._exit(0)  # Python's own clean-up takes longer than the check.


def main(event: str, command: list[str]) -> None:
    """Never returns. `command`, followed by an event, starts this program again."""
    gc.disable()
    run = Run(event, command)
    try:
        run.watch()
        run.end(*_handle(event, run))
    except (Silence, ProseError) as reason:
        run.end(f"stayed silent: {reason}")
    except BaseException as error:
        run.end(f"stayed silent: it failed with {type(error).__name__}: {error}")


def _handle(event: str, run: Run) -> tuple[str, dict[str, object] | None]:
    if event == "warm":
        from prosecheck.hook.warming import warm

        warm()
        return "finished", None
    if event not in ("stop", "files"):
        return "", None
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    mode, checks_files = settings.in_force()
    if mode == settings.OFF or (event == "files" and not checks_files):
        raise Silence("it is switched off")
    if len(data) > MAX_INPUT_BYTES:
        raise Silence(f"its input was over the limit of {MAX_INPUT_BYTES // 1024 // 1024} MB")
    try:
        given = quick_json.read_object(data)
    except ValueError:
        raise Silence("its input was not a JSON object") from None
    if event == "stop" and given.get("stop_hook_active"):
        raise Silence("Claude was answering a Stop hook")

    from prosecheck import module_cache

    module_cache.use()
    from prosecheck import lean_typing

    lean_typing.install()
    from prosecheck import regex_cache

    run.needs_warming = not regex_cache.use()
    if event == "stop":
        from prosecheck.hook.reply import check_reply

        return check_reply(given, mode, run)
    from prosecheck.hook.written import check_written

    return check_written(given)
