"""What the desktop and the browser share. `LiveHost` is the base of both hosts."""
