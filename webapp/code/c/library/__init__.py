"""The standard library, and cs1010.h. Each function takes the process, and then its arguments.

A variadic one takes the rest as one list, of types and values.
"""

from webapp.code.c.library import cs1010, maths, stdio, stdlib, strings

FUNCTIONS = (
    stdio.FUNCTIONS | stdlib.FUNCTIONS | strings.FUNCTIONS | maths.FUNCTIONS | cs1010.FUNCTIONS
)

_UNSUPPORTED = {
    "A program has no files here, but it can read its input with scanf or fgets.": (
        "fopen freopen fclose fread fwrite fseek ftell rewind remove rename tmpfile"
    ),
    "It cannot tell how long the array is, and C11 has dropped it. Use fgets.": "gets",
    "A program can reach nothing outside itself.": "system getenv fork signal sleep usleep getch",
    "": (
        "aligned_alloc alloca asctime atexit ctime div errno getline gmtime ldiv localtime "
        "longjmp mktime perror setjmp strerror strftime strtok_r vprintf"
    ),
}


def unsupported(name: str) -> str | None:
    """The refusal for a well-known name that is not provided."""
    for reason, names in _UNSUPPORTED.items():
        if name in names.split():
            return f"{name} is not supported here. {reason}".strip()
    return None
