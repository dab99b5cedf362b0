"""The glassy overlay. `layout.py` says where each part goes, and `style.py` how it looks."""
