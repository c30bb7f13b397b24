"""Changes a value's type, by a cast or as an assignment does."""

from webapp.code.c import types
from webapp.code.c.compiling.context import NOTHING, Context, Value, known
from webapp.code.c.types import Array, Floating, Integer, Pointer, Type, Void, described


def is_null(value: Value) -> bool:
    return value.constant == 0 and (isinstance(value.type, Integer) or value.type == types.ADDRESS)


def cast(cx: Context, value: Value, type: Type) -> Value:
    code, source = value.code, value.type
    match source, type:
        case _, Void():
            return NOTHING
        case _ if source == type:
            return value._replace(type=type)
        case _ if type == types.BOOL and types.is_scalar(source):
            if value.constant is not None:
                return known(value.constant != 0, type)
            return cx.value(f"(1 if {code} else 0)", type)
        case Integer(), Integer():
            return wrapped(cx, code, type, value.range)
        case Floating(), Integer():
            return Value(cx.kept(f"truncated({code}, {cx.constant(type)})"), type)
        case Integer() | Floating(), Floating():
            function = {4: "single", 8: "float", 16: "extended"}[type.size]
            return cx.value(f"{function}({code})", type)
        case Pointer(before), Pointer(after):
            if isinstance(before, Void) and value.constant is None and _has_size(after):
                code = cx.atom(code)
                cx.emit(f"adopt({code}, {cx.concrete(after)})")
            return Value(code, type, value.bounds)
        case Pointer(), Integer():
            if value.constant is not None and value.constant < 4096:
                return known(type.wrap(value.constant), type)
            return wrapped(cx, cx.kept(f"address_of({code})"), type, (0, types.ULONG.high))
        case Integer(), Pointer():
            if value.constant is not None and 0 <= value.constant < 4096:
                return known(value.constant, type)
            return Value(cx.kept(f"pointer_at({code})"), type)
    raise cx.error(f"C cannot turn {described(source)} into {described(type)}.")


def _has_size(type: Type) -> bool:
    return isinstance(type, Array) or types.size(type) is not None


def wrapped(cx: Context, code: str, type: Integer, bounds: tuple[int, int]) -> Value:
    """Keeps the low bits, as unsigned arithmetic and gcc's conversions do."""
    low, high = bounds
    if type.low <= low and high <= type.high:
        return cx.value(code, type, bounds)
    if low == high:
        return known(type.wrap(low), type)
    mask = type.high - type.low
    if type.signed:
        return cx.value(f"(({code} + {-type.low} & {mask}) - {-type.low})", type)
    return cx.value(f"({code} & {mask})", type)


def assigned(cx: Context, value: Value, type: Type, subject: str) -> Value:
    """`subject` begins the sentence for a mismatch, as in `x is`."""
    source = value.type
    match source, type:
        case Integer() | Floating(), Integer() | Floating():
            fits = True
        case Pointer(before), Pointer(after):
            either = isinstance(before, Void) or isinstance(after, Void)
            fits = either or types.compatible(before, after) or _alike(before, after)
        case Integer(), Pointer():
            fits = is_null(value)
        case Pointer(), Integer():
            fits = type == types.BOOL
        case _:
            fits = source == type
    if fits:
        return cast(cx, value, type)
    given = "but this gives no value" if isinstance(source, Void) else f"not {described(source)}"
    raise cx.error(f"{subject} {described(type)}, {given}.{_advice(source, type)}")


def _alike(left: Type, right: Type) -> bool:
    """Integers that differ at most in sign, which compilers let pass."""
    return isinstance(left, Integer) and isinstance(right, Integer) and left.size == right.size


def _advice(source: Type, type: Type) -> str:
    if source == types.STRING and type == types.CHAR:
        return " One character is written in single quotes, as in 'a'."
    if source == types.INT and type == types.STRING:
        return ' A string is written in double quotes, as in "a".'
    if type == Pointer(source):
        return " Is an & missing?"
    return " Is a * missing?" if source == Pointer(type) else ""


def as_argument(cx: Context, value: Value) -> Value:
    """As it is passed where no parameter gives a type."""
    if isinstance(value.type, Void):
        raise cx.error(f"{cx.quoted()} gives no value.")
    return cast(
        cx, value, types.DOUBLE if value.type == types.FLOAT else types.promoted(value.type)
    )
