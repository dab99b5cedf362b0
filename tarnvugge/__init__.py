"""Tårnvugge: stack falling blocks on a tower that never stops swaying."""
