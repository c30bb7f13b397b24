"""Teachers' pictures. Each is named for its bytes, and kept while anything stored shows it."""

import base64
import re
import time
from collections.abc import Collection
from hashlib import sha256
from io import BytesIO
from typing import Literal

from sqlalchemy import Connection, delete, exists, func, insert, literal, select

from webapp.engine import limits
from webapp.engine.errors import BadInput, Missing
from webapp.storage.database import upsert
from webapp.storage.expiry import DAY
from webapp.storage.schema import picture_uses, pictures

KINDS = ("png", "jpeg", "gif", "webp")
PATH = re.compile(rf"/pictures/([0-9a-f]{{32}}\.(?:{'|'.join(KINDS)}))")
USED = exists().where(picture_uses.c.picture == pictures.c.name)

Owner = Literal["lesson", "homework", "room"]


def name_of(data: bytes) -> str:
    """Only the file's header is read. A browser does the rest."""
    from PIL import Image  # Few servers ever need it.

    if len(data) > (most := limits.PICTURE_BYTES):
        raise BadInput("picture", f"A picture may have at most {most:,} bytes.")
    try:
        picture = Image.open(BytesIO(data), formats=KINDS)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise BadInput("picture", "A picture must be a PNG, JPEG, GIF or WebP file.") from None
    if picture.width * picture.height > (most := limits.PICTURE_PIXELS):
        raise BadInput("picture", f"A picture may have at most {most:,} pixels.")
    kind = str(picture.format).lower().replace("mpo", "jpeg")
    return f"{sha256(data).hexdigest()[:32]}.{kind}"


def add(connection: Connection, data: bytes) -> str:
    """Returns the path by which a lesson shows it."""
    upsert(connection, pictures, name=(name := name_of(data)), data=data, added=time.time())
    return f"/pictures/{name}"


def find(connection: Connection, name: str) -> bytes:
    wanted = select(pictures.c.data).where(pictures.c.name == name)
    if not (data := PATH.fullmatch(f"/pictures/{name}") and connection.scalar(wanted)):
        raise Missing("picture", "There is no such picture.")
    return bytes(data)


def named_in(text: str) -> set[str]:
    names = set(PATH.findall(text))
    if len(names) > (most := limits.PICTURES_IN_LESSON):
        raise BadInput("lesson", f"A lesson may have at most {most} pictures.")
    return names


def stored(connection: Connection, names: Collection[str]) -> set[str]:
    return set(connection.scalars(select(pictures.c.name).where(pictures.c.name.in_(names))))


def keep(connection: Connection, owner: Owner, id: str, text: str) -> None:
    """Keep the pictures that a text names, in place of those that its owner had."""
    connection.execute(delete(picture_uses).where(picture_uses.c[owner] == id))
    named = select(pictures.c.name, literal(id)).where(pictures.c.name.in_(named_in(text)))
    connection.execute(insert(picture_uses).from_select(["picture", owner], named))


def embedded(connection: Connection, text: str) -> str:
    """The text with each stored picture's bytes in place of its path, for a file."""
    sizes = select(pictures.c.name, func.length(pictures.c.data).label("size"))
    rows = connection.execute(sizes.where(pictures.c.name.in_(named_in(text))))
    found = {row.name: row.size for row in rows}
    if sum(found.get(name, 0) for name in PATH.findall(text)) > (most := limits.EXPORT_BYTES):
        raise BadInput("lesson", f"A file’s pictures may come to at most {most:,} bytes.")
    urls = {
        name: f"data:image/{name.partition('.')[2]};base64,"
        + base64.b64encode(find(connection, name)).decode()
        for name in found
    }
    return PATH.sub(lambda path: urls.get(path[1], path[0]), text)


def remove_unused(connection: Connection, names: Collection[str]) -> None:
    connection.execute(delete(pictures).where(pictures.c.name.in_(names), ~USED))


def expire(connection: Connection) -> None:
    """One that nothing shows may still be in a draft, so it is given time."""
    old = pictures.c.added < time.time() - limits.PICTURE_DAYS * DAY
    connection.execute(delete(pictures).where(old, ~USED))
