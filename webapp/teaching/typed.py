"""Short texts that people type, such as a name or an option."""

import re
import unicodedata

from webapp.engine.errors import BadInput

# Controls, halves of surrogate pairs, and marks that hide or reorder the text around them.
UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def read_line(name: str, text: str, longest: int) -> str:
    """One tidy line, which may be empty, and which any database can store."""
    line = unicodedata.normalize("NFC", " ".join(UNSEEN.sub("", " ".join(text.split())).split()))
    if len(line) > longest:
        raise BadInput(name, f"{name} may have at most {longest:,} characters, not {len(line):,}.")
    return line
