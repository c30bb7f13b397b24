"""The image of CPython as this machine's own code, compiled once and kept in the user's cache.

Compiling takes many seconds, so it is done by a process of its own, which runs this module and
outlives any request that is dropped.
"""

import math
import platform
import subprocess
import sys
import time
from functools import cache
from hashlib import file_digest
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path
from wasmtime import Config, Engine, _ffi
from wasmtime.component import Component

from webapp.engine import limits
from webapp.engine.errors import Unavailable
from webapp.engine.jobs import Job, Preparing

IMAGE = Path(__file__).with_name("cpython.wasm")
STACK_BYTES = 12 * 2**20  # 1,000 calls need over 2 MB if each passes through C, as in `cache`
USUAL_SECONDS = 12  # to compile, on a laptop


def new_engine() -> Engine:
    config = Config()
    config.consume_fuel = True
    config.cranelift_nan_canonicalization = True
    config.max_wasm_stack = STACK_BYTES
    # It may not exceed this other size, for which the package has no setter.
    _ffi.wasmtime_config_async_stack_size_set(config.ptr(), 2 * STACK_BYTES)
    if addresses_are_capped():
        config.memory_reservation = config.memory_guard_size = 0
        config.memory_reservation_for_growth = 2 * limits.CODE_MEMORY_BYTES
        config.parallel_compilation = False
    return Engine(config)


def addresses_are_capped() -> bool:
    """As by `ulimit -v`. Code is quickest if it may reserve 4 GB of addresses for each sandbox."""
    if sys.platform == "win32":
        return False
    import resource

    return 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < 16 * 2**30


@cache
def compiled_path() -> Path:
    if not IMAGE.exists():
        raise Unavailable("This copy of Truthify was built without Python. Install it again.")
    with IMAGE.open("rb") as image:
        digest = file_digest(image, "sha256").hexdigest()[:16]
    machine = platform.machine() + "-capped" * addresses_are_capped()
    name = f"cpython-{digest}-wasmtime-{version('wasmtime')}-{machine}.bin"
    return user_cache_path("truthify", appauthor=False) / name


def compiling() -> Job[None]:
    """Wait until the machine code exists. Wasmtime gives no progress, so it is estimated."""
    path, compiler = compiled_path(), None
    while not path.exists():
        try:
            if compiler is None and not being_compiled(path):
                path.with_suffix(".started").touch()
                command = [sys.executable, "-m", __name__]
                quiet = subprocess.DEVNULL
                compiler = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            seconds = time.time() - path.with_suffix(".started").stat().st_mtime
        except OSError as error:
            raise Unavailable(f"Python cannot be set up in {path.parent}: {error}.") from None
        if compiler and compiler.poll():
            raise Unavailable(f"Python could not be set up. Is there room in {path.parent}?")
        yield Preparing(99 * (1 - math.exp(-max(seconds, 0) / USUAL_SECONDS)))
        time.sleep(0.02)


def being_compiled(path: Path) -> bool:
    try:
        with FileLock(path.with_suffix(".lock"), timeout=0):
            return False
    except Timeout:
        return True


def compile_image() -> None:
    path = compiled_path()
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            unfinished = path.with_suffix(".part")
            unfinished.write_bytes(Component.from_file(new_engine(), IMAGE).serialize())
            unfinished.replace(path)


if __name__ == "__main__":
    compile_image()
