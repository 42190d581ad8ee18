import threading

import pytest

from pragcolor_gui.errors import PragColorError
from pragcolor_gui.state.jobs import Jobs


@pytest.fixture
def jobs(qapp):
    threads = set(threading.enumerate())
    jobs = Jobs()
    yield jobs
    jobs.shutdown()
    assert set(threading.enumerate()) <= threads


class Gate:
    """Work that waits to be let through, and then returns a value."""

    def __init__(self, value):
        self.value, self.started, self.open = value, threading.Event(), threading.Event()

    def __call__(self, progress):
        self.started.set()
        self.open.wait(5)
        progress(0.5)
        return self.value


def refuse(_progress):
    raise PragColorError("The disk is full.")


@pytest.mark.parametrize(("follow", "expected"), [(False, [3]), (True, [1, 3])])
def test_the_newest_preview_replaces_earlier_ones(qtbot, jobs, follow, expected):
    first, results = Gate(1), []
    jobs.latest("look", first, results.append, follow)
    assert first.started.wait(5)
    for value in (2, 3):
        jobs.latest("look", lambda _, value=value: value, results.append, follow)
    first.open.set()
    qtbot.waitUntil(lambda: not jobs.busy)
    assert results == expected


def test_a_canceled_preview_is_dropped_even_if_it_has_finished(qtbot, jobs):
    work, results = Gate(1), []
    work.open.set()
    jobs.latest("look", work, results.append)
    assert work.started.wait(5)
    jobs.cancel("look")
    qtbot.waitUntil(lambda: not jobs.busy)
    assert results == []


def test_tasks_run_in_order_and_hold_up_no_preview(qtbot, jobs):
    slow, results = Gate("first"), []
    jobs.start("Saving", slow, results.append)
    jobs.start("Opening", lambda _: "second", results.append)
    jobs.latest("look", lambda _: "preview", results.append)
    qtbot.waitUntil(lambda: bool(results))
    slow.open.set()
    qtbot.waitUntil(lambda: not jobs.busy)
    assert results == ["preview", "first", "second"]


def test_finishing_delivers_each_task_once_and_tells_of_a_failure(qapp, jobs):
    results = []
    jobs.failed.connect(results.append)
    jobs.start("Saving", lambda _: "saved", results.append)
    assert jobs.finish_tasks()
    jobs.start("Saving", refuse, results.append)
    assert not jobs.finish_tasks()
    qapp.processEvents()
    assert results == ["saved", "The disk is full."]


def test_synchronous_jobs_are_done_before_the_call_returns(jobs):
    jobs.synchronous, results = True, []
    jobs.start("Opening", lambda _: 1, results.append)
    jobs.latest("look", lambda _: 2, results.append)
    assert (results, jobs.busy) == ([1, 2], False)
