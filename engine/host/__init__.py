"""The only code that knows where it runs. A host gives a session its events and time, and shows it.

play.py     chooses the desktop or a replay, from the command line's options
desktop/    a window
browser/    a web page
live/       what those two share: real time, SDL's input, and keeping up with a display
replay/     a script in place of a player, and the recording of one
"""
