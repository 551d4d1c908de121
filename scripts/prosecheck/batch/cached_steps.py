"""The steps of a run, each answered from the cache where it can be."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from prosecheck.batch.results_cache import ResultsCache
from prosecheck.batch.step import Checked, Settings, Task
from prosecheck.batch.workers import Fault, Workers, worker_count
from prosecheck.core.errors import InputError
from prosecheck.files.cache import digest

Result = TypeVar("Result")


class CachedSteps:
    def __init__(self, settings: Settings, jobs: int | None, use_cache: bool) -> None:
        self._settings, self._jobs = settings, jobs
        self._cache = ResultsCache(settings) if use_cache else None
        self._keys: dict[str, bytes | None] = {}
        self._workers: Workers | None = None

    def admit(self, task: Task) -> Task:
        """The task with its text, so that a result belongs to the very bytes that its key was made from."""
        if self._cache:
            with suppress(InputError):  # The step meets the same fault, and reports it.
                task = task._replace(source=task.read())
            self._keys[task.path] = self._cache.key_of(task)
        return task

    def whole_run(
        self, tasks: Sequence[Task], beside: Sequence[Task], given: object, run: Callable[[], Result]
    ) -> Result:
        """`given` is whatever else the outcome rests on."""
        slot = ["run", *(task.path for task in tasks), "", *(task.path for task in beside)]
        keys = [self._keys.get(task.path) for task in (*tasks, *beside)]
        if not self._cache or len(keys) < 2 or None in keys:
            return run()
        key = digest(len(tasks), given, *keys)
        result: Result | None = self._cache.load(slot, key)
        if result is None:
            result = run()
            if _is_repeatable(result):
                self._cache.save(slot, key, result)
        return result

    def map(self, step: Callable[..., Result], calls: Sequence[tuple[Any, ...]]) -> Iterator[Result | Fault]:
        """A call is a task and, for a later step, the task's earlier result and what else the step needs."""
        slots = [(step.__name__, call[0].path) for call in calls]
        keys = [(own := self._keys.get(call[0].path)) and digest(own, *call[2:]) for call in calls]
        cache = self._cache
        known = [
            cache.load(slot, key) if cache and key else None for slot, key in zip(slots, keys, strict=True)
        ]
        missing = [call for call, result in zip(calls, known, strict=True) if result is None]
        fresh = self._workers_for(len(missing)).map(step, missing) if missing else iter(())
        for slot, key, result in zip(slots, keys, known, strict=True):
            if result is None:
                result = next(fresh)
                if cache and key and _is_repeatable(result):
                    cache.save(
                        slot, key, result._replace(document=None) if isinstance(result, Checked) else result
                    )
            yield result

    def _workers_for(self, files: int) -> Workers:
        if self._workers is None:
            self._workers = Workers(self._settings, worker_count(files, self._jobs))
        return self._workers

    def close(self) -> None:
        if self._workers:
            self._workers.close()
            if self._cache:
                self._cache.sweep()


def _is_repeatable(result: object) -> bool:
    """A fault may pass, and a rule that ran out of time may not on a quieter machine."""
    if isinstance(result, Checked):
        return not result.report.timed_out
    if isinstance(result, list | tuple):
        return all(map(_is_repeatable, result))
    return not isinstance(result, Exception)
