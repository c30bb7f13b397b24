"""LaTeX as MathML, which a browser sets with no script and no font of ours."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element

from webapp.engine import limits
from webapp.engine.errors import BadInput

# The converter also passes on \href, \style and \class, which a lesson may not have.
ATTRIBUTES = frozenset(
    (
        *("accent", "accentunder", "columnalign", "depth", "display", "displaystyle", "fence"),
        *("form", "height", "largeop", "linethickness", "lspace", "mathvariant", "maxsize"),
        *("minsize", "movablelimits", "notation", "rspace", "scriptlevel", "stretchy", "width"),
    )
)
# What the converter does not know, as the nearest thing that it does.
RESPELT = (
    (r"\\(begin|end)\{(?:aligned|align|eqnarray|flalign)\*?\}", r"\\\1{align*}"),
    (r"\\(begin|end)\{(?:gathered|gather|multline)\*?\}", r"\\\1{matrix}"),
    (r"\\(?:begin|end)\{equation\*?\}|\\label\{[^{}]*\}|\\nonumber|\\notag", ""),
)
FUNCTIONS = ("log", "lg", "ln", "exp", "sin", "cos", "tan")
MACRO = re.compile(r"\\(?:(?:re)?newcommand|newenvironment|def|let|DeclareMathOperator)(?![a-z])")


def to_mathml(latex: str, display: bool) -> str:
    """Raises BadInput if any of it would be lost or shown as a command."""
    # It takes a tenth of a second to import, and most lessons have no maths.
    from latex2mathml.converter import convert_to_element

    if len(latex) > limits.FORMULA_CHARACTERS:
        raise BadInput("maths", f"It has more than {limits.FORMULA_CHARACTERS:,} characters.")
    if MACRO.search(latex):
        raise BadInput("maths", "A lesson cannot define commands.")
    if re.sub(r"\\.", "", latex).count("{") != re.sub(r"\\.", "", latex).count("}"):
        raise BadInput("maths", "Its braces do not match.")
    spelt = latex
    for old, new in RESPELT:
        spelt = re.sub(old, new, spelt)
    # Some browsers break a line only between the rows of a table.
    if "\\\\" in spelt and not re.search(r"\\begin|\\substack", spelt):
        spelt = f"\\begin{{matrix}}{spelt}\\end{{matrix}}"
    try:
        math = convert_to_element(spelt, display="block" if display else "inline")
        unknown = [each.text for each in math.iter("mi") if re.match(r"\\\w", each.text or "")]
        inside = "".join(map(written, math))
    except Exception:  # The converter's errors have no common class.
        raise BadInput("maths", "Is a part of it missing?") from None
    if unknown:
        raise BadInput("maths", f"{unknown[0]} is not a command that is known here.")
    return (
        f'<math display="{math.get("display")}" alttext="{escape(latex.strip())}">{inside}</math>'
    )


def written(element: Element) -> str:
    """The converter leaves entities in its text, and escapes nothing."""
    kept = (each for each in element.attrib.items() if each[0] in ATTRIBUTES)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in kept)
    text = re.sub(r"&#x[0-9A-Fa-f]+;", lambda entity: unescape(entity[0]), element.text or "")
    # TeX stretches a bracket only after \left or \right.
    if element.tag == "mo" and text in tuple("()[]{}|⌊⌋⌈⌉") and not element.attrib:
        attributes = ' stretchy="false"'
    inside = escape(text) + "".join(map(written, element))
    if element.tag == "mi" and text in FUNCTIONS:  # As an operator, it has room on each side.
        return f'<mo lspace="0.17em" rspace="0.17em">{inside}</mo>'
    return f"<{element.tag}{attributes}>{inside}</{element.tag}>"
