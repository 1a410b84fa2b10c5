"""Games made of the engine's test cards, random play, and rearranging what a seat keeps hidden."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import read_seated_move
from danbo_tui.core.rng import Rng
from danbo_tui.formats.cards.card_sets import read_card_set
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import Player, Record

TESTS = Path(__file__).parent.parent


@cache
def _card_reader(name):
    return TypeAdapter(GAMES[name].written_card)


def read_cards(name, written):
    return {card["id"]: _card_reader(name).validate_python(card) for card in written}


@cache
def engine_cards(name):
    """The cards of `tests/GAME/cards.yaml`, by number."""
    return read_cards(name, yaml.safe_load((TESTS / name / "cards.yaml").read_text(encoding="utf-8"))["cards"])


@cache
def printed_cards(name):
    """The cards of `tests/inputs/printed/`, which do what printed cards of such games do."""
    sets = map(read_card_set, sorted((TESTS / "inputs" / "printed").glob(f"{name}-*.yaml")))
    return {number: card for each in sets for number, card in each.cards.items()}


def game_at(name, *moves, cards=(), seed=0, **position):
    """A game begun at `position`, after `moves`. `cards` are written cards to add to the test cards."""
    pool = engine_cards(name) | read_cards(name, cards)
    written = GAMES[name].written_position.model_validate(position)
    assert not written.faults(pool)
    game = GAMES[name].from_position(pool, written, seed)
    game.begin()
    play(game, *moves)
    return game


def play(game, *moves):
    """Makes moves such as `p1 pass`, and returns all their frames."""
    return [frame for move in moves for frame in game.play(*read_seated_move(move))]


def random_move(game, rng):
    """Picks the verb first, so that the many ways to charge or pay don't crowd out the rest. It seldom passes."""
    moves = game.legal_moves()
    verbs = sorted({move.kind for move in moves})
    verb = rng.choice(verbs)
    if verb in ("pass", "end"):
        verb = rng.choice(verbs)
    return rng.choice([move for move in moves if move.kind == verb])


def random_game(name, seed, deck_size=None):
    """Deals random decks of test cards and plays them out. Returns the record and its history."""
    rng, cards = Rng(seed), engine_cards(name)
    numbers = list(cards)
    # Each deck has the set's first card, which in Soukou Musume is the unit that M1 asks for.
    size = deck_size or GAMES[name].deck_size
    decks = [[numbers[0], *(rng.choice(numbers) for _ in range(size - 1))] for _ in range(2)]
    record = Record(name, Matchup.of(cards, *decks), (Player("One"), Player("Two")), seed)
    history = [record.begin()]
    while (game := history[-1].game).question:
        history.append(record.play(game, game.question.seat, random_move(game, rng)))
    return record, history


def rearranged(game, seat, rng):
    """A copy of `game` with `seat`'s hidden cards shuffled among their hand, deck and face-down places.

    What the opponent has seen stays true. It shares no code with `Game.sample`, so each checks the other. Given a
    game that has not begun, the copy's `position()` starts a twin record.
    """
    twin = game.clone()
    side = twin.sides[seat]
    units, glimpsed = getattr(side, "units", []), getattr(side, "glimpsed", ())
    places = side.unknown_places("opponent")
    hidden = [*(side.deck[place] for place in places), *side.hand, *(card for unit in units for card in unit.energy)]
    for card in (*side.shown, *glimpsed):
        hidden.remove(card)
    rng.shuffle(hidden)
    if twin.phase == "setup" and twin.question:
        _change_opening_unit(twin, side, hidden, rng)
    for place, card in zip(places, hidden, strict=False):
        side.deck[place] = card
    held = [*hidden[len(places) :], *glimpsed]
    rng.shuffle(held)
    for unit in units:
        unit.energy = tuple(held.pop() for _ in unit.energy)
    side.hand[:] = [*held, *side.shown]
    return twin


def with_hidden_cards_swapped(game, rng):
    """A copy in which all that the player to move can't see has changed places, in their own deck too."""
    seat = game.question.seat
    twin = rearranged(game, 1 - seat, rng)
    deck, places = twin.sides[seat].deck, twin.sides[seat].unknown_places("owner")
    cards = [deck[place] for place in places]
    rng.shuffle(cards)
    for place, card in zip(places, cards, strict=True):
        deck[place] = card
    return twin


def _change_opening_unit(game, side, hidden, rng):
    """During the Soukou Musume set-up, some unit lies face down or is sure to be in the hand (M2)."""
    hidden += [unit.card.id for unit in side.units]
    opener = rng.choice([card for card in hidden if game.cards[card].kind == "unit"])
    hidden.remove(opener)
    if side.units:
        side.units[0].card = game.cards[opener]
    else:
        hidden.append(opener)


def concrete_subclasses(base):
    """The classes below `base` that nothing inherits from."""
    return {leaf for child in base.__subclasses__() for leaf in concrete_subclasses(child) or {child}}
