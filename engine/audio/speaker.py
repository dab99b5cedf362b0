"""A game's sounds: effects, an ambience and music, from recipes or from files."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from ..base.arrays import Array
from ..base.paths import find_asset
from . import files
from .output import Output, Track

Recipe = Callable[[], Array]
"""Makes a sound with `engine.synth`: mono samples, shape (n,), from -1 to 1."""

VOLUME_STEPS = 128  # a loop's volume is sent to the device only when it moves by one of these


class Speaker:
    """Plays sounds by name. A name is one given to `load`, or else a .wav or .ogg among the assets.

    Volumes run from 0 to 1. With no sound device, as in a replay, it only checks the names.
    """

    def __init__(self) -> None:
        self._output: Output | None = None
        self._silenced = False
        self._sources: dict[str, Recipe | Path] = {}
        self._prepared: set[str] = set()
        self._wanted_loops: dict[Track, tuple[str | None, float]] = {}
        self._sent_loops: dict[Track, tuple[str | None, float]] = {}

    def load(self, sounds: Mapping[str, Recipe | Array | str | Path]) -> None:
        """Give sounds names. Each is a recipe, its samples, or a WAV or Ogg Vorbis file's name.

        Recipes are made one a frame once the game is running, so they do not delay its start.
        """
        self._sources |= {name: _as_source(name, sound) for name, sound in sounds.items()}
        self._prepared.difference_update(sounds)
        for track, (name, _) in list(self._sent_loops.items()):
            if self._output and name in sounds:  # it starts again, with the new sound
                self._output.loop(track, None, 0)
                del self._sent_loops[track]
        self._send_loops()

    def play(self, name: str, volume: float = 1.0) -> None:
        """Play an effect once."""
        self._require(name)
        if self._output and not self._silenced:
            self._prepare(self._output, name)
            self._output.play(name, _quantised(volume))

    def ambience(self, name: str, volume: float) -> None:
        """Keep a background sound looping at this volume. Call it at every step."""
        self._want_loop("ambience", name, volume)

    def music(self, name: str | None, volume: float = 1.0) -> None:
        """Loop a piece of music until another is asked for, or None.

        It pauses while the game is muted or out of sight, and goes on from there.
        """
        self._want_loop("music", name, volume)

    def connect(self, output: Output | None) -> None:
        """For hosts: send the sounds to this device."""
        self._output = output
        if output:
            output.silence(self._silenced)
        self._send_loops()

    def prepare_one(self) -> None:
        """For hosts: make one more sound ready. With one a frame, neither start nor play stalls."""
        if self._output and len(self._prepared) < len(self._sources):
            waiting = (name for name in self._sources if name not in self._prepared)
            self._prepare(self._output, next(waiting))

    def clear(self) -> None:
        """For the engine: stop and forget every sound, before another game opens."""
        self._sources.clear()
        self._prepared.clear()
        self._wanted_loops.clear()
        self._sent_loops.clear()
        if self._output:
            self._output.clear()

    def silence(self, silenced: bool) -> None:
        """For the engine: fall silent, on mute or when the player leaves, or sound again."""
        if silenced:
            self._want_loop("ambience", None, 0)  # the game asks again when it next steps
        self._silenced = silenced
        if self._output:
            self._output.silence(silenced)
        self._send_loops()

    def _require(self, name: object) -> None:
        if not isinstance(name, str):
            raise TypeError(
                'a sound is played by its name: write speaker.load({"beep": sound}) once,'
                ' and then speaker.play("beep")'
            )
        if name in self._sources:
            return
        if not name.lower().endswith(files.SUFFIXES):
            known = ", ".join(self._sources) or "none"
            raise KeyError(f"{name!r} is not a .wav or .ogg file, nor a loaded sound ({known})")
        self._sources[name] = _find_file(name)

    def _prepare(self, output: Output, name: str) -> None:
        if name not in self._prepared:
            source = self._sources[name]
            if isinstance(source, Path):
                output.add_file(name, source)
            else:
                output.add_samples(name, source())
            self._prepared.add(name)

    def _want_loop(self, track: Track, name: str | None, volume: float) -> None:
        if name is not None:
            self._require(name)
        self._wanted_loops[track] = name, _quantised(volume)
        self._send_loops()

    def _send_loops(self) -> None:
        if not self._output or self._silenced:
            return
        for track, (name, volume) in self._wanted_loops.items():
            if self._sent_loops.get(track) != (name, volume):
                if name is not None:
                    self._prepare(self._output, name)
                self._output.loop(track, name, volume)
                self._sent_loops[track] = name, volume


def _as_source(name: str, sound: object) -> Recipe | Path:
    if isinstance(sound, str | Path):
        return _find_file(sound)
    if isinstance(sound, np.ndarray):
        return lambda: sound
    if callable(sound):
        return sound
    raise TypeError(
        f"the sound {name!r} is a {type(sound).__name__}: give a file's name, or a recipe"
        " such as lambda: synth.tone(440, 0.2)"
    )


def _find_file(name: str | Path) -> Path:
    path = find_asset(name)
    files.check(path)
    return path


def _quantised(volume: float) -> float:
    return round(min(max(volume, 0), 1) * VOLUME_STEPS) / VOLUME_STEPS
