"""Playing sounds. `engine.synth` makes them."""

from .speaker import Speaker

__all__ = ["Speaker"]
