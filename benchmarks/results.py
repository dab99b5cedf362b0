"""Rows of figures, and printing them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Comparison:
    case: str
    ours: Sequence[float]  # milliseconds, one for each frame
    peer: str
    theirs: Sequence[float]

    def as_json(self) -> dict[str, object]:
        return {
            "case": self.case,
            "ours_ms": median(self.ours),
            "ours_p95_ms": p95(self.ours),
            "peer": self.peer,
            "peer_ms": median(self.theirs),
            "peer_p95_ms": p95(self.theirs),
        }


def median(times: Sequence[float]) -> float:
    return round(statistics.median(times), 2)


def p95(times: Sequence[float]) -> float:
    return round(sorted(times)[round(0.95 * (len(times) - 1))], 2)


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """In Markdown, aligned so that it reads in a terminal too."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, row, widths)) for row in cells)
    return "".join(f"| {line} |\n" for line in lines)


def _spread(times: Sequence[float]) -> str:
    return f"{median(times):.1f}" + (f" ({p95(times):.1f})" if times[1:] else "")


def comparison_table(rows: Sequence[Comparison]) -> str:
    header = "Case", "Ours, ms (p95)", "Peer", "Peer, ms (p95)", "We are faster by"
    return table(
        header,
        [
            (
                row.case,
                _spread(row.ours),
                row.peer,
                _spread(row.theirs),
                f"{median(row.theirs) / median(row.ours):.1f}×",
            )
            for row in rows
        ],
    )
