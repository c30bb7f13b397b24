"""A sentence for each step of any program: what it does, and why."""

from webapp.engine.steps import Check
from webapp.engine.words import listed, toned
from webapp.language.compiling.compiler import Code
from webapp.language.compiling.formula import Formula
from webapp.language.compiling.warnings import copied
from webapp.language.reading import syntax as tree
from webapp.language.running.instructions import Pick
from webapp.language.running.machine import Machine, spell_amount
from webapp.language.running.store import Value, Variables, spell
from webapp.language.showing.printer import CLAUSE, clipped, show

MOST_NAMED = 6


def narrate(code: Code, machine: Machine, broken: tuple[Check, ...]) -> str:
    before = machine.visible_before
    said = _what_happened(code, machine, before, broken) + _lost_change(machine, before)
    return said + ("" if broken else _arrival(machine))


def equations(values: Variables) -> str:
    named = [f"{name} = {spell(value)}" for name, value in values.items()]
    if len(named) > MOST_NAMED:
        named[MOST_NAMED:] = ["more"]
    return listed(named or ["nothing"], "and")


def signature(name: str, arguments: tuple[Value, ...]) -> str:
    return f"{name}({', '.join(map(spell, arguments))})"


def _what_happened(
    code: Code, machine: Machine, before: Variables, broken: tuple[Check, ...]
) -> str:
    move = machine.move
    match move.happening:
        case "start":
            shown = machine.variables | code.setting.picture(machine.variables)
            given = {name: shown[name] for name in code.setting.given}
            start = f"The run starts with {equations(given)}." if given else "The run starts."
            return f"{start} The precondition holds." if move.claims and not broken else start
        case "assign":
            return f"{toned('ink', move.text)} {_changes(before, machine.visible)}."
        case "swap":
            name, i, j = machine.detail
            return f"Swap {toned('ink', f'{name}[{i}]')} with {toned('ink', f'{name}[{j}]')}."
        case "print":
            return f"Print {toned('teal', clipped(machine.detail, 60))}."
        case "choice":
            return _question(machine)
        case "guard" | "exit":
            return _test(machine)
        case "call" | "return":
            return _call(machine, broken)
        case "back":
            return f"The call of {move.text} is done, and its caller goes on."
        case "suppose":
            return "Suppose that the loop is in this state. The invariant allows it."
        case "end":
            return _conclusion(code, broken) + _last_printed(machine)
        case "stuck":
            return "The program is stuck."
        case "limit":
            return str(machine.detail)
    return "There is nothing to do here."


def _changes(before: Variables, now: Variables) -> str:
    changed: Variables = {}
    for name, value in now.items():
        was = before.get(name)
        if type(value) is tuple and type(was) is tuple and len(value) == len(was):
            changed |= {f"{name}[{i}]": x for i, x in enumerate(value) if x != was[i]}
        elif value != was and not name.startswith("#"):
            changed[name] = value
    return f"makes {equations(changed)}" if changed else "changes nothing"


def _lost_change(machine: Machine, before: Variables) -> str:
    """Arguments are copied, which surprises anyone who is used to C or Python."""
    if not machine.callers or machine.move.happening not in ("assign", "swap"):
        return ""
    for name in machine.callers[-1].enter.procedure.node.parameters:
        now, was = machine.locals[name], before[name]
        if type(now) is tuple and len(now) == len(was) and now != was:
            return f" {copied(name)}"
    return ""


def _question(machine: Machine) -> str:
    if isinstance(pick := machine.at, Pick) and isinstance(pick.node, tree.Choose):
        return f"Any {pick.node.name} with {toned('ink', show(pick.node.condition))} may be chosen."
    branch, truths = machine.tested[-1]
    true = [toned("ink", g.text) for g, holds in zip(branch.guards, truths, strict=True) if holds]
    if len(true) == 2:
        return f"Both {true[0]} and {true[1]} are true, so either guard may be taken."
    return f"{len(true)} guards are true, so any of them may be taken."


def _with_values(guard: Formula, machine: Machine) -> str:
    filled = guard.filled(machine)
    return toned("ink", guard.text) + (f", here {filled}," if filled != guard.text else "")


def _test(machine: Machine) -> str:
    move, (branch, truths) = machine.move, machine.tested[-1]
    if move.happening == "exit":
        if len(truths) > 1:
            return "No guard is true, so the loop ends."
        return f"The guard {_with_values(branch.guards[0], machine)} is false, so the loop ends."
    guard = branch.guards[branch.moves.index(move)]
    if truths.count(True) > 1:
        return f"Of the true guards, {toned('ink', guard.text)} is taken."
    if len(truths) > 1:
        return f"Only the guard {_with_values(guard, machine)} is true, so its command runs."
    outcome = "loop goes on" if move.tests else "command runs"
    return f"The guard {_with_values(guard, machine)} is true, so the {outcome}."


def _call(machine: Machine, broken: tuple[Check, ...]) -> str:
    move, procedure = machine.move, machine.callers[-1].enter.procedure
    call = toned("ink", signature(move.text, tuple(machine.old[1].values())))
    if move.happening == "return":
        result = (
            f" {toned('teal', spell(machine.locals[procedure.result]))}" if procedure.result else ""
        )
        kept = ", and has kept its contract" if move.claims and not broken else ""
        return f"{call} returns{result}{kept}."
    size, outer = machine.size
    if size is None or outer is None or broken:
        return f"Call {call}."
    falls = toned("violet", f"from {spell_amount(outer)} to {spell_amount(size)}")
    return f"Call {call}. The size falls {falls}, so this is a smaller job."


def _arrival(machine: Machine) -> str:
    move = machine.move
    if not (loop := move.head) or move.happening == "suppose":
        return ""
    if not move.again:
        return f" The invariant is {toned('teal', 'true')} at the start." if loop.invariant else ""
    value, previous = machine.visits[-1].reading
    held = f"invariant {toned('teal', 'holds again')}"
    if value is None or previous is None:
        return f" The {held}." if loop.invariant else ""
    change = f"from {spell_amount(previous)} to {spell_amount(value)}"
    falls = f"measure falls {toned('violet', change)}"
    return f" The {held}, and the {falls}." if loop.invariant else f" The {falls}."


def _last_printed(machine: Machine) -> str:
    """The sentence is always on screen, and the Output panel may not be."""
    line = machine.printed
    return f" It last printed {toned('teal', clipped(line, 60))}." if line else ""


def _conclusion(code: Code, broken: tuple[Check, ...]) -> str:
    main = code.main
    if broken or not main.postcondition:
        return "The program ends."
    text = " ∧ ".join(show(claim.compiled.node, CLAUSE) for claim in main.postcondition)
    goal = toned("teal", f"the postcondition, {text}" if len(text) <= 40 else "the postcondition")
    if not (main.concluding and main.concluding.invariant):
        return f"The program ends, and meets {goal}."
    stop = main.concluding.stop
    stop = toned("ink", stop) if len(stop) <= 30 else "no guard true"
    return f"The loop has stopped with {stop} and the invariant true, and so we have {goal}."
