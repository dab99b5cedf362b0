"""Joins the rules to the controls, the picture, the sound and the save."""

from dataclasses import dataclass

from scanline_arcade import (
    INTER_BOLD,
    ButtonStyle,
    Context,
    Control,
    Game,
    PanelStyle,
    Particles,
    Scene,
    TextStyle,
    Ui,
    button,
    synth,
    system_buttons,
)

from rules import Flight
from scene import BLAST, GOLD, SPARKLE, draw, place

SCORE = TextStyle(INTER_BOLD, 48, shadow="#00000060")
NOTE = TextStyle(size=17, colour="#e4ddff")
BUTTON = ButtonStyle(PanelStyle(GOLD, radius=28), TextStyle(INTER_BOLD, 20, "#3a2200"))
HUD_SIZE = 560  # pixels; on a screen that is larger both ways, the HUD grows
PROMPT_WIDTH = 176  # pixels
CRASH_SECONDS = 0.7  # to watch the blast

NOTES = 8  # each gem rings one note higher, and then the scale starts again
SOUNDS = {
    "hop": 0.3 * synth.tone(420, 0.1, to=760),
    "crash": 0.7 * synth.fade(synth.noise(0.7, brightness=900)),
    **{f"gem{n}": synth.bell(synth.pentatonic(523, n), 0.5) for n in range(NOTES)},
}


@dataclass(frozen=True)
class Record:
    """What is saved."""

    best: int = 0


class Orbit(Game):
    """A comet circles a planet, and each tap sends it to the other orbit."""

    gamepad = {"a": "space"}  # noqa: RUF012

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.record = context.saves.open(Record)
        self.particles = Particles()
        self.flight = Flight(context.random)
        self.flying = False
        self.crash_time = 0.0
        context.speaker.load(SOUNDS)

    @property
    def timed(self) -> bool:
        """While this is true, the engine pauses the game whenever the player is called away."""
        return self.flying

    @property
    def can_play_again(self) -> bool:
        """Not at once, or a press meant for the last flight would start the next."""
        return self.context.time > self.crash_time + CRASH_SECONDS

    def act(self) -> None:
        """Change orbit, launch, or play again."""
        if self.flying:
            self.flight.hop()
        elif self.flight.crashed:
            if not self.can_play_again:
                return
            self.flight = Flight(self.context.random)
        self.flying = True
        self.context.speaker.play("hop")

    def key_pressed(self, name: str) -> None:
        if name == "space":
            self.act()

    def step(self) -> None:
        item = self.flight.step() if self.flying else None
        if item is None:
            return
        style = BLAST if item.is_mine else SPARKLE
        self.particles.burst(style, place(item.angle, item.radius), self.context.time)
        score = self.flight.score
        self.context.speaker.play("crash" if item.is_mine else f"gem{(score - 1) % NOTES}")
        if score > self.record.value.best:
            self.record.update(lambda record: Record(max(record.best, score)))
        if self.flight.crashed:
            self.flying, self.crash_time = False, self.context.time

    def scene(self) -> Scene:
        # A frame falls between two steps, so the comet is drawn that much further on.
        lead = self.context.lead if self.flying else 0
        angle, time = self.flight.angle + self.flight.speed * lead, self.context.time
        return draw(self.flight, angle, time, self.particles.meshes(time))

    def hud(self, ui: Ui) -> None:
        with ui.zoomed(ui.view.zoom_to_fit(HUD_SIZE, HUD_SIZE)):
            self.draw_score(ui)
            self.draw_controls(ui)
            system_buttons(ui, pause=True)

    def draw_score(self, ui: Ui) -> None:
        score = ui.text(str(self.flight.score), SCORE, topleft=ui.room.topleft)
        ui.text(f"Best {self.record.value.best}", NOTE, topleft=score.bottomleft)

    def draw_controls(self, ui: Ui) -> None:
        # The orbits fill the screen's shorter side, so the free room is below them or beside them.
        x = ui.room.centerx if ui.view.upright else ui.room.right - PROMPT_WIDTH / 2
        y = ui.room.bottom
        if not self.flight.crashed:
            ui.control(Control("sky", ui.view.area, on_press=self.act))
            if not self.flying:
                verb = "Tap" if ui.view.touch else "Click or press Space"
                ui.text(f"{verb} to change orbit", NOTE, wrap=PROMPT_WIDTH, midbottom=(x, y))
        elif self.can_play_again:
            button(ui, style=BUTTON, label="Play again", action=self.act, midbottom=(x, y))
