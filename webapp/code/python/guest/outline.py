"""What can be said of a program without running it."""

import ast
from typing import Any

from .program import FUNCTIONS, LOOPS, Program, last_line

ACTIONS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
ADVICE = {
    "“”‘’": "Curly quotes come from a PDF or a word processor. Type straight ones.",
    "−–—": "This dash comes from a PDF or a word processor. Type a minus sign.",
    "\xa0\u200b": "It looks like a space, or like nothing. Type this part of the line again.",
}
LIKELY = {
    '"level"': ("s", "t", "text", "word", "string", "str"),
    "[3, 1, 4, 1, 5]": ("a", "xs", "arr", "lst", "nums", "items", "values", "list"),
    '"A"': ("source", "src"),
    '"B"': ("spare", "aux", "via"),
    '"C"': ("dest", "dst"),
    "0": ("i", "lo", "low", "left", "start", "curr", "row"),
}


def outline(given: dict[str, Any]) -> dict[str, Any]:
    try:
        program = Program(**given)
    except SyntaxError as error:
        return {"error": problem(error, given["text"])}
    except (RecursionError, MemoryError):
        return {"error": {"line": 1, "column": 1, "message": "This is nested too deeply."}}
    nodes, body = program.nodes, program.tree.body
    functions = [node for node in nodes if isinstance(node, FUNCTIONS)]
    routines = program.routines.values()
    return {
        "warnings": [{"line": n, "column": 1, "message": why} for n, why in program.warnings],
        "functions": [
            {
                "name": node.name,
                "line": node.lineno,
                "last": last_line(node),
                "parameters": [each.arg for each in (*node.args.posonlyargs, *node.args.args)],
                "example": example(node) if node in body else "",
            }
            for node in functions
        ],
        "loops": [
            {"line": node.lineno, "first": node.lineno, "last": last_line(node.body[-1])}
            for node in nodes
            if isinstance(node, LOOPS)
        ],
        "stops": sorted({line for routine in routines for line in routine.lines}),
        "actions": sorted({node.lineno for node in nodes if isinstance(node, ACTIONS)}),
        "asserts": {n.lineno: program.written(n.test) for n in nodes if isinstance(n, ast.Assert)},
        "idle": bool(functions) and all(only_defines(node, functions) for node in body),
    }


def problem(error: SyntaxError, text: str) -> dict[str, Any]:
    lines = text.split("\n")
    line = min(max(error.lineno or 1, 1), len(lines))
    message = error.msg[:1].upper() + error.msg[1:]
    message += "" if message.endswith((".", "?")) else "."
    for characters, advice in ADVICE.items():
        if any(f"U+{ord(character):04X}" in message for character in characters):
            message += f" {advice}"
    return {"line": line, "column": max(error.offset or 1, 1), "message": message}


def only_defines(node: ast.stmt, functions: list[Any]) -> bool:
    if isinstance(node, ast.Assign | ast.AnnAssign):
        acting = {"input", *(function.name for function in functions)}
        return not any(isinstance(n, ast.Name) and n.id in acting for n in ast.walk(node))
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, DEFINITIONS)


def example(function: ast.FunctionDef | ast.AsyncFunctionDef) -> str:
    """A call for the student to change, guessed from the parameters' names, types and uses."""
    sequences = set()
    for node in ast.walk(function):
        match node:
            case (
                ast.Subscript(ast.Name(name))
                | ast.Call(ast.Name("len"), [ast.Name(name)])
                | ast.For(_, ast.Name(name))
            ):
                sequences.add(name)

    def likely(parameter: ast.arg) -> str:
        kind = ast.unparse(parameter.annotation).partition("[")[0] if parameter.annotation else ""
        for hint in (kind.lower(), parameter.arg):
            for value, names in LIKELY.items():
                if hint in names and (hint != "a" or hint in sequences):
                    return value
        return "[3, 1, 4, 1, 5]" if parameter.arg in sequences else "3"

    parameters = [*function.args.posonlyargs, *function.args.args]
    needed = parameters[: len(parameters) - len(function.args.defaults)]
    return f"{function.name}({', '.join(map(likely, needed))})"
