"""Joins the rules to the player's hands, eyes and ears."""

import math
from dataclasses import replace

from pygame import Vector2

from engine.game import Context, Game, GameInfo
from engine.render import Scene
from engine.ui import Toasts, Ui, system_buttons
from engine.ui.joystick import Joystick
from runehold import hud, panels, sounds, style
from runehold.hud import Action
from runehold.layout import layout_for
from runehold.rules import BRAZIERS, Place, Quest
from runehold.stage import Stage

WALKING_KEYS = {
    ("w", "up"): (0, -1),
    ("s", "down"): (0, 1),
    ("a", "left"): (-1, 0),
    ("d", "right"): (1, 0),
}
BANNER_DELAY, FADE = 0.7, 0.15


class Runehold(Game):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._joystick = Joystick()
        self._actions = (
            Action("1", "✚", "POTION", "#ff7a6a", self.drink),
            Action("2", "✦", "MAGIA", "#ffb640", self.cast),
            Action("3", "➤", "DASH", "#9cc8ff", self.dash),
            Action("4", "⌖", "MAPA", style.CREAM, self.toggle_map),
        )
        self._used_at = {action.caption: -math.inf for action in self._actions}
        self._map_open = False
        context.speaker.load(sounds.SOUNDS)
        self.restart()

    def restart(self) -> None:
        self.quest = Quest()
        self._stage = Stage(self._context, self.quest)
        self._toasts = Toasts(most=1)
        self._bounties: list[tuple[Place, float]] = []
        self._completed_at = math.inf
        self._context.speaker.play("enter")

    def drink(self) -> None:
        self._stage.show_potion()
        self._announce("POTION", "potion", "POÇÃO USADA")

    def cast(self) -> None:
        self._stage.show_cast(self.quest.cast())
        self._announce("MAGIA", "cast", "BOLA DE FOGO!")

    def dash(self) -> None:
        self.quest.dash()
        self._announce("DASH", "dash", "DASH!")

    def toggle_map(self) -> None:
        self._map_open = not self._map_open
        self._announce("MAPA", "map")

    def key_pressed(self, name: str) -> bool:
        for action in self._actions:
            if name in (action.key, f"[{action.key}]"):  # the keypad's name is in brackets
                action.perform()
        if name in ("return", "enter") and self.quest.complete:
            self.restart()
        return False

    def step(self) -> None:
        context, quest, stage = self._context, self.quest, self._stage
        rune_was_found = quest.rune_found
        quest.step(self._steering())
        if stage.wizard.follow():
            context.speaker.play("step")
        if struck := stage.land_fireballs():
            fallen = [figure.guardian.place for figure in struck if not figure.health]
            self._bounties += [(place, context.time) for place in fallen]
            context.speaker.play("defeat" if fallen else "hit")  # two at once would clip
        if quest.rune_found and not rune_was_found:
            stage.show_rune_found()
            context.speaker.play("rune")
        if quest.complete and self._completed_at == math.inf:
            self._completed_at = context.time
            stage.show_ending()
            context.speaker.play("ending")
        nearest_fire = min(map(quest.position.distance_to, BRAZIERS))
        context.speaker.ambience("hall", 0.5 - 0.04 * nearest_fire)

    def scene(self) -> Scene:
        return self._stage.scene()

    def hud(self, ui: Ui) -> None:
        layout, quest = layout_for(ui.view), self.quest
        banner_age = ui.time - self._completed_at - BANNER_DELAY
        for place, born in self._bounties:
            if ui.time - born < hud.BOUNTY_SECONDS:
                with ui.faded(-banner_age / FADE):  # the last one makes way for the banner
                    hud.bounty(ui, layout, self._stage.above(place), ui.time - born)
        panels.character_panel(ui, layout.character, layout.zoom, quest.coins)
        panels.quest_panel(ui, layout.quest, layout.zoom, quest)
        system_buttons(ui, style.SYSTEM, layout.system, layout.system_step)
        self._joystick.draw(ui, layout.joystick, style.JOYSTICK)
        for action, rect in zip(self._actions, layout.actions, strict=True):
            hud.action_button(
                ui, rect, layout.zoom, action, ui.time - self._used_at[action.caption]
            )
        hud.hint(ui, layout)
        fade = (ui.time - self._used_at["MAPA"]) / FADE
        if self._map_open or fade < 1:
            with ui.faded(fade if self._map_open else 1 - fade):
                hud.plan(ui, layout.plan, quest)
        if banner_age > 0:
            hud.banner(ui, layout, banner_age, self.restart)
        self._toasts.draw(ui, layout.toast)

    def _steering(self) -> Vector2:
        held = (way for keys, way in WALKING_KEYS.items() if self._context.keys.intersection(keys))
        return sum(map(Vector2, held), self._joystick.value)

    def _announce(self, caption: str, sound: str, toast: str = "") -> None:
        context = self._context
        self._used_at[caption] = context.time
        context.speaker.play(sound)
        if toast:
            text = style.TOAST.text.zoomed(layout_for(context.view).zoom)
            self._toasts.show(toast, replace(style.TOAST, text=text), context.time)


INFO = GameInfo(
    name="runehold",
    title="Runehold",
    create=Runehold,
    language="pt-BR",
    tagline="Defeat the crypt's three guardians and find the blue rune.",
    controls="WASD or the joystick to walk. 1\xa0potion, 2\xa0fireball, 3\xa0dash, 4\xa0map.",
    description="Derrote os três guardiões da cripta e encontre a runa azul.",
    background="#101114",
    ink="#f3e4c2",
    accent="#e2b25a",
)
