"""Words for a syntax error: what was expected, and how to write what was probably meant."""

from webapp.engine.words import listed
from webapp.language.reading.syntax import ProgramError
from webapp.language.reading.tokens import Token

CLOSERS = {"(": ")", "[": "]", "{": "}", "do": "od", "if": "fi", "proc": "end"}
_WORTH_NAMING = ("→", "such that", ":", "..", "then", "else", ")", "]", "}", "□", "fi", "od", "end")
_FOREIGN = {
    "while": "A loop is written do guard → body od.",
    "for": "A loop is written do guard → body od.",
    "return": "A procedure names its result, as in proc f(n) returns r, and assigns to it.",
    "def": "A procedure is written proc f(n) … end.",
}


def unexpected(
    token: Token, read: list[Token], expected: set[str], opened: list[Token], start: str
) -> ProgramError:
    if read and (before := read[-1]).text in _FOREIGN and ":=" in expected:
        return ProgramError(before.at, f"There is no “{before.text}”. {_FOREIGN[before.text]}")
    found = f"“{token.text[:20]}”" if token.text else f"the end of the {start}"
    message = f"Expected {_described(expected)}, but found {found}."
    inside = opened[-1].kind if opened else start
    if advice := _advice([each.kind for each in (*read, token)], expected, inside):
        message += f" {advice}"
    elif opened and CLOSERS[inside] in expected:
        message += f" The “{opened[-1].text}” on line {opened[-1].at.line} is still open."
    return ProgramError(token.at, message)


def _advice(kinds: list[str], expected: set[str], inside: str) -> str | None:
    """How to write what was probably meant, for the slips that beginners make most."""
    match kinds:
        case [*_, "="] if ":=" in expected:
            return "An assignment is written x := 1."
        case [*_, "++" | "+" | "−"] if ":=" in expected:
            return "To change a variable, write x := x+1."
        case [*_, "<" | "≤" | ">" | "≥" | "≠"] if ":=" in expected and inside in ("do", "if"):
            return "Put □, typed [], between two guarded commands."
        case [*_, ",", "NAME", ":="]:
            return "Two assignments are written x, y := 1, 2 or x := 1 ; y := 2."
        case [*_, ":="] if "=" in expected:
            return "To compare two values, write =."
        case [*_, before, last] if before == last == ":" or (":" in expected and before != "NAME"):
            return "A quantifier needs a range, as in ∀i : 0 ≤ i < N : …"
        case [*_, "then" | "else"]:
            return "A choice is written if guard → … □ guard → … fi."
        case [*_, ")", "("] | [*_, "NUMBER", "NAME"] if inside in ("{", "(", "expression"):
            return "To multiply, write ×, typed *."
        case [*_, ","] if inside in ("{", "expression"):
            return "To join two claims, write ∧, typed and."
        case [*_, "print", "(", "TEXT"]:
            return 'Leave out the brackets, as in print "sum", s.'
        case [*_, "#"] if "skip" in expected:
            return "A comment is written /* like this */."
    return None


def _described(expected: set[str]) -> str:
    if "COEFFICIENT" in expected:
        return "an expression"
    if ":=" in expected and "skip" not in expected:
        return "“:=”"
    options = ["a statement"] if "skip" in expected else []
    options += [f"“{symbol}”" for symbol in _WORTH_NAMING if symbol in expected]
    if not options:
        if "+" in expected or "∧" in expected:
            return "an operator such as + or ∧"
        classes = {"NAME": "a name", "NUMBER": "a number"}
        options = [words for kind, words in classes.items() if kind in expected]
        options += [f"“{symbol}”" for symbol in ("=", "(", "[", "|", ",") if symbol in expected]
    return listed(options or ["nothing more"])
