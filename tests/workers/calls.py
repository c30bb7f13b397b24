"""What the pool's tests ask of a worker, which finds these by name."""

import os
import time
from itertools import count
from pathlib import Path

from webapp.engine.errors import BadInput
from webapp.workers import in_worker


def pid():
    return os.getpid()


def nested():
    return (yield from in_worker(pid)), pid()


def refuse():
    raise BadInput("disks", "Too many.")


def die():
    os._exit(3)


def until(flag):
    """A job that goes on until a file exists. Its progress is its worker's id."""
    while not Path(flag).exists():
        time.sleep(0.005)
        yield pid()
    return pid()


def endless():
    for step in count():
        time.sleep(0.005)
        yield step


def never_pauses(note):
    Path(f"{note}.part").write_text(str(pid()))
    Path(f"{note}.part").rename(note)
    time.sleep(600)
