"""What the statements of a program are found to be, for its outline and its clauses."""

from dataclasses import dataclass, field

from webapp.code.c.compiling.symbols import Annotated
from webapp.code.c.reading.parser import Node, place, walk
from webapp.code.language import Loop
from webapp.language.reading.syntax import Place


@dataclass
class Survey:
    closers: dict[Place, Place]
    commented: set[int]  # the lines that have clauses above them
    annotated: list[Annotated] = field(default_factory=list)
    tests: list[Node] = field(default_factory=list)  # each `if` and loop that has a condition
    loops: list[Loop] = field(default_factory=list)
    stops: set[int] = field(default_factory=set)
    actions: set[int] = field(default_factory=set)

    def last_line(self, node: Node) -> int:
        places = [place(part) for part in walk(node) if part.coord]
        return max(self.closers.get(at, at).line for at in places)
