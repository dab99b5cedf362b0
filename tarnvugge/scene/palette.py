"""The scene's colours."""

from tarnvugge.rules import Block

PEACH = "#ffbf9b"
BLUSH = "#f9b0c4"
MINT = "#9ee4c6"
BRIGHT_MINT = "#84f0d2"
GOLD = "#ffc53d"
DEEP_GOLD = "#f5a300"
CORAL = "#ff7468"
CREAM = "#fff6e2"
WHITE = "#fffdf8"
BLACK = "#000000"
PLUM = "#7b6c9b"  # the guide's marks
SHADE = "#8a5f86"  # shadows
BLOCK_COLOURS = PEACH, BLUSH, MINT


def colour_of(block: Block) -> str:
    """Blocks take the three colours in turn, but a trimmed one is always peach."""
    return PEACH if block.trimmed else BLOCK_COLOURS[block.number % len(BLOCK_COLOURS)]
