"""The one error that is the user's to mend."""


class BadInput(ValueError):
    """Says what was wrong and what would be right. `input` names the field, if there is one."""

    def __init__(self, input: str | None, message: str) -> None:
        super().__init__(message)
        self.input = input
        self.message = message


def quote(text: str) -> str:
    """What the user typed, short enough to stand in a message."""
    shown = text if len(text) <= 40 else text[:39] + "…"
    return "“" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in shown) + "”"
