import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from tests.servers import ROOT, eventually
from tests.workers import calls
from webapp.engine import limits
from webapp.engine.errors import BadInput
from webapp.engine.jobs import finish
from webapp.workers import Pool, WorkerLost, in_worker, using
from webapp.workers import pool as module


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(module, "FIRST_TURN", 0.02)
    monkeypatch.setattr(module, "GRACE", 0.2)


@pytest.fixture
def pool():
    with closing(Pool(1)) as pool, using(pool, ("here", "first")):
        yield pool


def started(job):
    """Its first progress from a worker."""
    return next(filter(None, job))


def stuck(note):
    job = in_worker(calls.never_pauses, str(note))
    next(_ for _ in job if note.exists())
    return job, int(note.read_text())


def ended(pid):
    """A process shows as a zombie once its first thread has ended, before the others have."""
    try:
        process = psutil.Process(pid)
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
    except psutil.NoSuchProcess:
        return True


def test_with_no_pool_the_work_is_done_here():
    assert finish(in_worker(calls.nested)) == (os.getpid(), os.getpid())


def test_a_worker_starts_when_first_needed_and_is_kept_until_the_pool_closes():
    before = set(psutil.Process().children())
    with closing(Pool(2)) as pool, using(pool, ("here",)):
        assert set(psutil.Process().children()) <= before
        inner, worker = finish(in_worker(calls.nested))
        assert inner == worker == finish(in_worker(calls.pid)) != os.getpid()
    assert ended(worker)


def test_a_refusal_arrives_whole_and_a_fault_with_its_traceback(pool):
    with pytest.raises(BadInput) as refused:
        finish(in_worker(calls.refuse))
    assert (refused.value.input, str(refused.value)) == ("disks", "Too many.")
    with pytest.raises(ZeroDivisionError, match="In a worker"):
        finish(in_worker(divmod, 1, 0))


def test_short_work_gets_through_more_long_jobs_than_a_worker_keeps(pool, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "JOBS_IN_WORKER", 2)
    jobs = [in_worker(calls.until, str(tmp_path / "go")) for _ in range(4)]
    workers = {started(job) for job in jobs}
    assert finish(in_worker(divmod, 7, 2)) == (3, 1)
    (tmp_path / "go").touch()
    assert {finish(job) for job in jobs} <= workers


def test_long_jobs_spread_over_the_cores_and_a_subject_returns_to_its_worker(tmp_path):
    with closing(Pool(2)) as pool, using(pool, ("here",)):
        flags = {subject: tmp_path / subject for subject in "ab"}
        jobs = {s: in_worker(calls.until, str(flag), subject=s) for s, flag in flags.items()}
        first = started(jobs["a"])
        next(jobs["b"])
        eventually(lambda: len(pool._homes) == 2)
        for flag in flags.values():
            flag.touch()
        assert finish(jobs["a"]) == first != (second := finish(jobs["b"]))
        pool._workers.reverse()
        assert finish(in_worker(calls.pid, subject="a")) == first != second


def test_a_job_reports_progress_and_stops_when_it_is_closed(pool):
    job = in_worker(calls.endless)
    first = started(job)
    assert next(progress for progress in job if progress > first)
    job.close()
    eventually(lambda: all(worker.empty for worker in pool._workers))


def test_a_call_that_never_pauses_lets_others_by_and_is_killed_when_cancelled(pool, tmp_path):
    job, worker = stuck(tmp_path / "note")
    with using(pool, ("here", "second")):
        assert finish(in_worker(calls.pid)) != worker
    job.close()
    eventually(lambda: ended(worker))


def test_a_worker_that_dies_is_replaced_and_only_its_caller_is_told(pool, tmp_path):
    bystander = in_worker(calls.until, str(tmp_path / "go"))
    first = started(bystander)
    with pytest.raises(WorkerLost) as lost:
        finish(in_worker(calls.die))
    assert not lost.value.overran
    (tmp_path / "go").touch()
    assert finish(bystander) != first


def test_a_worker_that_died_while_idle_costs_nobody_their_work(pool):
    psutil.Process(worker := finish(in_worker(calls.pid))).kill()
    eventually(lambda: ended(worker))
    assert finish(in_worker(calls.pid)) != worker


@pytest.mark.parametrize("pauses", [True, False])
def test_work_that_overruns_is_stopped_and_its_caller_told(pool, tmp_path, pauses):
    call = [calls.endless] if pauses else [calls.never_pauses, str(tmp_path / "note")]
    with pytest.raises(WorkerLost, match=r"more than 0\.1 seconds") as lost:
        finish(in_worker(*call, seconds=0.1))
    assert lost.value.overran and finish(in_worker(divmod, 7, 2)) == (3, 1)


def test_workers_that_cannot_start_are_reported(monkeypatch):
    monkeypatch.setattr(module, "RESTART", 0)
    with closing(Pool(1, ["nowhere"])) as pool, using(pool, ("here",)), pytest.raises(WorkerLost):
        finish(in_worker(calls.pid))


OWNER = """
import sys
from tests.workers import calls
from webapp.engine.jobs import finish
from webapp.workers import Pool, in_worker, using
with using(Pool(), ()):
    finish(in_worker(calls.never_pauses, sys.argv[1]))
"""


def test_killing_the_owner_of_a_pool_leaves_no_worker(tmp_path):
    note = tmp_path / "note"
    with subprocess.Popen([sys.executable, "-c", OWNER, note], cwd=ROOT) as owner:
        try:
            eventually(note.exists)
        finally:
            owner.kill()
    eventually(lambda: ended(int(note.read_text())))
