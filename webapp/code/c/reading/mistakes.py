"""Says, in a beginner's words, why some text is not C or is C that is not supported."""

import re

from webapp.code.c.reading.preprocessor import Token
from webapp.engine import limits
from webapp.engine.errors import quote
from webapp.language.reading.syntax import Place, ProgramError

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_NAME = re.compile(r"[A-Za-z_]\w*")
_UNSUPPORTED = re.compile(
    r"__attribute__|__asm__|asm|__typeof__|typeof|__int128|_Complex|_Atomic|_Alignas|_Thread_local"
    r"|_Pragma|__extension__|__builtin_\w+|va_list"
)
_FOREIGN = {
    **dict.fromkeys(("cout", "cin", "using", "class", "template", "std"), "C++"),
    **dict.fromkeys(("def", "elif", "import"), "Python"),
    "public": "Java",
}
_TYPOGRAPHIC = dict(zip("“”‘’–—−∗", "\"\"''---*", strict=True))
_LOGICAL = {"and": "&&", "or": "||", "not": "!"}
_TYPES = {"int", "char", "float", "double", "void"}
_STARTERS = {"if", "for", "while", "do", "switch", "return", "break", "continue", "else", "}"}


def check_tokens(tokens: list[Token]) -> dict[Place, Place]:
    """Refuses what can be told from the tokens alone, and pairs the brackets."""
    if len(tokens) > limits.C_TOKENS:
        problem = f"With its macros expanded, the program passes the limit of {limits.C_TOKENS:,}"
        raise ProgramError(tokens[limits.C_TOKENS].at, f"{problem} tokens.")
    opened: list[Token] = []
    closers = {}
    for token in tokens:
        text, at = token
        if _UNSUPPORTED.fullmatch(text):
            raise ProgramError(at, f"{text} is not supported here.")
        if plain := _TYPOGRAPHIC.get(text):
            source = "It probably comes from a PDF or a word processor."
            raise ProgramError(at, f"C needs {plain} in place of {text} here. {source}")
        if text in ("'", '"'):
            raise ProgramError(at, f"This {text} is not closed on its line.")
        if text == "#":
            raise ProgramError(at, "A # belongs at the start of a line. A comment starts with //.")
        if text in _CLOSERS:
            opened.append(token)
            if len(opened) > limits.PROGRAM_NESTING:
                most = limits.PROGRAM_NESTING
                raise ProgramError(at, f"This is nested too deeply: the limit is {most} levels.")
        elif opened and text == _CLOSERS[opened[-1].text]:
            closers[opened.pop().at] = at
    return closers


def explain(text: str, tokens: list[Token], at: Place, message: str) -> ProgramError:
    """`at` is where the parser gave up, which is often just after the mistake."""
    index = next((i for i, token in enumerate(tokens) if token.at >= at), len(tokens) - 1)
    found, before = tokens[index], tokens[max(index - 1, 0)]
    opened = _still_open(tokens[:index])
    for token in tokens[max(index - 2, 0) : index + 1]:
        if language := _FOREIGN.get(token.text):
            return ProgramError(token.at, f"{quote(token.text)} is {language}, not C.")
    if message.startswith("Illegal character"):
        return ProgramError(at, f"C has no use for {quote(found.text[0])} outside a string.")
    if "octal" in message:
        return ProgramError(at, "A number that starts with 0 is octal, so it cannot have 8 or 9.")
    if found.text.startswith("'") and "char" in message:
        return ProgramError(
            at, 'Single quotes hold one character. A string is written "like this".'
        )
    if "multiple types" in message and (last := _end_of_braces(tokens[index:])):
        return _missing(";", last)  # The parser blames the struct that comes before the next type.
    if "previously declared" in message:
        return ProgramError(at, "One name is used both for a type and for something else.")
    if message.startswith("At end of input") and (unclosed := _still_open(tokens)):
        return _never_closed(unclosed[-1], tokens)
    if found.text == "..." and opened and opened[-1].text != "(":
        return ProgramError(at, "Ranges, as in 1 ... 5, are not supported here.")
    if before.text == "goto" and _NAME.fullmatch(found.text):
        return ProgramError(at, "A label with the name of a type is not supported here.")
    if found.text == "else":
        if before.text not in (";", "}"):
            return _missing(";", before)
        advice = "Look for a ; after the if's condition, or for missing braces."
        return ProgramError(at, f"This else has no if just before it. {advice}")
    if found.text == "}" and not opened:
        return ProgramError(at, "This } closes nothing. There is one too many, or a { is missing.")
    if slip := _advice(tokens[: index + 1], tokens[index + 1 : index + 2], opened):
        return ProgramError(at, slip)
    on_one_line = before.at.line == found.at.line and before is not found
    starts = index < 2 or tokens[index - 2].text in (*";{}(,", "const", "static")
    if on_one_line and starts and _NAME.fullmatch(before.text) and _NAME.fullmatch(found.text):
        return ProgramError(before.at, f"{quote(before.text)} is not a type that has been defined.")
    if missing := _missing_token(text, tokens, found):
        return missing
    if opened and opened[-1].text != "{" and found.text in (*";{}", *_STARTERS):
        return _missing(_CLOSERS[opened[-1].text], before)
    if found.text == "{" and before.text == ")" and opened:
        if not (unclosed := _still_open(tokens)):
            return ProgramError(at, "A function cannot be defined inside another.")
        return _never_closed(unclosed[-1], tokens[:index])
    ends_value = before.text in (")", "]", "++", "--") or re.search(r"[\w\"']$", before.text)
    if ends_value and before is not found and (not on_one_line or found.text in _STARTERS):
        return _missing(";", before)
    if not opened and found.text in _STARTERS:
        return ProgramError(at, "A statement must be inside a function.")
    after = "" if before is found else f" after {quote(before.text)}"
    return ProgramError(at, f"C does not expect {quote(found.text)}{after}.")


def _advice(read: list[Token], following: list[Token], opened: list[Token]) -> str | None:
    """For the slips that beginners make most. The last of `read` is where the parser failed."""
    texts = [token.text for token in read]
    is_declaration = texts[-1] in _TYPES and following
    match texts:
        case [*_, "if" | "while" | "for" | "switch" as keyword, _]:
            return f"What follows {keyword} goes in brackets, as in {keyword} (…)."
        case [*_, "and" | "or" | "not" as word] | [*_, "not" as word, _]:
            return f"In C, “{word}” is written {_LOGICAL[word]}."
        case [*_, "case", _, _]:
            return "A case ends with a colon, as in case 1:"
        case _ if is_declaration and not re.match(r"[A-Za-z_*(]", following[0].text):
            return f"A name must follow {texts[-1]}, and a name starts with a letter."
        case _ if is_declaration and following[0].text in _TYPES:
            return f"“{following[0].text}” is one of C's own words, so it cannot be a name."
    if opened and opened[-1].text == "(":
        start = read.index(opened[-1])
        if texts[start - 1] == "for" and texts[start:].count(";") < 2 and "," in texts[start:]:
            return "The three parts of a for are separated by semicolons."
        if (
            texts[-2].startswith('"')
            and re.match(r"[\w&]", texts[-1])
            and read[-2].at.line == read[-1].at.line
        ):
            return f"A comma is missing after {quote(texts[-2])}."
    return None


def _still_open(tokens: list[Token]) -> list[Token]:
    opened: list[Token] = []
    for token in tokens:
        if token.text in _CLOSERS:
            opened.append(token)
        elif opened and token.text == _CLOSERS[opened[-1].text]:
            opened.pop()
    return opened


def _end_of_braces(tokens: list[Token]) -> Token | None:
    """Where braces that open among the first few tokens are closed."""
    depth = 0
    for token in tokens if any(token.text == "{" for token in tokens[:3]) else ():
        depth += (token.text == "{") - (token.text == "}")
        if token.text == "}" and not depth:
            return token
    return None


def _never_closed(opener: Token, tokens: list[Token]) -> ProgramError:
    """Counting blames the outermost brace. The indentation shows which one lost its partner."""
    indents: dict[int, int] = {}
    opened: list[Token] = []
    for token in tokens:
        indent = indents.setdefault(token.at.line, token.at.column)
        if token.text == "{":
            opened.append(token)
        elif token.text == "}" and opened:
            partner = opened.pop()
            if token.at > opener.at and indent < indents[partner.at.line]:
                opener = partner
                break
    return ProgramError(opener.at, f"This {opener.text} is never closed.")


def _missing(text: str, before: Token) -> ProgramError:
    at = Place(before.at.line, before.at.column + len(before.text))
    return ProgramError(at, f"A {text} is missing after {quote(before.text)}.")


def _missing_token(text: str, tokens: list[Token], found: Token) -> ProgramError | None:
    """tree-sitter mends what it parses, and the first mend is on the line that needs it."""
    import tree_sitter
    import tree_sitter_c

    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_c.language()))
    # One byte for each character, so that its columns are ours.
    node = parser.parse(text.encode("ascii", "replace")).root_node
    while child := next(
        (each for each in node.children if each.has_error or each.is_missing), None
    ):
        node = child
    row, column = node.start_point
    at = Place(row + 1, column + 1)
    before = [token for token in tokens if token.at < at]
    # It also mends some sound code, so it is believed only near where the parser failed.
    is_near = before and 0 < tokens.index(found) - tokens.index(before[-1]) <= 3
    if node.is_missing and node.type in ";)]" and is_near:
        return _missing(node.type, before[-1])
    return None
