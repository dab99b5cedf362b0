"""Sound in a browser, through bridge/sound.js.

SDL's mixer is not used to play there: it shares the page's one thread with the game, and repeats
itself whenever a frame is long.
"""

import binascii
from pathlib import Path
from typing import Any

import pygame

from ...audio import files
from ...audio.mixer import start_sdl_mixer
from ...audio.output import Output, Track, as_pcm
from ...base.arrays import Array
from ...synth import RATE

PIECE = 600_000  # bytes; in base 64, the longest text that pygbag has been seen to carry


class PageSound:
    """An `Output`. Names are escaped on their way, since only ASCII can cross to the page."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._paths: dict[str, Path] = {}

    def open(self) -> Output | None:
        """Return this device, or None if the browser cannot make sound."""
        return self if self._page.openSound() else None

    def add_samples(self, name: str, samples: Array) -> None:
        self._send(as_pcm(samples).tobytes())
        self._page.addSamples(ascii(name), RATE, 1)

    def add_file(self, name: str, path: Path) -> None:
        self._paths[ascii(name)] = path
        self._send(path.read_bytes())
        self._page.addFile(ascii(name))

    def decode_for_page(self, ascii_name: str) -> None:
        """Decode a file that the browser could not, as Safari before 18.4 cannot decode Ogg."""
        start_sdl_mixer()
        settings = pygame.mixer.get_init()  # a mixer that was open already keeps its own
        assert settings
        rate, _, channels = settings
        self._send(files.decode(self._paths[ascii_name]).get_raw())
        pygame.mixer.quit()
        self._page.addSamples(ascii_name, rate, channels)

    def clear(self) -> None:
        self._page.clearSounds()

    def play(self, name: str, volume: float) -> None:
        self._page.playSound(ascii(name), volume)

    def loop(self, track: Track, name: str | None, volume: float) -> None:
        self._page.loopSound(track, "" if name is None else ascii(name), volume)

    def silence(self, silenced: bool) -> None:
        self._page.silenceSounds(silenced)

    def _send(self, content: bytes) -> None:
        """Give the page the bytes of the sound that is added next."""
        self._page.beginBytes(len(content))
        for start in range(0, len(content), PIECE):
            piece = binascii.b2a_base64(content[start : start + PIECE], newline=False)
            self._page.addBytes(start, piece.decode())
