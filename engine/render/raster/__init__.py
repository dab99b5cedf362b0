"""The scanline rasterizer. Begin with `pipeline.py`, which calls each step in turn."""
