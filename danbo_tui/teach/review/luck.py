"""What the order of the decks gave each player.

Whenever cards come off a deck by chance, the game is played on with those cards, and again with others in their
place. The difference in win chance is luck. Both continuations are `normal`'s, so no player's skill is in it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from danbo_tui.bots.chance import win_chance
from danbo_tui.bots.playouts import play_on, playout
from danbo_tui.bots.policy import Policy
from danbo_tui.core.events import CardMoved, Drew, Event, MovedFaceDown, PutBack, Shuffled
from danbo_tui.core.game import Game
from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.hotseat.record import PlayedMove, Record
from danbo_tui.teach.review.games import REVIEWS, LuckSource

WORLDS = 16
DEAL_WORLDS = 64

_Places = list[tuple[Seat, int]]
"""Cards, by whose deck they lay in and how far from its top."""


class Luck(NamedTuple):
    """The win chance that one player's own cards gave them, added up over a game. Bad luck is below 0."""

    draws: float = 0
    """The opening hand too."""
    actions: float = 0
    judgements: float = 0

    @property
    def total(self) -> float:
        return self.draws + self.actions + self.judgements


class Fortune(NamedTuple):
    """One piece of luck."""

    seat: Seat
    source: LuckSource
    amount: float


def luck_of(fortunes: Sequence[Fortune], seat: Seat) -> Luck:
    own = [each for each in fortunes if each.seat == seat]
    return Luck(*(sum([each.amount for each in own if each.source == source], 0.0) for source in Luck._fields))


def luck_of_deal(policy: Policy, record: Record, start: Game, rng: Rng) -> Iterator[Fortune]:
    """Each opening hand, against the others that its deck could have dealt."""
    if record.position is not None or start.question is None:
        return
    first = start.first if start.turn else record.first
    for seat in SEATS:
        gain = 0.0
        for _ in range(DEAL_WORLDS):
            world = _reshuffled(start, (0, 0), rng)
            redealt, fresh = world.clone(), start.deal(record.matchup, rng.next(), first)
            fresh.run()
            redealt.sides[seat].hand, redealt.sides[seat].deck = fresh.sides[seat].hand, fresh.sides[seat].deck
            redealt.sides[seat].shown = ()
            gain += _early_chance(policy, world, seat) - _early_chance(policy, redealt, seat)
        yield Fortune(seat, "draws", gain / DEAL_WORLDS)


def luck_of_move(policy: Policy, before: Game, played: PlayedMove, rng: Rng) -> Iterator[Fortune]:
    """The luck of the draws and gambles that a move set off."""
    if before.question is None or played.move is None or played.lost or played.restored:
        return
    groups, taken = _chance_cards(before, played)
    gains, turns = dict.fromkeys(groups, 0.0), REVIEWS[before.name].turns
    for _ in range(WORLDS if groups else 0):
        world = _reshuffled(before, taken, rng)
        actual = playout(policy, world, played.move, turns)
        for group, places in groups.items():
            gains[group] += actual - playout(policy, _swapped(world, places, rng), played.move, turns)
    for (seat, source), gain in gains.items():
        yield Fortune(seat, source, (gain if seat == before.question.seat else -gain) / WORLDS)


def _early_chance(policy: Policy, game: Game, seat: Seat) -> float:
    play_on(policy, game, 1 + REVIEWS[game.name].turns)
    return win_chance(policy, game, seat)


def _chance_cards(before: Game, played: PlayedMove) -> tuple[dict[tuple[Seat, LuckSource], _Places], list[int]]:
    """The cards that were drawn or gambled on, by whose luck they were, and how many left the top of each deck."""
    review = REVIEWS[before.name]
    groups: dict[tuple[Seat, LuckSource], _Places] = defaultdict(list)
    sizes, taken = [len(side.deck) for side in before.sides], [0, 0]
    for frame in played.frames:
        event, view = frame.event(None), frame.view(None)
        if _rearranges_a_deck(event):
            break
        for seat, side in enumerate(before.sides):
            count = max(0, sizes[seat] - view.sides[seat].deck_size)
            # Cards whose places a player knew come up by no chance.
            unknown = [place for place in side.unknown_places() if 0 <= place - taken[seat] < count] if count else []
            if unknown and event.seat is not None and isinstance(event, Drew | review.gamble):
                source = "draws" if isinstance(event, Drew) else review.gambles
                groups[event.seat, source] += [(seat, place) for place in unknown]
            sizes[seat] = view.sides[seat].deck_size
            taken[seat] += count
    return groups, taken


def _rearranges_a_deck(event: Event) -> bool:
    """After such an event, a deck's cards no longer come off it from the places that they had."""
    if isinstance(event, CardMoved | MovedFaceDown):
        return event.from_zone == "deck" or event.where == "top"
    return isinstance(event, Shuffled | PutBack)


def _reshuffled(game: Game, kept: Sequence[int], rng: Rng) -> Game:
    """A copy whose decks are in a new order, but for the `kept` cards on top and those that a player knows."""
    world = game.clone()
    world.rng = Rng(rng.next())
    for side, top in zip(world.sides, kept, strict=True):
        unknown = [place for place in side.unknown_places() if place >= top]
        cards = [side.deck[place] for place in unknown]
        rng.shuffle(cards)
        for place, card in zip(unknown, cards, strict=True):
            side.deck[place] = card
    return world


def _swapped(world: Game, places: _Places, rng: Rng) -> Game:
    """A copy with any cards at these places. The rest stay where they are, so that later luck cancels out."""
    other = world.clone()
    for seat, place in places:
        side = other.sides[seat]
        deck, lower = side.deck, rng.choice([each for each in side.unknown_places() if each >= place])
        deck[place], deck[lower] = deck[lower], deck[place]
    return other
