"""What is kept is bounded in bytes, and what is long gives way."""

import gc
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count, pairwise
from threading import Semaphore

import pytest

from tests.largest import RUNS, filled, program
from webapp.engine import limits
from webapp.engine.run import Run
from webapp.engine.running import pauses
from webapp.engine.running.caches import Cache, cached
from webapp.exhibits import open_run, read_link
from webapp.teaching.lessons.source import read_lesson


def test_large_entries_push_out_the_oldest_and_one_too_large_is_not_kept():
    made = []

    @cached(100_000, lambda result, size: len(result))
    def zeros(size):
        made.append(size)
        return bytes(size)

    for size in (40_000, 40_001, 40_000, 200_000, 200_000, 40_002, 40_000, 40_001):
        assert len(zeros(size)) == size
    assert made == [40_000, 40_001, 200_000, 200_000, 40_002, 40_001]


def test_those_who_want_one_entry_at_once_share_one_computation():
    cache, waiting, computed = Cache(1_000, lambda *_: 0), Semaphore(0), []

    def compute():
        computed.append(all(waiting.acquire(timeout=60) for _ in range(3)))
        return "value"

    with ThreadPoolExecutor(4) as pool:
        values = [pool.submit(cache.get, "key", compute, waiting.release) for _ in range(4)]
    assert [value.result() for value in values] == ["value"] * 4 and computed == [True]


def test_a_computation_that_fails_leaves_the_entry_to_the_next():
    cache = Cache(1_000, lambda *_: 0)
    with pytest.raises(ZeroDivisionError):
        cache.get("key", lambda: 1 / 0)
    assert cache.get("key", lambda: 7) == 7


@pytest.mark.parametrize(
    "link",
    [
        *(RUNS[name] for name in ("20 queens", "200 pebbles", "a changing array", "deep calls")),
        program(filled("x:=x+1;", 4_000, "input x = 1;", "skip")),
    ],
    ids=lambda link: link[:24],
)
def test_a_run_holds_less_than_twice_what_it_says(link):
    open_run("program").frame()  # The parser is built once, for all.
    tracemalloc.start()
    try:
        run = open_run(link)
        run.frame(6_000)
        gc.collect()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 2 * run.bytes()


@pytest.mark.parametrize("link", ["/hanoi?flaw=no-base-case", "/chase?me=prey"])
def test_seeking_the_same_step_again_adds_nothing_to_a_run(link):
    run = open_run(link)
    run.last_frame()
    held = run.bytes()
    for _ in range(2):
        run.last_frame()
        assert run.bytes() == held


def test_a_run_with_no_more_room_for_summaries_has_the_same_frames(monkeypatch):
    address = read_link("/queens?n=8&find=all").address
    roomy, cramped = Run(address), Run(address)
    last = roomy.last_frame()
    monkeypatch.setattr(limits, "SUMMARY_BYTES", 10_000)
    assert cramped.last_frame() == cramped.last_frame() == last
    assert 0 < len(cramped.summaries) < len(roomy.summaries) / 2


@pytest.mark.parametrize(
    "read",
    [
        lambda: read_link(program("y := 0;" * 300 + "skip")),
        lambda: read_lesson("*a* " * 300),
        lambda: read_lesson("- a\n" * 300),
    ],
    ids=["program", "paragraph", "list"],
)
def test_reading_a_long_text_pauses_all_the_way(read):
    paused = []
    with pauses.paced_by(lambda: nullcontext(lambda: paused.append(1))):
        read()
    assert len(paused) > 600


@pytest.mark.parametrize(
    "text",
    ["*a* " * 1000, "# " + "*a* " * 1000, "a" + "*" * 4000, "- a\n" * 1000, "<b>a</b>" * 1000],
    ids=["emphasis", "heading", "stars", "list", "tags"],
)
def test_no_stretch_of_reading_a_lesson_is_a_large_share_of_it(text):
    """Work is counted in calls, which no other process can disturb."""
    calls, paused_at = count(), [0]
    with pauses.paced_by(lambda: nullcontext(lambda: paused_at.append(next(calls)))):
        sys.setprofile(lambda *_: next(calls))
        try:
            read_lesson(text)
        finally:
            sys.setprofile(None)
    paused_at.append(total := next(calls))
    assert max(after - before for before, after in pairwise(paused_at)) < total / 12
