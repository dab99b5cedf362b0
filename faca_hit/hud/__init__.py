"""Everything drawn over the scene. `hud.py` puts the parts together."""
