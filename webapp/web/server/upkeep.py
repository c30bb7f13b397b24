"""Expiring what has long been unused, when the server starts and then once a day."""

import gevent

from webapp.engine.errors import Unavailable
from webapp.storage.database import Database
from webapp.storage.expiry import DAY
from webapp.teaching.courses import store as courses
from webapp.teaching.homework import handouts
from webapp.teaching.lessons import pictures
from webapp.teaching.rooms import store

RETRY = 60  # seconds


class Upkeep:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = gevent.spawn(self._repeat)

    def run(self) -> None:
        with self._database.writing(upkeep=True) as connection:
            courses.expire(connection)
            store.expire(connection)
            handouts.expire(connection)
            pictures.expire(connection)

    def stop(self) -> None:
        self._loop.kill()

    def _repeat(self) -> None:
        while True:
            try:
                self.run()
            except Unavailable:  # The database has logged why.
                gevent.sleep(RETRY)
            else:
                gevent.sleep(DAY)
