"""What a phone or a page can do for a game, besides showing it and playing its sounds."""

__all__ = ["Device"]


class Device:
    """What a game can ask of the device. Where that is not to be had, nothing happens."""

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
        """For hosts: override this, and any other method that the device can serve."""

    def toggle_fullscreen(self) -> None:
        """Enter full screen, or leave it."""

    def go_home(self) -> None:
        """Leave for the site's front page."""
