"""Keys: secrets that a browser keeps, and of which the database has only a digest."""

import hashlib
import secrets


def new_key() -> str:
    return secrets.token_urlsafe(18)


def digest(key: str) -> str:
    """A key is 144 random bits, so a quick hash is as safe as a slow one."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def opens(key: str, stored: str) -> bool:
    return secrets.compare_digest(digest(key), stored)
