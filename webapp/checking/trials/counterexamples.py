"""A program's breach of an obligation, in words, as a frame, and as a link."""

from dataclasses import replace

from webapp.checking.report import Failure, Obligation, failure, on_inputs
from webapp.checking.trials.paths import Breach, Choices
from webapp.engine.address import Address
from webapp.engine.jobs import Job
from webapp.engine.run import Run
from webapp.engine.running.snapshot import snapshot
from webapp.engine.running.tally import END, Goal
from webapp.engine.steps import Step, Stepper
from webapp.language.compiling.claim import Located
from webapp.language.compiling.compiler import Code
from webapp.language.running.interpreter import Interpreter
from webapp.language.running.machine import Machine
from webapp.language.running.store import Variables
from webapp.language.running.verdicts import complaint, verdict
from webapp.language.showing.narration import equations


class InventedRun(Interpreter):
    """A run of one step, which shows an invented state."""

    def __init__(self, code: Code, machine: Machine) -> None:
        super().__init__(code, {}, edited=True)
        self.machine = machine

    def run(self) -> Stepper[None]:
        yield Step(self.machine.move.kind, (), self.machine.broken_measure())


def counterexample(
    address: Address,
    code: Code,
    name: Obligation,
    breach: Breach,
    runs_pass: bool,
    is_unreached: bool = True,
) -> Job[Failure]:
    """Unless all real runs pass, the fault may well lie in the program and not its invariant."""
    path, check = breach
    machine, address = path.machine, replace(address, inputs={**address.inputs, **path.case})
    fault = check and complaint(verdict(check, machine, False))
    line, place = machine.at.line, machine.at.node.at
    if isinstance(check, Located):
        line, place = check.line, check.at
    if invented := path.invented:
        run = Run(address)
        run.plan = replace(run.plan, world=lambda: InventedRun(code, invented))
        frame = snapshot(run.cursor(), run.listing())
        lead = (
            "The invariant is true on every run, but too weak. It" if runs_pass else "The invariant"
        )
        if name == "defined":
            fault = f"Then it is stuck. {fault}"
        message = f"{lead} {_allowed(code, invented, machine, is_unreached)} {fault}"
        return failure(name, run, frame, message, line, place, reached=False)
    run = Run(_replaying(address, path.choices))
    cursor = yield from run.cursor_at(Goal("step", path.steps) if check else END)
    frame = snapshot(cursor, run.listing())
    message = f"{on_inputs(run.address, path.case, frame.step)} {fault or frame.say}"
    return failure(name, run, frame, message, line, place)


def _replaying(address: Address, choices: Choices) -> Address:
    """A run takes first options by itself, so the viewer need only make the other choices."""
    made = []
    while choices:
        choices, *choice = choices
        made.append(choice)
    mine = {who for who, _, first in made if not first}
    options = tuple(str(option) for who, option, _ in reversed(made) if who in mine)
    return replace(address, me=tuple(sorted(map(str, mine))), choices=options)


def _allowed(code: Code, invented: Machine, failed: Machine, is_unreached: bool) -> str:
    def shown(machine: Machine) -> Variables:
        now = machine.visible | code.setting.picture(machine.variables)
        loop = invented.move.head
        assert loop
        names = [*loop.scope.inner, *loop.scope.globals]
        return {name: now[name] for name in names if name in machine.visible}

    before, after = shown(invented), shown(failed)
    changed = {name: value for name, value in after.items() if value != before.get(name)}
    sentences = [
        f"allows {equations(before)},",
        "though no run on these inputs reaches that state."
        if is_unreached
        else "and the runs on these inputs are too long to tell whether one reaches that state.",
    ]
    if changed:
        sentences.append(f"From there the program goes on to {equations(changed)}.")
    elif failed.move.happening in ("exit", "end", "return"):
        sentences.append("There the loop stops.")
    return " ".join(sentences)
