"""Adding calls to a program's tree. They add no steps, and no program can spell their names."""

import ast
from typing import Any

MADE, COMPARED, ENTER, TEST, EACH = "<made>", "<compared>", "<enter>", "<test>", "<each>"
DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
MAKERS = {"list", "dict", "set", "sorted", "split", "copy", "deepcopy"}
MAKERS |= {"deque", "defaultdict", "Counter", "OrderedDict"}
# Where a new container can come to be kept, and so to be drawn.
KEEPERS = (ast.Assign, ast.AnnAssign, ast.NamedExpr, ast.Return, ast.Yield, ast.Call, ast.keyword)
KEEPERS += (ast.IfExp, ast.Tuple, *DISPLAYS)  # type: ignore[assignment]


class Instrument:
    def __init__(self, annotated: set[int], watched: bool, stamps: bool) -> None:
        self.annotated, self.watched, self.stamps = annotated, watched, stamps
        self.def_lines: dict[int, int] = {}  # by the line of the first decorator

    def apply(self, node: Any) -> Any:
        for name in node._fields:
            part = getattr(node, name, None)
            if name in ("annotation", "returns", "pattern", "ctx", "op", "ops"):
                continue
            if isinstance(part, ast.AST):
                setattr(node, name, self._changed(part, node)[0])
            elif isinstance(part, list):
                part[:] = [new for old in part for new in self._changed(old, node)]
        return node

    def _changed(self, node: Any, parent: ast.AST) -> list[Any]:
        if not isinstance(node, ast.AST):
            return [node]
        made = self.stamps and isinstance(parent, KEEPERS) and makes_container(node)
        self.apply(node)
        match node:
            case ast.expr() if made:
                return [calling(MADE, node, node)]
            case ast.Compare() if self.watched and has_subscript(node):
                return [calling(COMPARED, node, node)]
            case ast.FunctionDef(decorator_list=[first, *_]):
                self.def_lines[first.lineno] = node.lineno
            case ast.While(test) if node.lineno in self.annotated:
                # The loop's own line, since a test in brackets may begin on the next.
                both = ast.BoolOp(ast.And(), [calling(TEST, node, node.lineno), test])
                node.test = placed(both, node)
                return [placed(ast.Expr(calling(ENTER, node, node.lineno)), node), node]
            case ast.For(_, source) if node.lineno in self.annotated:
                node.iter = calling(EACH, source, node.lineno, source)
        return [node]


def makes_container(node: ast.AST) -> bool:
    match node:
        case ast.List(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
            return False
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name in MAKERS
        case ast.BinOp(left, _, right):
            return makes_container(left) or makes_container(right)
        case ast.Subscript(_, ast.Slice()):
            return True
    return isinstance(node, DISPLAYS)


def has_subscript(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Subscript) for part in ast.walk(node))


def calling(name: str, at: Any, *arguments: ast.expr | int) -> Any:
    given = [placed(ast.Constant(a), at) if isinstance(a, int) else a for a in arguments]
    return placed(ast.Call(placed(ast.Name(name, ast.Load()), at), given, []), at)


def placed(node: Any, at: Any) -> Any:
    node.lineno = node.end_lineno = at.lineno
    node.col_offset = node.end_col_offset = at.col_offset
    return node
