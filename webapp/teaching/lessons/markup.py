"""HTML and links that come in a file, and not from our own reading of Markdown."""

import re
from typing import Any

import nh3

from webapp.teaching.lessons.reading import maths

MATHML = (
    "math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot "
    "mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"
)
ATTRIBUTES = {"class", "id", "open", "value", "role", "tabindex", "aria-label", "lang", "title"}
CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | {*MATHML.split(), "section"},
    attributes={
        **nh3.ALLOWED_ATTRIBUTES,
        "a": {"href", "target", "rel"},
        "*": ATTRIBUTES | maths.ATTRIBUTES,
    },
    link_rel=None,
    url_schemes={"http", "https", "mailto", "data"},
)


def made_safe(data: Any) -> Any:
    """Plain data with no active markup. Raises ValueError if a run's link leads off this site."""
    if isinstance(data, list | tuple):
        return [made_safe(each) for each in data]
    if not isinstance(data, dict):
        return data
    safe: dict[str, Any] = {}
    for name, value in data.items():
        if name == "html" and isinstance(value, str):
            safe[name] = CLEANER.clean(value)
        elif name == "typeset" and isinstance(value, dict):
            safe[name] = {text: CLEANER.clean(str(html)) for text, html in value.items()}
        elif name == "link" and value and not re.match(r"/\w", str(value)):
            raise ValueError(f"{value} is not a link to a run.")
        else:
            safe[name] = value if name in ("answers", "reasons") else made_safe(value)
    return safe
