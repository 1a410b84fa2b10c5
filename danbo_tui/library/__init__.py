"""What other programs may use. Everything is in the file formats' terms, so that the engines are free to change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Self

from danbo_tui.core import moves
from danbo_tui.core.cards import Card
from danbo_tui.core.fields import T
from danbo_tui.core.moves import UnreadableMove, notate
from danbo_tui.core.seats import SEAT_NAMES, SeatName, Winner, seat_named
from danbo_tui.core.steps import step_name
from danbo_tui.core.view import SideViewT, View
from danbo_tui.core.words import GAME_NAMES, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.carried import overlaid
from danbo_tui.formats.decks.decks import UNTITLED, DeckList, broken_rules, find_deck, starters
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.games import GAMES
from danbo_tui.hotseat.record import fresh_seed
from danbo_tui.lbx import view as lbx
from danbo_tui.musume import view as musume
from danbo_tui.text.narrator import Narrator
from danbo_tui.text.translator import Translator

__all__ = ["BadFile", "Deck", "Game", "IllegalMove", "UnreadableMove", "load_cards", "load_deck"]

SideAsData = Callable[[SideViewT], dict[str, object]]
"""Gives the keys that only one game's sides have."""


class IllegalMove(ValueError):
    """A move that the rules don't allow now. The game is unchanged."""

    def __init__(self, move: str, rule: str, reason: str) -> None:
        super().__init__(move, rule, reason)
        self.move, self.rule, self.reason = move, rule, reason

    def __str__(self) -> str:
        return f"{self.move}: {self.reason} ({self.rule})"


@dataclass(frozen=True)
class Deck:
    name: str
    game: GameName
    cards: Mapping[str, int]
    """Copies by card id."""
    _carried: Mapping[str, Card] = field(default_factory=dict, repr=False, kw_only=True)


def load_cards(game: GameName) -> dict[str, dict[str, Any]]:
    """The installed cards by id, each in the card format."""
    return {card_id: card.as_data() for card_id, card in load_pool(_one_of(GAME_NAMES, game)).items()}


def load_deck(name_or_file: str | PathLike[str], game: GameName | None = None) -> Deck:
    """A legal deck. Raises BadFile."""
    wanted = name_or_file if isinstance(name_or_file, str) else Path(name_or_file)
    found = find_deck(wanted, game and _one_of(GAME_NAMES, game))
    if found.problems:
        raise BadFile(found.problems)
    return Deck(found.name.en, found.game, found.cards, _carried=found.carried)


class Game:
    """A game that has been dealt, and waits at a question or is over. Seats are `p1` and `p2`."""

    def __init__(
        self,
        game: GameName,
        deck1: Deck | None = None,
        deck2: Deck | None = None,
        *,
        seed: int | None = None,
        first: SeatName | None = None,
    ) -> None:
        """By default: the starter decks, a random seed and a coin toss. Raises BadFile for an illegal deck."""
        pool = load_pool(_one_of(GAME_NAMES, game))
        decks = [_legal(deck or starters(game)[seat], game) for seat, deck in enumerate((deck1, deck2))]
        seed = fresh_seed() if seed is None else seed
        self._game = GAMES[game].deal(matchup_of(pool, *decks), seed, _seat(first))
        self._game.run()

    @property
    def to_move(self) -> SeatName | None:
        """None once the game is over."""
        return SEAT_NAMES[self._game.question.seat] if self._game.question else None

    @property
    def winner(self) -> Winner | None:
        """`p1`, `p2` or `draw`; None until the game is over."""
        return self._game.winner

    def legal_moves(self) -> list[str]:
        """The moves of the player to move, such as `p1 play FAN1-001`. `concede` is accepted but never listed."""
        question = self._game.question
        return [moves.notate(question.seat, move) for move in self._game.legal_moves()] if question else []

    def play(self, move: str) -> None:
        """Makes a move, and runs on to the next question. Raises UnreadableMove or IllegalMove."""
        seat, read = moves.read_seated_move(move)
        if refusal := self._game.refusal(seat, read):
            narrator = Narrator(Translator("en"), self._game.cards, SEAT_NAMES)
            raise IllegalMove(move, refusal.rule, narrator.reason(refusal))
        self._game.play(seat, read)

    def view(self, seat: SeatName | None = None) -> dict[str, Any]:
        """What a seat may see, or with None what both may: a scenario's outcome, with hidden piles as sizes."""
        data = _view_as_data(self._game.view(_seat(seat)))
        # The engine's views hold only a shortlist of the ways to pay, all of which are public.
        return data | {"legal": self.legal_moves()} if data["step"] == "function" else data

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin._game = self._game.clone()
        return twin


def _one_of(choices: tuple[T, ...], given: T) -> T:
    if given not in choices:
        raise ValueError(f"{given!r} is not one of {choices}")
    return given


def _seat(name: SeatName | None) -> int | None:
    return None if name is None else seat_named(_one_of(SEAT_NAMES, name))


def _legal(deck: Deck | DeckList, game: GameName) -> DeckList:
    carried = deck._carried if isinstance(deck, Deck) else deck.carried
    pool = overlaid(load_pool(game), carried)
    if deck.game != game:
        raise BadFile([Problem("wrong_game", {"found": deck.game, "wanted": game})])
    problems = [Problem("unknown_card", {"card": card}) for card in deck.cards if card not in pool]
    problems += [Problem("unclear_count", {"value": copies}) for copies in deck.cards.values() if copies < 0]
    if problems := problems or broken_rules(game, deck.cards, pool):
        raise BadFile(problems)
    return DeckList(UNTITLED, game, dict(deck.cards), carried=carried)


def _view_as_data(view: View) -> dict[str, object]:
    """A view in the terms of a scenario's outcome. As in `expect`, a number stands for the size of a hidden pile."""
    question = view.question
    data: dict[str, object] = {
        "turn": view.turn,
        "first": SEAT_NAMES[view.first] if view.turn else None,
        "step": step_name(view.phase, question),
        "to_move": SEAT_NAMES[question.seat] if question else None,
        "legal": [notate(question.seat, move) for move in view.legal] if question else [],
        "winner": view.winner,
    }
    for seat, side in zip(SEAT_NAMES, view.sides, strict=True):
        hand = side.hand_size if side.hand is None else list(side.hand)
        data[seat] = {"deck": side.deck_size, "hand": hand, **_SIDES[view.game](side)}
    return data


def _lbx_side(side: lbx.SideView) -> dict[str, object]:
    piles = {"level": list(side.level), "chance": list(side.chance), "trash": list(side.trash)}
    return {**piles, "battle": side.battle, "action": side.action, "support": side.support, "ap": side.ap.total}


def _musume_side(side: musume.SideView) -> dict[str, object]:
    units = [_unit(unit) for unit in side.units]
    return {"discard": list(side.discard), "main": units[0] if units else None, "reserve": units[1:]}


def _unit(unit: musume.UnitView) -> dict[str, object]:
    return {
        "unit": unit.card,
        "damage": unit.damage,
        "state": unit.state,
        "energy": unit.energy_count if unit.energy is None else list(unit.energy),
        "uniforms": list(unit.uniforms),
        "hp": unit.hp,
    }


_SIDES: dict[GameName, SideAsData[Any]] = {"lbx": _lbx_side, "musume": _musume_side}
