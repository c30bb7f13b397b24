"""Expands directives and macros, with no access to files, and keeps every token on its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import pcpp

from webapp.code.c.reading.headers import HEADERS
from webapp.engine import limits
from webapp.language.reading.syntax import Place, ProgramError

_NUMBER = re.compile(r"\.?\d(?:[eEpP][-+]|[\w.])*")
_PREFIXED = re.compile(r"""(?:L|u8?|U)["'].*""")
_OTHER_SPACES = frozenset("\xa0\u2002\u2003\u2009\u200b\u202f\u3000\ufeff")  # from web pages
_PREDEFINED = (
    '__DATE__ "Jan  1 2025"',
    '__TIME__ "00:00:00"',
    '__FILE__ "program.c"',
    "__STDC__ 1",
    "__STDC_VERSION__ 201112L",
    "__LP64__ 1",
    "__FUNCTION__ __func__",
)


class Token(NamedTuple):
    text: str
    at: Place


def preprocess(
    text: str, headers: Iterable[str], holds: Callable[[str], bool]
) -> tuple[list[Token], dict[str, str]]:
    """The tokens, and the text of each macro that has no parameters.

    `headers` are included unasked. `holds` evaluates the condition of an #if.
    """
    preprocessor = _Preprocessor(holds)
    try:
        found = [token for name in headers for token in preprocessor.header(name)]
        found += preprocessor.run(text)
    except (IndexError, AttributeError, KeyError):  # pcpp assumes that a directive is complete.
        raise preprocessor.error("This line, which starts with #, is incomplete.") from None
    tokens: list[Token] = []
    previous = None
    for token in found:
        if token.type in preprocessor.t_WS:
            previous = None
            continue
        if previous and previous.lexpos == token.lexpos and _joined(previous.value + token.value):
            # pcpp splits again what ## has joined, if its own lexer knows no such token.
            tokens[-1] = tokens[-1]._replace(text=tokens[-1].text + token.value)
        else:
            column = 1 if token.expanded_from else token.column
            tokens.append(Token(token.value, Place(token.lineno, column)))
        previous = token
    plain = (macro for macro in preprocessor.macros.values() if macro.arglist is None)
    return tokens, {macro.name: "".join(token.value for token in macro.value) for macro in plain}


def _joined(text: str) -> bool:
    """Whether it is one token of C, though pcpp's lexer makes several of it."""
    return text in ("..", "...", "^=") or bool(_NUMBER.fullmatch(text) or _PREFIXED.fullmatch(text))


class _Condition(NamedTuple):
    """What pcpp expects of its evaluator."""

    holds: bool

    def value(self) -> bool:
        return self.holds


class _Preprocessor(pcpp.Preprocessor):  # type: ignore[misc]
    def __init__(self, holds: Callable[[str], bool]) -> None:
        super().__init__()
        self.auto_pragma_once_enabled = self.expand_filemacro = False
        self.evaluator = lambda tokens, **_: _Condition(holds(self._condition(tokens)))
        self._line = 1
        self._texts: list[str] = []
        self._included: set[str] = set()
        self._work = self._depth = 0
        for definition in _PREDEFINED:
            self.define(definition)

    def run(self, text: str) -> Iterator[Any]:
        # pcpp replaces trigraphs, which gcc does not, so `group_lines` gets the text another way.
        self._texts.append(text)
        yield from self.parsegen("")

    def header(self, name: str) -> Iterator[Any]:
        if name not in HEADERS:
            known = ", ".join(sorted(HEADERS))
            raise self.error(f"The header {name} is not supported here. These are: {known}.")
        if name not in self._included:
            self._included.add(name)
            line = self._line
            for token in list(self.run(HEADERS[name])):
                token.lineno, token.column = line, 1
                yield token
            self._line = line

    def error(self, problem: str) -> ProgramError:
        return ProgramError(Place(self._line, 1), problem)

    def _condition(self, tokens: list[Any]) -> str:
        """In an #if, an unknown name is 0 and all arithmetic is in long."""

        def spelled(token: Any) -> str:
            if token.type == self.t_INTEGER:
                return token.value + ("" if "l" in token.value.lower() else "L")  # type: ignore[no-any-return]
            return "0L" if token.type == self.t_ID else token.value

        return " ".join(spelled(token) for token in tokens if token.type not in self.t_WS)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > limits.C_MACRO_WORK:
            most = f"{limits.C_MACRO_WORK:,}"
            raise self.error(f"Expanding the macros takes more than the limit of {most} tokens.")

    # The rest are pcpp's hooks.

    def group_lines(self, _: str, source: str) -> Iterator[list[Any]]:
        text = "\n".join(line.rstrip() for line in self._texts.pop().split("\n")) + "\n"
        lexer = self.lexer.clone()
        lexer.input(re.sub("[\f\v]", " ", text))
        lexer.lineno = 1
        line: list[Any] = []
        for token in iter(lexer.token, None):
            token.source, token.column = source, token.lexpos - text.rfind("\n", 0, token.lexpos)
            if line and line[-1].value == "/" and token.value == "*":
                at = Place(token.lineno, line[-1].column)
                raise ProgramError(at, "This comment is never closed with */.")
            if token.type == self.t_LINECONT:
                continue
            if token.value in _OTHER_SPACES:
                token.type, token.value = self.t_SPACE, " "
            if line and _joined(joined := line[-1].value + token.value):
                line[-1].value = joined
                line[-1].type = self.t_INTEGER if _NUMBER.fullmatch(joined) else token.type
            else:
                line.append(token)
            if token.value == "\n":
                yield line
                line = []

    def include(self, tokens: list[Any], _: object) -> Iterator[Any]:
        name = "".join(token.value for token in tokens)
        if not (found := re.fullmatch(r'<\s*(\S+?)\s*>|"(.+)"', name)):
            raise self.error("A header is included like this: #include <stdio.h>")
        return self.header(found[1] or found[2])

    def on_file_open(self, *_: object) -> None:
        raise self.error("A program cannot read files here.")

    def expand_macros(self, tokens: list[Any], expanding_from: Any = ()) -> Any:
        if not self._depth:
            return self._deeper(tokens, [])
        self._line = self.linemacro or self._line
        self._spend(len(tokens) + 1)
        expanded = self._deeper(tokens, list(expanding_from))
        self._spend(sum(1 + len(token.value) // 16 for token in expanded))
        return expanded

    def _deeper(self, tokens: list[Any], expanding_from: list[str]) -> Any:
        self._depth += 1
        if self._depth > limits.PROGRAM_NESTING:
            most = limits.PROGRAM_NESTING
            raise self.error(f"Macros are nested too deeply: the limit is {most} levels.")
        expanded = super().expand_macros(tokens, expanding_from)
        self._depth -= 1
        return expanded

    def macro_expand_args(self, macro: Any, arguments: list[list[Any]]) -> Any:
        # Beside ##, pcpp would drop an empty argument, and paste what comes after it.
        quoted = {number for number, _ in macro.str_patch}
        for number, argument in enumerate(arguments[: len(arguments) - macro.variadic]):
            if not argument and number not in quoted:
                argument += self.tokenize(" ")
        replacement = super().macro_expand_args(macro, arguments)
        self._spend(sum(1 + len(token.value) // 16 for token in replacement))
        return replacement

    def on_error(self, _: str, line: int, message: str) -> None:
        if message.startswith("Could not evaluate"):
            message = "The condition on this line is not a constant whole number"
        raise ProgramError(Place(line or self._line, 1), f"{message.strip()}.")

    def on_directive_handle(self, directive: Any, *_: object) -> bool:
        self._line = directive.lineno
        return True

    def on_directive_unknown(self, directive: Any, tokens: list[Any], *_: object) -> bool:
        name, rest = directive.value, "".join(token.value for token in tokens)
        if name == "error":
            raise self.error(f"The program stops itself with #error {rest}")
        if name == "warning" or (name == "pragma" and rest.startswith(("GCC", "clang", "warning"))):
            return True
        if name in ("pragma", "line"):
            raise self.error(f"#{name} {rest} is not supported here.")
        raise self.error(f"C has no directive #{name}. A comment starts with //.")
