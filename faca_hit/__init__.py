"""Faca Hit: bet fictional coins, throw knives into a turning log, and cash out in time."""

from engine.game import GameInfo
from faca_hit.game import FacaHit

INFO = GameInfo(
    name="faca_hit",
    title="Faca Hit",
    create=FacaHit,
    language="pt-BR",
    tagline="Throw knives at a turning log, and cash out in time.",
    controls="Tap or Space throws. SACAR or S cashes out. The coins are fictional.",
    description="Arrisque. Multiplique. Saque. Um jogo de facas com coins fictícias.",
    background="#0a1410",
    ink="#ffffff",
    accent="#ffd700",
)
