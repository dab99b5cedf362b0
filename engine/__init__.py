"""The engine of Scanline Arcade. It knows no game."""
