"""What a line of a script can do, besides sending an event."""

from dataclasses import dataclass
from pathlib import Path

from ...app.session import Setup
from ...base.events import Event
from ...base.version import VERSION


@dataclass(frozen=True)
class Start:
    """The first line of a recording: all that the run began from."""

    setup: Setup
    density: float
    saves: dict[str, str]  # the text of each, by name
    release: str | None = VERSION  # the one that made the recording


@dataclass(frozen=True)
class Stored:
    """In a recording: the saves that the run is about to open for the first time."""

    saves: dict[str, str]


@dataclass(frozen=True)
class Screenshot:
    path: Path


@dataclass(frozen=True)
class Report:
    pass


Action = Event | Start | Stored | Screenshot | Report
