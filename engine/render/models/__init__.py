"""Models from glTF, GLB and OBJ files. docs/models.md says what is supported."""

from .loading import MODEL_SUFFIXES, convert_model, load_model
from .model import Model

__all__ = ["MODEL_SUFFIXES", "Model", "convert_model", "load_model"]
