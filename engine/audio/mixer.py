"""Sound on a desktop, through SDL's mixer, which has a thread of its own there."""

from pathlib import Path

import numpy as np
import pygame

from ..base.arrays import Array
from ..synth import RATE
from . import files
from .output import VOICES, Output, Track, as_pcm

BUFFER = 512  # samples; about 11 ms between a press and its sound
MIXER_RATE = 48_000  # samples a second
MIXER_CHANNELS = 2
TRACK_CHANNELS: dict[Track, int] = {"ambience": 0, "music": 1}


def start_sdl_mixer() -> None:
    """Open SDL's mixer for 16-bit stereo. It converts that to whatever the device wants."""
    pygame.mixer.init(MIXER_RATE, -16, MIXER_CHANNELS, BUFFER, allowedchanges=0)


def open_mixer() -> Output | None:
    """Return the computer's sound device, or None if it has none."""
    try:
        start_sdl_mixer()
    except pygame.error:
        return None
    return _Mixer()


class _Mixer:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        pygame.mixer.set_num_channels(len(TRACK_CHANNELS) + VOICES)
        pygame.mixer.set_reserved(len(TRACK_CHANNELS))

    def add_samples(self, name: str, samples: Array) -> None:
        positions = np.arange(len(samples) * MIXER_RATE / RATE) * (RATE / MIXER_RATE)
        resampled = np.interp(positions, np.arange(len(samples)), samples)
        pcm = as_pcm(resampled).repeat(MIXER_CHANNELS)
        self._sounds[name] = pygame.mixer.Sound(buffer=pcm.tobytes())

    def add_file(self, name: str, path: Path) -> None:
        self._sounds[name] = files.decode(path)

    def clear(self) -> None:
        pygame.mixer.stop()
        self._sounds.clear()

    def play(self, name: str, volume: float) -> None:
        if channel := self._sounds[name].play():
            channel.set_volume(volume)

    def loop(self, track: Track, name: str | None, volume: float) -> None:
        channel = pygame.mixer.Channel(TRACK_CHANNELS[track])
        if name is None:
            channel.stop()
            return
        if not channel.get_busy() or channel.get_sound() is not self._sounds[name]:
            channel.play(self._sounds[name], loops=-1)
        channel.set_volume(volume)

    def silence(self, silenced: bool) -> None:
        if silenced:
            pygame.mixer.pause()
            for voice in range(VOICES):
                pygame.mixer.Channel(len(TRACK_CHANNELS) + voice).stop()
        else:
            pygame.mixer.unpause()
