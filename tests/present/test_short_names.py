import pytest
from rich.cells import cell_len

from danbo_tui.present.short_names import short_name

NAMES = [
    "Hunter Custom",
    "Hunter Classic",
    "Hunter",
    "Long name A, long end",
    "Long name B, long end",
    "アキレス・ディード",
]


@pytest.mark.parametrize("width", range(3, 22))
def test_different_names_are_cut_differently(width):
    cut = [short_name(name, width, NAMES) for name in NAMES]
    assert len(set(cut)) == len(NAMES)
    assert max(map(cell_len, cut)) <= width


def test_a_name_loses_its_end_unless_that_would_confuse():
    assert short_name("Hunter Custom", 9, ["Achilles"]) == "Hunter C…"
    assert short_name("Hunter Custom", 9, NAMES) == "Hu…Custom"
