"""Joins the rules to the player's hands, eyes and ears."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from engine import N_, STEP, Context, Game, GameInfo, Scene, Ui, _
from runehold.hud.controls import ACTIONS, DASH, MAGIC, MAP, POTION, Action
from runehold.hud.ending import Result, duration
from runehold.hud.hud import Hud
from runehold.rules import BRAZIERS, GUARDIANS, Completed, Event, Hit, Place, Quest, RuneFound
from runehold.save import SAVE, Record
from runehold.scene.stage import STOP_STEPS, Stage
from runehold.sounds import SOUNDS

CLIMAX_DELAY = 0.35  # seconds from the last goal, which lets the last kill be seen
BANNER_DELAY = 1.45  # seconds from the last goal
READING_SECONDS = 1.0  # of the banner, after which a gamepad's A presses its button

HIT_BUZZ = 12  # milliseconds
KILL_BUZZ = 45  # milliseconds
CLIMAX_BUZZ = 120  # milliseconds


class Runehold(Game):
    """Defeat three guardians and find the rune, against the clock."""

    gamepad = {"a": "pad a", "b": DASH.key, "x": POTION.key, "y": MAP.key, "start": "return"}  # noqa: RUF012

    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = context.saves.open(SAVE)
        self._hud = Hud(context, self.perform, self.restart)
        context.speaker.load(SOUNDS)
        self._begin()

    def restart(self) -> None:
        """Start the quest again."""
        self._begin()
        self._context.new_screen()

    def perform(self, action: Action) -> None:
        """Do what one of the four buttons does."""
        self._context.speaker.play(action.sound)
        self._hud.show_action(action)
        if action is POTION:
            self._stage.show_potion()
        elif action is MAGIC:
            events = self.quest.cast()
            self._stage.show_cast([event for event in events if isinstance(event, Hit)])
            self._react(events)
        elif action is DASH:
            self.quest.dash()

    def key_pressed(self, name: str) -> bool:
        if name == "pad a":
            name = "return" if self._hud.banner_age > READING_SECONDS else MAGIC.key
        for action in ACTIONS:
            if name in (action.key, f"[{action.key}]"):  # the keypad's names are in brackets
                self.perform(action)
                return True
        if name in ("return", "enter") and self._hud.banner_age >= 0:
            self.restart()
            return True
        return False

    def step(self) -> None:
        context, quest, stage = self._context, self.quest, self._stage
        if stage.stopped:
            stage.hold()
            quest.wait()
        else:
            self._react(quest.step(*context.direction + self._hud.joystick.value))
            footfall, landed = stage.step()
            if footfall:
                context.speaker.play("step")
            if landed:
                self._land(landed)
        while self._cues and self._cues[0][0] <= context.time:
            self._cues.pop(0)[1]()
        nearest_fire = min(math.dist(quest.position, place) for place in BRAZIERS)
        context.speaker.ambience("hall", 0.5 - 0.04 * nearest_fire)

    def scene(self) -> Scene:
        return self._stage.scene(self._hud.clearing)

    def hud(self, ui: Ui) -> None:
        self._hud.draw(ui)

    def _begin(self) -> None:
        self.quest = Quest()
        self._stage = Stage(self._context, self.quest)
        self._hud.follow(self.quest, self._stage)
        self._cues: list[tuple[float, Callable[[], object]]] = []  # in the order of their times
        self._context.speaker.play("enter")

    def _later(self, seconds: float, cue: Callable[[], object]) -> None:
        self._cues.append((self._context.time + seconds, cue))
        self._cues.sort(key=lambda each: each[0])

    def _react(self, events: Sequence[Event]) -> None:
        """Answer the rules' events. A hit waits for its fireball, and comes back in `_land`."""
        context = self._context
        for event in events:
            if isinstance(event, RuneFound):
                self._stage.show_rune_found()
                self._hud.show_rune_found()
                context.speaker.play("rune")
                context.device.announce(_("You found the blue rune."))
            elif isinstance(event, Completed):
                self._complete(event.seconds)

    def _land(self, hits: Sequence[Hit]) -> None:
        """Hits that land together make one sound, since two at once would clip."""
        context = self._context
        kills = [hit.place for hit in hits if not hit.health]
        context.speaker.play("defeat" if kills else "hit")
        context.device.vibrate(KILL_BUZZ if kills else HIT_BUZZ)
        if kills:
            self._later(STOP_STEPS * STEP, partial(self._reward, kills))

    def _reward(self, kills: Sequence[Place]) -> None:
        """Pay for the guardians that stood at these places."""
        context = self._context
        flight_seconds = max(self._hud.show_bounty(place) for place in kills)
        self._later(flight_seconds, partial(context.speaker.play, "coins"))
        defeated = len(GUARDIANS) - len(self._stage.standing)
        context.device.announce(_("Guardians defeated: {count} of 3.").format(count=defeated))

    def _complete(self, seconds: float) -> None:
        """Save the time at once, so that leaving during the climax loses nothing."""
        taken = 10 * round(100 * seconds)  # as the banner shows it, so that a record looks quicker
        self._save.refresh()  # another tab may have done better
        before = self._save.value.best_milliseconds
        self._save.update(lambda record: Record(taken) if record.beaten_by(taken) else record)
        best = taken if before is None else min(before, taken)
        result = Result(taken, best, is_record=before is not None and taken < before)
        self._hud.show_result(result, BANNER_DELAY)
        self._later(CLIMAX_DELAY, self._start_climax)
        self._later(BANNER_DELAY, partial(self._present, result))

    def _start_climax(self) -> None:
        self._stage.show_climax()
        self._context.speaker.play("ending")
        self._context.device.vibrate(CLIMAX_BUZZ)

    def _present(self, result: Result) -> None:
        context = self._context
        context.new_screen()
        if result.is_record:
            context.speaker.play("record")
        news = _("Quest complete in {time}. Your best is {best}.")
        context.device.announce(
            news.format(time=duration(result.taken), best=duration(result.best))
        )


INFO = GameInfo(
    name="runehold",
    title="Runehold",
    create=Runehold,
    language="pt-BR",
    tagline="Defeat the crypt's three guardians and find the blue rune.",
    controls="WASD or the joystick to walk. 1\xa0potion, 2\xa0fireball, 3\xa0dash, 4\xa0map.",
    description=N_("Defeat the crypt's three guardians and find the blue rune."),
    background="#101114",
    ink="#f3e4c2",
    accent="#e2b25a",
)
