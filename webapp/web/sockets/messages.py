"""Declaring the socket's messages, and reading one. A module's `Messages` is like its blueprint."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import msgspec

from webapp.engine.errors import BadInput
from webapp.engine.frames import to_json
from webapp.engine.words import listed
from webapp.web.sockets.peer import Peer

M = TypeVar("M", bound=msgspec.Struct)
Handler = Callable[[Peer, M], dict[str, Any] | None]


class Message(NamedTuple):
    shape: type[msgspec.Struct]
    handler: Handler[Any]
    command: bool  # whether a connection's next command abandons this one's long work


class Messages(dict[str, Message]):
    """By event."""

    def on(
        self, event: str, shape: type[M], command: bool = False
    ) -> Callable[[Handler[M]], Handler[M]]:
        """Handle a message of this shape. What the handler returns or refuses is the reply."""

        def register(handler: Handler[M]) -> Handler[M]:
            self[event] = Message(shape, handler, command)
            return handler

        return register


class Nothing(msgspec.Struct):
    """The shape of a message with no fields."""


def read_message(event: str, data: object, shape: type[M]) -> M:
    try:
        # Through text, which refuses a lone surrogate: no reply or database could hold one.
        return msgspec.json.decode(to_json({} if data is None else data), type=shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        fields = listed(shape.__struct_fields__ or ["no fields"], "and")
        raise BadInput(None, f"{event} takes an object with {fields}. {error}.") from None
