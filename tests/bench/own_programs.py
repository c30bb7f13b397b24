"""Students' Python and C, against the tracing recorder, a display's frame and a quiet room."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from statistics import median
from threading import Event
from time import perf_counter, sleep

import psutil

from tests.bench import Result, medians, ratio, seconds
from tests.bench.crowding import fresh_server, receive, send
from tests.bench.seeking import listing_of, record
from tests.code.programs import link_of, report_on, run_of
from tests.rooms import Lecture
from tests.servers import Client, opened
from webapp.exhibits import open_run

STUDENTS = 60
SOONER = {"python": 30, "c": 5}
COMMENT = {"python": "#", "c": "//"}
CALL_QUEENS = {"python": 'queens(list("abcdefgh"), 0)', "c": 'queens("abcdefgh", 8, 0)'}
# Each iteration is two steps.
LOOP = {
    "python": "a = [0] * 20\nfor i in range({n}):\n    a[i % 20] += i\nprint(a[0])\n",
    "c": """#include <stdio.h>
int main(void) {{
  long a[20] = {{0}};
  for (int i = 0; i < {n}; i++)
    a[i % 20] += i;
  printf("%ld\\n", a[0]);
}}
""",
}
CHECKED = {
    "python": """# input a = [3, 1, 4] in 0..9 of length 3..3
# call: largest(a)
# requires: len(a) > 0
# ensures: result == max(a)
def largest(a):
    m, k = a[0], 1
    # invariant: all(a[i] <= m for i in range(k))
    # measure: len(a) - k
    while k < len(a):
        m, k = max(m, a[k]), k + 1
    return m
""",
    "c": """// input a = [3, 1, 4] in 0..9 of length 3..3
// call: largest(a, #a)
// requires: n > 0
// ensures: ∀i : 0 ≤ i < n : a[i] ≤ result
int largest(int a[], int n) {
  int m = a[0], k = 1;
  // invariant: ∀i : 0 ≤ i < k : a[i] ≤ m
  // measure: n - k
  while (k < n) {
    if (a[k] > m) m = a[k];
    k++;
  }
  return m;
}
""",
}


def queens(language):
    eight = open_run("queens", n=8, find="all")
    lines = [*eight.listing(language).lines, f"{COMMENT[language]} call: {CALL_QUEENS[language]}"]
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "stdbool"))
    text = headers * (language == "c") + "\n".join(lines)
    last = run_of(text, language).last_frame()
    assert (last.end.reason, last.counters["printed"]) == ("done", 92), last.say
    traced, ours = medians(
        lambda: record(listing_of(eight)), lambda: run_of(text, language).last_frame(), rounds=3
    )
    title = f"Tracing 8 queens, to its end in {language}"
    yield ratio(title, traced, ours, at_least=SOONER[language])


def checking(language):
    began, report = perf_counter(), report_on(CHECKED[language], language)
    assert report.verdict == "holds" and report.tried >= 1_000, report.message
    detail = f"{report.tried:,} inputs"
    yield Result(f"Seconds for a check in {language}", perf_counter() - began, detail, at_most=3)


def long_run(server, language):
    """Of the worker that ran it. The server's own growth is added."""
    process, link = psutil.Process(server.process.pid), link_of(loop(language, 500_000), language)
    before, peak = process.memory_info().rss, 0
    with Client(server.url) as viewer, ThreadPoolExecutor(1) as pool:
        seeking = pool.submit(viewer.seek, f"{link}&step=end", before=8)
        while not seeking.done():
            for worker in process.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, worker.memory_info().rss)
            sleep(0.02)
        last = seeking.result()["frames"][-1]
        assert last["end"]["reason"] == "done" and int(last["step"]) >= 1_000_000
        used = (peak + process.memory_info().rss - before) / 1e6
        yield Result(f"MB for a long run in {language}", used, f"{last['step']} steps", at_most=200)

        # The player holds these frames too. This is the step back that has to ask the server.
        steps = range(int(last["step"]) - 1, int(last["step"]) - 8, -1)
        back = median(seconds(lambda s=s: viewer.seek(f"{link}&step={s}")) for s in steps)
        yield ratio(f"A step back there in {language}, to a frame", back, 1 / 60, at_most=1)


def editing(server, language):
    """From sending the text to having its frames. The editor's own pause is not counted."""
    with Client(server.url) as viewer:

        def edit(n):
            body = {"link": f"/{language}", "text": loop(language, n)}
            viewer.seek(server.post("/api/program", json=body).json()["link"], count=24)

        took = median(seconds(lambda n=n: edit(n)) for n in range(100, 109))
    yield Result(f"Milliseconds for an edit in {language}", took * 1e3, "median of 9", at_most=300)


def crowd(server):
    numbers, over = count(2_000), Event()

    def study(line, language):
        runs = 0
        while not over.is_set():
            send(line, "seek", link_of(loop(language, next(numbers)), language, step="end"))
            assert receive(line, "frames")["frames"][0]["end"]["reason"] == "done"
            runs += 1
        return runs

    with Lecture(server, "/hanoi?disks=20") as lecture, ExitStack() as stack:
        teacher, student = lecture.teacher(), lecture.student()

        def step():
            sleep(0.1)
            return seconds(lambda: student.after(teacher.do("next")))

        quiet = [step() for _ in range(40)]
        lines = [stack.enter_context(opened(server)) for _ in range(STUDENTS)]
        with ThreadPoolExecutor(STUDENTS) as pool:
            studying = pool.map(study, lines, [*SOONER] * STUDENTS)
            crowded = [step() for _ in range(40)]
            over.set()
            assert all(studying)
    title = f"A room's step beside {STUDENTS} students' programs, to the same alone"
    yield ratio(title, median(crowded), median(quiet), at_most=2)


def loop(language, iterations):
    return LOOP[language].format(n=iterations)


def run():
    for language in SOONER:
        yield from queens(language)
        yield from checking(language)
        with fresh_server() as server:
            yield from editing(server, language)
            yield from long_run(server, language)
    with fresh_server() as server:
        yield from crowd(server)
