"""A browser's saves, against a model of a browser in which everything happens in any order."""

import json
from dataclasses import dataclass
from random import Random

import pytest

from engine.host.browser.storage import PageStorage
from engine.saves import SaveFormat, Saves, Trouble


@dataclass(frozen=True)
class Coins:
    coins: int = 0


FORMAT = SaveFormat("coins", 1, Coins())
KEY = "game/coins"


def plain(coins):
    return json.dumps({"version": 1, "coins": coins})


class Browser:
    def __init__(self):
        self.local, self.local_on_disk, self.durable = {}, {}, {}
        self.transactions, self.tabs = [], []

    def transact(self):
        tab, swap = self.transactions.pop(0)
        outcome = {"ticket": swap["ticket"]}
        if tab.has_lost_database:
            outcome["failed"] = True
        elif (found := self.durable.get(swap["key"])) == swap["expected"]:
            self.durable[swap["key"]] = swap["text"]
        else:
            outcome["found"] = found
        tab.outcomes.append(outcome)

    def happenings(self):
        """Whatever could happen next."""
        return [
            *([self.transact] if self.transactions else []),
            *(tab.hear_outcome for tab in self.tabs if tab.outcomes),
            *(tab.hear_write for tab in self.tabs if tab.writes),
        ]

    def settle(self, random=None):
        while happenings := self.happenings():
            (random.choice(happenings) if random else happenings[0])()

    def flush(self):
        self.local_on_disk = dict(self.local)

    def kill(self):
        self.local, self.transactions, self.tabs = dict(self.local_on_disk), [], []


class Tab:
    """Each has its own view of localStorage, which the other tabs' writes reach late."""

    def __init__(self, browser, prefix="game/"):
        self.browser, self.local = browser, dict(browser.local)
        self.outcomes, self.writes = [], []
        self.has_lost_database = False
        browser.tabs.append(self)
        self.storage = PageStorage(self, prefix, dict(browser.durable))
        self.saves = Saves(self.storage)
        self.purse = self.saves.open(FORMAT)

    @property
    def coins(self):
        return self.purse.value.coins

    def earn(self):
        self.purse.update(lambda old: Coins(old.coins + 1))

    def hear_outcome(self):
        self.storage.settle(self.outcomes.pop(0))

    def hear_write(self):
        key, text = self.writes.pop(0)
        self.local[key] = text

    def load(self, key):
        return json.dumps(self.local.get(json.loads(key)))

    def save(self, pair):
        key, text = json.loads(pair)
        self.local[key] = self.browser.local[key] = text
        for tab in self.browser.tabs:
            if tab is not self:
                tab.writes.append((key, text))
        return True

    def swapCopy(self, swap):
        self.browser.transactions.append((self, json.loads(swap)))


@pytest.mark.parametrize("saved_before", [0, 100])
def test_tabs_lose_no_change_and_repeat_none(saved_before):
    for seed in range(300):
        random, browser = Random(seed), Browser()
        if saved_before:
            browser.local[KEY] = plain(saved_before)
        tabs = [Tab(browser) for _ in range(random.randint(2, 3))]
        for _ in range(20):
            random.choice(tabs).earn()
            for _ in range(random.randrange(8)):
                random.choice(browser.happenings() or [browser.flush])()
        browser.settle(random)
        if seed % 2:
            browser.kill()
        assert Tab(browser).coins == saved_before + 20, seed


def test_a_kill_cannot_bring_back_an_earlier_releases_save():
    browser = Browser()
    browser.local[KEY] = plain(100)
    browser.flush()
    for expected in (100, 101, 102):
        tab = Tab(browser)
        assert tab.coins == expected
        tab.earn()
        browser.settle()
        browser.kill()


def test_the_same_plain_text_written_again_is_the_newest_again():
    browser = Browser()
    for _ in range(3):
        browser.local[KEY] = plain(5)
        tab = Tab(browser)
        assert tab.coins == 5
        tab.earn()
        browser.settle()


def test_a_plain_write_during_play_is_what_the_next_change_applies_to():
    browser = Browser()
    tab = Tab(browser)
    tab.earn()
    tab.save(json.dumps([KEY, plain(50)]))
    tab.earn()
    browser.settle()
    assert Tab(browser).coins == 51


def test_a_change_whose_tab_closed_at_once_reaches_the_durable_copy_at_the_next_visit():
    browser = Browser()
    Tab(browser).earn()
    browser.transactions.clear()
    Tab(browser).earn()
    browser.settle()
    browser.kill()
    assert Tab(browser).coins == 2


def test_play_goes_on_when_the_durable_copy_is_erased():
    browser = Browser()
    tab = Tab(browser)
    for _ in range(3):
        tab.earn()
        browser.settle()
        browser.durable.clear()
    assert tab.coins == Tab(browser).coins == 3


def test_a_tab_that_has_lost_its_database_loses_nothing_to_one_that_has_not():
    for seed in range(50):
        random, browser = Random(seed), Browser()
        tabs = [Tab(browser), Tab(browser)]
        for turn in range(12):
            tabs[0].has_lost_database = turn > 2
            tab = random.choice(tabs)
            tab.earn()
            tab.earn()
            browser.settle(random)
        assert Tab(browser).coins == 24, seed


def test_damage_sets_both_copies_aside():
    browser = Browser()
    Tab(browser).earn()
    browser.settle()
    browser.local[KEY] = "{"
    assert Tab(browser).saves.troubles == [Trouble.DAMAGED]
    browser.settle()
    assert browser.local[f"{KEY}.damaged-1"] == "{"
    assert json.loads(browser.local[f"{KEY}.damaged-2"])["coins"] == 1
    assert Tab(browser).saves.troubles == []


def test_another_projects_saves_are_kept_apart():
    browser = Browser()
    Tab(browser).earn()
    assert Tab(browser, prefix="other/").coins == 0
