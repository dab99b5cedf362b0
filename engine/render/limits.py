"""How much the renderer takes on in one picture."""

MAX_PIXELS = 1 << 25
MAX_POLYGONS = 500_000
SPAN_BITS = 22  # of a 64-bit sort key, that hold a span's index
MAX_SPANS = 1 << SPAN_BITS
MAX_OVERLAPS = 1 << 23  # pairs of a span and a piece that it covers, in one band
MAX_SHADOW_PLANES = 30  # one bit each of a 32-bit integer


class RenderLimitError(ValueError):
    """The scene is more than the renderer can draw correctly."""


def check(count: int, limit: int, things: str) -> None:
    """Raise `RenderLimitError` if a picture needs more of these things than the limit."""
    if count > limit:
        raise RenderLimitError(f"this picture needs {count:,} {things}; the limit is {limit:,}")
