"""A recording repeats its run: with any save, on any date, in any time zone."""

import json
import time

import pygame
import pytest

from engine.base.version import VERSION
from engine.host.play import Options, play
from tests.games import GAMES
from tests.host.probe import INFO, feed, key

PRESS = key(pygame.KEYDOWN, pygame.K_x) + key(pygame.KEYUP, pygame.K_x)
NOON = 1_800_014_400  # on 15 January 2027, in UTC


@pytest.fixture
def recording(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.fixture
def replay(recording, capsys):
    """Replays the recording, and gives its last report's texts and its error output."""

    def replay(games=(INFO,)):
        play(games, Options(replay=recording))
        out, err = capsys.readouterr()
        return [label["text"] for label in json.loads(out)["texts"]], err

    return replay


def texts(session):
    return [label["text"] for label in session.report()["texts"]]


def test_a_save_of_any_name_replays_however_late_it_is_opened(
    monkeypatch, tmp_path, recording, replay
):
    (tmp_path / "diary.json").write_text("private")
    for _ in range(2):
        feed(monkeypatch, [[], PRESS, PRESS])
        play([INFO], Options("probe", data_dir=tmp_path, record=recording))
    assert replay()[0][1] == "Count(presses=4)"
    assert "private" not in recording.read_text()


def test_the_date_follows_a_sleep_and_a_journey_and_replays_anywhere(
    monkeypatch, tmp_path, recording, replay, sessions
):
    def travel(epoch, hours_ahead):
        local = time.struct_time((*time.gmtime(epoch), "", hours_ahead * 3600))
        monkeypatch.setattr(time, "time", lambda: epoch)
        monkeypatch.setattr(time, "localtime", lambda: local)

    seen = []
    travel(NOON, -3)
    feed(
        monkeypatch,
        [
            lambda: seen.append(texts(sessions[0])[0]),
            lambda: travel(NOON + 2 * 3600 + 30, -3),
            lambda: seen.append(texts(sessions[0])[0]),
            lambda: travel(NOON + 5 * 3600 + 30, 1),
        ],
    )
    play([INFO], Options("probe", data_dir=tmp_path, record=recording))
    assert seen == ["2027-01-15 09:00", "2027-01-15 11:00"]
    travel(NOON + 10**7, 9)
    assert replay()[0][0] == texts(sessions[0])[0] == "2027-01-15 18:00"


def test_a_recording_carries_its_language(tmp_path, recording, sessions, replay):
    script = tmp_path / "script"
    script.write_text('{"t": 1, "wheel": 0}')
    play(GAMES, Options("tarnvugge", replay=script, record=recording, language="en"))
    replay(GAMES)
    assert [session.view.language for session in sessions] == ["en", "en"]


@pytest.mark.parametrize("release", [VERSION, "0.0.9", None])
def test_another_releases_recording_runs_after_a_warning(tmp_path, recording, replay, release):
    script = tmp_path / "script"
    script.write_text('{"t": 1, "stick": [0.5, 0]}')
    play([INFO], Options("probe", replay=script, record=recording))
    first, *rest = map(json.loads, recording.read_text().splitlines())
    assert first["start"].pop("release") == VERSION
    first["start"] |= {"release": release} if release else {}
    recording.write_text("\n".join(map(json.dumps, [first, *rest])))
    shown, warning = replay()
    assert shown[2] == "[0.5, 0]"
    assert warning.count("\n") == warning.count("the result may differ") == (release != VERSION)
