"""Frame time by stage, and the overlay that shows it."""

import time
from collections import Counter

from pygame import FRect

from ...ui import INTER, PanelStyle, TextStyle, Ui
from .quality import Level

REFRESH = 0.5  # seconds between updates of the overlay
PANEL = PanelStyle("#000000d9", radius=8)
TEXT = TextStyle(INTER, 12, "#ffffff")
WIDTH, PADDING = 150, 8


class Stats:
    def __init__(self) -> None:
        self.shown = False
        self._began = self._lapped = time.perf_counter()
        self._laps: dict[str, float] = {}
        self._totals: Counter[str] = Counter()
        self._work: list[float] = []
        self._elapsed = 0.0
        self._rows: list[tuple[str, str]] = []

    def begin(self) -> None:
        self._began = self._lapped = time.perf_counter()

    def lap(self, stage: str) -> None:
        now = time.perf_counter()
        self._laps[stage], self._lapped = now - self._lapped, now

    def finish(self, interval: float) -> float:
        """Count a frame that was drawn, and return the seconds that it took."""
        work = self._lapped - self._began
        self._totals.update(self._laps)
        self._work.append(work)
        self._elapsed += interval
        if self._elapsed >= REFRESH:
            self._summarise()
        return work

    def draw(self, ui: Ui, level: Level) -> None:
        if not self.shown:
            return
        rows = [
            *self._rows,
            ("density", f"{level.density:.3g} / {level.density * level.scene_share:.3g}"),
        ]
        height = len(rows) * TEXT.line_height + 2 * PADDING
        rect = FRect(0, 0, WIDTH, height).move_to(midleft=ui.view.safe.midleft).move(PADDING, 0)
        ui.panel(rect, PANEL)
        for index, (name, value) in enumerate(rows):
            top = rect.top + PADDING + index * TEXT.line_height
            ui.text(name, TEXT, topleft=(rect.left + PADDING, top))
            ui.text(value, TEXT, topright=(rect.right - PADDING, top))

    def _summarise(self) -> None:
        frames = len(self._work)
        times = {stage: total / frames for stage, total in self._totals.items()}
        times |= {"frame": sum(self._work) / frames, "worst": max(self._work)}
        self._rows = [(name, f"{1000 * seconds:.1f} ms") for name, seconds in times.items()]
        self._rows.append(("frames/s", f"{frames / self._elapsed:.0f}"))
        self._totals, self._work, self._elapsed = Counter(), [], 0.0
