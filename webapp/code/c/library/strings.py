"""string.h and ctype.h."""

import string
from functools import partial

from webapp.code.c.library.signatures import provided
from webapp.code.c.running.faults import Fault
from webapp.code.c.running.process import Process

_VISIBLE = string.ascii_letters + string.digits + string.punctuation
# With the values that glibc gives for true, since beginners print them, or compare them with 1.
_CLASSES = {
    "isupper": (string.ascii_uppercase, 256),
    "islower": (string.ascii_lowercase, 512),
    "isalpha": (string.ascii_letters, 1024),
    "isdigit": (string.digits, 2048),
    "isxdigit": (string.hexdigits, 4096),
    "isspace": (string.whitespace, 8192),
    "isprint": (_VISIBLE + " ", 16384),
    "isgraph": (_VISIBLE, 32768),
    "isblank": (" \t", 1),
    "iscntrl": ("".join(map(chr, [*range(32), 127])), 2),
    "ispunct": (string.punctuation, 4),
    "isalnum": (string.ascii_letters + string.digits, 8),
}


def _is_among(members: str, value: int, _: Process, character: int) -> int:
    if not -128 <= character <= 255:
        raise Fault(f"is given {character}, which is not a character.")
    return value if character >= 0 and chr(character) in members else 0


def _apart(to: int, source: int, size: int) -> None:
    if to != source and abs(to - source) < size:
        raise Fault("copies between places that overlap. Only memmove may do that.")


def _memmove(process: Process, to: int, source: int, size: int) -> int:
    process.storage.put(to, process.storage.take(source, size))
    return to


def _memcpy(process: Process, to: int, source: int, size: int) -> int:
    _memmove(process, to, source, size)
    _apart(to, source, size)
    return to


def _memset(process: Process, to: int, value: int, size: int) -> int:
    storage = process.storage
    storage.fill(*storage.locate(to, size, writing=True), bytes([value & 0xFF]) * size)
    return to


def _strcpy(process: Process, to: int, source: int) -> int:
    data = process.storage.string(source) + b"\0"
    _apart(to, source, len(data))
    process.storage.write_string(to, data)
    return to


def _strncpy(process: Process, to: int, source: int, size: int) -> int:
    data = process.storage.string(source, size)
    process.storage.locate(to, size, writing=True)
    process.storage.write_string(to, data.ljust(size, b"\0"))
    return to


def _strcat(process: Process, to: int, source: int, most: int | None = None) -> int:
    storage = process.storage
    end, data = to + len(storage.string(to)), storage.string(source, most) + b"\0"
    _apart(end, source, len(data))
    storage.write_string(end, data)
    return to


def duplicate(process: Process, data: bytes, function: str) -> int:
    pointer = process.allocate(len(data) + 1, function)
    process.storage.write(pointer, data + b"\0")
    return pointer


def _difference(left: bytes, right: bytes) -> int:
    return next((a - b for a, b in zip(left + b"\0", right + b"\0", strict=False) if a != b), 0)


def _strcmp(process: Process, left: int, right: int, most: int | None = None) -> int:
    return _difference(process.storage.string(left, most), process.storage.string(right, most))


def _strcasecmp(process: Process, left: int, right: int, most: int | None = None) -> int:
    return _difference(*(process.storage.string(each, most).lower() for each in (left, right)))


def _memcmp(process: Process, left: int, right: int, size: int) -> int:
    return _difference(process.storage.read(left, size), process.storage.read(right, size))


def _at(start: int, index: int) -> int:
    return start + index if index >= 0 else 0


def _strchr(process: Process, text: int, character: int) -> int:
    return _at(text, (process.storage.string(text) + b"\0").find(character & 0xFF))


def _strrchr(process: Process, text: int, character: int) -> int:
    return _at(text, (process.storage.string(text) + b"\0").rfind(character & 0xFF))


def _memchr(process: Process, start: int, character: int, size: int) -> int:
    return _at(start, process.storage.read(start, size).find(character & 0xFF))


def _strstr(process: Process, text: int, part: int) -> int:
    return _at(text, process.storage.string(text).find(process.storage.string(part)))


def _span(inside: bool, process: Process, text: int, members: int) -> int:
    data, listed = process.storage.string(text), set(process.storage.string(members))
    return next((i for i, byte in enumerate(data) if (byte in listed) != inside), len(data))


def _strpbrk(process: Process, text: int, members: int) -> int:
    found = text + _span(False, process, text, members)
    return found if process.storage.string(found, 1) else 0


def _strtok(process: Process, text: int, separators: int) -> int:
    start = text or process.token_rest
    process.token_rest = start = start + _span(True, process, start, separators)
    if not (length := _span(False, process, start, separators)):
        return 0
    process.token_rest += length
    if process.storage.string(start + length, 1):
        process.storage.write(start + length, b"\0")
        process.token_rest += 1
    return start


FUNCTIONS = provided(
    {
        "void *memcpy(void *, void *, size_t)": _memcpy,
        "void *memmove(void *, void *, size_t)": _memmove,
        "void *memset(void *, int, size_t)": _memset,
        "int memcmp(void *, void *, size_t)": _memcmp,
        "void *memchr(void *, int, size_t)": _memchr,
        "size_t strlen(char *)": lambda p, text: len(p.storage.string(text)),
        "size_t strnlen(char *, size_t)": lambda p, text, most: len(p.storage.string(text, most)),
        "char *strcpy(char *, char *)": _strcpy,
        "char *strncpy(char *, char *, size_t)": _strncpy,
        "char *strcat(char *, char *)": _strcat,
        "char *strncat(char *, char *, size_t)": _strcat,
        "char *strdup(char *)": lambda p, text: duplicate(p, p.storage.string(text), "strdup"),
        "int strcmp(char *, char *)": _strcmp,
        "int strncmp(char *, char *, size_t)": _strcmp,
        "int strcasecmp(char *, char *)": _strcasecmp,
        "int strncasecmp(char *, char *, size_t)": _strcasecmp,
        "char *strchr(char *, int)": _strchr,
        "char *strrchr(char *, int)": _strrchr,
        "char *strstr(char *, char *)": _strstr,
        "size_t strspn(char *, char *)": partial(_span, True),
        "size_t strcspn(char *, char *)": partial(_span, False),
        "char *strpbrk(char *, char *)": _strpbrk,
        "char *strtok(char *, char *)": _strtok,
        "int toupper(int)": lambda _, code: code - 32 if 97 <= code <= 122 else code,
        "int tolower(int)": lambda _, code: code + 32 if 65 <= code <= 90 else code,
        **{f"int {name}(int)": partial(_is_among, *known) for name, known in _CLASSES.items()},
    }
)
