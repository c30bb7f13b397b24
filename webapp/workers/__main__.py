"""A worker's own program. It takes turns from its pool, and ends when the pool has gone."""

import faulthandler
import gc
import json
import os
import pickle
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Generator
from importlib import import_module
from queue import SimpleQueue
from time import perf_counter, process_time

from webapp.engine.jobs import Job
from webapp.workers.wire import Outcome, Turn, pack, receive, send

# A first turn is measured in processor time, up to this many times its length by the clock. On a
# busy machine short work would otherwise pass for long, and might have to start again.
STRETCH = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this.
    port, secret, modules = json.load(sys.stdin)
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.sendall(secret.encode())
    turns: SimpleQueue[Turn] = SimpleQueue()
    threading.Thread(target=listen, args=(connection, turns), daemon=True).start()
    for module in modules:
        import_module(module)
    gc.freeze()
    jobs: dict[int, Job[object]] = {}
    reply = b""  # The first says that it is ready.
    while True:
        send(connection, reply)
        turn = turns.get()
        # If the server is killed during a call that never lets `listen` run, this still ends it.
        faulthandler.dump_traceback_later(turn.limit, exit=True)
        jobs = {number: job for number, job in jobs.items() if number in turn.keep}
        try:
            reply = pack(take(turn, jobs))
        except Exception as error:
            error.add_note("In a worker:\n" + traceback.format_exc())
            reply = pack(Outcome("failed", error))
        faulthandler.cancel_dump_traceback_later()


def listen(connection: socket.socket, turns: SimpleQueue[Turn]) -> None:
    """The system closes the socket however the server ends, even by `kill -9`."""
    try:
        while True:
            turns.put(pickle.loads(receive(connection)))
    finally:
        os._exit(0)


def take(turn: Turn, jobs: dict[int, Job[object]]) -> Outcome:
    until = perf_counter() + turn.length * (1 if turn.call is None else STRETCH)
    spent = process_time() + turn.length
    if turn.call is None:
        job = jobs.pop(turn.number)
    else:
        function, arguments = pickle.loads(turn.call)
        if not isinstance(job := function(*arguments), Generator):
            return Outcome("done", job)
    try:
        progress = next(job)
        while perf_counter() < until and process_time() < spent:
            progress = next(job)
    except StopIteration as done:
        return Outcome("done", done.value)
    jobs[turn.number] = job
    return Outcome("paused", progress)


if __name__ == "__main__":
    try:
        main()
    except ConnectionError:
        sys.exit()  # The server went while this was starting.
