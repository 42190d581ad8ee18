"""Slow work off the window's thread."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from traceback import clear_frames
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from pragcolor_gui.errors import PragColorError

T = TypeVar("T")

# Told the share of the work that is done. It raises once the job is canceled, which ends the work.
Progress = Callable[[float], None]


@dataclass(eq=False)
class Job:
    name: str
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    share: float | None = None  # of the work that is done, if it is known
    canceled: bool = False
    future: Future[Any] = field(default_factory=Future)

    def report(self, share: float) -> None:
        if self.canceled:
            raise CancelledError
        self.share = share

    def run(self) -> None:
        try:
            if self.canceled:
                raise CancelledError
            self.future.set_result(self.work(self.report))
        except Exception as error:  # It is raised again on the window's thread.
            clear_frames(error.__traceback__)  # They may hold a whole picture.
            self.future.set_exception(error)


class Jobs(QObject):
    """`work` runs on a worker, so it must touch no widget. `done` gets its result on this thread.

    A canceled job's result is dropped. A PragColorError goes to `failed`.
    """

    synchronous = False  # Tests set this, and then each job is done before its call returns.

    tasks_changed = Signal()
    failed = Signal(str)
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tasks: list[Job] = []  # the first is running
        self._previews: dict[str, list[Job]] = {}  # by key: the running one, and the next
        # Threads start on first use. Previews have their own, so that no save holds them up.
        self._task_worker = ThreadPoolExecutor(1, "tasks")
        self._preview_workers = ThreadPoolExecutor(2, "previews")
        self._is_closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self.tasks or self._previews)

    def start(self, label: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> Job:
        """A task that the user asked for, such as a save. Tasks run in order, and show progress."""
        job = Job(label, work, done)
        self.tasks.append(job)
        self.tasks_changed.emit()
        self._submit(job, self._task_worker)
        return job

    def latest(
        self,
        key: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        follow: bool = False,
    ) -> None:
        """A preview, which replaces earlier ones with its key.

        With `follow`, one that is already running is still delivered, so a drag keeps moving.
        """
        job = Job(key, work, done)
        if queue := self._previews.get(key):
            queue[0].canceled |= not follow
            queue[1:] = [job]
        else:
            self._previews[key] = [job]
            self._submit(job, self._preview_workers)

    def cancel(self, key: str) -> None:
        """Drop the previews with a key."""
        for job in self._previews.get(key, ()):
            job.canceled = True

    def finish_tasks(self) -> bool:
        """Wait for every task, as before quitting. False if one of them failed."""
        succeeded = True
        while self.tasks:
            job = self.tasks[0]
            succeeded &= job.future.exception() is None or job.canceled
            self._deliver(job)
        return succeeded

    def shutdown(self) -> None:
        """Drop whatever is left, and end the threads."""
        self._is_closed = True
        for job in (*self.tasks, *(job for queue in self._previews.values() for job in queue)):
            job.canceled = True
        self._task_worker.shutdown()
        self._preview_workers.shutdown()

    def _submit(self, job: Job, workers: ThreadPoolExecutor) -> None:
        if self._is_closed:
            return
        if self.synchronous:
            job.run()
            self._deliver(job)
        else:
            workers.submit(self._run, job)

    def _run(self, job: Job) -> None:
        job.run()
        self._finished.emit(job)

    def _deliver(self, job: Job) -> None:
        if job in self.tasks:
            self.tasks.remove(job)
            self.tasks_changed.emit()
        elif job in (queue := self._previews.get(job.name, [])):
            queue.remove(job)
            if queue:
                self._submit(queue[0], self._preview_workers)
            else:
                del self._previews[job.name]
        else:
            return  # `finish_tasks` has delivered it already.
        if not job.canceled:
            try:
                job.done(job.future.result())
            except PragColorError as error:
                self.failed.emit(str(error))
