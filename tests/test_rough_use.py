import json

import pytest

from engine.commands import cli
from tests.games import GAMES
from tests.monkey import Monkey


@pytest.mark.parametrize("name", ["launcher", *(info.name for info in GAMES)])
def test_a_monkey_breaks_nothing(name, tmp_path):
    Monkey(name, seed=1).play(1500, tmp_path / "monkey.jsonl")


def test_a_failure_comes_with_a_replay_that_reaches_the_same_state(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkey = Monkey("tarnvugge", seed=2)
    monkey.invariants.check = lambda: 1 / (monkey.session.clock < 20_000_000)
    with pytest.raises(ZeroDivisionError, match="--replay"):
        monkey.play(10_000, tmp_path / "monkey.jsonl")
    assert cli.main(GAMES, ["--replay", "monkey.jsonl"]) == 0
    assert json.loads(capsys.readouterr().out) == monkey.session.report()
