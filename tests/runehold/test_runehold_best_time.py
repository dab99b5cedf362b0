import json
from pathlib import Path

import pytest

from engine.saves import MemoryStorage
from runehold.game import INFO
from tests.player import Player
from tests.runehold.errands import defeat_guardians, find_rune, finish_quest

FIXTURE = Path(__file__).parents[1] / "saves" / "0.2.0" / "runehold.json"


def with_best(milliseconds):
    return MemoryStorage(
        {"runehold": json.dumps({"version": 1, "best_milliseconds": milliseconds})}
    )


def banner(player):
    """The four labels between the banner's title and its button."""
    texts = player.texts
    return texts[texts.index("MISSÃO CONCLUÍDA") + 1 : texts.index("Jogar de novo")]


def test_the_first_time_is_saved_as_the_last_goal_is_met_and_shown_as_the_best():
    player = Player(INFO)
    defeat_guardians(player)
    assert player.saved("runehold") == {}
    find_rune(player)
    saved = player.saved("runehold")
    assert saved["version"] == 1
    assert saved["best_milliseconds"] / 1000 == pytest.approx(player.session.context.time, abs=0.1)
    player.wait(5)
    time = f"{saved['best_milliseconds'] / 1000:.2f} s".replace(".", ",")
    assert banner(player) == ["Tempo", time, "Recorde", time]


def test_only_a_quicker_quest_replaces_the_best():
    player = Player(INFO)
    player.wait(3)
    finish_quest(player)
    first = player.saved("runehold")["best_milliseconds"]

    player.tap("Jogar de novo")
    finish_quest(player)
    _, quickest, label, best = banner(player)
    assert (label, best) == ("Novo recorde!", quickest)
    assert player.saved("runehold")["best_milliseconds"] == first - 3000

    player.tap("Jogar de novo")
    player.wait(1)
    finish_quest(player)
    assert banner(player)[2:] == ["Recorde", quickest] != banner(player)[:2]
    assert player.saved("runehold")["best_milliseconds"] == first - 3000


def test_time_spent_in_another_tab_does_not_count():
    steady, interrupted = Player(INFO), Player(INFO)
    interrupted.focus(False)
    interrupted.wait(30)
    interrupted.focus(True)
    for player in steady, interrupted:
        finish_quest(player)
    assert banner(steady) == banner(interrupted)


def test_a_better_time_from_another_tab_is_no_record_here():
    player = Player(INFO, storage=with_best(90_000))
    player.storage.write("runehold", with_best(1_230).read("runehold"))
    finish_quest(player)
    assert banner(player)[2:] == ["Recorde", "1,23 s"]
    assert player.saved("runehold")["best_milliseconds"] == 1_230


def test_the_released_save_opens():
    player = Player(INFO, storage=MemoryStorage({"runehold": FIXTURE.read_text()}), language="en")
    finish_quest(player)
    assert "3.05 s" in player.texts


@pytest.mark.parametrize("damaged", [-1, "3", 2.5, True])
def test_a_damaged_best_time_is_set_aside(damaged):
    player = Player(INFO, storage=with_best(damaged))
    assert player.session.saves.troubles
    finish_quest(player)
    assert player.saved("runehold")["best_milliseconds"] > 1000
