# /// script
# dependencies = ["numpy", "pygame-ce"]
# ///
"""Scanline Arcade. Run `python main.py --help` for the commands."""

from engine.start import start

GAMES = ("faca_hit.game", "tarnvugge.game", "runehold.game")

if __name__ == "__main__":
    start(GAMES)
