"""Versioned saves that survive damage, newer versions, a full disk and a second window."""

from .fields import LARGEST as LARGEST
from .fields import one_of, whole
from .formats import SaveFormat
from .save import Save, Saves
from .save import Trouble as Trouble
from .storage import MemoryStorage as MemoryStorage
from .storage import Storage as Storage

__all__ = ["Save", "SaveFormat", "Saves", "one_of", "whole"]
