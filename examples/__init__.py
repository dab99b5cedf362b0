"""Small games that the docs walk through."""
