"""A fresh CPython for each request, which can do nothing but compute and call `tell`."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from wasmtime import Store, Trap, WasmtimeError
from wasmtime.component import Component, Linker

from webapp.code.python.machine_code import STACK_BYTES, compiled_path, compiling, new_engine
from webapp.engine.errors import Unavailable
from webapp.engine.jobs import finish

GUEST = Path(__file__).with_name("guest")
IMAGE_BYTES = 32_000_000  # of memory that CPython and the tracer have before a program starts

# Is given what the guest tells, and its fuel. Returns the fuel that it has from then on.
Listener = Callable[[str, str, int], int]


class Sandbox:
    """Runs one request at a time."""

    def __init__(self) -> None:
        finish(compiling())
        self.engine = new_engine()
        self.component = Component.deserialize_file(self.engine, str(compiled_path()))
        self.linker = Linker(self.engine)
        with self.linker.root() as root:
            root.add_func("tell", self._tell)
        # Overflowing a thread's stack would crash this process, so the guest has a large one.
        usual = threading.stack_size(2 * STACK_BYTES)
        self.thread = ThreadPoolExecutor(1)
        sources = {
            f"guest.{file.stem}".removesuffix(".__init__"): file.read_text(encoding="utf-8")
            for file in sorted(GUEST.glob("*.py"))
        }
        preparing = self.thread.submit(self._call, "prepare", [json.dumps(sources)], 10**11, 10**8)
        threading.stack_size(usual)
        self.tracer: str = preparing.result()

    def run(self, request: str, listener: Listener, fuel: int, memory: int) -> str:
        """Returns the trap that stopped it, if any. That is also how a guest leaves early."""

        def run() -> str:
            self._listener = listener
            try:
                self._call("run", [self.tracer, request], fuel, memory)
            except (Trap, WasmtimeError) as trap:
                return str(trap)
            return ""

        return self.thread.submit(run).result()

    def _call(self, name: str, arguments: list[str], fuel: int, memory: int) -> Any:
        with Store(self.engine) as self._store:
            self._store.set_limits(memory_size=IMAGE_BYTES + memory)
            self._store.set_fuel(fuel)
            try:
                instance = self.linker.instantiate(self._store, self.component)
            except WasmtimeError as error:
                raise Unavailable("There is not enough memory to start Python.") from error
            function = instance.get_func(self._store, name)
            assert function
            return function(self._store, *arguments)

    def _tell(self, _: object, kind: str, text: str) -> None:
        self._store.set_fuel(self._listener(kind, text, self._store.get_fuel()))


@cache
def sandbox() -> Sandbox:
    return Sandbox()
