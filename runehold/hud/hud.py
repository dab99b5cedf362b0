"""The whole HUD: it is told what happens, and draws its parts from back to front."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine import (
    Camera,
    Context,
    Joystick,
    Toasts,
    Ui,
    _,
    ease_out,
    lerp,
    system_buttons,
    zoomed_rect,
)
from runehold.hud import controls, ending, panels, style, wayfinding
from runehold.hud.controls import ACTIONS, MAGIC, MAP, Action
from runehold.hud.ending import Result
from runehold.hud.layout import Layout, layout_for, zoom_for
from runehold.hud.rewards import Rewards
from runehold.rules import GUARDIANS, Place, Quest
from runehold.scene.camera import CHEST_HEIGHT, on_screen
from runehold.scene.stage import Stage

CAMERA_SHIFT_SECONDS = 0.8  # for the wizard to make way for the banner
MAP_FADE_SECONDS = 0.15


class Hud:
    """Its buttons call `perform` and `restart`. The stick and the map last from quest to quest."""

    def __init__(
        self, context: Context, perform: Callable[[Action], None], restart: Callable[[], None]
    ) -> None:
        self.joystick = Joystick()
        self._context = context
        self._performers = tuple(partial(perform, action) for action in ACTIONS)
        self._restart = restart
        self._used_at = dict.fromkeys(ACTIONS, -math.inf)
        self._map_open = False

    def follow(self, quest: Quest, stage: Stage) -> None:
        """Show a new quest. Call it before anything else."""
        self._quest = quest
        self._stage = stage
        self._rewards = Rewards()
        self._toasts = Toasts(most=1)
        self._result: Result | None = None
        self._banner_at = math.inf

    @property
    def banner_age(self) -> float:
        """Seconds since the banner came up, which is negative until then."""
        return self._context.time - self._banner_at

    @property
    def clearing(self) -> FRect:
        """The part of the screen for the wizard, which shrinks before the banner comes."""
        view = self._context.view
        zoom = zoom_for(view)
        layout = layout_for(view.shrunk(zoom))
        shift = ease_out(1 + self.banner_age / CAMERA_SHIFT_SECONDS)
        height = lerp(layout.clearing.height, layout.clearing_with_banner.height, shift)
        return zoomed_rect(layout.clearing.move_to(height=height), zoom)

    def show_action(self, action: Action) -> None:
        """Light an action's button and show its toast, or open or close the map."""
        self._used_at[action] = self._context.time
        if action.toast:
            self._toasts.show(_(action.toast), style.TOAST, self._context.time)
        if action is MAP:
            self._map_open = not self._map_open

    def show_bounty(self, place: Place) -> float:
        """Pay for the guardian that stood here. Return the seconds until the coins are counted."""
        head = on_screen(self._camera(), (place[0], 2 * CHEST_HEIGHT, place[1]))
        return self._rewards.pay_bounty(head, self._context.time, calm=self._context.view.calm)

    def show_rune_found(self) -> None:
        """Light up the rune's line of the checklist."""
        self._rewards.mark_progress(panels.RUNE_GOAL, self._context.time)

    def show_result(self, result: Result, delay: float) -> None:
        """Bring up the banner after this many seconds."""
        self._result, self._banner_at = result, self._context.time + delay

    def draw(self, ui: Ui) -> None:
        """Describe it all, enlarged on a large screen."""
        quest, standing = self._quest, self._stage.standing
        with ui.zoomed(zoom_for(ui.view)):
            layout = layout_for(ui.view)
            rune_left = not quest.rune_found
            wayfinding.pointers(ui, layout, self._camera(), quest.position, standing, rune_left)
            coins, defeated = self._rewards.coins.at(ui.time), len(GUARDIANS) - len(standing)
            panels.panels(ui, layout, coins, defeated, quest.rune_found)
            self._draw_controls(ui, layout)
            self._draw_map(ui, layout)
            self._rewards.draw(ui, layout)
            if self._result and self.banner_age >= 0:
                ending.banner(ui, layout, self._result, self.banner_age, self._restart)
            system_buttons(ui, style.SYSTEM, layout.system, layout.system_step)  # last for Tab
            self._toasts.draw(ui, layout.toast.center)

    def _camera(self) -> Camera:
        """Return the scene's camera, in the layout's pixels."""
        camera, zoom = self._stage.camera(self.clearing), zoom_for(self._context.view)
        return camera if zoom == 1 else camera.magnified(1 / zoom)

    def _draw_controls(self, ui: Ui, layout: Layout) -> None:
        self.joystick.draw(ui, layout.joystick, style.JOYSTICK)
        magic_ready = bool(self._quest.in_range)
        if magic_ready and self._used_at[MAGIC] == -math.inf:
            controls.invitation(ui, layout.actions[ACTIONS.index(MAGIC)])
        controls.action_buttons(ui, layout, self._performers, magic_ready)
        for rect, used_at in zip(layout.actions, self._used_at.values(), strict=True):
            controls.afterglow(ui, rect, ui.time - used_at)

    def _draw_map(self, ui: Ui, layout: Layout) -> None:
        fade = (ui.time - self._used_at[MAP]) / MAP_FADE_SECONDS
        if self._map_open or fade < 1:
            ended = self.banner_age >= 0
            rect = layout.map_with_banner if ended else layout.map
            with ui.faded(fade if self._map_open else 1 - fade):
                wayfinding.room_map(
                    ui, rect, self._quest.position, self._stage.standing, blue=ended
                )
