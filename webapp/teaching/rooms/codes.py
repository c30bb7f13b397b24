"""A room's code: three letters and three digits, as in KQM 742."""

import re
import secrets
import unicodedata

from webapp.engine.errors import BadInput, quote

# Without vowels a code spells no word. B, D, N, P and T are too easily misheard.
LETTERS = "CFGHJKLMQRSVWXZ"
DIGITS = "0123456789"
# A character's place says whether it is a letter or a digit, so a look-alike has one reading.
AS_LETTER = str.maketrans("1I|256U09OСКМНХ", "LLLZSGVQGQCKMHX")
AS_DIGIT = str.maketrans("OQDIL|ZSGTBО", "000111256780")


def new_code() -> str:
    return "".join(secrets.choice(among) for among in [LETTERS] * 3 + [DIGITS] * 3)


def read_code(typed: str) -> str:
    """From a code in any case and with any separators, or from a whole link to the room."""
    linked = re.search(r"/r/([^/?#]+)", typed[:300])
    text = unicodedata.normalize("NFKC", linked[1] if linked else typed[:300]).upper()
    text = re.sub(r"[^\w|]|_", "", text)
    code = text[:3].translate(AS_LETTER) + text[3:].translate(AS_DIGIT)
    if not re.fullmatch("[A-Z]{3}[0-9]{3}", code):
        shape = "A class's code is three letters and three digits, such as KQM 742"
        raise BadInput("code", f"{shape}, not {quote(typed)}." if text else f"{shape}.")
    return code


def spoken(code: str) -> str:
    return f"{code[:3]} {code[3:]}"
