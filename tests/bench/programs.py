"""The interpreter against plain Python, stepping back in a long run, and checking."""

from tests.bench import Result, medians, ratio, seconds
from webapp import checking
from webapp.engine import limits
from webapp.engine.jobs import finish
from webapp.engine.run import Run
from webapp.exhibits import EXHIBITS, open_run, read_link
from webapp.exhibits.programs import program

N = 40_000


def f(x):
    return x - N


def linear_search(low, high):
    """The same steps and the same checks as the exhibit's, with `pick=left`."""
    assert low < high and f(low) <= 0 <= f(high)
    i, j = low, high
    assert i < j and f(i) <= 0 <= f(j) and j - i >= 0
    while i + 1 != j:
        measure, k = j - i, i + 1
        left, right = f(k) <= 0, f(k) >= 0
        if left:
            i = k
        elif right:
            j = k
        assert i < j and f(i) <= 0 <= f(j) and 0 <= j - i < measure
    assert f(i) <= 0 <= f(i + 1)


def run():
    search = open_run("search", f=f"x-{N}", N=N, pick="left")
    assert search.last_frame().counters["iterations"] == N - 1
    ours, plain = medians(lambda: Run(search.address).last_frame(), lambda: linear_search(0, N))
    yield ratio("Linear search with its checks, to plain Python", ours, plain, at_most=100)

    endless = open_run("search", flaw="i-below-j")
    whole = seconds(endless.last_frame)
    assert endless.known("step") == limits.PROGRAM_STEPS
    [back] = medians(lambda: endless.frame(limits.PROGRAM_STEPS - 1))
    yield ratio("A step back at the end of 200,000, to the run", back, whole, at_most=1 / 50)

    links = {name: name for name in EXHIBITS if name != "program"}
    links["search, with any k"] = "search?pick=any"
    for title, link in (links | {name: program.link(name) for name in program.TITLES}).items():
        address = read_link(link).address
        report = finish(checking.try_out(address))
        assert report.verdict == "holds"
        [taken] = medians(lambda address=address: finish(checking.try_out(address)), rounds=3)
        yield Result(f"Seconds to try {title}", taken, report.bound.partition(", with")[0], 2)
