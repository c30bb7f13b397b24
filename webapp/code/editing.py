"""What an editor needs to know of a program in Python or C."""

from msgspec import Struct

from webapp.code import languages
from webapp.code.annotations import read_annotations
from webapp.code.language import Function
from webapp.code.plan import CodePlan
from webapp.engine.address import Address
from webapp.engine.errors import Caution
from webapp.engine.jobs import Job


class CodeReading(Struct):
    link: str
    warnings: list[Caution]
    functions: list[Function]  # that could be called, if nothing calls any


def read_code(address: Address) -> Job[CodeReading]:
    """Raises ProgramError."""
    plan = address.exhibit.plan(address)
    assert isinstance(plan, CodePlan)
    name, text = plan.language, plan.invocation.text
    outline = yield from languages.outline_of(name, text)
    idle = outline.idle and not (plan.invocation.call or read_annotations(text, name).call)
    functions = [function for function in outline.functions if idle and function.example]
    return CodeReading(address.link, outline.cautions(), functions)
