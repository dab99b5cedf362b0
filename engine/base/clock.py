"""The fixed step at which every game's rules advance."""

__all__ = ["STEP", "STEPS_A_SECOND"]

STEPS_A_SECOND = 120  # how often `Game.step` is called, whatever the frame rate
STEP = 1 / STEPS_A_SECOND  # seconds from one step to the next

# A session counts time in whole microseconds, so that a replay repeats it exactly.
SECOND = 1_000_000
