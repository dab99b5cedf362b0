"""Joins the rules to the player's hands, eyes and ears."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from engine import (
    N_,
    STEP,
    Context,
    Game,
    GameInfo,
    Joystick,
    Scene,
    Toasts,
    Ui,
    _,
    ease_out,
    lerp,
    system_buttons,
)
from runehold.hud import controls, ending, panels, style, wayfinding
from runehold.hud.controls import ACTIONS, DASH, MAGIC, MAP, POTION, Action
from runehold.hud.ending import Result, duration
from runehold.hud.layout import Layout, layout_for
from runehold.hud.rewards import Rewards
from runehold.rules import BRAZIERS, GUARDIANS, Completed, Event, Hit, Place, Quest, RuneFound
from runehold.save import SAVE, Record
from runehold.scene.camera import CHEST_HEIGHT, on_screen
from runehold.scene.stage import STOP_STEPS, Stage
from runehold.sounds import SOUNDS

CLIMAX_DELAY = 0.35  # seconds from the last goal, which lets the last kill be seen
BANNER_DELAY = 1.45  # seconds from the last goal
CAMERA_SHIFT_SECONDS = 0.8  # for the wizard to make way for the banner
MAP_FADE_SECONDS = 0.15

HIT_BUZZ = 12  # milliseconds
KILL_BUZZ = 45  # milliseconds
CLIMAX_BUZZ = 120  # milliseconds


class Runehold(Game):
    """Defeat three guardians and find the rune, against the clock."""

    gamepad = {"a": MAGIC.key, "b": DASH.key, "x": POTION.key, "y": MAP.key, "start": "return"}  # noqa: RUF012

    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = context.saves.open(SAVE)
        self._joystick = Joystick()
        self._performers = tuple(partial(self.perform, action) for action in ACTIONS)
        self._used_at = dict.fromkeys(ACTIONS, -math.inf)
        self._map_open = False
        context.speaker.load(SOUNDS)
        self._begin()

    def restart(self) -> None:
        """Start the quest again."""
        self._begin()
        self._context.new_screen()

    def perform(self, action: Action) -> None:
        """Do what one of the four buttons does."""
        context = self._context
        self._used_at[action] = context.time
        context.speaker.play(action.sound)
        if action.toast:
            text = style.TOAST.text.zoomed(layout_for(context.view).zoom)
            self._toasts.show(_(action.toast), replace(style.TOAST, text=text), context.time)
        if action is POTION:
            self._stage.show_potion()
        elif action is MAGIC:
            events = self.quest.cast()
            self._stage.show_cast([event for event in events if isinstance(event, Hit)])
            self._react(events)
        elif action is DASH:
            self.quest.dash()
        else:
            self._map_open = not self._map_open

    def key_pressed(self, name: str) -> bool:
        for action in ACTIONS:
            if name in (action.key, f"[{action.key}]"):  # the keypad's names are in brackets
                self.perform(action)
                return True
        if name in ("return", "enter") and self.quest.complete:
            self.restart()
            return True
        return False

    def step(self) -> None:
        context, quest, stage = self._context, self.quest, self._stage
        if stage.stopped:
            stage.hold()
            quest.wait()
        else:
            self._react(quest.step(*context.direction + self._joystick.value))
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
        return self._stage.scene(self._clearing())

    def hud(self, ui: Ui) -> None:
        layout, quest, standing = layout_for(ui.view), self.quest, self._stage.standing
        camera = self._stage.camera(self._clearing())
        wayfinding.pointers(ui, layout, camera, quest.position, standing, not quest.rune_found)
        coins, defeated = self._rewards.coins.at(ui.time), len(GUARDIANS) - len(standing)
        panels.panels(ui, layout, coins, defeated, quest.rune_found)
        self._draw_controls(ui, layout)
        self._draw_map(ui, layout)
        self._rewards.draw(ui, layout)
        if self._result and ui.time >= self._banner_at:
            ending.banner(ui, layout, self._result, ui.time - self._banner_at, self.restart)
        self._toasts.draw(ui, layout.toast.center)

    def _begin(self) -> None:
        self.quest = Quest()
        self._stage = Stage(self._context, self.quest)
        self._rewards = Rewards()
        self._toasts = Toasts(most=1)
        self._cues: list[tuple[float, Callable[[], object]]] = []  # in the order of their times
        self._result: Result | None = None
        self._banner_at = math.inf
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
                self._rewards.mark_progress(panels.RUNE_GOAL, context.time)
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
        camera = self._stage.camera(self._clearing())
        for x, z in kills:
            at = on_screen(camera, (x, 2 * CHEST_HEIGHT, z))
            flight_seconds = self._rewards.pay_bounty(at, context.view, context.time)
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
        self._result = Result(taken, best, is_record=before is not None and taken < before)
        self._banner_at = self._context.time + BANNER_DELAY
        self._later(CLIMAX_DELAY, self._start_climax)
        self._later(BANNER_DELAY, partial(self._present, self._result))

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

    def _clearing(self) -> FRect:
        """Return the part of the screen for the wizard, which shrinks before the banner comes."""
        layout = layout_for(self._context.view)
        if not self._result:
            return layout.clearing
        shift = ease_out(1 + (self._context.time - self._banner_at) / CAMERA_SHIFT_SECONDS)
        height = lerp(layout.clearing.height, layout.clearing_with_banner.height, shift)
        return layout.clearing.move_to(height=height)

    def _draw_controls(self, ui: Ui, layout: Layout) -> None:
        system_buttons(ui, style.SYSTEM, layout.system, layout.system_step)
        self._joystick.draw(ui, layout.joystick, style.JOYSTICK)
        magic_ready = bool(self.quest.in_range)
        if magic_ready and self._used_at[MAGIC] == -math.inf:
            controls.invitation(ui, layout.actions[ACTIONS.index(MAGIC)])
        controls.action_buttons(ui, layout, self._performers, magic_ready)
        for rect, used_at in zip(layout.actions, self._used_at.values(), strict=True):
            controls.afterglow(ui, rect, ui.time - used_at)

    def _draw_map(self, ui: Ui, layout: Layout) -> None:
        fade = (ui.time - self._used_at[MAP]) / MAP_FADE_SECONDS
        if self._map_open or fade < 1:
            rect = layout.map_with_banner if ui.time >= self._banner_at else layout.map
            with ui.faded(fade if self._map_open else 1 - fade):
                wayfinding.room_map(ui, rect, self.quest.position, self._stage.standing)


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
