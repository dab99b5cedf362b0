"""A window, with saves in files."""
