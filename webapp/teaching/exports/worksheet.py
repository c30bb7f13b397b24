"""What a worksheet shows of a trace, and what it leaves for the student."""

from collections.abc import Mapping

from webapp.engine.address import Address
from webapp.engine.inputs import Input, read_word
from webapp.teaching.exports.table import Column

MODES = {"given": "Given", "blank": "Blank", "key": "Key only", "off": "Left out"}

# The sentence and the output would give the variables away.
USUAL = {
    "place": "given",
    "call": "given",
    "variable": "blank",
    "measure": "blank",
    "counter": "off",
    "result": "key",
    "sentence": "key",
}


def modes_of(columns: list[Column], chosen: Mapping[str, str]) -> dict[Column, str]:
    """A column is chosen as `column.ID=MODE`."""
    return {
        column: read_word(name, chosen.get(name) or USUAL[column.group], MODES)
        for column in columns
        for name in [f"column.{column.id}"]
    }


def caption(address: Address) -> str:
    """Which run it is, in words."""
    exhibit = address.exhibit
    facts = [described(i, text) for i in exhibit.inputs if (text := address.spelled[i.name])]
    facts += [f"Flaw: {flaw.title}" for flaw in exhibit.flaws if flaw.name == address.flaw]
    if address.choices:
        facts.append(f"Choices: {', '.join(address.choices)}")
    return " · ".join(facts)


def described(field: Input, text: str) -> str:
    words = {option["id"]: option["text"].lower() for option in field.control.get("options", ())}
    return f"{field.label}: {words.get(text, text)}"
