"""Cutting names to fit, so that different names still look different."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rich.cells import cell_len, set_cell_size


def short_name(name: str, width: int, among: Iterable[str] = ()) -> str:
    """`name` in at most `width` cells, cut where it can't be taken for another of `among`.

    Beside Hunter Classic, Hunter Custom is `Hu…Custom` and not `Hunter C…`.
    """
    return name if cell_len(name) <= width else _distinct(name, width, frozenset(among))


@lru_cache(maxsize=2048)
def _distinct(name: str, width: int, among: frozenset[str]) -> str:
    if width < 2:
        return "…"[: max(width, 0)]
    others = among - {name}
    cuts = list(_cuts(name, width))

    def rivals(cut: tuple[str, str]) -> int:
        return sum(each.startswith(cut[0]) and each.endswith(cut[1]) for each in others)

    head, tail = min(cuts, key=rivals)
    if rivals((head, tail)):
        # The names differ only in their middles, or one begins with the other.
        alike = sorted(each for each in among | {name} if cell_len(each) > width and cuts == list(_cuts(each, width)))
        if len(alike) > 1:
            tail = str(alike.index(name) + 1)
            head = _start(name, width - 1 - len(tail))
    return f"{head}…{tail}"


def _cuts(name: str, width: int) -> Iterator[tuple[str, str]]:
    """What could stand before and after the ellipsis, the easiest to read first."""
    room = width - 1
    yield _start(name, room), ""
    last_word = cell_len(name.split()[-1])
    for kept in (last_word, *range(room // 2, room)):
        if kept < room:
            tail = _start(name[::-1], kept)[::-1]
            yield _start(name, room - cell_len(tail)), tail


def _start(text: str, width: int) -> str:
    return set_cell_size(text, max(width, 0)).rstrip()
