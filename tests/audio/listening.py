"""Sound files to play, and measures of what came out."""

import wave
from pathlib import Path

import numpy as np

OGG = Path(__file__).with_name("880-hertz.ogg")  # half a second of a stereo sine, at half volume


def write_wav(path, pitch, *, seconds=0.5, rate=22_050):
    """Write a mono sine at half volume."""
    samples = np.sin(np.arange(round(seconds * rate)) * (2 * np.pi * pitch / rate))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes((samples * 16_384).astype("<i2").tobytes())
    return path


def pitch_of(samples, rate):
    """The strongest frequency, in hertz."""
    return np.fft.rfftfreq(len(samples), 1 / rate)[np.abs(np.fft.rfft(samples)).argmax()]


def energy_of(samples, rate):
    return np.square(samples).sum() / rate


def seconds_of(samples, rate):
    """The time from the first sample that is not silent to the last."""
    return len(np.trim_zeros(samples)) / rate
