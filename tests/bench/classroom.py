"""A hall of students on real sockets, against a bare `websockets` broadcast of the same bytes."""

import asyncio
import json
import subprocess
import sys
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from websockets.asyncio.client import connect

from tests.bench import Result
from tests.rooms import Lecture
from tests.servers import Server
from webapp.web.server.launcher import raise_file_limit

HALL, CROWD, STEPS = 300, 1000, 60
LINK = "/hanoi?disks=8&at=moves:"
PAUSE = 0.1  # between steps, in seconds

BARE = """
import asyncio
from websockets.asyncio.server import broadcast, serve

async def main():
    async def relay(client):
        async for message in client:
            broadcast(server.connections - {client}, message)
    async with serve(relay, "127.0.0.1", 0, backlog=2048) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()

asyncio.run(main())
"""


class Phone:
    """The least that speaks Socket.IO, so that it is the server that is measured."""

    @classmethod
    async def join(cls, server, compression=None, **joining):
        url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
        self = cls()
        self.ids = count()
        self.line = await connect(url, compression=compression, proxy=None, open_timeout=60)
        await self.line.recv()
        await self.line.send("40")
        await self.until("40")
        self.room = (await self.call("join", joining))["room"]
        return self

    async def until(self, prefix):
        while not (packet := await self.line.recv()).startswith(prefix):
            if packet == "2":
                await self.line.send("3")
        return packet

    async def call(self, event, data):
        id = next(self.ids)
        await self.line.send(f"42{id}{json.dumps([event, data])}")
        (reply,) = json.loads((await self.until(f"43{id}[")).removeprefix(f"43{id}"))
        assert "error" not in reply, reply
        return reply


async def delays(send, receivers):
    """From just before `send` until each receiver has its message, and the first's message."""

    async def arrival(receiver):
        return await receiver, perf_counter()

    waiting = [asyncio.ensure_future(arrival(receiver)) for receiver in receivers]
    await asyncio.sleep(PAUSE)
    began = perf_counter()
    await send
    arrived = await asyncio.gather(*waiting)
    return [time - began for _, time in arrived], arrived[0][0]


async def steps(lecture, port):
    server, code = lecture.server, lecture.code
    teacher = await Phone.join(server, code=code, key=lecture.key)
    hall = [await Phone.join(server, code=code, student=str(n)) for n in range(HALL)]
    url = f"ws://127.0.0.1:{port}"
    sender, *bare = [await connect(url, compression=None, proxy=None) for _ in range(HALL + 1)]
    ours, theirs = [], []
    for move in range(20, 20 + STEPS):
        lead = teacher.call("lead", {"link": f"{LINK}{move}"})
        times, packet = await delays(lead, [phone.until('42["room"') for phone in hall])
        assert json.loads(packet[2:])[1]["frame"]["counters"]["moves"] == str(move)
        ours += times
        theirs += (await delays(sender.send(packet), [line.recv() for line in bare]))[0]
    await asyncio.gather(*(line.close() for line in [sender, *bare, *(p.line for p in hall)]))
    (our_worst, their_worst) = (quantiles(times, n=100)[98] * 1e3 for times in (ours, theirs))
    detail = (
        f"{our_worst:.1f} ms to {their_worst:.1f} ms; medians {median(ours) * 1e3:.1f} and "
        f"{median(theirs) * 1e3:.1f} ms; {len(packet):,} bytes"
    )
    title = f"99th percentile of a step to {HALL} students, to a bare broadcast's"
    return Result(title, our_worst / their_worst, detail, at_most=5)


async def rush(lecture):
    server, code = lecture.server, lecture.code
    teacher = await Phone.join(server, code=code, key=lecture.key)
    await teacher.call("ask", {})

    async def vote(number):
        phone = await Phone.join(server, "deflate", code=code, student=str(number))
        question = phone.room["question"]
        option = question["options"][number % 2]["id"]
        await phone.call("answer", {"question": question["id"], "option": option})
        return phone

    process = psutil.Process(server.process.pid)
    began, spent = perf_counter(), sum(process.cpu_times()[:2])
    crowd = await asyncio.gather(*map(vote, range(CROWD)))
    took, spent = perf_counter() - began, sum(process.cpu_times()[:2]) - spent
    await teacher.call("reveal", {})
    await asyncio.gather(*(phone.until('42["room"') for phone in crowd))
    memory = process.memory_info().rss / 1e6
    server.kill()
    server.start()
    kept = (await Phone.join(server, code=code, key=lecture.key)).room["question"]["answered"]
    busy = f"the server's processor worked for {spent:.2f} s"
    return [
        Result(f"Seconds for {CROWD:,} students to join and vote", took, busy, at_most=5),
        Result("Votes lost, after kill -9", CROWD - kept, f"{kept:,} kept", at_most=0),
        Result("The server's megabytes", memory, "resident, with all connected", at_most=250),
    ]


def run():
    raise_file_limit()
    with TemporaryDirectory() as folder, Server(folder) as server:
        with subprocess.Popen([sys.executable, "-c", BARE], stdout=subprocess.PIPE) as bare:
            try:
                port = int(bare.stdout.readline())
                yield asyncio.run(steps(Lecture(server, f"{LINK}1"), port))
            finally:
                bare.kill()
        yield from asyncio.run(rush(Lecture(server, f"{LINK}20")))
