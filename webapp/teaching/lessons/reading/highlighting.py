"""Code as HTML, with its keywords, strings, numbers and comments marked."""

from html import escape
from typing import Any, ClassVar

from pygments.lexer import RegexLexer, words
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String, Text, is_token_subtype
from pygments.util import ClassNotFound

from webapp.engine import limits
from webapp.engine.running.pauses import pause

CLASSES = (
    (Comment.Preproc, "keyword"),
    (Comment.PreprocFile, "string"),
    (Comment, "comment"),
    (Keyword, "keyword"),
    (String, "string"),
    (Number, "number"),
    (Name.Function, "name"),
)
KEYWORDS = (
    "and bool choose con define do end false fi global if input int not od or print proc returns "
    "skip such that true var"
)


class GuardedLexer(RegexLexer):
    tokens: ClassVar[dict[str, Any]] = {
        "root": [
            (r"\{[^{}]*\}", Comment),
            (words(KEYWORDS.split(), suffix=r"\b"), Keyword),
            (r"\d+", Number),
            (r"\w+|\s+|.", Text),
        ]
    }


def highlighted(code: str, language: str) -> str:
    """A language that Pygments does not know is left plain, as is a very long listing."""
    try:
        known = language if len(code) <= limits.PROGRAM_BYTES else ""
        lexer = GuardedLexer() if known == "guarded" else get_lexer_by_name(known)
    except ClassNotFound:
        return f"<pre><code>{escape(code, quote=False)}</code></pre>\n"
    pieces = []
    for _, kind, text in lexer.get_tokens_unprocessed(code):
        pause()
        name = next((name for family, name in CLASSES if is_token_subtype(kind, family)), None)
        text = escape(text, quote=False)
        pieces.append(f'<span class="code-{name}">{text}</span>' if name else text)
    return f'<pre><code class="language-{escape(language)}">{"".join(pieces)}</code></pre>\n'
