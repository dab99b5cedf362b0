# /// script
# dependencies = ["numpy", "pygame-ce"]
# ///
"""The arcade. Run `python main.py --help` for the commands."""

from engine import Project
from engine.start import start

PROJECT = Project(
    title="Scanline Arcade",
    id="scanline-arcade",
    description="3D games in pure Python, drawn row by row with numpy. Nothing to install.",
    background="#0d1020",
    ink="#f2f4ff",
    accent="#ffc857",
    icon="favicon.png",
)
GAMES = ("faca_hit.game", "tarnvugge.game", "runehold.game")

if __name__ == "__main__":
    start(GAMES, PROJECT)
