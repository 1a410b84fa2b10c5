"""The habits of the LBX rivals. Each is a `Habit`."""

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import other
from danbo_tui.lbx.cards import Lbx, LbxCard
from danbo_tui.lbx.view import LbxView, SideView
from danbo_tui.tournament.style import of_kind, other_than

TRAINED = 2
"""The level up to which a rival loses on purpose."""
BIG_DAMAGE = 3
LOW_DECK = 5
FAR_BEHIND = 3


def fires_only_when_losing(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Uses no function until its deck is the smaller by `FAR_BEHIND`."""
    return other_than(view, "function") if _opposing(view).deck_size - _own(view).deck_size < FAR_BEHIND else []


def always_gambles(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Takes every action, until the deck runs low."""
    return of_kind(view, "action") if _own(view).deck_size > LOW_DECK else []


def loses_to_level_up(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Sends its weakest LBX, and gives it no help, until it has reached `TRAINED`."""
    if len(_own(view).level) >= TRAINED:
        return []
    return _by_ap(view, matchup)[:1] or of_kind(view, "pass")


def fires_at_once(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Uses every function that it can pay for, needed or not."""
    return of_kind(view, "function")[:1]


def saves_for_the_big_one(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Spends nothing on a function that deals less than `BIG_DAMAGE`."""
    fighter = _own(view).battle
    function = _lbx(matchup, fighter).function if fighter else None
    return other_than(view, "function") if function and function.damage < BIG_DAMAGE else []


def never_acts_when_ahead(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """Takes an action only with less AP than the opponent."""
    return other_than(view, "action") if _own(view).ap.total >= _opposing(view).ap.total else []


def opens_with_the_strongest(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """As the first player it sends its highest AP, to stay first."""
    return _by_ap(view, matchup)[-1:] if view.first == view.viewer else []


def sends_just_enough(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """As the second player it sends the weakest LBX that has more AP than the opponent's, if it holds one."""
    if not _opposing(view).battle:
        return []
    return [move for move in _by_ap(view, matchup) if _ap(view, matchup, move) > _opposing(view).ap.total][:1]


def _own(view: LbxView) -> SideView:
    assert view.viewer is not None
    return view.sides[view.viewer]


def _opposing(view: LbxView) -> SideView:
    assert view.viewer is not None
    return view.sides[other(view.viewer)]


def _lbx(matchup: Matchup[LbxCard], card_id: str) -> Lbx:
    card = matchup.cards[card_id]
    assert isinstance(card, Lbx)
    return card


def _ap(view: LbxView, matchup: Matchup[LbxCard], play: Move) -> int:
    lbx = _lbx(matchup, play.args[0])
    return lbx.ap[lbx.level_at(len(_own(view).level))]


def _by_ap(view: LbxView, matchup: Matchup[LbxCard]) -> list[Move]:
    """The moves that send an LBX into battle, the weakest first."""
    return sorted(of_kind(view, "play"), key=lambda move: _ap(view, matchup, move))
