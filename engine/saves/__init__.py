"""Versioned saves that survive damage, newer versions, a full disk and a second window."""

from .fields import LARGEST, one_of, whole
from .formats import SaveFormat
from .save import Save, Saves
from .save import Trouble as Trouble
from .storage import MemoryStorage as MemoryStorage
from .storage import Storage as Storage

__all__ = ["LARGEST", "Save", "SaveFormat", "Saves", "one_of", "whole"]
