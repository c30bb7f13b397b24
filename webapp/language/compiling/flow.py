"""Which names each part of a program reads and changes, found without running it."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from webapp.language.compiling.effects import swapped
from webapp.language.reading import syntax as tree
from webapp.language.reading.syntax import free
from webapp.language.setting import Setting

Names: TypeAlias = frozenset[str]


def assigned(*roots: tree.Node) -> dict[str, tree.Place]:
    """The variables that are given a whole new value, each with where that first happens."""
    found: dict[str, tree.Place] = {}
    for node in tree.walk(*roots):
        if isinstance(node, tree.Choose):
            found.setdefault(node.name, node.at)
        elif isinstance(node, tree.Assign):
            for target in node.targets:
                if isinstance(target, tree.Name):
                    found.setdefault(target.name, target.at)
    return found


def local_names(procedure: tree.Procedure) -> list[str]:
    result = [procedure.result] if procedure.result else []
    own = [name for name in assigned(*procedure.body) if name not in procedure.shared]
    return list(dict.fromkeys([*procedure.parameters, *result, *own]))


class Flow:
    def __init__(self, program: tree.Program, setting: Setting) -> None:
        self._array = setting.array
        self._uses = {name: {function.reads} for name, function in setting.functions.items()}
        self._uses["swap"] = {setting.array}
        self._changes: dict[str, set[str]] = {}
        self._live: dict[int, Names] = {}
        procedures = [each for each in program.declarations if isinstance(each, tree.Procedure)]
        for node in program.declarations:
            if isinstance(node, tree.Definition):
                self._uses[node.name] = {*free(node.body)} - {*node.parameters}
        for node in procedures:
            own = {*local_names(node)}
            # Inside a procedure, `old` refers to that call, so its caller need not keep old values.
            self._uses[node.name] = {*free(node)} - own - {"old"}
            self._changes[node.name] = self._changed_here(node.body) - own
        for node in procedures:
            self._note_loops(node.body, frozenset([node.result or ""]))
        self._note_loops(program.body, frozenset())

    def reads(self, *nodes: tree.Node) -> Names:
        """With the names that its functions and procedures read in turn."""
        return self.reach(name for node in nodes for name in free(node))

    def reach(self, names: Iterable[str]) -> Names:
        found = set(names)
        waiting = list(found)
        while waiting:
            new = self._uses.get(waiting.pop(), set()) - found
            found |= new
            waiting += new
        return frozenset(found)

    def changes(self, *nodes: tree.Node) -> Names:
        called = (self._changes.get(name, ()) for name in self.reads(*nodes))
        return frozenset(self._changed_here(nodes)).union(*called)

    def live(self, loop: tree.Do) -> Names:
        """The names whose values at the loop's head may matter later in the same body."""
        return self.reach(self._live[id(loop)])

    def needed(self, block: tree.Block) -> Names:
        """Those of `read_first`, and all that the functions which it calls ever read."""
        return self.reach(_summary(block, _names)[0])

    def read_first(self, block: tree.Block) -> Names:
        """The names that may be read before they are assigned."""
        return _summary(block, self.reads)[0]

    def assigned_before_any_read(self, block: tree.Block) -> dict[str, tree.Place]:
        """The variables that the text assigns before it first reads them, each with where."""
        found: dict[str, tree.Place] = {}
        read: set[str] = set()
        for node in sorted(tree.walk(*block), key=lambda node: node.at):
            if isinstance(node, tree.Command):
                read |= self.reads(node.guard)
            elif isinstance(node, tree.Clause):
                read |= self.reads(node)
            elif isinstance(node, tree.Assign | tree.Choose | tree.Invoke | tree.Print):
                read |= self.read_first((node,))
                found = {n: at for n, at in assigned(node).items() if n not in read} | found
        return found

    def _changed_here(self, block: Iterable[tree.Node]) -> set[str]:
        changed = set()
        for node in tree.walk(*block):
            match node:
                case tree.Assign(targets):
                    changed |= {each.name for each in targets}
                case tree.Choose(name):
                    changed.add(name)
                case tree.Invoke(tree.Apply("swap") as call):
                    changed.add(swapped(call, self._array)[0])
        return changed

    def _note_loops(self, block: tree.Block, live: Names) -> None:
        for statement in reversed(block):
            needs, sets = _summary((statement,), _names)
            after, live = live, needs | (live - sets)
            if isinstance(statement, tree.Do):
                after = self._live[id(statement)] = live
            if isinstance(statement, tree.Do | tree.If):
                for command in statement.commands:
                    self._note_loops(command.body, after)


def _names(*nodes: tree.Node) -> Names:
    return frozenset(name for node in nodes for name in free(node))


def _summary(block: tree.Block, reads: Callable[..., Names]) -> tuple[Names, Names]:
    """What it may read before assigning it, and what it is sure to assign."""
    needs: set[str] = set()
    sets: set[str] = set()
    for statement in block:
        read: Names
        sure: Iterable[str] = ()
        match statement:
            case tree.If(commands) | tree.Do(commands):
                bodies = [_summary(command.body, reads) for command in commands]
                parts = (getattr(child, "guard", child) for child in tree.children(statement))
                read = reads(*parts).union(*(body[0] for body in bodies))
                if isinstance(statement, tree.If):
                    sure = frozenset.intersection(*(body[1] for body in bodies))
            case tree.Assign(targets, values):
                parts = (x for x in targets if isinstance(x, tree.Apply))
                read = reads(*parts, *values)
                sure = assigned(statement)
            case tree.Choose(name):
                read, sure = reads(statement) - {name}, [name]
            case _:
                read = reads(statement)
        needs |= read - sets
        sets.update(sure)
    return frozenset(needs), frozenset(sets)
