"""What a host must provide to make sounds heard."""

from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from ..base.arrays import Array

Track = Literal["ambience", "music"]  # each loops one sound at a time
VOICES = 16  # effects that can sound at once; any more are dropped
FULL_SCALE = 32767  # the loudest 16-bit sample


class Output(Protocol):
    """A sound device that holds named sounds. Volumes run from 0 to 1."""

    def add_samples(self, name: str, samples: Array) -> None:
        """Keep mono samples, shape (n,), from -1 to 1 at `synth.RATE`."""

    def add_file(self, name: str, path: Path) -> None:
        """Keep the sound in a WAV or Ogg Vorbis file."""

    def clear(self) -> None:
        """Stop and forget every sound."""

    def play(self, name: str, volume: float) -> None:
        """Play an effect once."""

    def loop(self, track: Track, name: str | None, volume: float) -> None:
        """Loop a sound, or stop for None. If it is playing already, only its volume changes."""

    def silence(self, silenced: bool) -> None:
        """Cut the effects short and pause the loops, or let the loops go on."""


def as_pcm(samples: Array) -> Array:
    """Return samples from -1 to 1 as 16-bit integers."""
    pcm: Array = (samples.clip(-1, 1) * FULL_SCALE).astype(np.int16)
    return pcm
