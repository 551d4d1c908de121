"""The run over many files: check each alone, then hold them all to one spelling of each term."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing

from prosecheck.batch.step import Checked, Settings, Steps, Task
from prosecheck.batch.workers import Fault, Workers, worker_count
from prosecheck.config import ConfigLoader
from prosecheck.detect.consistency.house_terms import House, Tally, subject_of
from prosecheck.detect.consistency.terms import listed_spellings

Progress = Callable[[str, int, int], None]


def check_files(
    tasks: Sequence[Task],
    settings: Settings,
    *,
    beside: Sequence[Task] = (),
    jobs: int | None = None,
    progress: Progress = lambda stage, done, total: None,
) -> list[Checked | Fault]:
    """One result a task, in their order. The files `beside` them only count toward the usual spellings."""
    if not tasks:
        return []
    files, votes = len(tasks) + len(beside), _Votes(settings.loader())
    results: list[Checked | Fault] = []
    with closing(Workers(settings, worker_count(files, jobs))) as workers:
        for task, result in zip(tasks, workers.map(Steps.check, [(task,) for task in tasks]), strict=True):
            if isinstance(result, Checked):
                votes.add(task, result.terms)
                result = result._replace(terms={})
            results.append(result)
            progress("Checking", len(results), len(tasks))
        for done, terms in enumerate(workers.map(Steps.count_terms, [(task,) for task in beside])):
            if isinstance(terms, dict):
                votes.add(beside[done], terms)
            progress("Counting terms", done + 1, len(beside))
        strays = votes.strays()
        again = [number for number, task in enumerate(tasks) if task.path in strays]
        calls = [(tasks[number], results[number], strays[tasks[number].path]) for number in again]
        for done, result in enumerate(workers.map(Steps.hold_to_house, calls)):
            results[again[done]] = result
            progress("Comparing terms", done + 1, len(again))
    return results


class _Votes:
    """Each project votes apart, since two projects in one run may each have their own spelling."""

    def __init__(self, loader: ConfigLoader) -> None:
        self._loader = loader
        self._tallies: dict[tuple[str, ...], Tally] = defaultdict(Tally)
        self._forms: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)

    def add(self, task: Task, terms: dict[str, int]) -> None:
        if terms:
            project = tuple(self._loader.for_path(task.path).sources)
            self._tallies[project].add(terms)
            self._forms[project][task.path] = "\n".join(terms)  # One string is far smaller than its parts.

    def strays(self) -> dict[str, House]:
        """For each file with a losing spelling, the terms at issue."""
        found = {}
        for project, files in self._forms.items():
            if len(files) < 2:
                continue
            house = self._tallies[project].house(listed_spellings(self._loader.for_path(next(iter(files)))))
            losing = {form for forms in house.values() for form in forms[1:]}
            for path, forms in files.items():
                if subjects := sorted(map(subject_of, losing.intersection(forms.split("\n")))):
                    found[path] = {subject: house[subject] for subject in subjects}
        return found
