"""Seeking in the recursion exhibits, against smaller runs, the bare listing and a tracer."""

import copy
import sys
import tempfile
import tracemalloc
from random import Random

import psutil

from tests.bench import Result, medians, ratio, seconds
from tests.servers import Server
from webapp.engine.run import Run
from webapp.exhibits import open_run


def cold_seeks(disks):
    run, random = open_run("hanoi", disks=disks), Random(disks)
    last = run.last_frame().step
    return lambda: [Run(run.address).frame(random.randrange(last)) for _ in range(100)]


def listing_of(run):
    """The Python on screen, ready to run, printing nothing."""
    names = {"print": lambda _: None}
    exec(compile("\n".join(run.listing("python").lines), "listing", "exec"), names)
    return lambda: names["queens"](list("abcdefghij"[: run.address.inputs["n"]]), 0)


def record(program):
    """As tracing visualizers do: at every line, keep a copy of each stack frame's variables."""
    recording = []

    def tracer(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        stack = []
        while frame.f_code.co_filename == "listing":
            variables = {name: copy.copy(value) for name, value in frame.f_locals.items()}
            stack.append((frame.f_code.co_name, frame.f_lineno, variables))
            frame = frame.f_back
        recording.append((event, stack))
        return tracer

    sys.settrace(tracer)
    try:
        program()
    finally:
        sys.settrace(None)
    return recording


def peak_bytes(action):
    tracemalloc.start()
    action()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def run():
    large, small = medians(cold_seeks(64), cold_seeks(8))
    yield ratio("Cold seek in Hanoi, 64 disks to 8", large / 100, small / 100, at_most=10)

    ten = open_run("queens", n=10, find="all")
    ten.last_frame()
    cold, bare, warm = medians(
        lambda: Run(ten.address).last_frame(), listing_of(ten), ten.last_frame
    )
    yield ratio("Cold seek to the end of 10 queens, to the bare listing", cold, bare, at_most=2)
    yield ratio("Warm seek there, to the bare listing", warm, bare, at_most=0.01)
    yield ratio("Warm seek there, to the cold seek", warm, cold, at_most=0.01)

    eight = open_run("queens", n=8, find="all")

    def seek():
        return Run(eight.address).last_frame()

    traced, [sought] = seconds(lambda: record(listing_of(eight))), medians(seek, rounds=21)
    yield ratio("Tracing 8 queens, to seeking its end", traced, sought, at_least=500)
    traced, sought = peak_bytes(lambda: record(listing_of(eight))), peak_bytes(seek)
    detail = f"{traced / 1e6:.0f} MB to {sought / 1e6:.2f} MB"
    yield Result("The same, in memory", traced / sought, detail, at_least=200)

    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        [last] = server.get("/api/frames/queens?n=20&step=end").json()["frames"]
        used = psutil.Process(server.process.pid).memory_info().rss / 1e6
    detail = f"{int(last['step']):,} steps, {last['end']['reason']}"
    yield Result("Server's MB after the end of 20 queens", used, detail, at_most=150)
