"""A running game: its session, loop and screen, and the launcher. No host is known here."""
