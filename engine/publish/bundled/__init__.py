"""The runtime that a site can carry itself: Pyodide, numpy and pygame-ce, trimmed and compiled."""
