"""The menus from which an adjustment is chosen, a word at a time. They hold only what would be accepted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from danbo_tui.core.adjust_cards import UNNAMED, is_hidden
from danbo_tui.core.adjust_notation import ADJUST, ADJUSTMENTS, words_for
from danbo_tui.core.game import Matchup
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import SEAT_NAMES, Seat, other
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.by_hand import zone_name

_COUNTS = range(1, 10)
_POINTS = (10, 20, 30, 40, 50, 60, 100, 5, 1)
_AP = (1000, 2000, 3000, 4000, 5000, 10_000, 500, 100)
"""Any other amount is made in two adjustments, or typed in plain mode."""

Words = tuple[str, ...]
"""The start of an adjustment: its seat, its verb, and some of that verb's words."""


class Entry(NamedTuple):
    label: str
    does: "Move | Callable[[], AdjustMenu] | None"
    """None for what can't be chosen until the hand is in sight."""
    card: str | None = None
    """The card that it names."""


class AdjustMenu(NamedTuple):
    title: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class AdjustMenus:
    model: TableModel
    matchup: Matchup

    def first(self) -> AdjustMenu:
        say, game = self.model.say, self.model.view.game
        entries = [
            Entry(self._verb_label(verb), partial(self._sides, verb))
            for verb in PRESENTERS[game].adjustments
            if any(self._is_possible((seat, verb)) for seat in SEAT_NAMES)
        ]
        return AdjustMenu(say("by_hand.ask.verb", player=self.model.narrator.players[self._mover]), entries)

    @property
    def _mover(self) -> Seat:
        return self.model.question.seat

    def _verb_label(self, verb: str) -> str:
        say = self.model.say
        return say(say.first_known(f"by_hand.verb.{verb}.{self.model.view.game}", f"by_hand.verb.{verb}"))

    def _sides(self, verb: str) -> AdjustMenu:
        say, names, entries = self.model.say, self.model.narrator.players, list[Entry]()
        for seat in (self._mover, other(self._mover)):
            label = say("by_hand.yours" if seat == self._mover else "by_hand.theirs", player=names[seat])
            entries += self._entry(label, (SEAT_NAMES[seat], verb))
        return AdjustMenu(say("by_hand.ask.side", verb=self._verb_label(verb)), entries)

    def _entry(self, label: str, words: Words) -> Iterator[Entry]:
        """The move, if `words` are one, or else the menu of its next word. Nothing if neither leads anywhere."""
        if len(words) - 2 >= len(ADJUSTMENTS[words[1]]) or (len(words) == 4 and words[2] in UNNAMED):
            if not self.model.refusal(move := Move(ADJUST, words)):
                yield Entry(label, move)
        elif self._needs_hand(words):
            yield Entry(self.model.say("by_hand.look_first", zone=label), None)
        elif next(self._next_words(words), None):
            # The usual stand-in, "~", would say that the label was cut short.
            yield Entry(label + ("..." if self.model.ascii else "…"), partial(self._menu, words))

    def _needs_hand(self, words: Words) -> bool:
        """Whether the mover is to pick among hidden cards of their own, while both players are looking."""
        side = self.model.view.sides[self._mover]
        sizes = {("move", "hand"): side.hand_size, ("move", "deck"): side.deck_size}
        return side.hand is None and any(
            words == (SEAT_NAMES[self._mover], *zone) for zone, size in sizes.items() if size
        )

    def _is_possible(self, words: Words) -> bool:
        return next(self._entry("", words), None) is not None

    def _menu(self, words: Words) -> AdjustMenu:
        say, (seat, verb, *args) = self.model.say, words
        slot = ADJUSTMENTS[verb][len(args)].strip("[]").lower()
        zones = {key: zone_name(zone, say) for key, zone in zip(("source", "to"), args, strict=False) if verb == "move"}
        player = self.model.narrator.players[SEAT_NAMES.index(seat)]
        title = say(f"by_hand.ask.{slot}", verb=self._verb_label(verb), player=player, **zones)
        return AdjustMenu(title, list(self._next_words(words)))

    def _next_words(self, words: Words) -> Iterator[Entry]:
        slot = ADJUSTMENTS[words[1]][len(words) - 2]
        if slot == "[ID]":
            yield from self._cards(words)
            return
        for word in self._choices(slot, words[1]):
            yield from self._entry(self._label(slot, word, SEAT_NAMES.index(words[0])), (*words, word))

    def _choices(self, slot: str, verb: str) -> Sequence[str]:
        presenter = PRESENTERS[self.model.view.game]
        if slot in ("FROM", "TO"):
            return presenter.card_mover.sources if slot == "FROM" else presenter.card_mover.destinations
        if slot == "CHANGE":
            amounts = _AP if verb.endswith("ap") else presenter.damage_changes
            return [str(sign * amount) for sign in (1, -1) for amount in amounts]
        return words_for(slot) or [str(number) for number in (_COUNTS if slot == "COUNT" else _POINTS)]

    def _label(self, slot: str, word: str, seat: Seat) -> str:
        model, say = self.model, self.model.say
        if word.partition(".")[0] in PLACES:
            unit = PRESENTERS[model.view.game].unit_at(model, seat, word.partition(".")[0])
            return say("by_hand.at", zone=zone_name(word, say), unit=unit)
        match slot:
            case "FROM" | "TO":
                return say(key) if say.knows(key := f"by_hand.{slot.lower()}.{word}") else zone_name(word, say)
            case "AILMENT":
                return say(f"ailment.name.{word}")
            case "STEP" | "STATE":
                return say(f"word.{slot.lower()}.{word}")
            case "COUNT":
                return say("by_hand.count", count=int(word))
        return f"{int(word):+}" if slot == "CHANGE" else word

    def _cards(self, words: Words) -> Iterator[Entry]:
        """Those that the viewer can name, and the way to have a hidden one taken."""
        model, say, (seat_name, _, source, _) = self.model, self.model.say, words
        seat = SEAT_NAMES.index(seat_name)
        side, is_own = model.view.sides[seat], seat == self._mover
        for card in dict.fromkeys(self._known(seat, source)):
            if not model.refusal(move := Move(ADJUST, (*words, card))):
                yield Entry(model.narrator.card(card), move, card)
        if is_hidden(source) and not (is_own and side.hand) and not model.refusal(move := Move(ADJUST, words)):
            label = "by_hand.owner_chooses" if source == "hand" else "by_hand.newest"
            yield Entry(say(label, player=model.narrator.players[seat]), move)

    def _known(self, seat: Seat, source: str) -> Sequence[str]:
        side = self.model.view.sides[seat]
        if source == "hand":
            return side.shown if side.hand is None else side.hand
        if source == "deck":
            return () if side.hand is None else (*side.unseen(self.matchup.decks[seat]), *filter(None, side.deck()))
        return PRESENTERS[self.model.view.game].cards_at(self.model, seat, source)
