"""Printing figures beside their targets."""

import statistics
from collections.abc import Sequence

FRAME_MS = 1000 / 60


def p99(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[-1]


def show(name: str, value: float, unit: str, most: float | None = None, why: str = "") -> bool:
    """Print one row, and return whether it is within `most`."""
    met = most is None or value <= most
    target = "" if most is None else f"at most {most:7.1f} {why:<22} {'ok' if met else 'MISSED'}"
    print(f"  {name:<54} {value:8.1f} {unit:<3} {target}".rstrip(), flush=True)
    return met
