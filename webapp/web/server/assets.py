"""Where the templates and the built front end are."""

import gzip
import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from webapp.engine import limits
from webapp.engine.running.caches import Cache

PACKAGE = Path(__file__).parents[2]
# A wheel has them inside the package, and a checkout beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
DIST = ROOT / "static" / "dist"


class Built(NamedTuple):
    plain: bytes
    packed: bytes
    tag: str


class BuiltFiles:
    """Each is read and compressed once, until it is built again."""

    def __init__(self) -> None:
        self._kept = Cache[Built](
            limits.SMALL_CACHE_BYTES, lambda _, built: len(built.plain) + len(built.packed)
        )

    def read(self, path: Path) -> Built:
        def load() -> Built:
            plain = path.read_bytes()
            return Built(plain, gzip.compress(plain, mtime=0), sha256(plain).hexdigest()[:16])

        return self._kept.get((path, path.stat().st_mtime_ns), load)


def modules(*sources: str) -> list[str]:
    """The built files that some source modules need, for a page to preload."""
    needs: dict[str, list[str]] = json.loads((DIST / "modules.json").read_bytes())
    return list(dict.fromkeys(file for source in sources for file in needs[source]))
