"""What the note about the odds does and does not promise."""

from engine.ui import Ui
from faca_hit.hud.sheet import Desk, Sheet
from faca_hit.hud.style import BODY, CAPTION, SMALL, WHITE

GAP, HEX_LINE, HEX_DIGITS = 10, 15, 32
PROSE = BODY.but(size=13, colour="#d5e6dc")
PARAGRAPHS = (
    "As coins são fictícias e o depósito é simulado: não há dinheiro real.",
    "Sem colisões, sacar em qualquer estágio a partir do 1 devolve em média 96,5% da aposta. "
    "Cada faca na faca reduz esse retorno.",
    "Não há servidor: a seed é sorteada neste aparelho antes da aposta, e define o estágio "
    "oculto em que a rodada dá bust. O Histórico revela a seed e a confere com o commit.",
)


def draw(desk: Desk) -> None:
    ui, width = desk.ui, desk.inner_width(480)
    height = sum(PROSE.height(text, width) + GAP for text in PARAGRAPHS) + 3 * HEX_LINE
    with desk.sheet(Sheet.FAIRNESS, width, height, "RTP e seed") as content:
        left, top = content.topleft
        for text in PARAGRAPHS:
            top = ui.text(text, PROSE, wrap=width, topleft=(left, top)).bottom + GAP
        hex_lines(ui, "COMMIT DA PRÓXIMA RODADA (SHA-256)", desk.table.next_commit, left, top)


def hex_lines(ui: Ui, caption: str, digits: str, left: float, top: float) -> float:
    """A seed or a commit in full, under its caption. Returns where it ends."""
    ui.text(caption, CAPTION, topleft=(left, top))
    for start in range(0, len(digits), HEX_DIGITS):
        top += HEX_LINE
        ui.text(digits[start : start + HEX_DIGITS], SMALL.but(colour=WHITE), topleft=(left, top))
    return top + HEX_LINE
