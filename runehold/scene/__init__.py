"""The 3D picture of a quest. `stage.py` puts it together."""
