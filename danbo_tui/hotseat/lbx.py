"""LBX at one keyboard."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import cast

from danbo_tui.core.game import Frame, Matchup
from danbo_tui.core.moves import PASS, Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import Seat, other
from danbo_tui.hotseat.game_rules import DOES_NOTHING, Caution, HotseatRules, ReadyChoices, does_nothing, try_out
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.lbx.events import ActionTaken, BattleDecided, FunctionUsed, TurnEnded
from danbo_tui.lbx.legality import why_no_support, why_not_play, why_not_support
from danbo_tui.lbx.state import Side
from danbo_tui.lbx.view import LbxView, SideView, sample_side


class LbxHotseat(HotseatRules[SideView]):
    both_watch = (FunctionUsed, ActionTaken, BattleDecided)
    pauses = {TurnEnded: "check"}
    idle_move = PASS

    def cautions(self, view: LbxView, seat: Seat, move: Move, matchup: Matchup) -> Iterator[Caution]:
        if move == PASS:
            if any(each.kind == "play" for each in view.legal):
                yield Caution("lbx_unused", reminder=True)
            return
        frames, after = try_out(view, move, matchup)
        is_enforced = move.kind in ("support", "ability", "assist") and not self.is_by_hand(view, move, matchup)
        if is_enforced and does_nothing(frames, after):
            yield DOES_NOTHING
        # The battle's damage is not the move's doing.
        own = _before_the_check(frames)
        if own and view.sides[seat].deck_size and not own[-1].view(None).sides[seat].deck_size:
            yield Caution("last_card")

    def is_wasteful(self, view: LbxView, seat: Seat, move: Move, matchup: Matchup) -> bool:
        if move.kind in ("pass", "play") or self.is_by_hand(view, move, matchup):
            return False
        if any(self.cautions(view, seat, move, matchup)):
            return True
        if move.kind == "action":
            return _wins(view, seat) or not _wins(view, seat, _best_action(view, seat, matchup))
        return move.kind == "function" and not _function_helps(view, seat, move, matchup)

    def cards_used(self, view: LbxView, seat: Seat, move: Move) -> Iterable[str]:
        if move.kind in ("function", "action", "ability"):
            return filter(None, [view.sides[seat].battle])
        return move.args if move.kind in ("play", "support", "assist") else ()

    def ready_choices(self, view: LbxView, seat: Seat, matchup: Matchup) -> ReadyChoices:
        """A card that any LBX can use makes a better default than one for certain machines."""
        if view.question is None or view.question.name not in ("attack", "action"):
            return {}
        side = _side(view, seat, matchup)
        hand = [_cards(matchup).cards[card_id] for card_id in side.hand]
        playable = [card for card in hand if card.kind == "lbx" and not why_not_play(side, card)]
        sides = [side] if side.battle or not playable else [replace(side, battle=lbx) for lbx in playable]
        supports = sorted((card for card in hand if card.kind == "support"), key=lambda card: bool(card.only))
        return {card.id: min((why_not_support(each, card) for each in sides), key=bool) for card in supports}

    def takes_ready_card(self, view: LbxView, seat: Seat, matchup: Matchup) -> bool:
        if view.question is None or view.question.name != "support":
            return False
        side = _side(view, seat, matchup)
        return bool(side.hand) and not why_no_support(side)

    def ready_move(self, card_id: str) -> Move:
        return Move("support", (card_id,))


def _cards(matchup: Matchup) -> Matchup[LbxCard]:
    return cast(Matchup[LbxCard], matchup)


def _side(view: LbxView, seat: Seat, matchup: Matchup) -> Side:
    """A side for the rules to judge. Whatever the view hides is dealt at random."""
    return sample_side(view, seat, _cards(matchup), Rng(0))


def _before_the_check(frames: list[Frame]) -> list[Frame]:
    return list(takewhile(lambda frame: not isinstance(frame.event(None), BattleDecided), frames))


def _wins(view: LbxView, seat: Seat, more_ap: int = 0) -> bool:
    """Whether a seat with an LBX in battle would win it now (L11)."""
    lead = view.sides[seat].ap.total + more_ap - view.sides[other(seat)].ap.total
    return not view.sides[other(seat)].battle or lead > 0 or (lead == 0 and seat == view.first)


def _best_action(view: LbxView, seat: Seat, matchup: Matchup) -> int:
    """The most AP that an action could add, given the cards that the viewer hasn't seen."""
    side, cards = view.sides[seat], _cards(matchup).cards
    lbx = cards[side.battle] if side.battle else None
    if lbx is None or lbx.kind != "lbx" or not side.deck_size or "action" in side.sealed:
        return 0
    actions = (cards[card_id].action for card_id in side.possible_tops(matchup.decks[seat]))
    return max((each.ap for each in actions if side.every_attribute or lbx.attribute in each.attributes), default=0)


def _function_helps(view: LbxView, seat: Seat, move: Move, matchup: Matchup) -> bool:
    """Whether it brings a lost battle within reach, or makes a won battle deal more."""
    after = cast(LbxView, _before_the_check(try_out(view, move, matchup)[0])[-1].view(None))
    if not _wins(view, seat):
        return _wins(after, seat, _best_action(after, seat, matchup))
    return view.sides[seat].damage.total < min(after.sides[seat].damage.total, view.sides[other(seat)].deck_size)
