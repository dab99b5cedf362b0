"""Joins the rules to the player's hands, eyes and ears."""

import math
from functools import partial

from engine.game import Context, Game, GameInfo
from engine.render import Scene
from engine.ui import Control, Toasts, Ui
from tarnvugge import hud, sounds
from tarnvugge.rules import TOPPLE, Landed, Landing, Run
from tarnvugge.save import SAVE, Record
from tarnvugge.stage import Stage
from tarnvugge.steering import Steering

CARD_DELAY = 0.25  # seconds to see what went wrong


class Tarnvugge(Game):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._save = context.saves.open(SAVE)
        self.steering = Steering()
        context.speaker.load(sounds.SOUNDS)
        self.restart()

    def restart(self) -> None:
        self.run = Run(self._context.random)
        self._stage = Stage(self._context, self.run)
        self._praise = Toasts(most=1)
        self._score_to_beat = self._save.value.high_score
        self._perfect_at = -math.inf
        self._ended_at = math.inf

    def drop(self) -> None:
        if self.run.drop():
            self._context.speaker.play("drop")

    def key_pressed(self, name: str) -> bool:
        if name == "space":
            self.drop()
        elif name == "r":
            self.restart()
        return False

    def step(self) -> None:
        context, run = self._context, self.run
        self.steering.step(context.keys)
        self._stage.remember()
        gust = (run.sway.amplitude + abs(run.angle)) / (2 * TOPPLE)
        context.speaker.ambience("wind", 0 if run.ending else 0.1 + 0.5 * gust)
        if run.ending:
            return
        if landing := run.step(self.steering.value):
            self._celebrate(landing)
        if run.ending:
            self._ended_at = context.time
            self._stage.show_ending()
            context.speaker.play("over")

    def scene(self) -> Scene:
        return self._stage.scene()

    def hud(self, ui: Ui) -> None:
        run, steering = self.run, self.steering
        drag = partial(steering.drag, ui.view.size)
        ui.control(Control("sky", ui.view.area, on_drag=drag, on_release=steering.release))
        hud.status(ui, run, self._save.value.high_score, ui.time - self._perfect_at)
        hud.controls(ui, run, steering, self.drop)
        if not run.ending:
            self._praise.draw(ui, (ui.view.safe.centerx, ui.view.size[1] * 0.42))
        elif (age := ui.time - self._ended_at - CARD_DELAY) > 0:
            hud.closing_card(
                ui, run, age, record=run.score > self._score_to_beat, restart=self.restart
            )

    def _celebrate(self, landing: Landing) -> None:
        context, score = self._context, self.run.score
        self._stage.show_landing(landing)
        if landing.result is Landed.PERFECT:
            self._perfect_at = context.time
            praise = f"Perfekt! +{landing.points} · mer sway"
            self._praise.show(praise, hud.praise_style(context.view), context.time)
            context.speaker.play(sounds.perfect_for(self.run.combo))
        else:
            context.speaker.play("partial" if landing.result is Landed.PARTIAL else "miss")
        if score > self._save.value.high_score:
            self._save.update(lambda record: Record(max(record.high_score, score)))


INFO = GameInfo(
    name="tarnvugge",
    title="Tårnvugge",
    create=Tarnvugge,
    language="nb",
    tagline="Stack blocks on a tower that never stops swaying.",
    controls="Drag, or hold A / D, to tilt. SLIPP or Space drops early.",
    description="Stable klosser på et tårn som aldri står stille.",
    background="#fff3e2",
    ink="#5d5273",
    accent="#f79b7d",
)
