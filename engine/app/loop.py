"""The one loop, for every host."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..base.events import Event
from .session import Session


class Frame(NamedTuple):
    events: Sequence[Event]
    microseconds: int


class Host(Protocol):
    async def next_frame(self) -> Frame | None:
        """Wait until there is something to do. None ends the loop."""

    def present(self) -> None: ...


async def run(session: Session, host: Host) -> None:
    while frame := await host.next_frame():
        # Input first: it applies to the moment that the player was looking at.
        for event in frame.events:
            session.handle(event)
        session.advance(frame.microseconds)
        host.present()
