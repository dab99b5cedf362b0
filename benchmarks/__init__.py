"""Side-by-side timings: `python -m benchmarks`."""

import engine  # noqa: F401 - before pygame, to keep its greeting out of the JSON
