"""Joins the rules to the player's hands, eyes and ears."""

import math
from dataclasses import replace

from engine import N_, Context, Game, GameInfo, PanelStyle, Scene, Ui, _
from tarnvugge import sounds
from tarnvugge.hud import controls, danger, style
from tarnvugge.hud.card import CARD_DELAY, Summary, closing_card
from tarnvugge.hud.clouds import clouds
from tarnvugge.hud.coach import coach
from tarnvugge.hud.dashboard import Readings, dashboard
from tarnvugge.hud.layout import Layout, layout_for, viewport_for, zoom_for
from tarnvugge.hud.popups import Popups, popup_for
from tarnvugge.rules import ARM, TOPPLE_ANGLE, Ending, Landing, NewPhase, Result, Run
from tarnvugge.save import SAVE
from tarnvugge.scene import Stage
from tarnvugge.steering import Steering

STEERED_TILT = 1.5  # degrees; a perfect landing with less of the player's tilt was luck
HIGHLIGHT_SECONDS = 0.9  # for which the pill is coloured after the sway or the phase rises
QUIETEST_WIND = 0.1  # the volume with the tower at rest
LOUDEST_WIND = 0.6
LANDING_BUZZ = {Result.PERFECT: 12, Result.PARTIAL: 25, Result.MISS: 70}  # milliseconds
ENDING_BUZZ = 160  # milliseconds


class Tarnvugge(Game):
    """The game: one run after another."""

    gamepad = {"a": "pad a", "y": "pad y"}  # noqa: RUF012

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._save = context.saves.open(SAVE)
        self.steering = Steering()
        context.speaker.load(sounds.SOUNDS)
        self.restart()

    @property
    def timed(self) -> bool:
        return not self.run.ending

    @property
    def steered(self) -> bool:
        # The last strokes of steering must not send the focus away from "Play again".
        return not self._card_is_up

    @property
    def _card_is_up(self) -> bool:
        return self.context.time > self._ended_at + CARD_DELAY

    def restart(self) -> None:
        """Begin a new run."""
        self.run = Run(self.context.random)
        self._stage = Stage(self.context, self.run)
        self._popups = Popups()
        self._high_score_set: int | None = None  # the latest that this run has stored
        self._highlight: tuple[PanelStyle | None, float] = None, 0.0  # the pill's, and its end
        self._missed_at = -math.inf
        self._ended_at = math.inf
        self.context.new_screen()

    def drop(self) -> None:
        """Hurry the falling block."""
        if self.run.drop():
            self.context.speaker.play("drop")

    def swap(self) -> None:
        """Change which way the tower leans when it is steered."""
        swapped = not self._save.value.swapped
        self._save.update(lambda record: replace(record, swapped=swapped))
        self.context.speaker.play("swap")
        told = _("Steering moves the top.") if swapped else _("Steering pushes the foot.")
        self.context.device.announce(told)

    def key_pressed(self, name: str) -> bool:
        # A gamepad's A also drops, so it restarts only once a hasty player has seen the end.
        is_enter = name in ("return", "enter")
        if name == "r" or (is_enter and self.run.ending) or (name == "pad a" and self._card_is_up):
            self.restart()
        elif name in ("space", "pad a"):
            self.drop()
        elif name == "pad y":
            self.swap()
        return False

    def read_controls(self) -> None:
        self.steering.step(self.context.direction.x)

    def step(self) -> None:
        run = self.run
        self._stage.before_step()
        for event in run.step(self.steering.value * self._direction):
            self._stage.show(event)
            match event:
                case Landing():
                    self._on_landing(event)
                case NewPhase():
                    self._on_new_phase(event)
                case Ending():
                    self._on_ending(event)
        gust = (run.sway.amplitude + abs(run.angle)) / (2 * TOPPLE_ANGLE)
        volume = QUIETEST_WIND + (LOUDEST_WIND - QUIETEST_WIND) * gust
        self.context.speaker.ambience("wind", 0 if run.ending else volume)

    def scene(self) -> Scene:
        viewport = viewport_for(self.context.view)
        return self._stage.scene(viewport, swapped=self._save.value.swapped)

    def hud(self, ui: Ui) -> None:
        with ui.zoomed(zoom_for(ui.view)):
            self._draw_hud(ui)

    def _draw_hud(self, ui: Ui) -> None:
        run, layout = self.run, layout_for(ui.view)
        clouds(ui, layout, self._stage.altitude)
        danger.edge_glow(ui, layout, 0 if run.ending else run.angle, ui.time - self._missed_at)
        if run.ending:  # before the dashboard, so that its button is the first to take the focus
            closing_card(ui, self._summary(run.ending), ui.time - self._ended_at, self.restart)
        else:
            controls.drag_areas(ui, layout, self.steering)
        dashboard(ui, self._readings(), self.drop, self.swap)
        danger.meter(ui, layout, run)
        if not (run.ending and layout.ending_covers_pad):
            controls.knob(ui, layout, self.steering.value)
        if not run.ending:
            self._draw_over_tower(ui, layout)

    def _readings(self) -> Readings:
        run, record = self.run, self._save.value
        highlight, until = self._highlight
        return Readings(
            score=run.score,
            high_score=record.high_score,
            height=len(run.blocks),
            phase=run.phase,
            combo=run.combo,
            width_strikes=run.width_strikes,
            misses=run.misses,
            highlight=highlight if self.context.time < until else None,
            hint_opacity=controls.hint_opacity(run.seconds),
            swapped=record.swapped,
            ended=run.ending is not None,
        )

    @property
    def _direction(self) -> int:
        """What the player's steering is multiplied by, for the rules."""
        return -1 if self._save.value.swapped else 1

    def _draw_over_tower(self, ui: Ui, layout: Layout) -> None:
        framing = self._stage.framing(layout.viewport)
        ui.notice_centre = layout.notice_centre(framing)
        ui.notice_width = layout.notices.width
        if self.run.falling and not self._save.value.learned:
            wanted = self.run.ideal_steering * self._direction
            coach(ui, layout, framing, wanted, self.steering.value)
        clear_height = self.run.falling.height - ARM if self.run.falling else math.inf
        self._popups.draw(ui, ui.notice_centre, layout.overhead_centre(framing, clear_height))

    def _summary(self, ending: Ending) -> Summary:
        run = self.run
        # Another window may have stored more since, and then this run's score is no record.
        is_record = self._high_score_set == self._save.value.high_score
        return Summary(ending, run.score, is_record, run.best_combo, len(run.blocks))

    def _on_landing(self, landing: Landing) -> None:
        context, run = self.context, self.run
        popup = popup_for(landing, run)
        self._popups.show(popup, context.time)
        context.speaker.play(sounds.for_landing(landing, run.combo))
        context.device.vibrate(LANDING_BUZZ[landing.result])
        if landing.widens_sway:
            self._highlight = style.GOLD_PILL, context.time + HIGHLIGHT_SECONDS
        if landing.result is Result.MISS:
            self._missed_at = context.time
        if (landing.result is Result.MISS or landing.width_strike) and not run.ending:
            context.device.announce(f"{popup.headline} {popup.note}")
        self._remember(steered=landing.result is Result.PERFECT and abs(run.tilt) >= STEERED_TILT)

    def _on_new_phase(self, event: NewPhase) -> None:
        context, popup = self.context, popup_for(event, self.run)
        self._popups.show(popup, context.time)
        self._highlight = style.MINT_PILL, context.time + HIGHLIGHT_SECONDS
        context.speaker.play("phase")
        context.device.announce(popup.headline)

    def _on_ending(self, ending: Ending) -> None:
        context = self.context
        self._ended_at = context.time
        self._save.refresh()
        context.new_screen()
        context.speaker.play("over")
        if not context.view.calm:
            context.speaker.play("collapse")
        context.device.vibrate(ENDING_BUZZ)
        context.device.announce(self._summary(ending).spoken)

    def _remember(self, *, steered: bool) -> None:
        """Store a new high score, and that the player has `steered` a perfect landing."""
        self._save.refresh()
        score, known = self.run.score, self._save.value
        if score > known.high_score:
            self._high_score_set = score
        elif known.learned or not steered:
            return
        self._save.update(
            lambda record: replace(
                record, high_score=max(record.high_score, score), learned=record.learned or steered
            )
        )


INFO = GameInfo(
    name="tarnvugge",
    title="Tårnvugge",
    create=Tarnvugge,
    language="nb",
    tagline="Stack blocks on a tower that never stops swaying.",
    controls="Drag or hold A / D to balance. Space drops early.",
    description=N_("Stack blocks on a tower that never stands still."),
    background="#fff3e2",
    ink="#5d5273",
    accent="#f79b7d",
)
