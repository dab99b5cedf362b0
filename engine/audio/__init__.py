"""Playing sounds. `engine.synth` makes them."""

from .speaker import Recipe, Speaker

__all__ = ["Recipe", "Speaker"]
