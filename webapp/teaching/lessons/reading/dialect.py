"""The Markdown of lessons: CommonMark with its usual plug-ins, and rules for forms and figures."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, lheading
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from webapp.engine.running.pauses import pause
from webapp.teaching.lessons.parsing import new_parser
from webapp.teaching.lessons.reading.labels import (
    IN_DECK,
    IN_PROSE,
    Label,
    note_label,
    quoted_label,
)
from webapp.teaching.lessons.reading.links import is_figure

DECK, SPEAKER_NOTES = "deck", "speaker notes"  # switches, in a parser's environment
FORMULA_LINES = 100  # that are searched for a formula's end
FENCE = re.compile(r"\s*(?:(?:[-*+]|\d+[.)])\s+)?(?:\[.?\]\s*|=\s*)?(`{3,}+(?!.*`)|~{3,})")
ALERT = re.compile(r"\[!(\w+)\]([+-]?)(.*)")
SLIDE_END = re.compile(r"(?:-{2,}|\*{3,}|_{3,})\s*$|#{1,6} ")
# MathJax's brackets, and dollars with a space inside both, which no sum of money has.
FORMULA = re.compile(
    r"\\\\?\((?P<round>.{1,999}?)\\\\?\)|\\\\?\[(?=[^\]]{0,999}[\\^=])(?P<square>\s.{1,999}?)\\\\?\]"
    r"|\$ (?=[^$]{0,999}[\\^_=(+<>]|\w \$)(?P<spaced>[^$`\n]{1,999}) \$(?! ?\d)",
    re.DOTALL,
)
LINKED = re.compile(
    r"https?://|mailto:|/(?!/)|data:image/(?:gif|png|jpeg|webp);|[^:]+\.[a-z]{3,4}$"
)


def line_at(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def margin_at(state: StateBlock, line: int) -> str:
    """All that comes before a line's words: its indentation, its “>” and its bullet."""
    start = state.bMarks[line] + state.tShift[line]
    return state.src[state.src.rfind("\n", 0, start) + 1 : start]


def fence_after(fence: str, line: str) -> str:
    """The fence that is open after a line, given the one that was open before it."""
    if fence:
        return "" if line.strip().startswith(fence) and not line.strip(" \t`~") else fence
    opened = FENCE.match(line)
    return opened[1] if opened else ""


def form(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A question, a challenge or a note, however deep in lists and quotations it stands."""
    text, margin = line_at(state, start), margin_at(state, start)
    if state.is_code_block(start) or (text.startswith("#") and ">" not in margin):
        return False
    label: Label | None
    ends: Callable[[str], object]
    if ">" in margin:
        label, ends = quoted_label(text), quoted_label
    elif state.env.get(SPEAKER_NOTES) and not margin and (label := note_label(IN_DECK, text)):
        ends = SLIDE_END.match
    else:
        label, ends = note_label(IN_PROSE, text), lambda line: not line or SLIDE_END.match(line)
    if label is None or silent:
        return label is not None
    after, fence = start + 1, fence_after("", text[label.end :])
    # A label alone on its line is about what follows it.
    while after < end and not text[label.end :].strip() and state.isEmpty(after):
        after += 1
    while after < end and (state.isEmpty(after) or not 0 <= state.sCount[after] < state.blkIndent):
        pause()
        if not fence and ends(line_at(state, after)):
            break
        fence, after = fence_after(fence, line_at(state, after)), after + 1
    token = state.push("form", "", 0)
    rest = state.getLines(start + 1, after, state.blkIndent, False)
    token.content, token.map = f"{text}\n{rest}", [start, after]
    token.meta = {"label": label, "quoted": ">" in margin}
    state.line = after
    return True


def figure(state: StateBlock, start: int, _: int, silent: bool) -> bool:
    """One of our links, alone on its line. Just under a question, it is part of the question."""
    if silent and state.parentType == "blockquote":
        return False
    text = line_at(state, start)
    if state.is_code_block(start) or margin_at(state, start).strip() or not is_figure(text):
        return False
    if not silent:
        token = state.push("figure", "", 0)
        token.content, token.map, state.line = text, [start, start + 1], start + 1
    return True


def alert(state: StateBlock, start: int, end: int, _: bool) -> bool:
    """GitHub's call-out, a quotation that opens with a word such as [!NOTE]."""
    found = ALERT.match(line_at(state, start))
    if not (found and ">" in margin_at(state, start)):
        return False
    token = state.push("container_callout_open", "div", 1)
    token.info, token.markup, token.map = f"{found[1]} {found[3]}", f">{found[2]}", [start, end]
    state.line = start + 1
    state.md.block.tokenize(state, start + 1, end)
    state.push("container_callout_close", "div", -1)
    return True


def underlined(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Three dashes under a line make a heading, but not where they stand between two slides."""
    count = len(state.tokens)
    if not lheading(state, start, end, silent):
        return False
    following = state.skipEmptyLines(state.line)
    between = state.env.get(DECK) or (following < end and line_at(state, following)[:1] == "#")
    if between and line_at(state, state.line - 1).strip() == "---":
        del state.tokens[count:]
        state.line = start
        return False
    return True


def short_rule(state: StateBlock, start: int, _: int, __: bool) -> bool:
    """Two dashes, with which reveal.js starts a slide below the last."""
    if not (state.env.get(DECK) and line_at(state, start).strip() == "--"):
        return False
    state.push("hr", "hr", 0).map = [start, start + 1]
    state.line = start + 1
    return True


def displayed(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Maths between lines of \\[ and \\]. It also lets $$ follow a paragraph with no blank line."""
    text = line_at(state, start).strip()
    if silent:
        opening = text.startswith("$$") and (text.count("$$") == 1 or text.endswith("$$"))
        before = state.bMarks[state.line], state.bMarks[start]
        return text == "\\[" or (opening and state.src.count("$$", *before) % 2 == 0)
    if not text.startswith("\\[") or (text != "\\[" and not re.search(r"\\[a-z]|[=^]", text)):
        return False
    for last in range(start, min(end, start + FORMULA_LINES)):
        if state.isEmpty(last) or "\\]" in line_at(state, last):
            break
    if not line_at(state, last).rstrip().endswith("\\]"):
        return False
    token = state.push("math_block", "math", 0)
    token.content = state.getLines(start, last + 1, state.blkIndent, False).strip()[2:-2]
    token.map, state.line = [start, last + 1], last + 1
    return True


def formula(state: StateInline, silent: bool) -> bool:
    if not (found := FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("math_inline_double" if found["square"] else "math_inline", "math", 0)
        token.content = found["round"] or found["square"] or found["spaced"]
    state.pos = found.end()
    return True


def with_maths() -> MarkdownIt:
    markdown = (
        new_parser().use(amsmath_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    )
    # These keep “$5 and $10” as money.
    strict = {"allow_space": False, "allow_digits": False, "allow_blank_lines": False}
    markdown.use(dollarmath_plugin, double_inline=True, **strict)
    markdown.block.ruler.before("math_block", "displayed", displayed, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("escape", "formula", formula)
    return markdown


def for_prose() -> MarkdownIt:
    """Tags are found only within a paragraph, so that the Markdown between them is still read."""
    markdown = with_maths().use(admon_plugin).disable("html_block")
    markdown.use(container_plugin, "callout", validate=lambda words, _: bool(words.strip()))
    markdown.block.ruler.before("lheading", "alert", alert)
    markdown.block.ruler.at("lheading", underlined)
    markdown.options["html"] = True
    return markdown


def for_lessons() -> MarkdownIt:
    markdown = for_prose()
    # What ends a quotation also ends a table.
    markdown.block.ruler.before("heading", "form", form, {"alt": ["paragraph", "blockquote"]})
    markdown.block.ruler.before("alert", "figure", figure, {"alt": ["paragraph", "blockquote"]})
    markdown.block.ruler.before("alert", "short_rule", short_rule)
    return markdown


def for_questions() -> MarkdownIt:
    """An option may well be “- 1”, “> 0”, “<b>” or “a[i](x)”, and none of those is markup."""
    markdown = with_maths().disable(
        [
            "heading",
            "lheading",
            "hr",
            "blockquote",
            "list",
            "reference",
            "footnote_def",
            "text_join",
        ]
    )
    vars(markdown)["validateLink"] = lambda link: bool(LINKED.match(link))
    return markdown


LESSON, PROSE, QUESTION = for_lessons(), for_prose(), for_questions()
