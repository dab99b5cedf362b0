"""What really comes out of the desktop's mixer, which SDL's disk driver writes to a file."""

import importlib
import time

import numpy as np
import pygame
import pytest

from engine.audio import Speaker
from engine.audio.mixer import MIXER_RATE, open_mixer
from engine.base.errors import UserError
from engine.synth import RATE, tone
from tarnvugge.game import INFO
from tests.audio.listening import OGG, energy_of, pitch_of, seconds_of, write_wav
from tests.games import GAMES
from tests.player import Player

FRAME_BYTES = 4  # two channels of 16 bits


class Ear:
    def __init__(self, path):
        self._path = path

    def hear(self, action=lambda: None, seconds=0.3):
        """Do something, and return at least this much of the left channel from then on."""
        start = self._path.stat().st_size // FRAME_BYTES * FRAME_BYTES
        action()
        end = self._path.stat().st_size + (seconds + 0.1) * MIXER_RATE * FRAME_BYTES
        while self._path.stat().st_size < end:
            time.sleep(0.002)
        return np.fromfile(self._path, "<i2", offset=start)[::2] / 32_768

    def hears_anything(self):
        self.hear(seconds=0)  # what was mixed already
        return self.hear().any()


@pytest.fixture
def ear(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    yield Ear(tmp_path / "heard.raw")
    pygame.mixer.quit()


@pytest.fixture
def speaker(ear):
    speaker = Speaker()
    speaker.connect(open_mixer())
    return speaker


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_each_effect_is_heard_whole(ear, speaker, game):
    recipes = importlib.import_module(f"{game}.sounds").SOUNDS
    speaker.load(recipes)
    for name, recipe in recipes.items():
        samples = recipe()
        heard = ear.hear(lambda name=name: speaker.play(name), len(samples) / RATE)
        assert 0.05 < np.abs(samples).max() <= 1, name
        expected = energy_of(samples, RATE)
        assert energy_of(heard, MIXER_RATE) == pytest.approx(expected, rel=0.25), name


def test_files_play_at_their_own_pitch_and_length(ear, speaker, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_wav(tmp_path / "jump.wav", 660)
    speaker.load({"beep": OGG})
    for name, pitch in ("beep", 880), ("jump.wav", 660):
        heard = ear.hear(lambda name=name: speaker.play(name), 0.5)
        assert pitch_of(heard, MIXER_RATE) == pytest.approx(pitch, abs=3)
        assert seconds_of(heard, MIXER_RATE) == pytest.approx(0.5, abs=0.01)


def test_music_loops_pauses_with_silence_and_stops(ear, speaker):
    speaker.music(str(OGG), volume=0.5)
    ear.hear(seconds=1)
    assert ear.hear().max() == pytest.approx(0.25, abs=0.03)
    speaker.silence(True)
    assert not ear.hears_anything()
    speaker.silence(False)
    assert ear.hears_anything()
    speaker.music(None)
    assert not ear.hears_anything()


def test_loading_more_sounds_keeps_the_earlier_ones_and_the_music(ear, speaker):
    speaker.load({"theme": tone(660, 0.5, decay=0)})
    speaker.music("theme")
    speaker.load({"beep": OGG})
    assert pitch_of(ear.hear(), MIXER_RATE) == pytest.approx(660, abs=5)
    ear.hear(lambda: speaker.load({"theme": tone(440, 0.5, decay=0)}), seconds=0)
    assert pitch_of(ear.hear(), MIXER_RATE) == pytest.approx(440, abs=5)
    speaker.clear()
    assert not ear.hears_anything()


def test_sound_stops_without_focus_and_when_muted_and_mute_is_remembered(ear, speaker):
    def is_heard(player):
        player.wait(2.1)  # past the countdown
        return ear.hears_anything()

    player = Player(INFO, speaker=speaker)
    assert is_heard(player)
    player.focus(False)
    assert not is_heard(player)
    player.focus(True)
    assert is_heard(player)
    player.press("m")
    assert not is_heard(player)
    again = Player(INFO, speaker=speaker, storage=player.storage)
    assert not is_heard(again)
    again.tap(again.control("mute"))
    assert is_heard(again)


def test_with_no_sound_device_the_game_plays_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.connect(open_mixer())
    player = Player(INFO, speaker=speaker)
    player.wait(3)
    assert pygame.mixer.get_init() is None
    assert player.session.context.time == 3


def test_a_wrong_name_or_file_is_refused_even_with_no_device(tmp_path):
    speaker = Speaker()
    (tmp_path / "song.ogg").write_bytes(b"ID3 is how an MP3 begins")
    with pytest.raises(UserError, match="neither WAV nor Ogg Vorbis"):
        speaker.music(str(tmp_path / "song.ogg"))
    with pytest.raises(UserError, match=r"no file called 'jump\.wav'"):
        speaker.play("jump.wav")
    with pytest.raises(KeyError, match="nor a loaded sound"):
        speaker.play("jump")
    with pytest.raises(TypeError, match="played by its name"):
        speaker.play(tone(440, 0.2))
    with pytest.raises(TypeError, match="'jump' is a tuple"):
        speaker.load({"jump": (440, 0.2)})
