"""`make bench`: each target as a ratio to a baseline measured in the same run.

A module of this package is a benchmark: its `run()` yields Results. Name some to run only those.
"""

import importlib
import pkgutil
import sys

from tests import bench

found = [module.name for module in pkgutil.iter_modules(bench.__path__) if module.name[0] != "_"]
missed = 0
for name in sys.argv[1:] or found:
    print(f"\n{name}", flush=True)
    for result in importlib.import_module(f"tests.bench.{name}").run():
        print(f"  {result}", flush=True)
        missed += not result.met
sys.exit(f"\nTargets missed: {missed}" if missed else 0)
