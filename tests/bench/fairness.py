"""What one careless client costs a grade, a long seek, and another viewer's step."""

import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import count
from threading import Event
from time import sleep, time

import requests
from sqlalchemy import insert

from tests.bench import ratio, seconds
from tests.bench.crowding import COSTLY, fresh_server
from tests.rooms import Lecture
from tests.servers import PATIENCE, Client
from webapp.engine import limits
from webapp.storage.database import Database
from webapp.storage.schema import attempts, sheets
from webapp.teaching.challenges import CHALLENGES, solution

CHALLENGE = "one-sweep"
FAR = "/queens?n=20&find=all&step=20000000&seed={}"
FAR_LESSON = "# Far\n\n" + "".join(f"> Question: {FAR.format(n)}\n\n" for n in range(16))
QUESTIONS = "# Quiz\n\n" + "> Question: Which?\n> - [x] This\n> - [ ] That\n> - [ ] Other\n\n" * 20


def loops_frames(server):
    session = requests.Session()
    return lambda: session.get(f"{server.url}/api/frames/hanoi?disks=12&count=500")


def gives_up_on_far_steps(server):
    seeds = count()

    def act():
        address = "127.0.0.1", server.port
        connections = [socket.create_connection(address, PATIENCE) for _ in range(4)]
        for each in connections:
            each.sendall(f"GET /api/frames{FAR.format(next(seeds))} HTTP/1.1\r\n\r\n".encode())
        sleep(1)
        for each in connections:
            each.close()

    return act


def gives_up_on_far_previews(server):
    def act():
        with suppress(requests.Timeout):
            requests.post(f"{server.url}/api/lessons/preview", data=FAR_LESSON, timeout=1)

    return act


def loops_long_tables(server):
    return lambda: server.get("/export/hanoi.csv?disks=64&to=19999")


def loops_starts(server):
    homework, names = server.post("/api/homework", json={"lesson": "loops"}).json(), count()
    path = f"/api/homework/{homework['id']}/sheets"
    return lambda: server.post(path, json={"name": str(next(names))})


def loops_large_results(server):
    lesson = server.post("/api/lessons", data=QUESTIONS).json()
    homework = server.post("/api/homework", json={"lesson": lesson["id"]}).json()
    api = f"/api/homework/{homework['id']}"
    key = server.post(f"{api}/sheets", json={"name": "First"}).json()["key"]
    tasks = server.get(f"{api}/sheet", headers=bearing(key)).json()["standings"]
    ids = [str(number) for number in range(1, limits.STUDENTS_IN_HOMEWORK)]
    students = [{"id": id, "homework": homework["id"], "name": id, "started": time()} for id in ids]
    answers = [
        {"sheet": id, "task": task, "answer": option, "correct": option == "a"}
        for id in ids
        for task in tasks
        for option in "bca"
    ]
    with Database.in_folder(server.folder).writing() as connection:
        connection.execute(insert(sheets), students)
        connection.execute(insert(attempts).values(link="", time=time()), answers)
    return lambda: server.get(f"{api}/results", headers=bearing(homework["key"])).raise_for_status()


def locks_the_database(server):
    """While twenty others try to write."""

    def act():
        file = server.folder / "truthify.db"
        with ThreadPoolExecutor(20) as pool, closing(sqlite3.connect(file)) as other:
            other.execute("BEGIN IMMEDIATE")
            for _ in range(20):
                pool.submit(server.post, "/api/rooms", json={"link": "/hanoi"})
            sleep(2)

    return act


CARELESS = {
    "loops over frames": loops_frames,
    "gives up on far steps": gives_up_on_far_steps,
    "gives up on far previews": gives_up_on_far_previews,
    "loops over long tables": loops_long_tables,
    "loops over starts on homework": loops_starts,
    "loops over the results of 2,000": loops_large_results,
    "locks the database": locks_the_database,
}


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


@contextmanager
def repeating(action):
    done = Event()

    def repeat():
        while not done.is_set():
            action()

    with ThreadPoolExecutor(1) as pool:
        repeated = pool.submit(repeat)
        try:
            yield
        finally:
            done.set()
        repeated.result()


def run():
    answers, seeds = {"answers": solution(CHALLENGES[CHALLENGE]).answers}, count()
    with fresh_server() as server, Client(server.url) as viewer, Lecture(server) as lecture:

        def grades():
            for _ in range(3):
                assert server.post(f"/api/challenges/{CHALLENGE}", json=answers).json()["passed"]

        def long_seek():
            server.get(f"/api/frames{COSTLY.format(next(seeds))}").raise_for_status()

        def step_and_read():
            waits.append(seconds(lambda: viewer.seek("/hanoi?step=3")))
            waits.append(seconds(lambda: server.get(f"/r/{lecture.code}").raise_for_status()))
            sleep(0.03)

        waits = []
        step_and_read()
        with repeating(grades):  # This starts the workers.
            grades()
        alone, baseline = seconds(grades), seconds(long_seek)
        with repeating(loops_frames(server)):
            title = "A long seek beside a client that loops over frames, to the same alone"
            yield ratio(title, seconds(long_seek), baseline, at_most=3)
        for name, careless in CARELESS.items():
            action, waits = careless(server), []
            with repeating(action), repeating(step_and_read):
                sleep(1.5)
                beside = seconds(grades)
            yield ratio(f"Grades beside a client that {name}, to alone", beside, alone, at_most=3)
            title = "  and another viewer's longest wait, to all of 11-queens"
            yield ratio(title, max(waits), baseline, at_most=0.1)
