"""Running steps on several cores, with the results in the order asked."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from prosecheck.batch.step import Settings, Steps
from prosecheck.core.errors import ConfigError, InputError, ProseError

Result = TypeVar("Result")

Fault = InputError | ConfigError

# Each worker loads the tagger and compiles its own patterns, which a few files do not pay for.
_FILES_A_WORKER = 8
_MOST_WORKERS = 61  # The most that Windows allows.
_own_steps: list[Steps] = []


def worker_count(files: int, asked: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(asked or min(cores, files // _FILES_A_WORKER), files, _MOST_WORKERS))


class Workers:
    """A count of one works in this process."""

    def __init__(self, settings: Settings, count: int) -> None:
        self._steps = Steps(settings)
        self._pool = _pool(settings, count) if count > 1 else None

    def map(self, step: Callable[..., Result], calls: Sequence[tuple[Any, ...]]) -> Iterator[Result | Fault]:
        """`step` is a method of `Steps`. A fault in one file is a result like any other."""
        if self._pool is None or len(calls) < 2:
            yield from (_attempt(self._steps, step, call) for call in calls)
            return
        try:
            with _interrupts_held():
                results = self._pool.map(partial(_work, step), calls)
            yield from results
        except BrokenExecutor:
            raise ProseError("a worker was killed, perhaps for lack of memory; try --jobs 1") from None

    def close(self) -> None:
        if self._pool:
            with _interrupts_held():
                self._pool.shutdown(cancel_futures=True)


def _pool(settings: Settings, count: int) -> Executor | None:
    from concurrent.futures import ProcessPoolExecutor

    try:
        return ProcessPoolExecutor(count, initializer=_start, initargs=(settings,))
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        return None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits, since a worker that is just starting would answer it with a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(settings: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    _own_steps.append(Steps(settings))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(step: Callable[..., Result], call: tuple[Any, ...]) -> Result | Fault:
    return _attempt(_own_steps[0], step, call)


def _attempt(steps: Steps, step: Callable[..., Result], call: tuple[Any, ...]) -> Result | Fault:
    try:
        return step(steps, *call)
    except (InputError, ConfigError) as fault:
        return fault
