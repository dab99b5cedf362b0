import json
import shutil
import subprocess
import sys
import time
from random import Random

import platformdirs
import pytest

import faca_hit.save
import runehold.save
from engine.app.settings import LANGUAGE, SETTINGS
from engine.base.paths import ROOT
from engine.base.project import Project
from engine.host.desktop.storage import FileStorage, saves_folder
from engine.saves import Saves
from tarnvugge.game import INFO
from tarnvugge.save import SAVE, Record
from tests.player import Player

FORMATS = SETTINGS, LANGUAGE, SAVE, faca_hit.save.SAVE, runehold.save.SAVE

GOOD = '{"version": 1, "high_score": 77}'
COUNTER = """
import pathlib, sys
from engine.host.desktop.storage import FileStorage
from engine.saves import Saves
from tarnvugge.save import SAVE, Record
save = Saves(FileStorage(pathlib.Path(sys.argv[1]))).open(SAVE)
for _ in range(int(sys.argv[2])):
    print(save.update(lambda record: Record(record.high_score + 1)).high_score, flush=True)
"""


def open_game(folder, content=None):
    if content is not None:
        (folder / "tarnvugge.json").write_bytes(content)
    return Player(INFO, storage=FileStorage(folder))


def notices(player):
    return [text for text in player.texts if "agring" in text]


def start_counter(folder, count):
    command = [sys.executable, "-c", COUNTER, str(folder), str(count)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    "content",
    [
        GOOD[:-9].encode(),
        b"",
        b"\xff\xfe\x00garbage",
        b"[1, 2]",
        b"[" * 100_000,
        b'{"high_score": 77}',
        *(
            GOOD.replace("77", bad).encode()
            for bad in ('"77"', "-1", "1e99", "true", "NaN", "9" * 40)
        ),
    ],
    ids=lambda content: repr(content[-24:]),
)
def test_a_damaged_save_is_set_aside_and_the_player_is_told(tmp_path, content):
    (tmp_path / "tarnvugge.damaged-1.json").write_text("an earlier one")
    player = open_game(tmp_path, content)
    assert notices(player) == ["Lagringen var skadet. Den er lagt til side, og en ny er startet."]
    player.wait(10)
    assert (tmp_path / "tarnvugge.damaged-1.json").read_text() == "an earlier one"
    assert (tmp_path / "tarnvugge.damaged-2.json").read_bytes() == content
    assert open_game(tmp_path).texts[3] == str(player.game.run.score)


def test_a_save_from_a_newer_version_is_left_as_it_is(tmp_path):
    newer = b'{"version": 99, "scores": [5]}'
    player = open_game(tmp_path, newer)
    assert "nyere versjon" in notices(player)[0]
    player.wait(10)
    assert int(player.texts[3]) > 0
    assert (tmp_path / "tarnvugge.json").read_bytes() == newer


def test_a_save_that_went_through_a_text_editor_loads(tmp_path):
    edited = json.dumps(json.loads(GOOD), indent="\t").replace("\n", "\r\n") + "\r\n"
    player = open_game(tmp_path, edited.encode("utf-8-sig"))
    assert (player.texts[3], notices(player)) == ("77", [])


@pytest.mark.parametrize("obstacle", ["folder", "draft"])
def test_when_saving_fails_play_goes_on_with_one_notice(tmp_path, obstacle):
    if obstacle == "folder":
        (tmp_path / "saves").touch()
    else:
        (tmp_path / "saves" / "tarnvugge.draft.json").mkdir(parents=True)
    player, shown = open_game(tmp_path / "saves"), []
    for _ in range(20):
        player.wait(1)
        shown.append(bool(notices(player)))
    assert 5 <= sum(shown) <= 6
    assert player.texts[3] == player.texts[1] != "0"


def test_a_lower_score_in_another_window_does_not_replace_the_high_score(tmp_path):
    first, second = open_game(tmp_path), open_game(tmp_path)
    first.wait(20)
    second.wait(3)
    assert open_game(tmp_path).texts[3] == str(first.game.run.score)


def test_two_processes_lose_none_of_each_others_changes(tmp_path):
    for process in [start_counter(tmp_path, 100) for _ in range(2)]:
        process.communicate()
    assert Saves(FileStorage(tmp_path)).open(SAVE).value == Record(200)


def test_killing_the_process_leaves_the_old_save_or_the_new_one(tmp_path):
    random = Random(0)
    for _ in range(6):
        process = start_counter(tmp_path, 10**6)
        lines = [next(line for line in process.stdout if line.strip().isdecimal())]
        time.sleep(random.uniform(0, 0.02))
        process.kill()
        lines += process.stdout.readlines()
        process.communicate()
        stored = json.loads((tmp_path / "tarnvugge.json").read_text())["high_score"]
        assert stored - int(lines[-1]) in (0, 1)


def test_the_saves_of_release_0_1_0_open_whole(tmp_path):
    shutil.copytree(ROOT / "tests/saves/0.1.0", tmp_path, dirs_exist_ok=True)
    saves = Saves(FileStorage(tmp_path))
    assert saves.open(SETTINGS).value.muted
    assert saves.open(SAVE).value.high_score == 4321
    wallet = saves.open(faca_hit.save.SAVE).value
    assert (wallet.balance, wallet.skins, wallet.skin) == (768, ("classica", "dourada"), "dourada")
    assert [each.outcome for each in wallet.history] == ["bust", "collision", "cashed"]
    assert all(each.is_fair() for each in wallet.history)
    assert (wallet.open_round.stage, wallet.open_round.payout) == (2, 43)
    assert saves.troubles == []


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
def test_every_version_of_a_save_has_a_sample_that_opens(form):
    samples = [path.read_text("utf-8") for path in ROOT.glob(f"tests/saves/*/{form.name}.json")]
    assert {json.loads(text)["version"] for text in samples} == set(range(1, form.version + 1))
    for text in samples:
        kept = json.loads(form.encode(form.decode(text)))
        assert kept | json.loads(text) | {"version": form.version} == kept


def test_each_project_has_a_folder_of_its_own():
    arcade, other, third = (
        saves_folder(Project(id=name)) for name in ("scanline-arcade", "kart", "gem")
    )
    assert arcade == platformdirs.user_data_path("scanline-arcade", appauthor=False)
    assert len({arcade, other, third}) == 3
    assert not other.is_relative_to(arcade)


def test_progress_is_stored_once_a_passing_fault_is_over(tmp_path):
    save, obstacle = Saves(FileStorage(tmp_path)).open(SAVE), tmp_path / "tarnvugge.draft.json"
    obstacle.mkdir()
    save.update(lambda record: Record(record.high_score + 5))
    obstacle.rmdir()
    save.update(lambda record: Record(record.high_score + 2))
    assert Saves(FileStorage(tmp_path)).open(SAVE).value == Record(7)


def test_a_save_damaged_during_play_is_written_again_from_memory(tmp_path):
    player = open_game(tmp_path, GOOD.encode())
    (tmp_path / "tarnvugge.json").write_text("{")
    player.focus(True)
    assert open_game(tmp_path).texts[3] == "77"
