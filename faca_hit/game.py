"""Faca Hit as the engine sees it: input goes to the rules, and their events to eye and ear."""

import math
from typing import ClassVar

from engine import N_, Context, Game, GameInfo, Scene, Ui, _
from faca_hit.hud import style, wording
from faca_hit.hud.actions import Actions, Sheet
from faca_hit.hud.hud import Hud
from faca_hit.rules import events
from faca_hit.rules.gameplay import Gameplay
from faca_hit.save import SAVE
from faca_hit.scene.round_scene import RoundScene
from faca_hit.sounds import SOUNDS, sounds_for

ENTER = ("return", "enter")
ARROWS = ("left", "right", "up", "down")
PAD_REST = 0.6  # seconds without a throw, before a gamepad's A confirms the next bet
VIBRATIONS = {  # milliseconds
    events.Stuck: 12,
    events.Won: 40,
    events.Collided: 90,
    events.Busted: 160,
}


class FacaHit(Game):
    """One window's game."""

    gamepad: ClassVar = {"a": "pad a", "x": "s"}

    def __init__(self, context: Context) -> None:
        self.rules = Gameplay(context.saves.open(SAVE), context.random)
        self._context = context
        self._modal: Sheet | None = None
        self._pad_threw_at = -math.inf
        self._scene = RoundScene(context, self.rules.log)
        actions = Actions(
            place_bet=self._place_bet,
            throw=self._throw,
            cash_out=self._cash_out,
            deposit=self._deposit,
            equip=self._equip,
            edit_amount=self._edit_amount,
            open_modal=self._open_modal,
            cancel=self._cancel,
            copy=self._copy,
            tick=self._tick,
        )
        self._hud = Hud(context, self.rules, actions)
        context.speaker.load(SOUNDS)
        self._show(self.rules.start())

    @property
    def timed(self) -> bool:
        return bool(self.rules.open_round) and not self._modal

    @property
    def steered(self) -> bool:
        """In a round a brushed stick must not move the focus, or A would press it and not throw."""
        return self.timed

    @property
    def has_sheet(self) -> bool:
        return self._modal is not None

    def step(self) -> None:
        if happened := self.rules.step():
            self._show(happened)

    def key_pressed(self, name: str) -> bool:
        form, sheet = self.rules.form, self._hud.sheet
        if name == "pad a":
            self._press_pad_a()
        elif name in ARROWS and self.steered:
            self._context.focus.arrow(name)
        elif name == "escape" and (self._modal or form.draft is not None):
            self._cancel()
        elif name == "backspace":
            form.erase()
        elif name in ENTER and form.draft is not None:
            self._open_modal(None)
        elif name in ENTER and sheet is Sheet.BETTING:
            self._place_bet()
        elif name == "space" and not sheet:
            self._throw()
        elif name == "s" and not sheet:
            self._cash_out()
        else:
            return False
        return True

    def typed(self, text: str) -> None:
        if self._hud.sheet in (Sheet.BETTING, Sheet.KEYPAD):
            self.rules.form.type(text)

    def scene(self) -> Scene:
        if self._hud.is_at_rest:
            self._scene.prepare(self.rules.wallet.skin)
        return self._scene.scene(*self._hud.framing())

    def hud(self, ui: Ui) -> None:
        self._hud.draw(ui, self._scene.aim_line(*self._hud.framing()))

    def _show(self, happened: list[events.Event]) -> None:
        """Let the player see, hear and feel what the rules have reported."""
        device = self._context.device
        for event in happened:
            self._scene.show(event)
            self._hud.show(event)
            for sound in sounds_for(event):
                self._context.speaker.play(sound)
            if milliseconds := VIBRATIONS.get(type(event)):
                device.vibrate(milliseconds)
            if text := wording.announcement(event):
                device.announce(text)
        self._choose_sheet()

    def _choose_sheet(self) -> None:
        sheet = self._modal or (None if self.rules.round else Sheet.BETTING)
        if sheet is not self._hud.sheet:
            self._hud.show_sheet(sheet)
            self._context.new_screen()

    def _press_pad_a(self) -> None:
        """It throws in a round and is Enter on a sheet, but drumming on it never places a bet."""
        time = self._context.time
        if self._hud.sheet and time - self._pad_threw_at > PAD_REST:
            self.key_pressed("return")
        else:
            self._pad_threw_at = time
            self.key_pressed("space")

    def _place_bet(self) -> None:
        self._show(self.rules.place_bet(self._context.now(), self._context.lead))
        if self.rules.round:
            self._context.focus.clear()  # so that Enter and a gamepad's A press nothing unseen

    def _throw(self) -> None:
        self._show(self.rules.throw(self._context.lead))

    def _cash_out(self) -> None:
        self._show(self.rules.cash_out(self._context.lead))

    def _deposit(self) -> None:
        self._show(self.rules.deposit())

    def _equip(self, skin: str) -> None:
        self._show(self.rules.equip(skin))

    def _edit_amount(self) -> None:
        """A mouse has a keyboard beside it. A finger and a gamepad need the keypad."""
        if self._context.view.touch or self._context.focus.key is not None:
            self._open_modal(Sheet.KEYPAD)
        else:
            self.rules.form.edit()
            self._tick()

    def _open_modal(self, modal: Sheet | None) -> None:
        self._modal = modal
        if modal is Sheet.KEYPAD:
            self.rules.form.edit()
        else:
            self.rules.form.accept_draft()
        self.rules.set_paused(modal is not None, self._context.lead)
        self._choose_sheet()
        self._tick()

    def _cancel(self) -> None:
        self.rules.form.discard_draft()
        self._open_modal(None)

    def _copy(self, text: str) -> None:
        self._context.device.copy(text)
        self._context.device.announce(_("Copied."))
        self._hud.popups.confirm(_("Copied."))
        self._tick()

    def _tick(self) -> None:
        self._context.speaker.play("tick")


INFO = GameInfo(
    name="faca_hit",
    title="Faca Hit",
    create=FacaHit,
    language="pt-BR",
    tagline="Throw knives at a turning log, and cash out in time.",
    controls="Tap or Space throws. S cashes out. The coins are fictional.",
    description=N_("Risk it. Multiply it. Cash out. A knife-throwing game for play coins."),
    background=style.NIGHT,
    ink=style.WHITE,
    accent=style.GOLD,
)
