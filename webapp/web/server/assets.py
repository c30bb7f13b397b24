"""Where the templates and the built front end are."""

import json
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
# A wheel has them inside the package, and a checkout beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
TEMPLATES = ROOT / "templates"
DIST = ROOT / "static" / "dist"


def modules(*sources: str) -> list[str]:
    """The built files that some source modules need, for a page to preload."""
    needs: dict[str, list[str]] = json.loads((DIST / "modules.json").read_bytes())
    return list(dict.fromkeys(file for source in sources for file in needs[source]))
