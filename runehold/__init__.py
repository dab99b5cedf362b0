"""Runehold: a wizard, three guardians and a blue rune in a firelit crypt."""
