"""A fault of the machine is logged and reported, and destroys nothing."""

import shutil
import sqlite3
import sys
import time
from contextlib import ExitStack, closing
from threading import Thread

import pytest
from sqlalchemy import event

from tests.apps import InProcess
from tests.servers import PATIENCE, eventually
from tests.web.test_homework import Homework
from webapp.engine import limits
from webapp.storage import database
from webapp.storage.expiry import DAY


@pytest.fixture
def site(tmp_path):
    with InProcess(tmp_path / "data") as site:
        site.services.upkeep.stop()
        site.services.database.prepare()
        yield site


def save(site, text="# Kept"):
    return site.post("/api/lessons", data=text)


def health(site):
    reply = site.get("/healthz")
    return reply.status_code, reply.json().get("database")


def outsider(site):
    return closing(sqlite3.connect(site.folder / "truthify.db", isolation_level=None))


def test_a_wrong_clock_only_hides_and_deletion_comes_much_later(site, monkeypatch, caplog):
    homework, now = Homework(site), time.time()
    homework.student("Ann", "a")
    code = site.post("/api/rooms", json={"link": "/hanoi"}).json()["code"]

    def after(days):
        monkeypatch.setattr(time, "time", lambda: now + days * DAY)
        site.services.upkeep.run()
        return [site.get(f"/r/{code}/recap").status_code, homework.get("results").status_code]

    assert after(401) == after(402) == [404, 404] and caplog.text.count(" 1 hidden") == 2
    assert after(0) == [200, 200] and caplog.text.count(" 1 restored") == 2
    assert after(40_000) == [404, 404] and after(1) == [200, 200]
    assert homework.get("results").json()["students"][0]["outcomes"][0] == "tried"
    assert after(401) == after(402 + limits.HIDDEN_DAYS) == after(0) == [404, 404]
    assert caplog.text.count(" 1 deleted") == 2


def test_a_long_lock_is_logged_and_reported_until_it_is_released(site, monkeypatch, caplog):
    monkeypatch.setattr(database, "PATIENCE", 0)
    with outsider(site) as other:
        other.execute("BEGIN IMMEDIATE")
        assert [save(site).status_code for _ in range(3)] == [503] * 3
        assert health(site) == (503, "locked") and caplog.text.count("database is locked") == 1
    assert health(site) == (200, None) and "can be written again" in caplog.text


def test_writers_that_wait_for_a_lock_hold_up_no_reader(site, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", PATIENCE)
    lesson, opened, written = save(site).json(), site.services.database, []

    def write():
        with opened.writing():
            written.append(True)

    with outsider(site) as other:
        other.execute("BEGIN IMMEDIATE")
        for writer in (writers := [Thread(target=write) for _ in range(20)]):
            writer.start()
        eventually(opened.engine.pool.checkedout)
        assert site.get(f"/lessons/{lesson['id']}.md").text == "# Kept"
        with InProcess(site.folder) as restarted:
            assert restarted.get(f"/lessons/{lesson['id']}.md").text == "# Kept"
        assert opened.engine.pool.checkedout() == 1 and not written
    for writer in writers:
        writer.join()
    assert len(written) == 20


def test_a_full_disk_is_logged_and_reported_until_a_write_fits(site, caplog):
    def cramp(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # It stops at the present size.

    engine, large = site.services.database.engine, "# Large\n\n" + "a" * 20_000
    with ExitStack() as until_there_is_room:
        event.listen(engine, "checkout", cramp)
        until_there_is_room.callback(engine.dispose)
        until_there_is_room.callback(event.remove, engine, "checkout", cramp)
        assert save(site, large).status_code == 503
        assert health(site) == (503, "full") and "disk is full" in caplog.text
    assert save(site, large).status_code == 201 and health(site) == (200, None)


def test_a_damaged_page_is_logged_and_reported_even_while_others_work(site, caplog):
    lesson = save(site).json()
    with outsider(site) as other:
        [(page,)] = other.execute("SELECT rootpage FROM sqlite_master WHERE name = 'lessons'")
        [(size,)] = other.execute("PRAGMA page_size")
    site.services.database.engine.dispose()
    with (site.folder / "truthify.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert site.get(f"/lessons/{lesson['id']}").status_code == 503 and "malformed" in caplog.text
    assert site.post("/api/rooms", json={"link": "/hanoi"}).status_code == 201
    assert health(site) == (503, "damaged")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete a file that is open.")
def test_no_write_is_acknowledged_once_the_data_folder_has_gone(site, caplog):
    lesson = save(site).json()
    shutil.rmtree(site.folder)
    assert health(site) == (503, "unusable") and "has been deleted" in caplog.text
    assert save(site).status_code == 503
    assert site.get(f"/lessons/{lesson['id']}.md").text == "# Kept"
