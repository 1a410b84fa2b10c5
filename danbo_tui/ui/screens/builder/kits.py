"""What differs between the two games' builders."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from danbo_tui.core.words import GameName
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.builder import lbx, musume
from danbo_tui.ui.screens.builder.charts import Chart


class Kit(NamedTuple):
    filters: Mapping[str, Sequence[str]]
    """The keys of a card that can be filtered on, with their values. Kinds are in the order of a deck list."""
    brief: Callable[[Any, Translator], str]
    charts: Callable[[Sequence[Any], Translator], list[Chart]]
    hand_verdict: Callable[[Sequence[Any], Translator], str]
    function_list: Callable[[Iterable[Any], Translator], lbx.FunctionList] | None = None


KITS: dict[GameName, Kit] = {
    "lbx": Kit(lbx.FILTERS, lbx.brief, lbx.charts, lbx.hand_verdict, lbx.function_list),
    "musume": Kit(musume.FILTERS, musume.brief, musume.charts, musume.hand_verdict),
}
