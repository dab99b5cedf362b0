"""The latest results, each with its seed revealed and checked."""

import time
from functools import lru_cache

from pygame import FRect

from engine.ui import Control, Ui
from faca_hit.hud.fairness import HEX_LINE, hex_lines
from faca_hit.hud.sheet import Desk, Sheet
from faca_hit.hud.style import BODY, CAPTION, CARD, GREEN, HEAVY, RED, SAGE, SMALL, icon, times
from faca_hit.wallet import Outcome, Round

SUMMARY, PROOF, GAP, INSET = 72, 5 * HEX_LINE + 14, 8, 11
LOSSES = {Outcome.COLLISION: "Perdeu: colisão", Outcome.BUST: "Perdeu: bust"}
_is_fair = lru_cache(maxsize=32)(Round.is_fair)


class History:
    """A tap folds or unfolds a result's proof. The newest starts unfolded."""

    def __init__(self) -> None:
        self._unfolded: dict[int, bool] = {}  # by round number

    def draw(self, desk: Desk) -> None:
        ui, results, width = desk.ui, desk.table.wallet.history, desk.inner_width(440)
        if not results:
            with desk.sheet(Sheet.HISTORY, width, 110, "Histórico de rodadas") as content:
                ui.draw(icon("scroll", 48), (content.centerx, content.top + 34))
                empty = BODY.but(colour=SAGE)
                ui.text("Nenhuma rodada ainda.", empty, center=(content.centerx, content.top + 82))
            return
        heights = [SUMMARY + PROOF * self._unfolded.get(r.number, r is results[0]) for r in results]
        height = sum(heights) + GAP * (len(results) - 1)
        with desk.sheet(Sheet.HISTORY, width, height, "Histórico de rodadas") as content:
            top = content.top
            for result, tall in zip(results, heights, strict=True):
                card, top = FRect(content.left, top, width, tall), top + tall + GAP
                if card.colliderect(desk.room):
                    toggle = desk.ticking(self._unfolded.update, {result.number: tall == SUMMARY})
                    ui.control(Control(("result", result.number), card, on_tap=toggle))
                    _result(ui, card, result)


def _result(ui: Ui, card: FRect, result: Round) -> None:
    ui.panel(card, CARD)
    left, right, top = card.left + INSET, card.right - INSET, card.top
    verdict = LOSSES.get(result.outcome, f"Ganhou {result.payout} coins")
    ui.text(
        verdict,
        HEAVY.but(size=15, colour=GREEN if result.payout else RED),
        midleft=(left, top + 17),
    )
    ui.text(
        time.strftime("%d/%m %H:%M", time.localtime(result.time)), SMALL, midright=(right, top + 17)
    )
    terms = f"Aposta {result.bet} • Estágio {result.stage} • {times(result.multiplier)}"
    ui.text(terms, BODY.but(size=12), fit=right - left - 52, midleft=(left, top + 38))
    ui.text(result.mode, CAPTION, midright=(right, top + 38))
    ui.text(f"Estágio máx. oculto: {result.hidden_stage}", SMALL, midleft=(left, top + 57))

    unfolded = card.height > SUMMARY
    check, mark, ink = (
        ("Verificado", "verified", GREEN) if _is_fair(result) else ("Não confere", "close", RED)
    )
    checked = ui.text(
        check, SMALL.but(colour=ink), midright=(right - 18 * (not unfolded), top + 57)
    )
    ui.draw(icon(mark, 14, ink), (checked.left - 10, checked.centery))
    if unfolded:
        top = hex_lines(
            ui, f"SEED • FACAS INICIAIS: {result.knives}", result.seed, left, top + SUMMARY
        )
        hex_lines(ui, "COMMIT = SHA-256 DA SEED", result.commit, left, top + 5)
    else:
        ui.draw(icon("more", 14, SAGE), (right - 6, checked.centery))
