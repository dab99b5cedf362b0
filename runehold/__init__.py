"""Runehold: a wizard, three guardians and a blue rune in a firelit crypt."""

from engine.game import GameInfo
from runehold.game import Runehold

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
