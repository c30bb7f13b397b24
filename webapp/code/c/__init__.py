"""C11, in an interpreter that stops at undefined behaviour.

text → reading → syntax tree → compiling → Python → running, with the library → showing

block    one variable, literal or allocation, which is all that a pointer into it can reach
cell     a scalar in a block
site     the place in the program that a line of the translation comes from
routine  a function
fault    undefined behaviour, or a false assert
"""

from collections.abc import Iterator, Sequence

from webapp.code.language import Invocation, Language, Outcome, Outline, Trace, Wanted

# The parser and the library are imported at first use, so that a server starts without them.


def read(text: str) -> Outline:
    from webapp.code.c import outline

    return outline.read(text)


def trace(invocation: Invocation, wanted: Wanted) -> Trace:
    from webapp.code.c import tracing

    return tracing.trace(invocation, wanted)


def attempt(invocations: Sequence[Invocation], most: int) -> Iterator[Outcome]:
    from webapp.code.c import attempting

    return attempting.attempt(invocations, most)


LANGUAGE = Language("c", "C", read, trace, attempt)
