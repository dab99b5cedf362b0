"""Run `python main.py` to play, and `python main.py --help` for the other commands."""

from scanline_arcade import GameInfo, Project, start

from game import Orbit

# The window, the loading screen, the web page and its link previews all follow these.
INFO = GameInfo(
    name="$name",
    title="$title",
    create=Orbit,
    tagline="Gather gems round a little planet, and dodge the mines.",
    controls="Tap, click or press Space to change orbit.",
    background="#120f33",
    ink="#ffffff",
    accent="#ffc857",
    # icon="icon.png",  # without these two, the pictures are drawn from the game
    # cover="cover.png",
)

if __name__ == "__main__":
    # The id keeps this game's saves apart from all others. Players lose theirs if it changes.
    start(INFO, Project(id="$id"))
