"""Work stops when nobody wants it, and no worker outlives its server."""

import socket
from contextlib import ExitStack
from queue import Queue

import psutil
import pytest

from tests.largest import program
from tests.rooms import Lecture
from tests.servers import PATIENCE, Client, Server, eventually
from tests.web.test_services import FAR
from tests.workers.test_pool import ended

FAR_STEP = "/queens?n=20&find=all&step=20000000&seed={}"
COSTLY = program("input n = 0 in 0..9999 { ∀i : 0 ≤ i < 9999 : i+n ≥ 0 } skip")


@pytest.mark.parametrize(
    "request_text",
    [
        f"GET /api/frames{FAR_STEP.format(1)} HTTP/1.1\r\n\r\n",
        f"POST /api/lessons/preview HTTP/1.1\r\nContent-Length: {len(FAR)}\r\n\r\n{FAR}",
    ],
    ids=["frames", "preview"],
)
def test_a_long_request_is_dropped_when_its_client_closes_the_connection(server, request_text):
    """Only the sending half is closed, so that the test can see what became of it."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(request_text.encode())
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100).startswith(b"HTTP/1.1 429")


def test_a_teachers_next_step_takes_the_place_of_a_far_jump(server):
    with Lecture(server) as lecture:
        teacher, replies = lecture.teacher(), Queue()
        teacher.socket.emit("lead", {"link": FAR_STEP.format(2)}, callback=replies.put)
        assert teacher.after(teacher.do("next"))["link"].startswith("/hanoi?disks=3&step=")
        assert "took its place" in replies.get(timeout=PATIENCE)["error"]["message"]


def test_quick_commands_are_all_carried_out_in_order(server):
    with Lecture(server) as lecture:
        teacher = lecture.teacher()
        for step in range(1, 20):
            teacher.socket.emit("lead", {"link": f"/hanoi?step={step}"})
        room = teacher.after(teacher.do("recall"))
        assert (room["link"], room["version"]) == ("/hanoi?step=19", 21)


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_a_check_is_told_if_its_worker_dies_and_no_worker_outlives_the_server(tmp_path, stop):
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path))
        client, process = (
            stack.enter_context(Client(server.url)),
            psutil.Process(server.process.pid),
        )
        assert not process.children()

        def busy_worker(id):
            client.send("check", {"link": COSTLY, "id": id})
            client.receive("checking", lambda told: told["id"] == id and not told["waiting"])
            return process.children()[0]

        if stop == "terminate":
            busy_worker(1).kill()
            assert "Try again" in client.receive("checked")["error"]["message"]
        worker = busy_worker(2)
        getattr(process, stop)()
        server.process.communicate()
        eventually(lambda: ended(worker.pid))
    assert "Traceback" not in server.log()
