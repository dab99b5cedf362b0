"""The other renderers, each drawing an export."""
