"""An LBX side and its moves, in sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.lbx.costs import can_join, too_many_to_list
from danbo_tui.lbx.view import SideView
from danbo_tui.plain.menus import (
    Answer,
    MakeMove,
    NumberedMenu,
    PlainPresenter,
    group_label,
    grouped,
    move_answer,
    move_label,
)
from danbo_tui.present.lbx.table_model import (
    LbxTableModel,
    assisting,
    bound_for,
    function_status,
    lbx_card,
    move_detail,
    pays_name_cost,
)

MOST_PAYMENTS = 3
"""Beyond these, the ways to pay for an Attack Function get a menu of their own."""
LONGEST_PAYMENT_MENU = 20
"""Beyond these, it is paid for one card at a time."""


def _side_lines(model: LbxTableModel, seat: Seat) -> Iterator[str]:
    say, narrator, side = model.say, model.narrator, model.view.sides[seat]
    player = narrator.players[seat]
    chance = (say("plain.with", name=narrator.card(card), facts=_attribute(model, card)) for card in side.chance)
    yield say(
        "plain.lbx.side", player=player, deck=side.deck_size, hand=side.hand_size, level=len(side.level),
        trash=len(side.trash), chance=say("word.comma").join(chance) or say("plain.none"),
    )  # fmt: skip
    if side.battle:
        facts = say("word.comma").join(_battle_facts(model, side, side.battle))
        yield say("plain.lbx.battle", player=player, card=narrator.card(side.battle), facts=facts)


def _gauge_card(model: LbxTableModel, seat: Seat, card_id: str) -> str:
    """A card of the chance gauge with what it can pay, and with its id where another there has the same name."""
    say, narrator, side = model.say, model.narrator, model.view.sides[seat]
    name, facts = narrator.card(card_id), [_attribute(model, card_id)]
    if pays_name_cost(model, card_id, lbx_card(model, side.battle)):
        facts.append(say("table.lbx.name_cost"))
    if any(card != card_id and narrator.card(card) == name for card in side.chance):
        facts.append(card_id)
    return say("plain.with", name=name, facts=say("word.comma").join(facts))


def _attribute(model: LbxTableModel, card_id: str) -> str:
    return model.say(f"word.attribute.{lbx_card(model, card_id).attribute}")


def _battle_facts(model: LbxTableModel, side: SideView, card_id: str) -> Iterator[str]:
    say, narrator, lbx = model.say, model.narrator, lbx_card(model, card_id)
    yield _attribute(model, card_id)
    yield f"AP {narrator.sum(side.ap)}"
    yield say("table.lbx.deals", damage=side.damage.total)
    if lbx.function:
        yield say("plain.lbx.function", function=lbx.function.name, status=function_status(model, side, lbx))
    for area, card in (("action", side.action), ("support", side.support)):
        if card:
            yield say(f"inspect.{area}", name=narrator.card(card))
    if side.bound_for:
        yield bound_for(model, side)
    for helper in assisting(model, side):
        yield say("inspect.assisting", name=helper.name)
    for what in side.sealed:
        yield say("table.lbx.sealed", what=say(f"word.step.{what}"))


def _about(model: LbxTableModel, side: SideView, move: Move) -> str:
    """What a legal move would do, where its label doesn't say."""
    if move.kind != "play":
        return move_detail(model, side, move)
    lbx = lbx_card(model, move.args[0])
    return f"{_attribute(model, lbx.id)}{model.say('word.comma')}AP {lbx.ap[lbx.level_at(len(side.level))]}"


def _choices(model: LbxTableModel, offers: Sequence[Offer], make: MakeMove) -> list[Answer]:
    """Only an Attack Function has more than one move in a group: one for each way to pay."""
    side, (first, *others) = model.view.sides[model.question.seat], (offer.move for offer in offers)
    about = _about(model, side, first)
    if first.kind == "function" and (
        len(offers) > LONGEST_PAYMENT_MENU
        or too_many_to_list(lbx_card(model, side.battle), side.chance, model.narrator.cards)
    ):
        label = model.say("plain.detailed", label=group_label(model, Move("function")), details=about)
        return [Answer(label, partial(_payment_menu, model, make, ()))]
    # What a function does is said with its first way to pay, and not again with each of the others.
    rest = (Answer(move_label(model, move), partial(make, move)) for move in others)
    return grouped(model, first, [move_answer(model, first, make, about), *rest], MOST_PAYMENTS)


def _payment_menu(model: LbxTableModel, make: MakeMove, paid: tuple[str, ...]) -> NumberedMenu | None:
    """Offers each card that can be paid next, until the cost is met. Nothing is spent before then."""
    say, narrator, seat = model.say, model.narrator, model.question.seat
    side = model.view.sides[seat]
    lbx = lbx_card(model, side.battle)
    assert lbx.function is not None
    left = lbx.function.price - len(paid)
    if not left:
        make(Move("function", tuple(sorted(paid))))
        return None
    choices = [
        Answer(_gauge_card(model, seat, card_id), partial(_payment_menu, model, make, (*paid, card_id)))
        for card_id in Counter(side.chance) - Counter(paid)
        if can_join(lbx, paid, card_id, narrator.cards)
    ]
    question = say("plain.pay.next", player=narrator.players[seat]) + say("question.left", count=left)
    notes = [say("plain.pay.so_far", cards=narrator.card_list(paid))] if paid else []
    return NumberedMenu(question, choices, notes, back=say("app.back"))


LBX = PlainPresenter[LbxTableModel](
    side_lines=_side_lines,
    choices=_choices,
    grouped_kinds=("function",),
    last_kinds=("pass", "done"),
    unspoken_reasons=("not_an_lbx", "not_a_support"),
    questions_with_hand=("support",),
)
