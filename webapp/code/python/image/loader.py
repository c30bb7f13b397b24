"""All that is built into the image besides CPython: the library, and a way to load the tracer.

The tracer, in ../guest, comes with each request, so changing it needs no new build.
"""

import gc
import importlib
import json
import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

import wit_world

# The C version reads the host's clock. The one in Python asks `time`, which the tracer fixes.
sys.modules["_datetime"] = None  # type: ignore[assignment]

# The image has no files, so a module exists only if it is imported now.
LIBRARY = """
    __future__ _ast_unparse _pylong _sha2 _strptime _suggestions
    abc annotationlib array ast base64 bisect calendar
    cmath collections collections.abc contextlib copy copyreg dataclasses datetime decimal difflib
    dis encodings.ascii encodings.latin_1 encodings.raw_unicode_escape encodings.unicode_escape
    encodings.utf_16 encodings.utf_32 encodings.utf_32_le enum fractions functools graphlib heapq
    inspect io itertools keyword math numbers operator os pprint queue random re reprlib statistics
    string string.templatelib struct textwrap time tokenize traceback types typing unicodedata
    warnings weakref
"""
for name in LIBRARY.split():
    importlib.import_module(name)
gc.collect()
gc.freeze()


class Modules:
    """Finds and loads the package `guest`."""

    def __init__(self, codes: dict[str, CodeType]) -> None:
        self.codes = codes

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        spec = ModuleSpec(name, self, is_package=name == "guest")  # type: ignore[arg-type]
        return spec if name in self.codes else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.codes[module.__name__], vars(module))


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def prepare(self, sources: str) -> str:
        codes = {name: compile(text, name, "exec") for name, text in json.loads(sources).items()}
        return marshal.dumps(codes).hex()

    def run(self, prepared: str, request: str) -> None:
        sys.meta_path[:] = [Modules(marshal.loads(bytes.fromhex(prepared)))]
        importlib.import_module("guest.requests").answer(json.loads(request), wit_world.tell)
