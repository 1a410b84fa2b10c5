"""A question with numbered choices, and the open question of the rules as one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from danbo_tui.core.moves import Move
from danbo_tui.core.view import Offer
from danbo_tui.lbx.costs import can_join, too_many_to_list
from danbo_tui.plain import lbx
from danbo_tui.plain.kits import KITS
from danbo_tui.present.table_model import TableModel

Action = Callable[[], "NumberedMenu | None"]
"""Does something, and gives the menu to answer next. None goes on with the game."""

MOST_PAYMENTS = 3
"""Beyond these, the ways to pay for an Attack Function get a menu of their own."""
LONGEST_PAYMENT_MENU = 20
"""Beyond these, it is paid for one card at a time."""
MOST_NAMED = 2
WRONG_KIND = ("not_an_lbx", "not_a_support", "not_a_unit")
"""Reasons that hold in every turn of every game, and would only be noise before each question."""
LAST_VERBS = ("charge", "skill", "retreat", "end", "pass", "done")


class Answer(NamedTuple):
    label: str
    run: Action


class NumberedMenu(NamedTuple):
    question: str
    choices: Sequence[Answer]
    notes: Sequence[str] = ()
    """Said before the question, so that the choices are the last thing heard."""
    back: str = ""
    """The label of choice 0, which leaves a second step."""

    def lines(self) -> Iterator[str]:
        yield from self.notes
        yield self.question
        yield from (f"  {number}. {choice.label}" for number, choice in enumerate(self.choices, 1))
        if self.back:
            yield f"  0. {self.back}"


def question_menu(model: TableModel, make: Callable[[Move], None]) -> NumberedMenu:
    """Moves that differ only in the unit or the payment are one choice, which leads to a second step."""
    groups: dict[tuple[str, ...], list[Offer]] = {}
    for offer in sorted(model.offers, key=_place_in_menu):
        groups.setdefault(_group(offer.move), []).append(offer)
    choices, refused = [], []
    for offers in groups.values():
        if legal := [offer for offer in offers if not offer.refusal]:
            choices += _choices(model, legal, make)
        elif any(offer.refusal and offer.refusal.reason not in WRONG_KIND for offer in offers):
            refused.append(offers)
    return NumberedMenu(model.narrator.question(model.view), choices, list(_not_now(model, refused)))


def _place_in_menu(offer: Offer) -> int:
    return LAST_VERBS.index(offer.move.kind) if offer.move.kind in LAST_VERBS else -1


def _group(move: Move) -> tuple[str, ...]:
    return (move.kind,) if move.kind in ("function", "retreat") else (move.kind, *move.args[:1])


def _choices(model: TableModel, offers: list[Offer], make: Callable[[Move], None]) -> list[Answer]:
    if offers[0].move.kind == "function" and _has_many_payments(model, offers):
        about = lbx.about(model, model.question.seat, offers[0])
        label = model.say("plain.detailed", label=_group_label(model, Move("function")), details=about)
        return [Answer(label, partial(_payment_menu, model, make, ()))]
    # What a function does is said with its first way to pay, and not again with each of the others.
    each = [
        Answer(
            _move_label(model, offer.move) if place and offer.move.kind == "function" else _label(model, offer),
            partial(make, offer.move),
        )
        for place, offer in enumerate(offers)
    ]
    if len(each) <= (MOST_PAYMENTS if offers[0].move.kind == "function" else 1):
        return each
    assert model.decider is not None
    say, move = model.say, offers[0].move
    question = say(f"plain.which.{move.kind}", player=model.narrator.players[model.decider])
    return [Answer(_group_label(model, move), lambda: NumberedMenu(question, each, back=say("app.back")))]


def _has_many_payments(model: TableModel, offers: list[Offer]) -> bool:
    side = model.view.sides[model.question.seat]
    return len(offers) > LONGEST_PAYMENT_MENU or too_many_to_list(
        model.card(side.battle), side.chance, model.narrator.cards
    )


def _payment_menu(model: TableModel, make: Callable[[Move], None], paid: tuple[str, ...]) -> NumberedMenu | None:
    """Offers each card that can be paid next, until the cost is met. Nothing is spent before then."""
    say, narrator, seat = model.say, model.narrator, model.question.seat
    side = model.view.sides[seat]
    payer = model.card(side.battle)
    left = payer.function.price - len(paid)
    if not left:
        make(Move("function", tuple(sorted(paid))))
        return None
    choices = [
        Answer(lbx.gauge_card(model, seat, card), partial(_payment_menu, model, make, (*paid, card)))
        for card in Counter(side.chance) - Counter(paid)
        if can_join(payer, paid, card, narrator.cards)
    ]
    question = say("plain.pay.next", player=narrator.players[seat]) + say("question.left", count=left)
    notes = [say("plain.pay.so_far", cards=narrator.card_list(paid))] if paid else []
    return NumberedMenu(question, choices, notes, back=say("app.back"))


def _group_label(model: TableModel, move: Move) -> str:
    key = f"plain.group.{move.kind}"
    if not model.say.knows(key):
        return _move_label(model, move)
    return _told_apart(model, move, model.say(key, card=model.narrator.card(move.args[0]) if move.args else ""))


def _move_label(model: TableModel, move: Move) -> str:
    return _told_apart(model, move, model.narrator.move(move, model.view))


def _told_apart(model: TableModel, move: Move, label: str) -> str:
    """Adds the numbers of the move's cards, in order, where another card on offer has the same name."""
    narrator = model.narrator
    offered = {word for offer in model.offers for word in offer.move.args if word in narrator.cards}
    names = [narrator.card(card) for card in offered]
    cards = [card for card in move.args if card in offered]
    alike = any(names.count(narrator.card(card)) > 1 for card in cards)
    return model.say("plain.with", name=label, facts=" ".join(cards)) if alike else label


def _label(model: TableModel, offer: Offer) -> str:
    assert model.decider is not None
    label = _move_label(model, offer.move)
    about = KITS[model.view.game].about(model, model.decider, offer), model.odds(offer.move)
    details = model.say("word.space").join(filter(None, about))
    return model.say("plain.detailed", label=label, details=details) if details else label


def _not_now(model: TableModel, groups: list[list[Offer]]) -> Iterator[str]:
    """Each reason once. Where it names its card, or holds for many moves, it speaks for itself."""
    say, narrator = model.say, model.narrator
    labels: dict[str, list[str]] = {}
    for offers in groups:
        refusals = [offer.refusal for offer in offers if offer.refusal]
        # A unit that could never take the card or come forward has the least telling reason.
        reason = narrator.refusal(min(refusals, key=lambda why: why.reason in ("does_not_fit", "wrecked")))
        move, moves = offers[0].move, labels.setdefault(reason, [])
        if not any(narrator.card(word) in reason for word in move.args if word in narrator.cards):
            moves.append(_group_label(model, move))
    for reason, moves in labels.items():
        labelled = say("plain.detailed", label=say("word.comma").join(moves), details=reason)
        yield say("plain.not_now", what=labelled if 0 < len(moves) <= MOST_NAMED else reason)
