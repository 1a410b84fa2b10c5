"""What a puzzle puts in sight: the opponent's hand, the known decks, the cards in play."""

from dataclasses import replace

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.sides import SideView
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.options import card_option
from danbo_tui.present.prompt import Face, Option
from danbo_tui.present.styled import Styled, assemble, joined, styled
from danbo_tui.present.table_model import TableModel


def cards_in_sight(model: TableModel, player: Seat) -> list[Option]:
    """A tile to read for each card that a solution can depend on, the opponent's first."""
    say, game = model.say, PRESENTERS[model.view.game]
    options = []
    for seat, whose in ((other(player), "theirs"), (player, "yours")):
        side = model.view.sides[seat]
        for zone, card_ids in (("hand", model.hands[seat] or ()), ("field", game.in_play(model, seat))):
            faces = (
                replace(game.face(model, seat, card_id), status=say(f"puzzle.{zone}.{whose}")) for card_id in card_ids
            )
            options += [card_option(model, face) for face in faces]
        for depth, card_id in enumerate(side.bottom, _unseen(side) + 1):
            corner, line = say("puzzle.depth", depth=depth), game.when_turned(model, card_id)
            face = Face(model.card(card_id), corner, line, say(f"puzzle.deck.{whose}"))
            options.append(card_option(model, face))
    return options


def known_decks(model: TableModel, player: Seat, width: int, height: int) -> list[Styled]:
    """The decks' known cards from the top down, as fully as fits in one line or two."""
    seats = {"yours": player, "theirs": other(player)}
    sides = {whose: model.view.sides[seat] for whose, seat in seats.items() if model.view.sides[seat].bottom}
    lines: list[Styled] = []
    deepest = max((len(side.bottom) for side in sides.values()), default=0)
    for named, most in [(True, deepest), *((False, most) for most in range(deepest, 0, -1))]:
        lines = [_deck(model, whose, side, named, most) for whose, side in sides.items()]
        if height < len(lines):
            lines = [joined("  ", lines)]
        if all(line.cell_length <= width for line in lines):
            break
    return lines


def _deck(model: TableModel, whose: str, side: SideView, named: bool, most: int) -> Styled:
    say, turned = model.say, PRESENTERS[model.view.game].when_turned
    parts = [styled(say("puzzle.unseen", count=_unseen(side)), "$muted")] if _unseen(side) else []
    for card_id in side.bottom[:most]:
        parts.append(assemble(f"{model.narrator.card(card_id)} " if named else "", turned(model, card_id)))
    if more := len(side.bottom[most:]):
        parts.append(styled(say("puzzle.more", count=more), "$muted"))
    return assemble((f"{say(f'puzzle.deck.{whose}')}: ", "$muted"), joined(say("word.comma"), parts))


def _unseen(side: SideView) -> int:
    return side.deck_size - len(side.bottom)
