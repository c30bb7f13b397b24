"""All the state of one server. `create_app` builds it, and nothing is kept in a module."""

from functools import partial

from flask import current_app

from webapp.checking.report import Report
from webapp.engine import limits
from webapp.engine.running.caches import Cache, weight
from webapp.storage.database import Database
from webapp.teaching import heavy
from webapp.teaching.access import Access
from webapp.teaching.lessons.library import Library
from webapp.teaching.rates import Rates
from webapp.teaching.rooms.service import Rooms
from webapp.web.server.assets import BuiltFiles
from webapp.web.server.grading import Grader
from webapp.web.server.pacing import Pacer
from webapp.web.server.runs import Runs
from webapp.web.server.upkeep import Upkeep
from webapp.web.settings import Settings
from webapp.web.sockets.audiences import Audiences
from webapp.web.sockets.connections import Sockets
from webapp.web.sockets.relay import Relay
from webapp.web.sockets.watchers import GRADED, Watchers
from webapp.workers import Pool


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        url = settings.database
        self.database = Database(url) if url else Database.in_folder(settings.data)
        self.upkeep = Upkeep(self.database)
        self.rates = Rates()
        self.access = Access(self.database, self.rates, settings.password)

        self.workers = Pool(modules=[heavy.__name__])
        self.pacer = Pacer(self.workers)
        self.runs = Runs(self.pacer)
        # By link. A class checks the same few programs.
        self.reports = Cache[Report](limits.SMALL_CACHE_BYTES, lambda *entry: weight(entry))
        self.files = BuiltFiles()

        relay = Relay(settings.queue)
        self.library = Library(self.database, self.runs.do_in_series)
        self.rooms = Rooms(self.database, self.runs.do, self.library, relay.announce)
        self.sockets = Sockets(self.pacer, relay)
        self.audiences = Audiences(self.rooms, self.access, self.sockets, self.pacer)
        relay.listeners.append(self.audiences.wake)
        self.sockets.on_leaving.append(self.audiences.leave)

        self.announce = relay.announce
        graded = partial(relay.announce, GRADED)
        self.grader = Grader(self.database, self.pacer, self.workers.size, graded)
        self.watchers = Watchers(self.database, self.sockets)
        relay.listeners.append(self.watchers.wake)
        self.sockets.on_leaving.append(self.watchers.leave)

    def close(self) -> None:
        self.upkeep.stop()
        self.grader.stop()
        self.workers.close()
        self.database.engine.dispose()


def services() -> Services:
    """Those of the app that is handling this request or message."""
    found: Services = current_app.extensions["services"]
    return found
