"""How much the renderer takes on in one picture. The games use under a fiftieth of each."""

MAX_PIXELS = 1 << 25
MAX_POLYGONS = 500_000
SPAN_BITS = 22
MAX_SPANS = 1 << SPAN_BITS
MAX_OVERLAPS = 1 << 23


class RenderLimitError(ValueError):
    """The scene is more than the renderer can draw correctly."""


def check(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise RenderLimitError(f"this picture needs {count:,} {things}; the limit is {limit:,}")
