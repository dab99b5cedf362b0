"""Playing synthesised sounds, or staying silent where there is no sound device."""

from collections.abc import Callable, Mapping

import numpy as np
import pygame

from .. import synth
from ..base.arrays import Array

Recipe = Callable[[], Array]
VOICES = 16


class Speaker:
    """Silent until `plug_in` finds a device."""

    def __init__(self) -> None:
        self._device: tuple[int, ...] = ()  # its rate, sample format and channels
        self._silenced = False
        self._recipes: dict[str, Recipe] = {}
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def plug_in(self, buffer: int) -> None:
        try:
            pygame.mixer.init(channels=1, buffer=buffer)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(VOICES)
        pygame.mixer.set_reserved(1)  # for the ambience
        self._device = pygame.mixer.get_init() or ()

    def load(self, recipes: Mapping[str, Recipe]) -> None:
        """Replace every sound. They are made one a frame, so that neither start nor play stalls."""
        self._stop()
        self._recipes, self._sounds = dict(recipes), {}

    def prepare_one(self) -> None:
        if self._device and len(self._sounds) < len(self._recipes):
            self._sound(next(name for name in self._recipes if name not in self._sounds))

    def silence(self, silenced: bool) -> None:
        self._silenced = silenced
        if silenced:
            self._stop()

    def play(self, name: str, volume: float = 1.0) -> None:
        if self._may_play(name) and (channel := self._sound(name).play()):
            channel.set_volume(volume)

    def ambience(self, name: str, volume: float) -> None:
        """Keep one sound looping at this volume. Call it at every step."""
        if self._may_play(name):
            channel = pygame.mixer.Channel(0)
            if not channel.get_busy():
                channel.play(self._sound(name), loops=-1)
            channel.set_volume(volume)

    def _may_play(self, name: str) -> bool:
        if name not in self._recipes:
            raise KeyError(f"no sound called {name!r} was loaded")
        return bool(self._device) and not self._silenced

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            rate, _, channels = self._device
            samples = self._recipes[name]()
            times = np.arange(len(samples) * rate / synth.RATE) * (synth.RATE / rate)
            levels = np.interp(times, np.arange(len(samples)), samples.clip(-1, 1) * 32767)
            pcm = levels.astype(np.int16).repeat(channels)
            self._sounds[name] = pygame.mixer.Sound(buffer=pcm.tobytes())
        return self._sounds[name]

    def _stop(self) -> None:
        if self._device:
            pygame.mixer.stop()
