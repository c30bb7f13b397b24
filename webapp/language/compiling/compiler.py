"""From a program's text to its code."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from webapp.engine import limits
from webapp.engine.errors import Caution
from webapp.engine.listing import Listing
from webapp.engine.run import CODE_BYTES
from webapp.engine.running.caches import cached
from webapp.engine.running.pauses import pausing
from webapp.language.compiling.annotations import Annotator
from webapp.language.compiling.body import Body, Context
from webapp.language.compiling.claim import Claim
from webapp.language.compiling.declarations import check_count, global_scope, procedure_scope
from webapp.language.compiling.flow import Flow
from webapp.language.compiling.warnings import lost_changes
from webapp.language.reading import syntax as tree
from webapp.language.reading.parser import parse, parse_asserting
from webapp.language.reading.syntax import ProgramError
from webapp.language.running.instructions import Procedure
from webapp.language.running.machine import Move
from webapp.language.setting import Setting
from webapp.language.showing.page import Page

MOST_WARNINGS = 20


@dataclass(frozen=True, eq=False)
class Code:
    program: tree.Program
    setting: Setting
    flow: Flow
    listing: Listing
    main: Body
    procedures: dict[str, Body]

    @property
    def bodies(self) -> list[Body]:
        return [*self.procedures.values(), self.main]

    @property
    def opening_invariant(self) -> tuple[Claim, ...]:
        """That of a loop which nothing comes before, in a program whose inputs all have ranges.

        Nothing can make it true but the inputs, so beyond their ranges it is the precondition.
        """
        entry = self.main.entry
        inputs = [each for each in self.program.declarations if isinstance(each, tree.Input)]
        is_ranged = inputs and all(each.values for each in inputs)
        return entry.head.invariant if entry.head and is_ranged and not entry.claims else ()

    @cached_property
    def warnings(self) -> list[Caution]:
        program, setting = self.program, self.setting
        found = [*program.warnings, *lost_changes(program, setting.array)]
        found += [*setting.unassigned, *setting.warnings]
        return sorted(found, key=lambda each: each.at)[:MOST_WARNINGS]


@cached(limits.LARGE_CACHE_BYTES, lambda _, text, __: CODE_BYTES * len(text))
@pausing()
def compile_program(text: str, setting: Setting) -> Code:
    """Raises ProgramError."""
    if asserting := parse_asserting(text):
        with suppress(ProgramError):
            return _compiled(asserting, setting)
    program = parse(text)
    try:
        return _compiled(program, setting)
    except ProgramError as error:
        # A comment that was read as code names things that do not exist.
        causes = [each for each in program.warnings if each.at[0] == error.at.line]
        if causes and causes[0].at < error.at:
            raise ProgramError(error.at, f"{error.problem} {causes[0].message}") from None
        raise


def _compiled(program: tree.Program, setting: Setting) -> Code:
    page = Page(program, words=False)
    scope, annotator = global_scope(program, setting), Annotator(page, setting.tones)
    procedures = {
        node.name: Procedure(
            node, procedure_scope(node, scope), Move("call", page.line(node), node.name)
        )
        for node in program.declarations
        if isinstance(node, tree.Procedure)
    }
    context = Context(setting, page, Flow(program, setting), annotator, procedures)
    bodies = {}
    for name, procedure in procedures.items():
        if size := procedure.node.size:
            procedure.entry.size = annotator.size(size, procedure.scope)
        bodies[name] = Body(context, procedure.scope, procedure.entry, procedure.node)
    first = page.line(program.body[0]) if program.body else 1
    main = Body(context, scope, Move("start", first), program)
    check_count(scope.globals, program.at)
    stops = {move.line for body in (*bodies.values(), main) for move in body.moves}
    names = {name: tone for name, tone in setting.tones.items() if name.isidentifier()}
    listing = Listing(tuple(page.lines or [""]), {str(line): line for line in stops}, names)
    return Code(program, setting, context.flow, listing, main, bodies)
