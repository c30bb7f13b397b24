"""A question as plain data, and making one from a draft."""

from collections.abc import Iterable
from hashlib import sha256
from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from webapp.engine.address import Address
from webapp.engine.frames import StackEntry
from webapp.engine.link import Link
from webapp.engine.questions import Draft
from webapp.engine.words import plain

OPTIONS = 4

# One option, all the right ones, or something typed. An open answer is only collected.
Takes = Literal["one", "all", "number", "text", "open"]


class Option(Struct, frozen=True):
    id: str
    text: str


class Question(Struct, frozen=True):
    """Only `kind`, `text`, `options`, `code`, `takes`, `link` and `step` precede the answer."""

    kind: str
    text: str
    options: list[Option]
    right: list[str]  # option ids, or with no options the answers as the teacher wrote them
    reasons: dict[str, str]  # for every option id, or every such answer
    link: str  # at which it is asked
    step: str  # of that link
    played: str  # the link at which the run has shown the answer
    code: bool = False  # whether the options are program text
    moves: dict[str, str] = {}  # at a choice point, the link that plays each option
    takes: Takes = "one"
    cased: bool = False  # whether capitals matter in a typed answer
    typeset: dict[str, str] = {}  # the HTML of each of its texts that has maths, code or emphasis

    def typeset_with(self, reasons: Iterable[str] = ()) -> dict[str, str]:
        """Of the question, its options and these reasons, so that no other reason is given away."""
        texts = (self.text, *(option.text for option in self.options), *reasons)
        return {text: self.typeset[text] for text in texts if text in self.typeset}


def finished(kind: str, draft: Draft, link: Link, step: int) -> Question | None:
    """None if no answer would be wrong."""
    wrong: dict[str, str] = {}
    for answer, reason in draft.wrong:
        if answer not in draft.right:
            wrong.setdefault(answer, reason)
    if not (wrong and draft.right):
        return None
    rights = list(draft.right)[: OPTIONS - min(len(wrong), 2)]
    answers = draft.order or sorted(
        [*rights, *wrong][:OPTIONS],
        key=lambda answer: sha256(f"{link.address.link} {step} {answer}".encode()).digest(),
    )
    if len(answers) > len(ascii_lowercase):
        return None
    named = dict(zip(ascii_lowercase, answers, strict=False))
    reasons = {**wrong, **draft.right}
    return Question(
        kind,
        draft.text,
        [Option(id, answer) for id, answer in named.items()],
        [id for id, answer in named.items() if answer in draft.right],
        {id: plain(reasons[answer]) for id, answer in named.items()},
        shown_like(link, link.address, step=step),
        str(step),
        shown_like(link, link.address, step=draft.played),
        draft.code,
    )


def spell_call(call: StackEntry) -> str:
    return f"{call.name}({', '.join(map(str, call.args.values()))})"


def shown_like(link: Link, address: Address, **place: object) -> str:
    """A link to a place in a run, with the stride, language and panels of another."""
    view = {name: value for name in ("stride", "lang") if (value := getattr(link, name))}
    if address.exhibit.language:  # The address has it already.
        view.pop("lang", None)
    if link.panels != address.exhibit.opens:
        view["panels"] = ",".join(link.panels)
    return address.link_to(**place, **view)
