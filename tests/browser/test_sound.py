"""What really reaches the speakers, as heard by a worklet on the audio thread."""

import base64

import numpy as np
import pytest

from engine.synth import RATE
from tarnvugge.sounds import SOUNDS
from tests.audio.listening import OGG, energy_of, pitch_of, seconds_of, write_wav

EAR = """async () => {
  const worklet = `registerProcessor("ear", class extends AudioWorkletProcessor {
    process([channels]) {
      this.port.postMessage(channels[0] ?? new Float32Array(128));
      return true;
    }
  })`;
  await host.audio.audioWorklet.addModule(
    URL.createObjectURL(new Blob([worklet], { type: "text/javascript" })));
  const ear = new AudioWorkletNode(host.audio, "ear");
  ear.connect(host.audio.destination);
  window.heard = [];
  ear.port.onmessage = ({ data }) => heard.push(...data);
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === host.audio.destination) connect.call(this, ear);
    return connect.call(this, target);
  };
}"""
# The game is stopped, so that only the test makes sounds.
TAKE_OVER = """
from engine.host.browser import host
import numpy as np
speaker = host.session.speaker
host.session.advance = lambda microseconds: None
speaker.clear()
"""


class Listener:
    def __init__(self, phone):
        self.phone = phone
        phone.open("tarnvugge", seed=7)
        phone.wait_until("host.audio")
        phone.tap((195, 300))
        phone.wait_until("host.audio.state === 'running'")
        phone.page.evaluate(EAR)
        self.rate = phone.page.evaluate("host.audio.sampleRate")

    def hear(self, source, seconds):
        """Run Python in the page, and return what is heard for this long from the first sound."""
        self.phone.page.evaluate("heard.length = 0")
        self.phone.python(f"{source}\nNone")
        count = (seconds + 0.1) * self.rate
        self.phone.wait_until(
            f"heard.some(Boolean) && heard.length > heard.findIndex(Boolean) + {count}"
        )
        encoded = self.phone.page.evaluate(
            "new Uint8Array(new Float32Array(heard).buffer).toBase64()"
        )
        return np.frombuffer(base64.b64decode(encoded), np.float32)

    def take_over(self):
        self.phone.python(TAKE_OVER)
        self.wait_for_silence()

    def wait_for_silence(self):
        self.phone.page.evaluate("heard.length = 0")
        self.phone.wait_until("heard.length > 4096 && !heard.slice(-4096).some(Boolean)")

    def copy_in(self, path):
        self.phone.python(f"open({path.name!r}, 'wb').write({path.read_bytes()!r})")


@pytest.fixture
def listener(phone):
    return Listener(phone)


def test_the_game_and_each_of_its_effects_are_heard(listener):
    listener.phone.wait_until("heard.some(Boolean)")
    listener.take_over()
    listener.phone.python("from tarnvugge.sounds import SOUNDS; speaker.load(SOUNDS)")
    for name, recipe in SOUNDS.items():
        samples = recipe()
        heard = listener.hear(f"speaker.play({name!r})", len(samples) / RATE)
        expected = energy_of(samples, RATE)
        assert energy_of(heard, listener.rate) == pytest.approx(expected, rel=0.25), name


def test_a_sound_too_long_for_one_message_arrives_whole(listener):
    listener.take_over()
    listener.phone.page.evaluate(
        """() => {
          const { start } = AudioBufferSourceNode.prototype;
          AudioBufferSourceNode.prototype.start = function () {
            window.played = this.buffer.getChannelData(0);
            start.call(this);
          };
        }"""
    )
    listener.phone.python("speaker.load({'ramp': np.linspace(0, 1, 10**6)}); speaker.play('ramp')")
    samples = listener.phone.page.evaluate("[...played.filter((_, index) => index % 1000 === 0)]")
    assert samples == pytest.approx(np.arange(1000) / 1000, abs=1e-4)


def test_sound_plays_unbroken_through_a_stall(listener):
    listener.take_over()
    # A ramp is never twice at one level, so a gap or a repeat shows as a step.
    heard = listener.hear(
        f"""
import time
speaker.load({{"ramp": lambda: np.linspace(0.1, 0.9, {RATE})}})
speaker.play("ramp")
stall_ends = time.perf_counter() + 0.4
while time.perf_counter() < stall_ends: pass""",
        seconds=1,
    )
    assert seconds_of(heard, listener.rate) == pytest.approx(1, abs=0.01)
    assert np.abs(np.diff(np.trim_zeros(heard)[10:-10])).max() < 1e-3


@pytest.mark.parametrize("browser_decodes", [True, False])
def test_files_and_music_sound_as_on_a_desktop(listener, tmp_path, browser_decodes):
    page = listener.phone.page
    if not browser_decodes:  # as Safari before 18.4 does with Ogg
        page.evaluate("() => { host.audio.decodeAudioData = () => Promise.reject(); }")
    listener.take_over()
    for path, pitch in (write_wav(tmp_path / "hopp-å.wav", 660), 660), (OGG, 880):
        listener.copy_in(path)
        looped = listener.hear(f"speaker.music({path.name!r}, volume=0.5)", 1.2)
        assert seconds_of(looped, listener.rate) > 1.2
        assert looped[-2000:].max() == pytest.approx(0.25, abs=0.03)
        listener.phone.python("speaker.music(None)")
        listener.wait_for_silence()

        heard = listener.hear(f"speaker.play({path.name!r})", 0.5)
        assert pitch_of(heard, listener.rate) == pytest.approx(pitch, abs=3)
        assert seconds_of(heard, listener.rate) == pytest.approx(0.5, abs=0.02)
