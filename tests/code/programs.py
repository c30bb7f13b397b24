"""Opening programs in Python and C, for tests."""

from webapp.checking import check
from webapp.engine.address import pack_program, query
from webapp.engine.jobs import finish
from webapp.engine.link import Link
from webapp.engine.run import Run
from webapp.exhibits import EXHIBITS

# In an ordinary Python, each line of its output changes from one run to the next.
UNORDERED = """
import random, time
class Node:
    def __init__(self, n): self.n, self.near = n, [[n]]
nodes = {Node(n) for n in range(6)}
for node in nodes:
    print(node.n, node, id(node.near), map(id, []))
    node.near = node.near + [random.random(), time.time()]
for word in {"ant", "bee", "cat", "dog"}:
    print(word)
"""


def link_of(text, language="python", **typed):
    return f"/{language}?{query({'program': pack_program(text), **typed})}"


def run_of(text, language="python", **typed):
    pairs = [(name, str(value)) for name, value in typed.items()]
    return Run(Link.read(EXHIBITS[language], pairs, text).address)


def printed_by(text, language="python", **typed):
    return "".join(run_of(text, language, **typed).printed())


def report_on(text, language="python", **typed):
    return finish(check(run_of(text, language, **typed).address))
