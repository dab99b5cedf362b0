"""Bots for the textured vase, whose camera moves by itself."""

import itertools
from collections.abc import Iterator
from typing import Any


def watch(session: Any) -> Iterator[str]:
    return itertools.repeat("turning")


BUSY = TOUR = watch
