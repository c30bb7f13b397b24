"""stdio.h, for the three standard streams. What goes to stderr is shown with the rest."""

import re

from webapp.code.c.library.printing import Argument, formatted
from webapp.code.c.library.scanning import EOF, scanned
from webapp.code.c.library.signatures import provided
from webapp.code.c.running.faults import Fault
from webapp.code.c.running.process import Input, Process
from webapp.code.c.types import STRING

STDIN, STDOUT, STDERR = 1, 2, 3  # as the header casts them
LINE = re.compile(rb"[^\n]*\n?")


def _input(process: Process, stream: int) -> Input:
    if stream != STDIN:
        raise Fault("reads from something that is not stdin.")
    return process.input


def _write(process: Process, stream: int, data: bytes) -> int:
    if stream not in (STDOUT, STDERR):
        raise Fault("writes to something that is neither stdout nor stderr.")
    return process.print(data)


def _fprintf(process: Process, stream: int, format: int, rest: list[Argument]) -> int:
    return _write(process, stream, formatted(process.storage, format, rest))


def _snprintf(
    process: Process, to: int, room: int | None, format: int, rest: list[Argument]
) -> int:
    data = formatted(process.storage, format, rest)
    if room != 0:
        kept = data[: room and room - 1] + b"\0"
        process.storage.write_string(to, kept)
        if any(type == STRING and to <= value < to + len(kept) for type, value in rest):
            raise Fault("writes over a string that it is printing. Print into another array.")
    return len(data)


def _fputc(process: Process, character: int, stream: int = STDOUT) -> int:
    _write(process, stream, bytes([character & 0xFF]))
    return character & 0xFF


def _fputs(process: Process, text: int, stream: int) -> int:
    _write(process, stream, process.storage.string(text))
    return 1


def _fscanf(process: Process, stream: int, format: int, rest: list[Argument]) -> int:
    return scanned(process.storage, _input(process, stream), format, rest)


def _sscanf(process: Process, text: int, format: int, rest: list[Argument]) -> int:
    return scanned(process.storage, Input(process.storage.string(text)), format, rest)


def _fgetc(process: Process, stream: int = STDIN) -> int:
    if not (source := _input(process, stream)).has_more():
        return EOF
    source.position += 1
    return source.data[source.position - 1]


def _ungetc(process: Process, character: int, stream: int) -> int:
    source = _input(process, stream)
    if character == EOF:
        return EOF
    if not source.position or source.data[source.position - 1] != character & 0xFF:
        raise Fault("puts back a character that was not just read, which is not supported here.")
    source.position -= 1
    source.has_ended = False
    return character & 0xFF


def _fgets(process: Process, to: int, room: int, stream: int) -> int:
    source = _input(process, stream)
    if room < 1 or not source.has_more():
        return 0
    line = source.take(LINE, room - 1)
    process.storage.write_string(to, line + b"\0")
    if not (source.is_open or line.endswith(b"\n") or len(line) == room - 1):
        source.has_ended = True
    return to


FUNCTIONS = provided(
    {
        "int printf(char *, ...)": lambda p, format, rest: _fprintf(p, STDOUT, format, rest),
        "int fprintf(FILE *, char *, ...)": _fprintf,
        "int sprintf(char *, char *, ...)": lambda p, to, *rest: _snprintf(p, to, None, *rest),
        "int snprintf(char *, size_t, char *, ...)": _snprintf,
        "int putchar(int)": _fputc,
        "int putc(int, FILE *)": _fputc,
        "int fputc(int, FILE *)": _fputc,
        "int puts(char *)": lambda p, text: p.print(p.storage.string(text) + b"\n"),
        "int fputs(char *, FILE *)": _fputs,
        "int scanf(char *, ...)": lambda p, format, rest: _fscanf(p, STDIN, format, rest),
        "int fscanf(FILE *, char *, ...)": _fscanf,
        "int sscanf(char *, char *, ...)": _sscanf,
        "int getchar()": _fgetc,
        "int getc(FILE *)": _fgetc,
        "int fgetc(FILE *)": _fgetc,
        "int ungetc(int, FILE *)": _ungetc,
        "char *fgets(char *, int, FILE *)": _fgets,
        "int feof(FILE *)": lambda p, stream: int(stream == STDIN and p.input.has_ended),
        # Nothing is buffered, and nothing can go wrong with a stream.
        "int fflush(FILE *)": lambda *_: 0,
        "int ferror(FILE *)": lambda *_: 0,
        "void setbuf(FILE *, char *)": lambda *_: None,
    }
)
