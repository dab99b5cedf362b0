"""`python main.py`, as users and scripts call it."""

import io
import json
import os
import subprocess
import sys

import pygame
import pytest

from engine.base.paths import ROOT
from engine.commands import cli
from tests.games import GAMES

REPORT = '{"t": 9, "report": true}'


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Runs the command in a scratch folder. Gives its status, reports and error output."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, script=None):
        if script is not None:
            (tmp_path / "script").write_bytes(script.encode())
            arguments += " --replay script"
        status = cli.main(GAMES, arguments.split())
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


@pytest.mark.parametrize("replay", ["script", "-"])
def test_recording_never_overwrites_what_is_being_replayed(run, tmp_path, monkeypatch, replay):
    script = tmp_path / "script"
    script.write_text(REPORT)
    with script.open() as redirected:
        monkeypatch.setattr(sys, "stdin", redirected)
        status, _, error = run(f"--replay {replay} --record script")
    assert status and "would overwrite" in error
    assert script.read_text() == REPORT


def test_a_closed_standard_input_is_named(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    status, _, error = run("--replay -")
    assert status and "closed" in error


def test_a_program_can_play_through_a_pipe():
    command = [sys.executable, "main.py", "tarnvugge", "--size", "390x844", "--replay", "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as game:

        def send(**line):
            print(json.dumps(line), file=game.stdin, flush=True)

        def labels(t):
            send(t=t, report=True)
            return {
                each["text"]: each["rect"] for each in json.loads(game.stdout.readline())["texts"]
            }

        send(t=60, down=labels(60)["Spill igjen"][:2])
        send(t=60, up=labels(60)["Spill igjen"][:2])
        assert "Spill igjen" not in labels(60.1)
        assert game.communicate()[0] == ""
    assert game.returncode == 0


def test_a_screenshot_has_the_size_times_the_density(run, tmp_path):
    script = '{"t": 1, "resize": [300, 200]}\n{"t": 1, "screenshot": "shot.png"}'
    assert run("tarnvugge --density 1.5", script) == (0, [], "")
    assert pygame.image.load(tmp_path / "shot.png").size == (450, 300)


def test_the_seed_decides_the_run(run):
    first, again, other = (run(f"tarnvugge --seed {seed}", REPORT) for seed in (1, 1, 2))
    assert first == again != other


def test_blank_lines_crlf_and_a_byte_order_mark_change_nothing(run):
    key = '{"t": 1, "key_down": "d"}'
    assert run("tarnvugge", f"\ufeff{key}\r\n\r\n  \r\n{REPORT}\r\n") == run(
        "tarnvugge", f"{key}\n{REPORT}"
    )


def test_a_replay_touches_saves_only_in_a_named_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_: tmp_path / "own")
    run("tarnvugge", REPORT)
    run("tarnvugge --data-dir named", REPORT)
    assert [path.parent.name for path in tmp_path.rglob("tarnvugge.json")] == ["named"]


def test_a_recording_carries_its_seed_size_and_save(run, tmp_path):
    run("tarnvugge --data-dir saves", '{"t": 60, "report": true}')
    script = f'{{"t": 1, "down": [9, 300]}}\n{{"t": 2, "move": [40, 300]}}\n{REPORT}'
    played = run("tarnvugge --data-dir saves --seed 5 --size 360x640 --record taken", script)
    assert run("--replay taken") == played
    assert "the recording's seed is 5, not 6" in run("--replay taken --seed 6")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"t": 2, "down": [1, 2]', "not JSON"),
        ("[2]", "must be a JSON object"),
        ('{"report": true}', "t must be a number"),
        ('{"t": NaN, "report": true}', "t must be a number"),
        ('{"t": 1e12, "report": true}', "from 0 to 86400"),
        ('{"t": 0.5, "report": true}', "already reached 1.0"),
        ('{"t": 2, "tap": [1, 2]}', 'found "tap"'),
        ('{"t": 2, "down": [1, 2], "up": [1, 2]}', "exactly one"),
        ('{"t": 2, "down": [1, 2], "fingr": 1}', '"fingr" does not go with down'),
        ('{"t": 2, "down": [1]}', "a list of 2 numbers"),
        ('{"t": 2, "key_down": 32}', "a key's name"),
        ('{"t": 2, "key_down": "ArrowRight"}', 'no key is called "ArrowRight"'),
        ('{"t": 2, "key_down": "z", "position": "KeyW"}', 'no key is called "KeyW"'),
        ('{"t": 2, "pad_down": "cross"}', "must be one of a, b, x, y"),
        ('{"t": 2, "stick": [2, 0]}', "from -1 to 1"),
        ('{"t": 2, "clock": 5, "utc_offset": 1e9}', "utc_offset must be a number"),
        ('{"t": 2, "saves": {"settings": "{}"}}', "can only follow a start line"),
        ('{"t": 2, "focus": "no"}', "true or false"),
        ('{"t": 2, "resize": [99999, 5]}', "from 1 to 8192"),
        ('{"t": 2, "resize": [8000, 8000]}', "the limit is 33,554,432"),
        ('{"t": 2, "screenshot": "no/folder.png"}', "No such file"),
    ],
)
def test_a_malformed_line_is_named_with_its_cause(run, line, cause):
    status, _, error = run("tarnvugge", f'{{"t": 1, "wheel": 1}}\n\n{line}')
    assert status != 0
    assert error.startswith("error: script, line 3: ")
    assert cause in error
    assert error.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pong", "invalid choice: 'pong'"),
        ("--size 390", "such as 390x844"),
        ("--size 0x5", "from 1 to 8192"),
        ("--density 99", "from 0.25 to 8"),
        ("--size 8000x4000 --density 2", "the limit is"),
        ("--seed x", "--seed"),
        ("--replay nowhere", "nowhere"),
        ("--replay=", "the name is empty"),
        ("build pong", "no game called 'pong'"),
    ],
)
def test_a_wrong_argument_gets_one_line(run, arguments, cause):
    status, reports, error = run(arguments)
    assert (status, reports, error.count("\n")) == (2, [], 1)
    assert cause in error


@pytest.mark.parametrize(("byte", "cause"), [(b"\0", "not UTF-8"), (b" ", "the limit for a line")])
def test_an_endless_line_is_refused(run, monkeypatch, byte, cause):
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = byte * len(buffer)
            return len(buffer)

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    status, _, error = run("tarnvugge --replay -")
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


def test_a_screenshot_too_wide_for_a_jpg_is_refused(run, tmp_path):
    status, _, error = run("tarnvugge --size 8192x8 --density 8", '{"t": 0, "screenshot": "a.jpg"}')
    assert (status, error.count("\n")) == (2, 1)
    assert "use .png" in error
    assert not (tmp_path / "a.jpg").exists()


def test_an_error_in_the_game_is_not_blamed_on_the_script(run, monkeypatch):
    monkeypatch.setattr("engine.app.session.Session.layout", lambda _: int("oops"))
    with pytest.raises(ValueError, match="oops"):
        run("tarnvugge", '{"t": 0, "screenshot": "shot.png"}')


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "main.py", "--data-dir", tmp_path]
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert done.stderr.splitlines() == [
        "error: cannot open a window: there is no display (--replay runs a game without one)"
    ]
