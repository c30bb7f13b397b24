"""Whose turn is next. The server's own time and the workers' are shared by this one rule."""

from collections.abc import Hashable, Iterator
from typing import Any, Generic, TypeAlias, TypeVar

Item = TypeVar("Item", bound=Hashable)

Client: TypeAlias = tuple[Hashable, ...]
# Each key is a group of clients, with its own tree, or an item, with None. The first is next.
Tree: TypeAlias = dict[Any, "Tree | None"]

DEBT = 0.01  # seconds: the most that short work can come to owe, unless one turn took more


class FairQueue(Generic[Item]):
    """Addresses take turns, and so do the connections of one address.

    Short work goes before long work, but only while it has had no more time than long work has
    lately. So neither kind can starve the other, however much of it there is.
    """

    def __init__(self) -> None:
        self._trees: dict[bool, Tree] = {False: {}, True: {}}  # by whether the work is long
        self._places: dict[Item, tuple[Client, bool]] = {}
        self._owed = 0.0  # seconds, to short work

    def add(self, item: Item, client: Client, long: bool) -> None:
        self._places[item] = client, long
        tree: Any = self._trees[long]
        for group in client:
            tree = tree.setdefault(group, {})
        tree[item] = None

    def remove(self, item: Item) -> None:
        """Its client goes to the back."""
        client, long = self._places.pop(item)
        _remove(self._trees[long], (*client, item))

    def charge(self, long: bool, seconds: float) -> None:
        """Record a turn that has been taken."""
        if long:
            self._owed = min(self._owed + seconds, seconds)
        else:
            self._owed = max(self._owed - seconds, -max(seconds, DEBT))

    def __iter__(self) -> Iterator[Item]:
        """From the item whose turn is next."""
        for long in (False, True) if self._owed >= 0 else (True, False):
            yield from _items(self._trees[long])

    def __contains__(self, item: object) -> bool:
        return item in self._places

    def __len__(self) -> int:
        return len(self._places)


def _items(tree: Tree) -> Iterator[Any]:
    for key, branch in tree.items():
        yield from [key] if branch is None else _items(branch)


def _remove(tree: Tree, path: Client) -> None:
    if branch := tree.pop(path[0]):
        _remove(branch, path[1:])
        if branch:
            tree[path[0]] = branch
