"""The loops that are programs in the guarded-command notation."""

from webapp.engine.exhibit import Exhibit

EXHIBITS: tuple[Exhibit, ...] = ()
