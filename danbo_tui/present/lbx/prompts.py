"""The LBX questions, as prompts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from danbo_tui.core.costs import paid_for
from danbo_tui.core.moves import Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.verbs import Bonus
from danbo_tui.lbx.view import SideView
from danbo_tui.present.lbx.faces import face
from danbo_tui.present.lbx.pictures import Standings
from danbo_tui.present.lbx.table_model import LbxTableModel, assisting, lbx_card, move_detail, pays_name_cost
from danbo_tui.present.marks import attribute_label
from danbo_tui.present.options import (
    asked,
    button,
    card_option,
    choose_cards,
    choose_option,
    hand_options,
    most_telling,
)
from danbo_tui.present.prompt import Face, Option, Prompt
from danbo_tui.present.styled import Words, assemble
from danbo_tui.text.lbx.cards import function_passage

PASS_KEYS = ("w", "k")
"""Between two people, each has a key on their own side of the keyboard, which can't answer for the other."""
ASSIST_KEY = "f"


def prompt(model: LbxTableModel) -> Prompt:
    question = model.question
    return _PROMPTS[question.name](model, question.seat, model.view.sides[question.seat])


def _pass(model: LbxTableModel, *detail: str) -> Option:
    (offer,) = model.offered("pass")
    option = button(model, offer, "p", model.say("move.pass"), detail)
    return replace(option, key=PASS_KEYS[model.question.seat], second_key="p") if model.two_people else option


def _attack(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    cards = hand_options(model, seat, face, "play")
    return asked(model, cards=cards, buttons=[_pass(model, model.say("table.lbx.about_no_lbx"))])


def _function(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    """Starts from the payment that spends the fewest cards that could pay a name cost later."""
    lbx = lbx_card(model, side.battle)
    payments = [offer.move.args for offer in model.offered("function")]
    thrifty = min(payments, key=lambda paid: sum(lbx_card(model, each).pays_name_cost_of(lbx) for each in paid))
    picked: set[int] = set()
    for card_id in thrifty:
        picked.add(next(index for index, each in enumerate(side.chance) if each == card_id and index not in picked))
    return _payment(model, seat, side, frozenset(picked))


def _payment(model: LbxTableModel, seat: Seat, side: SideView, picked: frozenset[int]) -> Prompt:
    """The chance gauge, with some of its cards picked to pay."""
    say, lbx = model.say, lbx_card(model, side.battle)
    heading, body = function_passage(lbx, say)
    about = assemble((f"{heading} ", "bold"), body)
    cards = []
    for index, card_id in enumerate(side.chance):
        card = lbx_card(model, card_id)
        named = say("table.lbx.name_cost") if pays_name_cost(model, card_id, lbx) else ""
        status = say("table.lbx.pay") if index in picked else ""
        shown = Face(card, named, attribute_label(card.attribute, say), status, picked=index in picked)
        toggle = partial(_payment, model, seat, side, picked ^ {index})
        cards.append(replace(card_option(model, shown), does=toggle, detail=(about, say("table.lbx.about_picking"))))
    move = Move("function", tuple(sorted(side.chance[index] for index in picked)))
    use = Option(say("move.function.free", function=heading), move, "f", model.refusal(move), (about,))
    buttons = [use, _pass(model, say("table.lbx.about_keeping"))]
    return replace(asked(model, cards=cards, buttons=buttons), start=len(cards), name="payment")


def _action(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    (offer,) = model.offered("action")
    act = button(model, offer, "a", detail=[move_detail(model, side, offer.move)])
    cards = hand_options(model, seat, face)
    return asked(
        model, cards=cards, buttons=[act, _pass(model)], notes=[*act.detail, *_tie(model)], picture=Standings()
    )


def _support(model: LbxTableModel, seat: Seat, side: SideView) -> Prompt:
    """The cursor starts on an ability that only helps, or else on Pass, unless the player has asked for their hand."""
    say = model.say
    cards = hand_options(model, seat, face, "support")
    buttons = [_pass(model)]
    notes: list[Words] = []
    start = 0
    for offer in model.offered("ability"):
        label, effects = say("table.lbx.ability"), move_detail(model, side, offer.move)
        buttons.append(button(model, offer, "b", label, [effects]))
        if offer.refusal:
            continue
        helps = model.gain(offer.move) > 0
        heading = say("card.passage", heading=label if helps else say("table.lbx.ability_idle"), body="")
        notes.append(assemble((heading, "$secondary" if helps else "$muted"), effects))
        if helps and _only_helps(lbx_card(model, side.battle)):
            start = len(buttons) - 1
    if offers := model.offered("assist"):
        buttons.append(_assists(model, seat, side, offers))
    if _hides_an_ability(model, side):
        notes.append(say("table.lbx.secret_ability"))
    if side.hand_size and not side.support and "support" not in side.sealed:
        notes.append(say("table.lbx.about_support_cards" if cards else "table.lbx.about_support"))
    question = asked(model, cards=cards, buttons=buttons, notes=[*notes, *_tie(model)], picture=Standings())
    return question if model.looking else replace(question, start=question.first_button + start)


def _assists(model: LbxTableModel, seat: Seat, side: SideView, offers: Sequence[Offer]) -> Option:
    """One button for the abilities in the gauges. With several, it leads to their cards."""
    say, label = model.say, model.say("table.lbx.assist")
    if len(offers) == 1:
        move = offers[0].move
        about = say("card.passage", heading=model.narrator.card(move.args[0]), body=move_detail(model, side, move))
        return button(model, offers[0], ASSIST_KEY, label, [about])
    cards = [
        replace(
            card_option(model, face(model, seat, each.move.args[0]), each), detail=[move_detail(model, side, each.move)]
        )
        for each in offers
    ]
    which = Prompt(say("table.lbx.which_assist", player=model.narrator.players[seat]), seat, cards=cards)
    names = model.narrator.card_list(each.move.args[0] for each in offers)
    moves = [each.move for each in offers if not each.refusal]
    return Option(
        f"{label}…", lambda: which, ASSIST_KEY, most_telling(offers, ()), [names], leads_to=moves, brief=label
    )


def _hides_an_ability(model: LbxTableModel, side: SideView) -> bool:
    """Whether an ability is left off the table, because offering it would tell what the hand holds."""
    abilities = [lbx.assist.ability for lbx in assisting(model, side) if lbx.assist and lbx.id not in side.assisted]
    if side.battle and not side.used_ability:
        abilities.append(lbx_card(model, side.battle).ability)
    is_secret = any(cost.is_secret for ability in abilities if ability for cost in ability.pay)
    return is_secret and model.view.viewer != model.question.seat


def _only_helps(lbx: Lbx) -> bool:
    """Whether its ability does nothing but raise its own numbers and lower the opponent's."""
    effects = paid_for(lbx.ability.pay, lbx.ability.effects) if lbx.ability else ()
    return all(isinstance(each, Bonus) and (each.amount > 0) == (each.target == "you") for each in effects)


def _tie(model: LbxTableModel) -> list[str]:
    """Equal numbers don't show who would win."""
    left, right = model.view.sides
    if not (left.battle and right.battle) or left.ap.total != right.ap.total:
        return []
    return [model.say("table.lbx.tie", player=model.narrator.players[model.view.first])]


_PROMPTS: dict[str, Callable[[LbxTableModel, Seat, SideView], Prompt]] = {
    "attack": _attack,
    "function": _function,
    "action": _action,
    "support": _support,
    "option": lambda model, seat, side: choose_option(model, face),
    "choose": lambda model, seat, side: choose_cards(model, face),
}
