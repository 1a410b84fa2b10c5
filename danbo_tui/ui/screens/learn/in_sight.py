"""Puts in sight what the table leaves to the inspector: the opponent's hand, the known decks, the units' skills."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from textual.content import Content

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sides import SideView
from danbo_tui.core.words import GameName
from danbo_tui.lbx.cards import LbxCard
from danbo_tui.musume.cards import MusumeCard
from danbo_tui.musume.view import SideView as MusumeSideView
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.table.kits import KITS
from danbo_tui.ui.screens.table.options import card_option
from danbo_tui.ui.screens.table.prompt import Face, Option
from danbo_tui.ui.widgets.card_sheet import attribute_mark


def _action(card: LbxCard, say: Translator) -> Content:
    attributes = Content("/").join(attribute_mark(each, say)[2:] for each in card.action.attributes)
    return Content.assemble(attributes, f"+{card.action.ap}")


def _attribute(card: MusumeCard, say: Translator) -> Content:
    return attribute_mark(card.attribute, say)[2:]


def _standing(side: MusumeSideView) -> list[str]:
    return [card for unit in side.units if unit.state != "wrecked" for card in (unit.card, *unit.uniforms)]


class Lens(NamedTuple):
    turned: Callable[[Any, Translator], Content]
    """What counts when a card is turned over from a deck."""
    fielded: Callable[[Any], Sequence[str]]
    """A side's cards in play that may be worth reading."""


LENSES: dict[GameName, Lens] = {
    "lbx": Lens(_action, lambda side: [side.battle] if side.battle else []),
    "musume": Lens(_attribute, _standing),
}


def cards_in_sight(model: TableModel, player: Seat) -> list[Option]:
    """A tile to read for each card that a solution can depend on, the opponent's first."""
    say, lens, face_of = model.say, LENSES[model.view.game], KITS[model.view.game].face
    options = []
    for seat, whose in ((other(player), "theirs"), (player, "yours")):
        side = model.view.sides[seat]
        for zone, cards in (("hand", model.hands[seat] or ()), ("field", lens.fielded(side))):
            faces = (replace(face_of(model, seat, card), status=say(f"puzzle.{zone}.{whose}")) for card in cards)
            options += [card_option(model, face) for face in faces]
        for depth, card in enumerate(side.bottom, _unseen(side) + 1):
            corner, line = say("puzzle.depth", depth=depth), lens.turned(model.card(card), say)
            face = Face(model.card(card), corner, line, say(f"puzzle.deck.{whose}"))
            options.append(card_option(model, face))
    return options


def known_decks(model: TableModel, player: Seat, width: int, height: int) -> list[Content]:
    """The decks' known cards from the top down, as fully as fits in one line or two."""
    seats = {"yours": player, "theirs": other(player)}
    sides = {whose: model.view.sides[seat] for whose, seat in seats.items() if model.view.sides[seat].bottom}
    lines: list[Content] = []
    for named, most in _forms(max((len(side.bottom) for side in sides.values()), default=0)):
        lines = [_deck(model, whose, side, named, most) for whose, side in sides.items()]
        if height < len(lines):
            lines = [Content("  ").join(lines)]
        if all(line.cell_length <= width for line in lines):
            break
    return lines


def _forms(deepest: int) -> Iterator[tuple[bool, int]]:
    yield True, deepest
    yield from ((False, most) for most in range(deepest, 0, -1))


def _deck(model: TableModel, whose: str, side: SideView, named: bool, most: int) -> Content:
    say, turned = model.say, LENSES[model.view.game].turned
    parts = [Content.styled(say("puzzle.unseen", count=_unseen(side)), "$muted")] if _unseen(side) else []
    for card in side.bottom[:most]:
        parts.append(Content.assemble(f"{model.narrator.card(card)} " if named else "", turned(model.card(card), say)))
    if more := len(side.bottom[most:]):
        parts.append(Content.styled(say("puzzle.more", count=more), "$muted"))
    return Content.assemble((f"{say(f'puzzle.deck.{whose}')}: ", "$muted"), Content(say("word.comma")).join(parts))


def _unseen(side: SideView) -> int:
    return side.deck_size - len(side.bottom)
