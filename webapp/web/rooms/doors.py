"""Finding a room by its code, slowly for whoever guesses and always for a hall that is in it."""

from cachetools import TTLCache

from webapp.engine import limits
from webapp.engine.errors import Denied
from webapp.storage.keys import opens
from webapp.teaching.rooms import store
from webapp.teaching.rooms.codes import read_code
from webapp.web.rates import HOUR, REMEMBERED, Rate, address
from webapp.web.server.upkeep import database

wrong_codes = Rate("wrong codes from this network", limits.WRONG_CODES_A_MINUTE)
# A code that an address has used is no guess, so typos and pranks there lock nobody out.
known: TTLCache[tuple[str, str], bool] = TTLCache(REMEMBERED, 12 * HOUR)


def find_room(typed: str, key: str | None = None) -> store.Stored:
    """If a key is given, it must be the room's."""
    code = read_code(typed)
    with database().reading() as connection:
        found = store.find(connection, code)
    leads = found and key and opens(key, found.key_digest)
    if not leads and (address(), code) not in known:
        (wrong_codes.check if found else wrong_codes.spend)(address())
    if not found:
        raise store.no_room(code)
    remember(code)
    if key is not None and not leads:
        raise Denied("key", "Only the teacher's key can do that, and this is not it.")
    return found


def remember(code: str) -> None:
    known[address(), code] = True
