"""The adjustments that move cards, in both games. Each game adds its own zones to the deck and the hand."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from danbo_tui.core.adjust_notation import ADJUST, adjusted_cards
from danbo_tui.core.by_hand import Adjustment, AdjustmentRule, GameT
from danbo_tui.core.effects import LookVerb, Transfer
from danbo_tui.core.events import MovedInSecret, MovedOpenly, Shuffled, TurnedUp
from danbo_tui.core.game import Game
from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.piles import put_in_deck
from danbo_tui.core.sides import Knower

DECK_ENDS = ("top", "bottom")
IN_THE_DECK = ("deck", *DECK_ENDS)
UNNAMED = (*DECK_ENDS, "random")
"""A card that comes from one of these is taken as it lies, and so isn't named."""


def is_hidden(zone: str) -> bool:
    return zone in ("hand", "random", *IN_THE_DECK) or zone.endswith(".energy")


def names_hidden_card(move: Move) -> bool:
    """Whether even the refusal of a move would tell of a hidden card."""
    return move.kind == ADJUST and bool(adjusted_cards(move.args)) and is_hidden(move.args[2])


def shuffle(game: Game, adjustment: Adjustment) -> None:
    side = game.sides[adjustment.owner]
    side.forget_deck()
    game.rng.shuffle(side.deck)
    game.tell(Shuffled(adjustment.rule, adjustment.owner, source=adjustment.source))


def why_no_deck(game: Game, adjustment: Adjustment) -> Refusal | None:
    return None if game.sides[adjustment.owner].deck else Refusal(adjustment.rule, "nothing_there")


def _why_no_hand(game: Game, adjustment: Adjustment) -> Refusal | None:
    return None if game.sides[adjustment.owner].hand else Refusal(adjustment.rule, "nothing_there")


def looks(verb: type[LookVerb]) -> dict[str, AdjustmentRule[Any]]:
    """The adjustments that are made with a game's `look` verb."""

    def carry_out(game: Game, adjustment: Adjustment) -> None:
        keys: dict[str, object] = {"top": adjustment.args[0]} if adjustment.args else {"at": "hand"}
        keys |= {"rest": "top"} if adjustment.verb == "look" else {"reveal": True}
        target = "you" if adjustment.owner == adjustment.mover else "opponent"
        effect = verb.model_validate({"do": "look", "target": target, **keys})
        game.queue([effect], adjustment.mover, adjustment.source, adjustment.rule)

    at_deck = AdjustmentRule(carry_out, why_no_deck)
    return {"look": at_deck, "reveal": at_deck, "show_hand": AdjustmentRule(carry_out, _why_no_hand)}


class CardMover(ABC, Generic[GameT]):
    """One `move FROM TO [ID]`.

    A card stays secret between two hidden zones, unless it was searched for. No refusal depends on a card that
    the mover doesn't know.
    """

    sources: ClassVar[tuple[str, ...]]
    destinations: ClassVar[tuple[str, ...]]
    """Both in the order of a menu."""
    choosable: ClassVar[tuple[str, ...]]
    """Where, beside the deck, a card can go that its owner is asked to choose from their hand."""
    move_verb: ClassVar[type[Transfer]]

    def __init__(self, game: GameT, adjustment: Adjustment) -> None:
        self.game, self.adjustment = game, adjustment
        self.owner, self.rule = adjustment.owner, adjustment.rule
        self.source, self.to, *named = adjustment.args
        self.named = named[0] if named else None

    @classmethod
    def as_rule(cls) -> AdjustmentRule[GameT]:
        return AdjustmentRule(lambda game, each: cls(game, each).move(), lambda game, each: cls(game, each).why_not())

    # What each game provides, for its own zones

    @abstractmethod
    def cards_there(self) -> Sequence[str]:
        """Those at the source, the newest last."""

    @abstractmethod
    def why_not_these_zones(self, card: str | None) -> Refusal | None:
        """`card` is None if it is hidden."""

    @abstractmethod
    def take(self, card: str, openly: bool) -> None: ...

    @abstractmethod
    def put(self, card: str, is_known: bool) -> None:
        """`is_known` to the opponent."""

    def conceal(self, card: str) -> None:
        """Takes a card from the hand, face down."""
        self.game.sides[self.owner].conceal(card)

    # The move

    def _pile(self) -> Sequence[str]:
        side = self.game.sides[self.owner]
        if self.source in IN_THE_DECK:
            return side.deck
        return side.hand if self.source in ("hand", "random") else self.cards_there()

    def why_not(self) -> Refusal | None:
        source, rule = self.source, self.rule
        if source not in self.sources or self.to not in self.destinations:
            return Refusal(rule, "not_this_game")
        if self.to in (source, "hand" if source == "random" else ""):
            return Refusal(rule, "same_zone")
        if not (pile := self._pile()):
            return Refusal(rule, "nothing_there")
        if self.named is None:
            if source == "deck" or (source == "hand" and self.to not in (*self.choosable, *IN_THE_DECK)):
                return Refusal(rule, "name_the_card")
            return None if source == "hand" else self.why_not_these_zones(self._next_in_sight())
        if source in UNNAMED or (is_hidden(source) and not self._may_name()):
            return Refusal(rule, "card_is_hidden")
        return self.why_not_these_zones(self.named) if self.named in pile else Refusal(rule, "not_there", self.named)

    def _next_in_sight(self) -> str | None:
        """The card that would move if none is named, provided that both players know it."""
        if self.source in DECK_ENDS:
            return self._pile()[self._end()] if self.game.sides[self.owner].knowers()[self._end()] == "both" else None
        return None if is_hidden(self.source) else self._pile()[-1]

    def _may_name(self) -> bool:
        is_shown = self.source == "hand" and self.named in self.game.sides[self.owner].shown
        return is_shown or self.owner == self.adjustment.mover

    def move(self) -> None:
        if self.source == "hand" and self.named is None:
            self._let_owner_choose()
            return
        game, source, to = self.game, self.source, self.to
        openly = source == "deck" or not (is_hidden(source) and is_hidden(to))
        card, known_to = self._take(openly)
        if source == "deck" and to != "deck":
            game.rng.shuffle(game.sides[self.owner].deck)
        self._put(card, "both" if openly else known_to)
        rule, owner, cause = self.rule, self.owner, self.adjustment.source
        if not openly:
            seen = () if source in DECK_ENDS and to in IN_THE_DECK else (card,)
            game.tell(MovedInSecret(rule, owner, seen, 1, source, to, source=cause))
        else:
            game.tell(
                (TurnedUp if source in DECK_ENDS else MovedOpenly)(rule, owner, (card,), source, to, source=cause)
            )
        if to == "deck":
            shuffle(game, self.adjustment)
        elif source == "deck":
            game.tell(Shuffled(rule, owner, source=cause))

    def _let_owner_choose(self) -> None:
        route = (
            {"to": "deck", "where": self.to.replace("deck", "shuffled")} if self.to in IN_THE_DECK else {"to": self.to}
        )
        effect = self.move_verb.model_validate({"do": "move", "from": "hand", **route})
        self.game.queue([effect], self.owner, self.adjustment.source, self.rule)

    def _take(self, openly: bool) -> tuple[str, Knower]:
        """The card, and who knew which it was."""
        side, pile = self.game.sides[self.owner], self._pile()
        if self.source in DECK_ENDS:
            place, knowers = self._end(), side.knowers()
            taken = side.deck.pop(place), knowers.pop(place)
            side.set_knowers(knowers)
            return taken
        # Sorted, because the order of a hand is no part of the game.
        card = self.game.rng.choice(sorted(pile)) if self.source == "random" else self.named or pile[-1]
        if self.source == "deck":
            side.forget_deck()
            side.deck.remove(card)
        elif self.source not in ("hand", "random"):
            self.take(card, openly)
        elif openly:
            side.reveal(card)
        else:
            self.conceal(card)
        return card, "owner"

    def _end(self) -> int:
        return 0 if self.source == "top" else -1

    def _put(self, card: str, known_to: Knower) -> None:
        side, is_known = self.game.sides[self.owner], known_to in ("opponent", "both")
        if self.to in IN_THE_DECK:
            put_in_deck(side, card, len(side.deck) if self.to == "bottom" else 0, known_to)
        elif self.to != "hand":
            self.put(card, is_known)
        elif is_known:
            side.put(card, "hand")
        else:
            side.hand.append(card)
