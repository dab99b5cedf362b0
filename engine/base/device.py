"""What a phone or a page can do for a game, besides showing it and playing its sounds."""

__all__ = ["Device"]


class Device:
    """A device that can do nothing. Each host overrides what it has, and the rest stays absent."""

    muted = False
    has_fullscreen = False
    has_home = False  # there is a front page to go back to

    def vibrate(self, milliseconds: int) -> None:
        """Buzz briefly, unless the game is muted."""
        if not self.muted:
            self.start_vibration(milliseconds)

    def announce(self, text: str) -> None:
        """Have a screen reader say this."""

    def copy(self, text: str) -> None:
        """Put this on the clipboard."""

    def start_vibration(self, milliseconds: int) -> None:
        """Hosts override this, and games call `vibrate`."""

    def toggle_fullscreen(self) -> None:
        """Enter full screen, or leave it."""

    def go_home(self) -> None:
        """Leave for the site's front page."""
