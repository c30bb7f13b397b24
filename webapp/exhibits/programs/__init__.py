"""The loops that are programs in the guarded-command notation."""

from webapp.exhibits.programs import flag, ninety_one, pebbles, search

EXHIBITS = (ninety_one.EXHIBIT, pebbles.EXHIBIT, flag.EXHIBIT, search.EXHIBIT)
