"""Builds and serves the static site. Nothing in this package is shipped to a browser."""
