"""Key presses that play each game without looking, in any release."""

# For each game, a cycle of steps: the keys that are held, and for how many seconds.
Step = tuple[tuple[str, ...], float]
ROUTINES: dict[str, list[Step]] = {
    "faca_hit": [(("Enter",), 0.2), ((), 1), (("Space",), 0.4), ((), 0.4)],
    "tarnvugge": [(("r",), 0.1), *[(("a",), 0.2), (("d", "Space"), 0.3), (("a",), 0.1)] * 8],
    "runehold": [((key, "2"), 0.5) for key in "wdsa"],
}
