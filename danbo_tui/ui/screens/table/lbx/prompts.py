"""The LBX questions, as prompts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.content import Content

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.costs import shortfall
from danbo_tui.lbx.view import SideView
from danbo_tui.text.cards import effects_text
from danbo_tui.text.lbx.cards import function_passage
from danbo_tui.ui.screens.table.lbx.moments import standings
from danbo_tui.ui.screens.table.lbx.zones import LbxTableModel
from danbo_tui.ui.screens.table.options import asked, button, card_option, choose_cards, hand_options
from danbo_tui.ui.screens.table.prompt import Face, Option, Prompt
from danbo_tui.ui.widgets.card_sheet import attribute_mark
from danbo_tui.ui.widgets.lines import Text


def face(model: LbxTableModel, seat: Seat, number: str) -> Face:
    """A card as it would be if it were played now."""
    say, card, side = model.say, model.card(number), model.view.sides[seat]
    if card.kind == "support":
        return Face(card, say("table.lbx.level", level=card.level), say("word.kind.support"))
    level = card.level_at(len(side.level))
    line = Content.assemble(attribute_mark(card.attribute, say)[2:], " ", (str(card.ap[level]), "bold"))
    status = ""
    if card.function:
        is_payable = not shortfall(card, side.chance, model.narrator.cards)
        status = say("word.step.function") + ("✓" if is_payable else "")
    return Face(card, say("table.lbx.level", level=level), line, status)


def prompt(model: LbxTableModel) -> Prompt:
    question = model.question
    return _PROMPTS[question.name](model, question.seat, model.view.sides[question.seat])


def _lbx(model: LbxTableModel, side: SideView) -> Lbx:
    """For a question that is asked only of a player who has one in battle."""
    assert side.battle is not None
    lbx: Lbx = model.card(side.battle)
    return lbx


def _pass(model: LbxTableModel, *detail: str) -> Option:
    (offer,) = model.offered("pass")
    return button(model, offer, "p", model.say("move.pass"), detail)


def _attack(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    cards = hand_options(model, seat, face, "play")
    return asked(model, cards=cards, buttons=[_pass(model, model.say("table.lbx.about_no_lbx"))])


def _function(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    """Starts from the payment that spends the fewest cards that could pay a name cost later."""
    lbx = _lbx(model, side)
    payments = [offer.move.args for offer in model.offered("function")]
    thrifty = min(payments, key=lambda paid: sum(model.card(card).pays_name_cost_of(lbx) for card in paid))
    picked: set[int] = set()
    for card in thrifty:
        picked.add(next(index for index, each in enumerate(side.chance) if each == card and index not in picked))
    return _payment(model, seat, side, frozenset(picked))


def _payment(model: LbxTableModel, seat: Seat, side: SideView, picked: frozenset[int]) -> Prompt:
    """The chance gauge, with some of its cards picked to pay."""
    say, lbx = model.say, _lbx(model, side)
    assert lbx.function is not None
    heading, body = function_passage(lbx, say)
    about = Content.assemble((f"{heading} ", "bold"), body)
    cards = []
    for index, number in enumerate(side.chance):
        card = model.card(number)
        named = say("table.lbx.name_cost") if lbx.function.name_cost and card.pays_name_cost_of(lbx) else ""
        status = say("table.lbx.pay") if index in picked else ""
        shown = Face(card, named, attribute_mark(card.attribute, say), status, picked=index in picked)
        toggle = partial(_payment, model, seat, side, picked ^ {index})
        cards.append(replace(card_option(model, shown), does=toggle, detail=(about, say("table.lbx.about_picking"))))
    move = Move("function", tuple(sorted(side.chance[index] for index in picked)))
    use = Option(say("move.function.free", function=heading), move, "f", model.refusal(move), (about,))
    buttons = [use, _pass(model, say("table.lbx.about_keeping"))]
    return asked(model, cards=cards, buttons=buttons, start=len(cards), name="payment")


def _action(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    say, (offer,) = model.say, model.offered("action")
    attribute = say(f"word.attribute.{_lbx(model, side).attribute}")
    key = "table.lbx.about_sure_action" if side.every_attribute else "table.lbx.about_action"
    about = say(key, attribute=attribute)
    act = button(model, offer, "a", detail=[about])
    cards = hand_options(model, seat, face)
    return asked(model, cards=cards, buttons=[act, _pass(model)], notes=act.detail, picture=standings(model))


def _support(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    """The cursor starts on Pass, which is the usual answer, unless the player has asked for their hand."""
    say = model.say
    cards = hand_options(model, seat, face, "support")
    buttons = [_pass(model)]
    notes: list[Text] = []
    for offer in model.offered("ability"):
        ability = _lbx(model, side).ability
        assert ability is not None
        label, effects = say("table.lbx.ability"), effects_text(ability.effects, say)
        buttons.append(button(model, offer, "b", label, [effects]))
        if not offer.refusal:
            notes.append(Content.assemble((f"{label} ", "$secondary"), effects))
    notes.append(say("table.lbx.about_support_cards" if cards else "table.lbx.about_support"))
    question = asked(model, cards=cards, buttons=buttons, notes=notes, picture=standings(model))
    return question if model.looking else replace(question, start=question.first_button)


_PROMPTS: dict[str, Callable[[LbxTableModel, Seat, SideView], Prompt]] = {
    "attack": _attack,
    "function": _function,
    "action": _action,
    "support": _support,
    "choose": lambda model, seat, side: choose_cards(model, face),
}
