"""The open question of the rules, as a numbered menu."""

from collections.abc import Iterator

from danbo_tui.core.moves import Move, Refusal
from danbo_tui.core.view import Offer
from danbo_tui.plain.games import PLAIN_PRESENTERS
from danbo_tui.plain.menus import MakeMove, NumberedMenu, group_label
from danbo_tui.present.options import most_telling
from danbo_tui.present.table_model import TableModel

MOST_NAMED = 2
"""A reason that holds for more moves than this is given without them."""


def question_menu(model: TableModel, make: MakeMove) -> NumberedMenu:
    """Moves that differ only in the unit or the payment are one choice, which leads to a second step."""
    game = PLAIN_PRESENTERS[model.view.game]
    places = {kind: place for place, kind in enumerate(game.last_kinds)}
    groups: dict[tuple[str, ...], list[Offer]] = {}
    for offer in sorted(model.offers, key=lambda offer: places.get(offer.move.kind, -1)):
        first_card = () if offer.move.kind in game.grouped_kinds else offer.move.args[:1]
        groups.setdefault((offer.move.kind, *first_card), []).append(offer)
    choices, refused = [], []
    for offers in groups.values():
        if (refusal := most_telling(offers, game.weak_reasons)) is None:
            choices += game.choices(model, [offer for offer in offers if not offer.refusal], make)
        elif any(offer.refusal and offer.refusal.reason not in game.unspoken_reasons for offer in offers):
            refused.append((offers[0].move, refusal))
    return NumberedMenu(model.narrator.question(model.view), choices, list(_not_now(model, refused)))


def _not_now(model: TableModel, refused: list[tuple[Move, Refusal]]) -> Iterator[str]:
    """Each reason once. Where it names its card, or holds for many moves, it speaks for itself."""
    say, narrator = model.say, model.narrator
    labels: dict[str, list[str]] = {}
    for move, refusal in refused:
        reason = narrator.refusal(refusal)
        moves = labels.setdefault(reason, [])
        if not any(narrator.card(word) in reason for word in move.args if word in narrator.cards):
            moves.append(group_label(model, move))
    for reason, moves in labels.items():
        labelled = say("plain.detailed", label=say("word.comma").join(moves), details=reason)
        yield say("plain.not_now", what=labelled if 0 < len(moves) <= MOST_NAMED else reason)
