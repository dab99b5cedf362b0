"""What the page is sent of a file that its browser could not decode."""

import wave
from unittest.mock import Mock

import pygame
import pytest

from engine.host.browser.sound import PageSound


@pytest.mark.parametrize("already_open", [False, True])
def test_a_decoded_file_keeps_its_length_whatever_the_mixers_rate(tmp_path, already_open):
    with wave.open(str(tmp_path / "second.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 8000))
    pygame.mixer.quit()
    if already_open:  # as `pygame.init()` in a game's script leaves it
        pygame.mixer.init(22_050, -16, 1)
    page = Mock()
    sound = PageSound(page)
    sound.add_file("second", tmp_path / "second.wav")
    sound.decode_for_page(ascii("second"))

    (length,), (_, rate, channels) = page.beginBytes.call_args.args, page.addSamples.call_args.args
    assert length / (2 * rate * channels) == pytest.approx(1, abs=0.01)
