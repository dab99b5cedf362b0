"""The 3D picture: the log on its base, and whatever turns with it."""
