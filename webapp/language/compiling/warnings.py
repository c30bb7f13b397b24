"""What is allowed, but is probably not what its writer meant."""

from collections.abc import Iterator

from webapp.engine.errors import Caution
from webapp.language.compiling.effects import swapped
from webapp.language.reading import syntax as tree


def lost_changes(program: tree.Program, array: str) -> Iterator[Caution]:
    """A procedure with no result that changes an array which it was given a copy of."""
    for procedure in program.declarations:
        if isinstance(procedure, tree.Procedure) and not procedure.result:
            first: dict[str, tree.Place] = {}
            for node in tree.walk(procedure):
                for name in _changed_arrays(node, array):
                    first.setdefault(name, node.at)
            for name in procedure.parameters:
                if name in first:
                    advice = "To share an array, use it by its global name and do not pass it."
                    yield Caution(f"{copied(name)} {advice}", first[name])


def copied(name: str) -> str:
    return f"The array {name} was copied for this call, so the caller will not see this change."


def _changed_arrays(node: tree.Node, array: str) -> list[str]:
    """Those whose elements a statement changes. `array` is the one that `swap(i, j)` means."""
    match node:
        case tree.Assign(targets):
            return [each.name for each in targets if isinstance(each, tree.Apply)]
        case tree.Invoke(tree.Apply("swap") as call):
            return [swapped(call, array)[0]]
    return []
