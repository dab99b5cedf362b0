"""Small things that every layer uses. Nothing here imports another layer."""
