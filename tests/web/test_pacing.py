"""The pacer, on a clock that each step of a job advances by a millisecond."""

from itertools import count

import gevent
import pytest

from webapp.engine import limits
from webapp.web.server import garbage, pacing
from webapp.web.server.pacing import Abandoned, Pacer
from webapp.workers import Pool


class Bench:
    def __init__(self):
        self.now, self.pacer, self.running = 0.0, Pacer(Pool()), []

    def job(self, seconds):
        for step in count():
            if step >= seconds * 1000:
                return
            self.now += 0.001
            yield step

    def do(self, connection, seconds, unwanted=lambda: False):
        """Returns how long it took."""
        began = self.now
        with self.pacer.serving(("campus", connection), unwanted):
            self.pacer.do(self.job(seconds))
        return self.now - began

    def start(self, *arguments):
        self.running.append(gevent.spawn(*arguments))

    def until(self, moment):
        while self.now < moment:
            gevent.sleep(0.001)


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    for clock in ("perf_counter", "process_time"):
        monkeypatch.setattr(pacing, clock, lambda: bench.now)
    yield bench
    gevent.killall(bench.running)


@pytest.mark.parametrize("connections", [lambda: 0, count(1).__next__], ids=["kept", "new"])
def test_a_loop_of_short_requests_does_not_starve_a_long_one(bench, connections):
    def loop():
        while bench.now < 20:
            bench.do(connections(), 0.03)

    bench.start(loop)
    assert bench.do("patient", 2) < 3 * 2


def test_short_work_is_not_held_up_by_many_long_jobs(bench):
    for connection in range(20):
        bench.start(bench.do, connection, 100)
    bench.until(3)
    assert bench.do("stepper", 0.03) < 3 * 0.03


def test_short_work_is_not_held_up_by_a_crowd_whose_jobs_are_not_yet_long(bench):
    for connection in range(50):
        bench.start(bench.do, connection, 100)
    bench.until(1.3)
    assert bench.do("stepper", 0.015) < 3 * 0.015


def test_jobs_of_minutes_leave_a_slot_for_one_of_a_second(bench):
    for connection in range(limits.LONG_JOBS_RUNNING):
        bench.start(bench.do, connection, 100)
    bench.until(limits.LONG_JOBS_RUNNING * pacing.VERY_LONG + 1)
    assert bench.do("patient", 1) < limits.LONG_JOBS_RUNNING + 2


def test_one_connection_gets_one_share_however_much_it_asks_for(bench):
    for _ in range(limits.LANES):
        bench.start(bench.do, "greedy", 100)
    assert bench.do("patient", 2) < 3 * 2


def test_long_work_stops_when_it_is_unwanted_and_short_work_is_finished(bench):
    bench.do("hasty", 0.2, lambda: True)
    with pytest.raises(Abandoned):
        bench.do("hasty", 100, lambda: True)
    assert bench.now < 1


def test_a_full_collection_waits_for_an_idle_moment_unless_memory_would_run_out():
    left, later = 10**6, (10**6, 2 * 10**6, 10**7)
    assert [garbage.is_due(left, now, idle_for=0) for now in later] == [False, False, True]
    assert [garbage.is_due(left, now, idle_for=600) for now in later] == [False, True, True]


def test_a_server_is_not_idle_while_a_long_job_goes_on(bench):
    bench.start(bench.do, "patient", 100)
    bench.until(1)
    assert bench.now - bench.pacer.last_busy < 0.01
