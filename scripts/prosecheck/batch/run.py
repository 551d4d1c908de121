"""The run over many files: check each alone, then hold them all to one spelling of each term."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple

from prosecheck.batch.cached_steps import CachedSteps
from prosecheck.batch.step import Checked, Settings, Steps, Task, Usage
from prosecheck.batch.workers import Fault
from prosecheck.config import ConfigLoader
from prosecheck.detect.consistency.house_terms import House, Tally, subject_of
from prosecheck.detect.consistency.terms import listed_spellings
from prosecheck.detect.slips.spelling import MAY_BE_JARGON
from prosecheck.grade.verdict import rescored

Progress = Callable[[str, int, int], None]


class Outcome(NamedTuple):
    results: list[Checked | Fault]  # One a task, in their order.
    terms: House


def check_files(
    tasks: Sequence[Task],
    settings: Settings,
    *,
    beside: Sequence[Task] = (),
    kept_terms: House | None = None,
    jobs: int | None = None,
    use_cache: bool = True,
    progress: Progress = lambda stage, done, total: None,
) -> Outcome:
    """The files `beside` the tasks only count toward the usual spellings, and `kept_terms` overrule those."""
    if not tasks:
        return Outcome([], {})
    kept = kept_terms or {}
    with closing(CachedSteps(settings, jobs, use_cache)) as steps:
        own, others = list(map(steps.admit, tasks)), list(map(steps.admit, beside))
        return steps.whole_run(own, others, kept, lambda: _run(own, others, kept, settings, steps, progress))


def _run(
    tasks: list[Task],
    beside: list[Task],
    kept: House,
    settings: Settings,
    steps: CachedSteps,
    progress: Progress,
) -> Outcome:
    votes = _Votes(settings.loader())
    results: list[Checked | Fault] = []
    step = Steps.check_among_others if len(tasks) + len(beside) > 1 or kept else Steps.check
    parsed = {}
    for task, result in zip(tasks, steps.map(step, [(task,) for task in tasks]), strict=True):
        if isinstance(result, Checked):
            votes.add(task, result.usage)
            parsed[task.path], result = result.document, result._replace(usage=Usage({}), document=None)
        results.append(result)
        progress("Checking", len(results), len(tasks))
    for done, usage in enumerate(steps.map(Steps.count_terms, [(task,) for task in beside])):
        if isinstance(usage, Usage):
            votes.add(beside[done], usage)
        progress("Counting terms", done + 1, len(beside))
    strays, house = votes.settle(kept)
    again = [number for number, task in enumerate(tasks) if task.path in strays]
    tasks = [task._replace(parsed=task.parsed or parsed.get(task.path)) for task in tasks]
    calls = [(tasks[number], results[number], strays[tasks[number].path]) for number in again]
    for done, result in enumerate(steps.map(Steps.hold_to_house, calls)):
        results[again[done]] = result
        progress("Comparing terms", done + 1, len(again))
    for number, result in enumerate(results):
        if isinstance(result, Checked):
            results[number] = votes.without_jargon(tasks[number], result)
    return Outcome(results, house)


class _Votes:
    """Each project votes apart, since two projects in one run may each have their own spelling."""

    def __init__(self, loader: ConfigLoader) -> None:
        self._loader = loader
        self._tallies: dict[tuple[str, ...], Tally] = defaultdict(Tally)
        self._forms: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
        self._jargon: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)

    def add(self, task: Task, usage: Usage) -> None:
        project = tuple(self._loader.for_path(task.path).sources)
        self._jargon[project].update(usage.jargon)
        if terms := usage.terms:
            self._tallies[project].add(terms)
            self._forms[project][task.path] = "\n".join(terms)  # One string is far smaller than its parts.

    def without_jargon(self, task: Task, checked: Checked) -> Checked:
        """A word that two of a project's pages have is no misspelling, unless it is a sure one."""
        findings = checked.report.findings
        if not any(finding.pattern == MAY_BE_JARGON for finding in findings):
            return checked
        config = self._loader.for_path(task.path).for_format(task.format)
        pages = self._jargon[tuple(config.sources)]
        kept = [f for f in findings if f.pattern != MAY_BE_JARGON or pages[f.quote.lower()] < 2]
        return checked._replace(report=rescored(checked.report, kept, config))

    def settle(self, kept: House) -> tuple[dict[str, House], House]:
        """For each file with a losing spelling, the terms at issue; and the terms for a baseline to keep."""
        strays, settled = {}, dict(kept)
        for project, files in self._forms.items():
            house = (self._tallies[project].house() if len(files) > 1 else {}) | kept
            # A baseline has one list, which cannot favor the spelling of one project among several.
            settled |= {s: forms[:1] if len(self._forms) > 1 else forms for s, forms in house.items()}
            listed = listed_spellings(self._loader.for_path(next(iter(files))))
            losing = {
                form
                for forms in house.values()
                if listed.isdisjoint(map(str.lower, forms))
                for form in forms[1:]
            }
            for path, written in files.items():
                if subjects := sorted(map(subject_of, losing.intersection(written.split("\n")))):
                    strays[path] = {subject: house[subject] for subject in subjects}
        return strays, settled
