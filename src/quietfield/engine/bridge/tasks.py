"""Rooms of long work, for the worker. The page begins a job, and advances it until it is done.

Each call does a slice of the work, since MicroPython frees memory only between calls.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

    from quietfield.engine.jobs import Job

# In the units of `jobs`.
_SLICE = 8000


class TaskRoom:
    def __init__(self, tasks: dict[str, Callable[..., Job[Any]]]) -> None:
        self._tasks = tasks
        self._jobs: dict[int, Job[Any]] = {}

    def begin(self, job: int, task: str, given: dict[str, Any]) -> dict[str, Any]:
        self._jobs[job] = self._tasks[task](**given)
        return self.advance(job)

    def advance(self, job: int) -> dict[str, Any]:
        """Return `{"value": …}` when the job is done, and `{}` until then."""
        running, work = self._jobs.pop(job), 0
        try:
            while work < _SLICE:
                work += next(running)
        except StopIteration as stop:
            return {"value": stop.value}
        self._jobs[job] = running
        return {}

    def drop(self, job: int) -> None:
        self._jobs.pop(job, None)
