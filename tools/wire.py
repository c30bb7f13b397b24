"""Writes the JavaScript types of what the server sends, from the Python types in wire.toml.

`python -m tools.wire` writes them, and with `--check` it fails if any is stale. A type's words are
its docstring, and a field's or an alias's are the comments beside it or just above it.
"""

import ast
import inspect
import json
import os
import pkgutil
import sys
import textwrap
import tokenize
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from msgspec import Struct, UnsetType, structs

from webapp.engine.frames import Count

TABLE = Path(__file__).with_suffix(".toml")
SCRIPTS = Path(__file__).parent.parent / "static" / "js"
HEADER = "// Written by `make wire` from the Python types that tools/wire.toml names. Do not edit."
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
WIDTH = 100


class Module:
    """One generated file. It defines each type that it needs, unless an earlier file has."""

    def __init__(self, path: str, entry: dict[str, Any], earlier: Sequence["Module"]) -> None:
        self.path, self.earlier = path, earlier
        self.received: list[str] = entry.get("received", [])
        self.added: dict[str, list[str]] = entry.get("added", {})
        self.names: dict[object, str] = {}
        self.places: dict[object, str] = {}
        self.imports: dict[str, set[str]] = {}
        for name, place in entry["types"].items():
            self.places[self.adopt(pkgutil.resolve_name(place), name)] = place

    def adopt(self, kind: object, name: str) -> object:
        if name in self.names.values():
            sys.exit(f"Two types in {self.path} are called {name}. Rename one in tools/wire.toml.")
        self.names[kind] = name
        return kind

    def text(self) -> str:
        blocks: list[str] = []
        while len(blocks) < len(self.names):  # Defining one type may bring in others.
            blocks.append(comment(list(self.define(list(self.names)[len(blocks)]))))
        imports = [
            f'/** @import {{ {", ".join(sorted(names))} }} from "{path}" */'
            for path, names in self.imports.items()
        ]
        return "\n\n".join(["\n".join([HEADER, *imports]), *blocks, "export {};\n"])

    def define(self, kind: Any) -> Iterator[str]:
        name = self.names[kind]
        if not (is_record(kind) or kind is Count):
            module, alias = self.places[kind].split(":")
            yield comments(import_module(module)).get(alias, "")
            yield f"@typedef {{{self.structure(kind)}}} {name}"
            return
        yield " ".join((kind.__doc__ or "").split())
        if kind is Count:
            yield f"@typedef {{string}} {name}"
            return
        yield f"@typedef {{object}} {name}"
        words = field_comments(kind)
        for field, hint, optional in fields(kind, name in self.received):
            label = f"[{field}]" if optional else field
            yield f"@property {{{self.spell(hint)}}} {label} {words.get(field, '')}"
        yield from (f"@property {line}" for line in self.added.get(name, []))

    def spell(self, kind: Any) -> str:
        """By its name, if it has one."""
        for other in self.earlier:
            if kind in other.names and kind not in self.names:
                path = os.path.relpath(other.path, Path(self.path).parent).replace(os.sep, "/")
                self.imports.setdefault(path, set()).add(other.names[kind])
                return other.names[kind]
        if is_record(kind) and kind not in self.names:
            self.adopt(kind, kind.__name__)
        return self.names.get(kind) or self.structure(kind)

    def structure(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in (Any, object, dict[str, Any]):  # Whoever reads it knows its shape.
            return "any"
        if kind in PLAIN:
            return PLAIN[kind]
        if origin is Annotated:
            return self.spell(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, parts)))
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(parts[1])}>"
        if origin in (list, Sequence, set, frozenset) or parts[1:] == (...,):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple or hasattr(kind, "_fields"):
            return f"[{', '.join(map(self.spell, parts or get_type_hints(kind).values()))}]"
        sys.exit(f"{self.path} needs {kind}, which has no form in JSON.")


def is_record(kind: object) -> bool:
    return is_typeddict(kind) or (isinstance(kind, type) and issubclass(kind, Struct))


def fields(kind: Any, received: bool) -> Iterator[tuple[str, Any, bool]]:
    """Each one's name in JSON, its type, and whether it may be absent."""
    if is_typeddict(kind):
        for name, hint in get_type_hints(kind, include_extras=True).items():
            bare = get_args(hint)[0] if get_origin(hint) is NotRequired else hint
            yield name, bare, name in kind.__optional_keys__
        return
    config = kind.__struct_config__
    if config.tag_field:
        yield config.tag_field, Literal[config.tag], False
    for field in structs.fields(kind):
        omitted = not field.required and (received or config.omit_defaults)
        absent = NoneType if omitted and field.default is None else UnsetType
        parts = get_args(field.type) if get_origin(field.type) in (Union, UnionType) else ()
        if absent in parts:
            present = tuple(part for part in parts if part is not absent)
            yield field.encode_name, Union[present], True  # noqa: UP007
        else:
            yield field.encode_name, field.type, omitted


def field_comments(kind: type) -> dict[str, str]:
    """With those that it inherits. Only its source says what a TypedDict's bases are."""
    found: dict[str, str] = {}
    definition: Any = ast.parse(inspect.getsource(kind)).body[0]
    for node in definition.bases:
        base: Any = vars(import_module(kind.__module__)).get(ast.unparse(node))
        if is_record(base) and base is not Struct:
            found |= field_comments(base)
    return found | comments(kind)


def comments(holder: Any) -> dict[str, str]:
    """For each name that a class or module declares, the comments above it and beside it."""
    source = inspect.getsource(holder)
    lines = source.splitlines(keepends=True)
    notes = {
        token.start[0]: token.string.lstrip("# ")
        for token in tokenize.generate_tokens(iter(lines).__next__)
        if token.type == tokenize.COMMENT and not token.string.startswith(("# type:", "# noqa"))
    }
    body = ast.parse(source).body
    found = {}
    for node in body[0].body if isinstance(body[0], ast.ClassDef) else body:
        match node:
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                first, last = node.lineno, node.end_lineno or node.lineno
                while first > 1 and lines[first - 2].lstrip().startswith("#"):
                    first -= 1
                found[name] = " ".join(notes[n] for n in range(first, last + 1) if n in notes)
    return found


def comment(entries: list[str]) -> str:
    lines = [
        line
        for entry in entries
        for line in textwrap.wrap(
            entry.strip(),
            WIDTH - 3,
            subsequent_indent="  " * entry.startswith("@"),
            break_long_words=False,
            break_on_hyphens=False,
        )
    ]
    return "\n".join(["/**", *(f" * {line}" for line in lines), " */"])


def generated(table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    modules: list[Module] = []
    for path, entry in table.items():
        modules.append(Module(path, entry, tuple(modules)))
        yield path, modules[-1].text()


def main(folder: Path, check: bool) -> None:
    for name, text in generated(tomllib.loads(TABLE.read_text(encoding="utf-8"))):
        path = folder / name
        if not check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is stale. Run make wire.")


if __name__ == "__main__":
    main(SCRIPTS, "--check" in sys.argv)
