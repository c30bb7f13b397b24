"""A real server in its own process, and a real socket to it."""

import os
import queue
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import requests
import socketio
from websockets.sync.client import connect

ROOT = Path(__file__).parent.parent
TRUTHIFY = [sys.executable, "-m", "webapp"]
PATIENCE = 60


def truthify(*arguments, **options):
    """Run the command to its end."""
    return subprocess.run(
        [*TRUTHIFY, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8", **options
    )


def eventually(condition):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Server:
    """Keeps its port and its data when it is killed and started again."""

    def __init__(self, folder, *flags, command=TRUTHIFY, cwd=ROOT):
        self.folder, self.flags, self.command, self.cwd = Path(folder), flags, command, cwd
        self.port = 0

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        flags = ["--no-browser", "--port", str(self.port), "--data", str(self.folder), *self.flags]
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *flags],
                cwd=self.cwd,
                env={name: value for name, value in os.environ.items() if "TRUTHIFY" not in name},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        greeting = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert greeting, self.log()
        self.url, self.port = greeting[0], int(greeting[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def log(self):
        return (self.folder / "server.log").read_text(encoding="utf-8")

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=PATIENCE, **options)

    def post(self, path, **options):
        return requests.post(self.url + path, timeout=PATIENCE, **options)

    def request(self, method, path, **options):
        return requests.request(method, self.url + path, timeout=PATIENCE, **options)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()


class Queues(dict):
    """A defaultdict could give different queues to two threads that ask at once."""

    def __missing__(self, event):
        return self.setdefault(event, queue.Queue())


class Client:
    """Keeps what the server pushes, a queue for each event."""

    def __init__(self, url, transport="websocket", **options):
        self.pushed = Queues()
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("*", lambda event, data: self.pushed[event].put(data))
        self.socket.connect(url, transports=[transport], wait_timeout=PATIENCE, **options)

    def send(self, event, data=None):
        """Returns the acknowledgement."""
        return self.socket.call(event, data, timeout=PATIENCE)

    def receive(self, event, where=lambda _: True):
        while not where(data := self.pushed[event].get(timeout=PATIENCE)):
            pass
        return data

    def seek(self, link, **fields):
        assert self.send("seek", {"link": link, **fields}) == {}
        return self.receive("frames", lambda excerpt: excerpt["link"] == link)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.disconnect()


@contextmanager
def opened(server, compression="deflate", **options):
    """A bare websocket, for what a well-behaved client would never do."""
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    options |= {"proxy": None, "max_queue": None, "max_size": None}
    with connect(url, compression=compression, **options) as line:
        line.recv(PATIENCE)
        line.send("40")
        line.recv(PATIENCE)
        yield line
