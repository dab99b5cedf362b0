"""Easing that depends on elapsed time, never on the frame rate."""

import math

__all__ = ["clamp", "damp", "ease_out", "lerp", "tremor"]


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """The value, kept from `low` to `high`."""
    return min(max(value, low), high)


def lerp(start: float, end: float, amount: float) -> float:
    """The number `amount` of the way from `start` to `end`, where 1 is all the way."""
    return start + (end - start) * amount


def damp(value: float, target: float, rate: float, seconds: float) -> float:
    """Close the gap to `target` exponentially, by `rate` a second."""
    return lerp(value, target, 1 - math.exp(-rate * seconds))


def ease_out(progress: float) -> float:
    """Fast, then settling on 1. Progress is clamped, so an age over a duration will do."""
    return 1 - (1 - clamp(progress)) ** 3


def tremor(age: float, seconds: float, rate: float) -> float:
    """A shake from -1 to 1, at `rate` radians a second, that has died away after `seconds`."""
    return (1 - age / seconds) ** 2 * math.cos(age * rate) if age < seconds else 0
