"""Answering the host: reading a program, tracing one run, or trying many inputs."""

import gc
import json
import sys
import warnings
from typing import Any

from .outline import outline
from .program import Program
from .reports import Tell
from .surroundings import fix_library
from .tracer import Tracer


def answer(request: dict[str, Any], tell: Tell) -> None:
    warnings.simplefilter("ignore")  # Showing a warning opens its file.
    gc.disable()  # Recording would shift its timing, so the tracer collects at fixed steps.
    sys.setrecursionlimit(10 * request["limits"]["depth"])
    if request["kind"] == "read":
        return tell("outline", json.dumps(outline(request["program"])))
    fix_library()
    program = Program(**request["program"])
    gc.freeze()
    for invocation in request["invocations"]:
        Tracer(program, invocation, request, tell).run()
    return None
