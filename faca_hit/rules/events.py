"""What the rules report, for the scene, the HUD and the sounds to show. All are already saved."""

from dataclasses import dataclass
from enum import Enum, auto

from faca_hit.rules.log import Hit
from faca_hit.rules.wallet import Round


@dataclass(frozen=True)
class Started:
    """A bet was placed, and the initial knives are in the log."""

    round: Round


@dataclass(frozen=True)
class Stuck:
    """A throw was safe, and the round is a stage further."""

    round: Round
    hit: Hit
    milestone: int  # 1, 2 or 3 if this throw passed 2×, 5× or 10×, and otherwise 0


@dataclass(frozen=True)
class Collided:
    """A throw struck a knife and glanced off. The bet is lost."""

    round: Round
    hit: Hit


@dataclass(frozen=True)
class Busted:
    """A throw landed cleanly, but would have reached the hidden stage. The bet is lost."""

    round: Round
    hit: Hit


@dataclass(frozen=True)
class Won:
    """A round was cashed out after at least one throw."""

    round: Round
    milestone: int  # how many of 2×, 5× and 10× it reached


@dataclass(frozen=True)
class Refunded:
    """A round was cashed out before any throw."""

    round: Round


@dataclass(frozen=True)
class Recovered:
    """A round left open when the game last ran has been cashed out."""

    round: Round


@dataclass(frozen=True)
class Cleared:
    """The log is bare again, and ready for a bet."""


@dataclass(frozen=True)
class Deposited:
    """The simulated deposit was added to the balance."""


@dataclass(frozen=True)
class Equipped:
    """A skin was selected."""

    skin: str
    bought: bool


class Refused(Enum):
    """Why a move did nothing."""

    TOO_DEAR = auto()
    SETTLED_ELSEWHERE = auto()  # another window cashed this round out
    SEED_USED_ELSEWHERE = auto()  # another window bet on the commit that this one showed


Throw = Stuck | Collided | Busted
Ending = Collided | Busted | Won | Refunded
Event = Started | Throw | Ending | Recovered | Cleared | Deposited | Equipped | Refused
