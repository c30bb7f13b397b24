"""A deadline's last minute beside a class that votes, and the marks of a large course."""

import asyncio
import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench import Result, medians, ratio
from tests.bench.classroom import Phone, delays
from tests.courses import LESSON, Course
from tests.rooms import TYPED, Lecture
from tests.servers import Server
from tests.teaching.exercises.samples import LARGEST
from webapp.web.server.launcher import raise_file_limit

STUDENTS, DISTINCT, HALL, MINUTE = 500, 100, 200, 60
EXERCISE = f"# Largest\n\n```python exercise\n{LARGEST}```\n"
LINK = "/hanoi?disks=12&at=moves:"
STEPS_FOR_VOTE = 10
PATIENCE = 240  # seconds, after which an attempt that is not graded counts as lost


def program(number):
    """A tenth are endless, four tenths are wrong, and the rest are right."""
    kind, name = number % 10, f"m{number % DISTINCT}"
    if kind == 0:
        return f"{name} = 0\nwhile True:\n    {name} += 1"
    start = "0" if kind < 5 else "a[0]"
    return f"{name} = {start}\nfor x in a:\n    if x > {name}:\n        {name} = x\nreturn {name}"


def enrolled(server, students):
    course = Course(server)
    return course, list(course.enrol("".join(f"Name {n},S{n}\n" for n in range(students))).values())


def stored(server, query, *rows):
    with closing(sqlite3.connect(server.folder / "truthify.db", timeout=60)) as database, database:
        return database.executemany(query, rows) if rows else database.execute(query).fetchall()


def graded(server):
    return {n for (n,) in stored(server, "SELECT number FROM attempts WHERE state = 'graded'")}


def submit(homework, key, number):
    """The attempt's number, when it was sent, and when it was acknowledged."""
    began = time.monotonic()
    reply = homework.attempt(key, 0, {"1": program(number)})
    assert reply.status_code == 202, reply.text
    return reply.json()["attempt"], began, time.monotonic()


def rush(server, homework, keys):
    """The seconds that each attempt took to be acknowledged, and then to be graded."""
    order = Random(1).sample(range(STUDENTS), STUDENTS)
    began, done = time.monotonic(), {}

    def student(turn):
        time.sleep(max(0, began + MINUTE * turn / STUDENTS - time.monotonic()))
        return submit(homework, keys[turn], order[turn])

    with ThreadPoolExecutor(32) as devices:
        sending = [devices.submit(student, turn) for turn in range(STUDENTS)]
        while len(done) < STUDENTS and time.monotonic() < began + PATIENCE:
            done = dict.fromkeys(graded(server), time.monotonic()) | done
            time.sleep(0.25)
    sent = [each.result() for each in sending]
    waits = [done.get(number, began + 2 * PATIENCE) - taken for number, _, taken in sent]
    return [taken - asked for _, asked, taken in sent], waits


async def beside_a_class(server, work):
    """What the work gives, and the class's steps before it and during it."""
    lecture, moves = Lecture(server, f"{LINK}1"), count(2)
    teacher = await Phone.join(server, code=lecture.code, key=lecture.key)
    hall = [await Phone.join(server, code=lecture.code, student=str(n)) for n in range(HALL)]

    async def reaches(phone, move):
        while f'"moves":"{move}"' not in await phone.until('42["room"'):
            pass

    async def vote(phone):
        while not (question := json.loads((await phone.until('42["room"'))[2:])[1]["question"]):
            pass
        await phone.call("answer", {"question": question["id"], "option": "a"})

    async def steps_and_vote():
        times = []
        for move in (next(moves) for _ in range(STEPS_FOR_VOTE)):
            lead = teacher.call("lead", {"link": f"{LINK}{move}"})
            times.append(median((await delays(lead, [reaches(p, move) for p in hall]))[0]))
        await asyncio.gather(teacher.call("ask", TYPED), *map(vote, hall))
        await asyncio.sleep(3)  # for the teacher to talk
        return times

    before = [time for _ in range(2) for time in await steps_and_vote()]
    working, during = asyncio.ensure_future(asyncio.to_thread(work)), []
    while not working.done():
        during += await steps_and_vote()
    return working.result(), median(before), median(during)


def deadline(server):
    course, keys = enrolled(server, STUDENTS)
    homework = course.set(EXERCISE)
    found = asyncio.run(beside_a_class(server, lambda: rush(server, homework, keys)))
    (acknowledged, waits), before, during = found
    for what, times, most in (("acknowledged", acknowledged, 1), ("then graded", waits, 60)):
        detail = f"median {median(times):.3f} s"
        yield Result(f"Most seconds for one of 500 to be {what}", max(times), detail, at_most=most)
    yield ratio(
        f"A step to {HALL} students at the deadline, to before it", during, before, at_most=2
    )

    again = course.set(EXERCISE)
    with ThreadPoolExecutor(16) as devices:
        sent = {n for n, *_ in devices.map(lambda n: submit(again, keys[n], n % 20), range(100))}
    server.kill()
    waiting, began = len(sent - graded(server)), time.monotonic()
    server.start()
    while (lost := sent - graded(server)) and time.monotonic() < began + PATIENCE:
        time.sleep(0.25)
    detail = f"{waiting} of {len(sent)} were still waiting"
    yield Result("Attempts lost, after kill -9", len(lost), detail, at_most=0)


def marked_course(server, students):
    """Each student has made three attempts in each of 12 homeworks."""
    course, _ = enrolled(server, students)
    ids = [
        id for (id,) in stored(server, f"SELECT id FROM enrolments WHERE course = '{course.id}'")
    ]
    for homework in (course.set(LESSON) for _ in range(12)):
        sheets = [(f"{homework.id}{id}", homework.id, id) for id in ids]
        columns = "id, homework, enrolment, name, started"
        stored(server, f"INSERT INTO sheets ({columns}) VALUES (?, ?, ?, '', 1)", *sheets)
        tries = (homework.tasks[0], True), (homework.tasks[1], False), (homework.tasks[1], True)
        made = [(sheet, *each) for sheet, *_ in sheets for each in tries]
        columns = "sheet, task, correct, answer, link, time"
        stored(server, f"INSERT INTO attempts ({columns}) VALUES (?, ?, ?, '', '', 1)", *made)
    assert [mark["points"] for mark in course.marks()["S1"]] == [2] * 12
    return lambda: course.call("GET", "/marks").raise_for_status()


def run():
    raise_file_limit()
    with TemporaryDirectory() as folder, Server(folder) as server:
        yield from deadline(server)
    with TemporaryDirectory() as folder, Server(folder) as server:
        large, small = medians(marked_course(server, 2000), marked_course(server, 200), rounds=3)
        yield ratio("The marks of 2,000 students, to those of 200", large, small, at_most=12)
