"""The betting panel and the modals. `frame.py` has what they share."""
