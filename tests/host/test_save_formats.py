"""Saves that are only a dataclass."""

import json
import runpy
from dataclasses import dataclass, field, make_dataclass, replace
from enum import Enum
from typing import Literal

import numpy as np
import pytest

from engine.app.settings import SETTINGS
from engine.host.desktop.storage import FileStorage
from engine.saves import MemoryStorage, SaveFormat, Saves, Trouble
from engine.saves.fields import UnsavableError


class Kart(Enum):
    RED = 1
    BLUE = 2


@dataclass(frozen=True)
class Lap:
    seconds: float
    kart: Kart


@dataclass(frozen=True)
class BestLaps:
    races: int = 0
    best: Lap | None = None
    laps: tuple[Lap, ...] = ()
    place: tuple[int, str] = (0, "")
    stars: dict[int, bool] = field(default_factory=dict)
    tracks: frozenset[str] = frozenset()
    gears: Literal["auto", "manual"] = "auto"


@dataclass
class Bag:
    items: list[str] = field(default_factory=list)


def test_every_kind_of_field_comes_back_as_it_was():
    lap, storage = Lap(61.5, Kart.BLUE), MemoryStorage()
    value = BestLaps(-3, lap, (lap, lap), (2, "é"), {7: True}, frozenset("ab"), "manual")
    Saves(storage).open(BestLaps).update(lambda _: value)
    assert Saves(storage).open(BestLaps).value == value
    assert json.loads(storage.texts["best_laps"])["version"] == 1


def test_a_field_added_since_takes_its_default():
    storage = MemoryStorage({"best_laps": '{"version": 1, "races": 4, "retired": 1}'})
    assert Saves(storage).open(BestLaps).value == BestLaps(races=4)


@pytest.mark.parametrize(
    "fields",
    [
        {"races": "4"},
        {"races": True},
        {"best": {"seconds": 1}},
        {"best": {"seconds": 10**400, "kart": 1}},
        {"laps": [{"seconds": 1, "kart": 9}]},
        {"place": [1]},
        {"stars": {"x": True}},
        {"gears": "none"},
    ],
)
def test_a_field_of_the_wrong_kind_is_damage(fields):
    saves = Saves(MemoryStorage({"best_laps": json.dumps({"version": 1, **fields})}))
    assert saves.open(BestLaps).value == BestLaps()
    assert saves.troubles == [Trouble.DAMAGED]


def test_a_value_changed_in_place_is_stored_and_leaves_the_fresh_one_alone():
    form, storage = SaveFormat("bag", 1, Bag()), MemoryStorage()
    Saves(storage).open(form).update(lambda bag: bag.items.append("key") or bag)
    assert Saves(storage).open(form).value == Bag(["key"])
    assert form.fresh == Bag()


def test_numpys_numbers_are_stored_as_plain_ones():
    storage = MemoryStorage()
    Saves(storage).open(BestLaps).update(lambda old: replace(old, races=np.int32(5)))
    assert Saves(storage).open(BestLaps).value.races == 5


def test_mistakes_get_a_sentence_before_anything_is_stored():
    storage = MemoryStorage()
    saves = Saves(storage)
    with pytest.raises(TypeError, match="give every field of Lap a default"):
        saves.open(Lap)
    with pytest.raises(TypeError, match="must return the new Bag"):
        saves.open(Bag).update(lambda bag: None)
    with pytest.raises(TypeError, match="two saves are called 'bag'"):
        saves.open(SaveFormat("bag", 1, BestLaps()))
    with pytest.raises(UnsavableError, match=r"BestLaps\.races: expected int, not 1\.5"):
        saves.open(BestLaps).update(lambda old: replace(old, races=1.5))
    assert storage.texts == {}


@pytest.mark.parametrize("mistake", ["best", {"best": 0}, Bag()], ids=repr)
def test_opening_something_else_says_what_to_write(mistake):
    with pytest.raises(TypeError, match=r"write saves\.open\(Score\)"):
        Saves(MemoryStorage()).open(mistake)


def test_a_class_that_would_save_nothing_is_refused():
    class Score:
        MOST = 9
        best = 0

        @property
        def is_full(self):
            return self.best == self.MOST

    with pytest.raises(TypeError, match="write @dataclass"):
        Saves(MemoryStorage()).open(Score)
    with pytest.raises(TypeError, match="write `best: int = "):
        Saves(MemoryStorage()).open(dataclass(Score))


def test_a_class_named_like_one_of_the_engines_cannot_take_its_save():
    saves = Saves(MemoryStorage())
    saves.open(SETTINGS)
    with pytest.raises(TypeError, match="two saves are called 'settings'"):
        saves.open(make_dataclass("Settings", [("volume", int, 5)]))


@pytest.mark.parametrize("name", ["../up", "level 1/2", "lock", "рекорд", "a:b?"])
def test_any_name_is_a_file_inside_the_folder(tmp_path, name):
    form, folder = SaveFormat(name, 1, Bag()), tmp_path / "saves"
    Saves(FileStorage(folder)).open(form).update(lambda _: Bag(["key"]))
    assert Saves(FileStorage(folder)).open(form).value == Bag(["key"])
    assert [path.parent for path in tmp_path.rglob("*.json")] == [folder]


SCRIPT = """
from __future__ import annotations
from dataclasses import dataclass
from typing import Literal

@dataclass(frozen=True)
class Lap:
    gears: Literal["auto", "manual"] = "auto"

@dataclass(frozen=True)
class Best:
    lap: Lap = Lap()
"""


def test_a_scripts_save_opens_after_the_script_has_returned_as_it_has_in_a_browser(tmp_path):
    (tmp_path / "main.py").write_text(SCRIPT)
    script = runpy.run_path(str(tmp_path / "main.py"), run_name="__main__")
    storage, best = MemoryStorage(), script["Best"](script["Lap"]("manual"))
    Saves(storage).open(script["Best"]).update(lambda _: best)
    assert Saves(storage).open(script["Best"]).value == best
