"""What a Soukou Musume move would gain, found by trying it on a game dealt from a view."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import cast

from danbo_tui.core.events import CardMoved, ChoiceEnded, DamageChanged, Event, Shuffled
from danbo_tui.core.game import Frame, Game, Matchup
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEAT_NAMES, Seat, other
from danbo_tui.core.steps import Step
from danbo_tui.games import GAMES
from danbo_tui.hotseat.game_rules import try_out
from danbo_tui.musume.cards import MusumeCard, unit_card
from danbo_tui.musume.energy_verbs import DiscardEnergy, Energized, ReturnEnergy
from danbo_tui.musume.events import CommandReplaced, Wrecked
from danbo_tui.musume.field_verbs import Unequip
from danbo_tui.musume.resolve import UnitEffect
from danbo_tui.musume.state import FIELD_SIZE, MAIN
from danbo_tui.musume.unit_verbs import Damage, Healed, Hurt, Inflict, Pin
from danbo_tui.musume.verbs import MoveCards
from danbo_tui.musume.view import MusumeView, SideView

WRECK = 10_000
"""Worth more than any damage that leaves its target standing."""
MOST_CHOICES = 2
"""How many choices in a row are followed. A card that asks for more is taken to do something."""


def gain(view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> int:
    """0 for a wasteful move. Otherwise it only ranks moves of one kind."""
    frames, after = try_out(view, move, matchup)
    if after.winner == SEAT_NAMES[other(seat)]:
        return 0
    is_useless = partial(_is_useless, view, seat, matchup)
    match move.kind:
        case "charge":
            return 1 + _need_of_energy(view, seat, PLACES.index(move.args[1]), matchup)
        case "use" | "activate":
            return _stays(view, move, matchup) + _gain_of_effects(seat, frames[1:], after, is_useless)
        case "accept":
            return _gain_of_effects(seat, frames, after, is_useless)
        case "skill":
            return _gain_of_strike(view, seat, move, matchup) + _gain_of_effects(seat, frames[1:], after, is_useless)
        case "choose" if _chooses_a_unit(view):
            return _gain_of_choice(view, seat, frames, matchup)
    return 1


def does_nothing(view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> bool:
    """Whether a command's or an ability's effects would all be idle, whatever was chosen."""
    frames, after = try_out(view, move, matchup)
    return not (_stays(view, move, matchup) or _gain_of_effects(seat, frames[1:], after, _is_idle))


def _stays(view: MusumeView, move: Move, matchup: Matchup) -> bool:
    """Whether the move puts a command in play that the player hasn't got there already."""
    cards = cast(Matchup[MusumeCard], matchup).cards
    if move.kind != "use" or view.question is None:
        return False
    card = cards[move.args[0]]
    return bool(card.standing or card.abilities) and view.sides[view.question.seat].in_play != card.id


def _chooses_a_unit(view: MusumeView) -> bool:
    return view.question is not None and isinstance(view.question.effect, UnitEffect)


def only_sensible_target(view: MusumeView, matchup: Matchup) -> Move | None:
    """The one unit on which a welcome effect would do anything, or the first if there is none."""
    if not _chooses_a_unit(view) or _is_unwelcome(view):
        return None
    useful = [move for move in view.legal if not try_out(view, move, matchup)[0][0].event(None).idle]
    return None if len(useful) > 1 else (useful or view.legal)[0]


def _is_unwelcome(view: MusumeView) -> bool:
    """The chooser must harm a unit of their own, or help an opposing one."""
    step = view.question
    assert step is not None
    return isinstance(step.effect, Damage | DiscardEnergy | Inflict | Pin | ReturnEnergy | Unequip) == (
        step.owner() == step.seat
    )


def _gain_of_choice(view: MusumeView, seat: Seat, frames: Sequence[Frame], matchup: Matchup) -> int:
    event = frames[0].event(None)
    wrecks = sum(_wrecks(frames, each) * (-1 if each == seat else 1) for each in (seat, other(seat)))
    if _is_unwelcome(view):
        return max(0, 1 + event.idle + wrecks)
    if isinstance(event, Energized) and not event.idle:
        return 1 + _need_of_energy(view, seat, event.place, matchup)
    amount = event.amount if isinstance(event, Healed | Hurt) else 0
    return 0 if event.idle else 1 + amount + WRECK * max(0, wrecks)


def _wrecks(frames: Sequence[Frame], seat: Seat) -> int:
    return sum(isinstance(event := frame.event(None), Wrecked) and event.seat == seat for frame in frames)


def _need_of_energy(view: MusumeView, seat: Seat, place: int, matchup: Matchup) -> int:
    """0 if the unit can pay for all that it could do. The main unit's need comes before the reserve's."""
    unit, cards = view.sides[seat].units[place], cast(Matchup[MusumeCard], matchup).cards
    costs = [skill.cost for skill in unit.skills(cards) if not (skill.ex and unit.state == "medium")]
    if unit.energy_count >= max(costs, default=0):
        return 0
    return 2 if place == MAIN else 1


def _gain_of_strike(view: MusumeView, seat: Seat, move: Move, matchup: Matchup) -> int:
    forecast = GAMES[view.game].sample(view, Rng(0), matchup).forecast(move)
    if forecast is None:
        return 0
    sure, lucky = forecast.sure.total, forecast.lucky.total
    return WRECK if sure >= view.sides[other(seat)].units[MAIN].hp_left else (sure + lucky) // 2


def _is_idle(event: Event) -> bool:
    """A search that finds nothing is idle, though the deck is shuffled."""
    return event.idle or isinstance(event, ChoiceEnded | Shuffled | CommandReplaced)


def _is_useless(view: MusumeView, seat: Seat, matchup: Matchup, event: Event) -> bool:
    """Whether an event is idle, or brings the player something that they can't use."""
    side = view.sides[seat]
    if isinstance(event, CardMoved) and event.seat == seat and event.to_zone == "hand":
        cards = cast(Matchup[MusumeCard], matchup).cards
        return not any(_can_ever_play(side, cards[card], cards) for card in event.cards)
    if isinstance(event, DamageChanged) and event.turn == "this" and not _may_use_a_skill(view, side):
        return True
    return _is_idle(event)


def _can_ever_play(side: SideView, card: MusumeCard, cards: Mapping[str, MusumeCard]) -> bool:
    """A full field stays full, since wrecks keep their places (M5)."""
    if len(side.units) < FIELD_SIZE:
        return True
    if card.kind == "uniform":
        return any(unit.state != "wrecked" and card.suits(unit_card(cards, unit.card)) for unit in side.units)
    return card.kind != "unit"


def _may_use_a_skill(view: MusumeView, side: SideView) -> bool:
    """This turn: at once, or perhaps after a charge or a retreat."""
    return view.turn > 1 and (not side.charged or any(move.kind in ("skill", "retreat") for move in view.legal))


def _gain_of_effects(
    seat: Seat, frames: Sequence[Frame], after: Game, is_void: Callable[[Event], bool], choices: int = MOST_CHOICES
) -> int:
    """1 if any of their events counts, plus their damage to the opponent. Each choice is made at its best."""
    events = [event for event in _effects(frames) if not is_void(event)]
    damage = sum(event.amount for event in events if isinstance(event, Hurt) and event.seat != seat)
    so_far = bool(events) + damage + (WRECK if damage and _wrecks(frames, other(seat)) else 0)
    question = after.question
    if question is None or question.effect is None:
        return so_far
    if not choices or not (isinstance(question.effect, UnitEffect) or _fetches(question, seat)):
        return so_far + 1
    ways = ((after.clone(), move) for move in after.legal_moves())
    gains = (_gain_of_effects(seat, way.play(question.seat, move), way, is_void, choices - 1) for way, move in ways)
    return so_far + (max(gains) if isinstance(question.effect, UnitEffect) else any(gains))


def _fetches(question: Step, seat: Seat) -> bool:
    """Whether the player chooses among cards of their own, which they know, for their hand."""
    return isinstance(question.effect, MoveCards) and question.effect.to == "hand" and question.owner() == seat


def _effects(frames: Sequence[Frame]) -> Iterator[Event]:
    return takewhile(lambda event: event.source, (frame.event(None) for frame in frames))
