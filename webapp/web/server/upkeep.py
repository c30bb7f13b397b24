"""This server's database, and the upkeep that it gets at start and once a day."""

import logging
from collections.abc import Callable

import gevent
from flask import Flask, current_app
from sqlalchemy import Connection

from webapp.engine.errors import Unavailable
from webapp.storage.database import Database, cause
from webapp.web.settings import Settings

DAY = 24 * 60 * 60
RETRY = 60

chores: list[Callable[[Connection], None]] = []  # each deletes what has expired


def attach(app: Flask, settings: Settings) -> None:
    opened = Database(settings.database) if settings.database else Database.in_folder(settings.data)
    app.extensions["database"] = opened
    gevent.spawn(keep_up, opened)


def database() -> Database:
    opened: Database = current_app.extensions["database"]
    return opened


def keep_up(opened: Database) -> None:
    while True:
        try:
            with opened.writing(upkeep=True) as connection:
                for chore in chores:
                    chore(connection)
        except Unavailable as error:
            logging.warning("Rooms and lessons cannot be stored: %s", cause(error))
            gevent.sleep(RETRY)
        else:
            gevent.sleep(DAY)
