"""Rooms on the web: their routes, their messages, and keeping every member up to date."""

from webapp.web.rooms import joining as joining  # Importing these registers their messages.
from webapp.web.rooms import leading as leading
from webapp.web.rooms.routes import blueprint as blueprint
