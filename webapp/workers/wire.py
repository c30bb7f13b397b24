"""What the pool and a worker say to each other: pickles on a socket, each after its length."""

import io
import pickle
import socket
from typing import Any, Literal, NamedTuple

LENGTH_BYTES = 8


class Turn(NamedTuple):
    number: int  # of the work
    call: bytes | None  # the function and its arguments, unless the worker has the job paused
    length: float  # seconds, after which a job is paused
    limit: float  # seconds, after which the worker ends itself
    keep: list[int]  # the paused jobs that are still wanted


class Outcome(NamedTuple):
    state: Literal["paused", "done", "failed"]
    value: Any  # the progress, the result or the exception


class Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """Pickle would call an exception's class with its message, which few of ours accept."""
        if isinstance(value, Exception) and type(value).__module__ != "builtins":
            return rebuild, (type(value), value.args), vars(value)
        return NotImplemented


def rebuild(kind: type[Exception], arguments: tuple[object, ...]) -> Exception:
    return kind.__new__(kind, *arguments)


def pack(value: object) -> bytes:
    packed = io.BytesIO()
    Pickler(packed, pickle.HIGHEST_PROTOCOL).dump(value)
    return packed.getvalue()


def send(connection: socket.socket, packed: bytes) -> None:
    connection.sendall(len(packed).to_bytes(LENGTH_BYTES) + packed)


def receive(connection: socket.socket) -> bytes:
    return read(connection, int.from_bytes(read(connection, LENGTH_BYTES)))


def read(connection: socket.socket, size: int) -> bytes:
    data = bytearray()
    while len(data) < size:
        if not (part := connection.recv(min(size - len(data), 2**20))):
            raise ConnectionResetError("The other process has gone.")
        data += part
    return bytes(data)
