"""What one viewer's long work costs the others, and the limits that are slow to reach."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from tests.bench import Result, ratio
from tests.bench.classroom import Phone
from tests.bench.proofs import HOPELESS
from tests.largest import CAPPED, LESSONS, PROGRAMS, RUNS, program
from tests.rooms import Lecture
from tests.servers import PATIENCE, Client, Server, opened
from webapp.engine import limits
from webapp.web.server.launcher import raise_file_limit

VIEWERS = 50
COSTLY = "/queens?n=11&find=all&step=end&seed={}"
ENDLESS = "/queens?n=20&find=all&step=end&seed={}"
CHECKED = "input n = {} in 0..199 {{ ∀i : 0 ≤ i < 10000 : i+n ≥ 0 }} skip"


@contextmanager
def fresh_server():
    with TemporaryDirectory() as folder, Server(folder, command=CAPPED) as server:
        server.get("/lessons")  # What is built once, on first use, is not what is measured.
        Lecture(server)
        yield server
        assert "Traceback" not in server.log(), server.log()


def worked(server):
    """In seconds of the server's own processor time, which other processes do not disturb."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def worked_with_workers(server):
    workers = psutil.Process(server.process.pid).children()
    return worked(server) + sum(sum(worker.cpu_times()[:2]) for worker in workers)


def send(line, event, link):
    line.send("42" + json.dumps([event, {"link": link}]))


def receive(line, event, where=lambda _: True):
    while True:
        packet = line.recv(10 * PATIENCE)
        if packet == "2":
            line.send("3")
        elif packet.startswith(f'42["{event}"') and where(data := json.loads(packet[2:])[1]):
            return data


def work_for(server, viewers, event, link, answer):
    with ExitStack() as stack, ThreadPoolExecutor(viewers) as pool:
        lines = [stack.enter_context(opened(server)) for _ in range(viewers)]
        before = worked_with_workers(server)
        for line in lines:
            send(line, event, link)
        assert not any("error" in got for got in pool.map(partial(receive, event=answer), lines))
        return worked_with_workers(server) - before


def sharing(server):
    work_for(server, 1, "check", "/pebbles", "checked")  # This starts a worker.
    for event, answer, links in [
        ("seek", "frames", [COSTLY.format(n) for n in (1, 2)]),
        ("check", "checked", [program(CHECKED.format(n)) for n in (1, 2)]),
    ]:
        one = work_for(server, 1, event, links[0], answer)
        many = work_for(server, VIEWERS, event, links[1], answer)
        yield ratio(f"Work for {VIEWERS} viewers of one {event}, to one's", many, one, at_most=2)


def steps_beside_seeks(server):
    with Lecture(server, "/hanoi?disks=20") as lecture, ExitStack() as stack:
        teacher, student = lecture.teacher(), lecture.student()

        def step():
            sleep(0.1)
            began = perf_counter()
            student.after(teacher.do("next"))
            return perf_counter() - began

        quiet = [step() for _ in range(40)]
        lines = [stack.enter_context(opened(server)) for _ in range(VIEWERS)]
        for seed, line in enumerate(lines):
            send(line, "seek", ENDLESS.format(seed))
        with ThreadPoolExecutor(VIEWERS) as pool:
            settling = pool.map(told_to_wait, lines)
            crowded = [step() for _ in range(40)]
            told = sum(settling)
    title = f"a room's step beside {VIEWERS} long seeks, to the same alone"
    yield ratio(f"Median of {title}", median(crowded), median(quiet), at_most=5)
    slow = (quantiles(times, n=10)[-1] for times in (crowded, quiet))
    yield ratio(f"90th percentile of {title}", *slow, at_most=5)
    yield Result(
        "Seeks told to wait", told, f"of {VIEWERS}", at_least=VIEWERS - limits.LONG_JOBS_RUNNING
    )


def told_to_wait(line):
    """A seek that has a turn goes far past what one does before it queues."""
    settled = receive(line, "progress", lambda told: told["waiting"] or int(told["step"]) > 2e6)
    return settled["waiting"]


def stall(server, witness, action):
    """The most that the server worked between two replies to another viewer."""
    with ThreadPoolExecutor(1) as pool:
        worst, before, doing = 0, worked(server), pool.submit(action)
        while not doing.done():
            witness.send("cancel")
            last, before = before, worked(server)
            worst = max(worst, before - last)
            sleep(0.005)
        doing.result()
    return worst


def largest_requests(server):
    """By kind and by name."""

    def get(path, link, query):
        """A refusal is an answer too, where it names a limit."""
        name, _, inputs = link.partition("?")
        assert server.get(f"{path.format(name)}?{inputs}&{query}").status_code in (200, 400)

    def post(path, **body):
        assert server.post(path, **body).status_code in (200, 201)

    def check(link):
        with opened(server) as line:
            send(line, "check", link)
            receive(line, "checked")

    def over_runs(action, *before, **named):
        return {name: partial(action, *before, link, **named) for name, link in RUNS.items()}

    def over_lessons(path):
        return {name: partial(post, path, data=text.encode()) for name, text in LESSONS.items()}

    return {
        "a page": over_runs(get, "{}", query="step=3000&panels=tree,cost"),
        "frames": over_runs(get, "/api/frames{}", query="count=1000"),
        "a question": over_runs(get, "/api/questions{}", query="step=50"),
        "a comparison": over_runs(lambda a: post("/api/parting", json={"a": a, "b": near(a)})),
        "a check": over_runs(check),
        "a hopeless proof": {
            name: partial(check, program(text)) for name, text in HOPELESS.items()
        },
        "an export": over_runs(get, "/export{}.html", query="to=2000")
        | {"20,000 steps": partial(get, "/export{}.html", RUNS["64 disks"], "to=19999")},
        "a worksheet": over_runs(get, "/export{}/worksheet", query="rows=300&stride=step"),
        "an edit": {
            name: partial(
                post, "/api/program", json={"link": "/program", "text": text.replace("x", "y")}
            )
            for name, text in PROGRAMS.items()
        },
        "a preview": over_lessons("/api/lessons/preview"),
        "a lesson's saving": over_lessons("/api/lessons"),
    }


def stalls(server):
    """Against the work of a long seek, which is the stall that a server without pacing has.

    Each kind has a new server, so that it is not charged for collecting the last one's garbage.
    """
    baseline = work_for(server, 1, "seek", COSTLY.format(3), "frames")
    for kind in largest_requests(server):
        with fresh_server() as own, Client(own.url) as witness:
            actions = largest_requests(own)[kind].items()
            worst, name = max((stall(own, witness, action), name) for name, action in actions)
        title = f"Worst stall for {kind} ({name}), to all of 11-queens"
        yield ratio(title, worst, baseline, at_most=0.1)


def near(link):
    return f"{link}&seed=1"


def last_step(server):
    with opened(server) as line:
        send(line, "seek", ENDLESS.format(0))
        [last] = receive(line, "frames")["frames"]
        assert "20,000,000 steps" in last["end"]["message"]
        before = worked(server)
        send(line, "seek", ENDLESS.format(0).replace("end", "19999999"))
        assert receive(line, "frames")["frames"][0]["end"] is None
    yield ratio(
        "A step back from the limit, to reaching it", worked(server) - before, before, at_most=0.05
    )


async def full_hall(lecture):
    async def join(number):
        try:
            return await Phone.join(lecture.server, code=lecture.code, student=str(number))
        except AssertionError as refused:
            assert "2,000 students" in str(refused)
            return None

    hall = await asyncio.gather(*map(join, range(limits.STUDENTS_IN_ROOM + 500)))
    admitted = sum(phone is not None for phone in hall)
    detail = f"{admitted:,} of {len(hall):,}, from one address"
    return Result("Students admitted, beyond or short of 2,000", abs(admitted - 2_000), detail, 0)


def hall(server):
    yield asyncio.run(full_hall(Lecture(server)))


def run():
    raise_file_limit()
    for measure in (sharing, steps_beside_seeks, stalls, last_step, hall):
        with fresh_server() as server:
            yield from measure(server)
