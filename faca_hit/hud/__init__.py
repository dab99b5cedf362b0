"""Everything laid over the scene: the top bar, the round's figures, and the sheets."""
