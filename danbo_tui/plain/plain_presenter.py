"""What each game must tell the plain mode."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.plain.menus import Answer, MakeMove
from danbo_tui.present.table_model import ModelT


@dataclass(frozen=True, kw_only=True)
class PlainPresenter(Generic[ModelT]):
    side_lines: Callable[[ModelT, Seat], Iterator[str]]
    """A side in sentences. Each names its player, because it may be printed alone."""
    choices: Callable[[ModelT, Sequence[Offer], MakeMove], list[Answer]]
    """The choices for legal moves that differ only in their unit or their payment."""
    grouped_kinds: Collection[str]
    """The kinds of move that make one group, whatever their first card. Others make a group for each card."""
    last_kinds: Sequence[str]
    """The kinds of move that end a menu, in order."""
    unspoken_reasons: Collection[str]
    """Refusals that hold in every turn of every game, and would only be noise before each question."""
    weak_reasons: Collection[str] = ()
    """Refusals that are given only if no other move of the group has a better one."""
    questions_with_hand: Collection[str] = ()
    """The public questions at which a hand that is in sight is read out."""
