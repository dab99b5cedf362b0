"""Playing a script, and recording one. docs/replays.md describes the format."""

from .replay_host import picture

__all__ = ["picture"]
