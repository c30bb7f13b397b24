"""Ten minutes of classes whose members come and go, well and badly. SOAK_SECONDS changes it."""

import asyncio
import json
import os
import socket
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
from websockets.exceptions import ConnectionClosed

from tests.bench import Result
from tests.bench.classroom import Phone
from tests.rooms import TYPED, Lecture
from tests.servers import Server
from webapp.web.server.launcher import raise_file_limit

SECONDS = int(os.environ.get("SOAK_SECONDS", "600"))
ROOMS, VISITORS, STUDENTS = 3, 30, 300
# The runs are few enough that the caches fill early. Growth after that is a leak.
LINKS = [
    *(f"/hanoi?disks={disks}" for disks in range(8, 40)),
    *(f"/queens?n={n}&find=all" for n in range(5, 9)),
    *("/pebbles?", "/search?", "/chase?", "/program?"),
]
# With its tree open, each seek would look further ahead, and its summaries would fill for hours.
UNFINISHED = "/queens?n=20&find=all&step=100000&panels="


class Soak:
    def __init__(self, server):
        self.server, self.random, self.done = server, Random(0), Counter()
        self.lectures = [Lecture(server, "/hanoi?disks=20") for _ in range(ROOMS)]
        self.abandoned = []  # left open, as by a phone that has lost the network

    def seek(self):
        link = f"{self.random.choice(LINKS)}&step={self.random.randrange(5_000)}"
        return {"link": link, "count": 20}

    def joining(self):
        code = self.random.choice(self.lectures).code
        return {"code": code, "student": str(self.random.randrange(STUDENTS))}

    async def teach(self, lecture):
        teacher = await Phone.join(self.server, code=lecture.code, key=lecture.key)
        for step in count(1):
            lead = {"link": f"/hanoi?disks=20&step={step % 100}"}
            for event, data, pause in (("lead", lead, 0.5), ("ask", TYPED, 3), ("reveal", {}, 0.5)):
                await teacher.call(event, data)
                await asyncio.sleep(pause)

    async def visit(self):
        ways = {self.leaves: 12, self.resets: 6, self.polls: 4, self.never_reads: 1, self.idles: 1}
        while True:
            [way] = self.random.choices(list(ways), list(ways.values()))
            await way()
            self.done[way.__name__] += 1
            await asyncio.sleep(self.random.uniform(0, 4))

    async def take_part(self):
        phone = await Phone.join(self.server, "deflate", **self.joining())
        if question := phone.room["question"]:
            with suppress(AssertionError):  # The vote may have closed.
                await phone.call("answer", {"question": question["id"], "option": "a"})
                self.done["votes"] += 1
        await phone.line.send(packet("seek", self.seek()))
        await phone.until('42["frames"')
        return phone

    async def leaves(self):
        await (await self.take_part()).line.close()

    async def resets(self):
        line = (await self.take_part()).line
        await line.send(packet("seek", {"link": UNFINISHED}))
        line.transport.abort()

    async def never_reads(self):
        line = (await self.take_part()).line
        line.transport.pause_reading()
        with suppress(ConnectionClosed):
            for lane in range(3):
                await line.send(packet("seek", self.seek() | {"count": 100, "lane": lane}))
        self.abandoned.append(line)

    async def polls(self):
        """It joins, seeks, reads once and vanishes."""

        def poll():
            path = "/socket.io/?EIO=4&transport=polling"
            path += "&sid=" + json.loads(self.server.get(path).text[1:])["sid"]
            packets = ["40", packet("join", self.joining()), packet("seek", self.seek())]
            assert self.server.post(path, data="\x1e".join(packets)).ok and self.server.get(path).ok

        await asyncio.to_thread(poll)

    async def idles(self):
        line = socket.create_connection(("127.0.0.1", self.server.port))
        line.sendall(b"GET /hanoi HTTP/1.1\r\nHost: localhost\r\n\r\n")
        self.abandoned.append(line)

    async def samples(self):
        """The server's resident bytes and open descriptors, each second."""
        process, taken = psutil.Process(self.server.process.pid), []
        descriptors = getattr(process, "num_fds", None) or process.num_handles
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self.teach(lecture)) for lecture in self.lectures]
            tasks += [group.create_task(self.visit()) for _ in range(VISITORS)]
            until = monotonic() + SECONDS
            while monotonic() < until:
                await asyncio.sleep(1)
                taken.append((process.memory_info().rss / 1e6, descriptors()))
            for task in tasks:
                task.cancel()
        return taken


def packet(event, data):
    return "42" + json.dumps([event, data])


def run():
    raise_file_limit()
    with TemporaryDirectory() as folder, Server(folder) as server:
        soak = Soak(server)
        memory, descriptors = zip(*asyncio.run(soak.samples()), strict=True)
        faults = server.log().count("Traceback")
    fifth = len(memory) // 5
    for title, values, most in (("Megabytes", memory, 1.05), ("Descriptors", descriptors, 1.25)):
        # For four minutes the caches fill, and the allocator finds its high-water mark.
        fifths = [median(values[n * fifth : (n + 1) * fifth]) for n in range(5)]
        detail = "by fifths, " + ", ".join(f"{value:.0f}" for value in fifths)
        yield Result(
            f"{title} in the last fifth, to the third", fifths[4] / fifths[2], detail, most
        )
    done = ", ".join(f"{times:,} {what}" for what, times in soak.done.most_common())
    yield Result("Tracebacks in the log", faults, f"{SECONDS} s: {done}", at_most=0)
