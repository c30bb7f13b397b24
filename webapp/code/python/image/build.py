"""Builds CPython for WebAssembly, with no way out. The build hook runs this file."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import wasmtime

HERE = Path(__file__).parent


def build(image: Path) -> None:
    builder = shutil.which("componentize-py") or sys.exit("componentize-py is not installed.")
    with TemporaryDirectory() as folder:
        shutil.copy(HERE / "loader.py", folder)
        seed = wasmtime.wat2wasm((HERE / "seed.wat").read_text(encoding="utf-8"))
        Path(folder, "seed.cpython-314-wasm32-wasi.so").write_bytes(seed)
        # The builder links every library in the virtual environment, so it is shown an empty one.
        Path(folder, "empty", "lib", "site-packages").mkdir(parents=True)
        environment = os.environ | {"VIRTUAL_ENV": str(Path(folder, "empty"))}
        world = ["-d", str(HERE / "sandbox.wit"), "-w", "sandbox"]
        made = ["componentize", "--stub-wasi", "-p", folder, "loader", "-o", str(image)]
        subprocess.run([builder, "--quiet", *world, *made], env=environment, check=True)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
