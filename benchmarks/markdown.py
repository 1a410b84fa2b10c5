"""The tables that the benchmarks print."""

from collections.abc import Iterable, Sequence


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def table(heading: Sequence[str], rows: Iterable[Sequence[str]] = ()) -> str:
    return "\n".join(map(row, (heading, ["---"] * len(heading), *rows)))


def judged(target: str, is_met: bool) -> str:
    return target if is_met else f"{target} (MISSED)"
