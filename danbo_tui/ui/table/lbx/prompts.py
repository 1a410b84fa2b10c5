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
from danbo_tui.text.lbx import function_passage
from danbo_tui.ui.lines import Text
from danbo_tui.ui.table.lbx.moments import standings
from danbo_tui.ui.table.lbx.zones import LbxScene
from danbo_tui.ui.table.options import asked, button, card_option, choose_cards, hand_options
from danbo_tui.ui.table.prompt import Face, Option, Prompt
from danbo_tui.ui.widgets.card_sheet import attribute_mark


def face(scene: LbxScene, seat: Seat, number: str) -> Face:
    """A card as it would be if it were played now."""
    say, card, side = scene.say, scene.card(number), scene.view.sides[seat]
    if card.kind == "support":
        return Face(card, say("table.lbx.level", level=card.level), say("word.kind.support"))
    level = card.level_at(len(side.level))
    line = Content.assemble(attribute_mark(card.attribute, say)[2:], " ", (str(card.ap[level]), "bold"))
    status = ""
    if card.function:
        is_payable = not shortfall(card, side.chance, scene.narrator.cards)
        status = say("word.step.function") + ("✓" if is_payable else "")
    return Face(card, say("table.lbx.level", level=level), line, status)


def prompt(scene: LbxScene) -> Prompt:
    question = scene.question
    return _PROMPTS[question.name](scene, question.seat, scene.view.sides[question.seat])


def _lbx(scene: LbxScene, side: SideView) -> Lbx:
    """For a question that is asked only of a player who has one in battle."""
    assert side.battle is not None
    lbx: Lbx = scene.card(side.battle)
    return lbx


def _pass(scene: LbxScene, *detail: str) -> Option:
    (offer,) = scene.offered("pass")
    return button(scene, offer, "p", scene.say("move.pass"), detail)


def _attack(scene: LbxScene, seat: Seat, side: SideView) -> Prompt:
    cards = hand_options(scene, seat, face, "play")
    return asked(scene, cards=cards, buttons=[_pass(scene, scene.say("table.lbx.about_no_lbx"))])


def _function(scene: LbxScene, seat: Seat, side: SideView) -> Prompt:
    """Starts from the payment that spends the fewest cards that could pay a name cost later."""
    lbx = _lbx(scene, side)
    payments = [offer.move.args for offer in scene.offered("function")]
    thrifty = min(payments, key=lambda paid: sum(scene.card(card).pays_name_cost_of(lbx) for card in paid))
    picked: set[int] = set()
    for card in thrifty:
        picked.add(next(index for index, each in enumerate(side.chance) if each == card and index not in picked))
    return _payment(scene, seat, side, frozenset(picked))


def _payment(scene: LbxScene, seat: Seat, side: SideView, picked: frozenset[int]) -> Prompt:
    """The chance gauge, with some of its cards picked to pay."""
    say, lbx = scene.say, _lbx(scene, side)
    assert lbx.function is not None
    heading, body = function_passage(lbx, say)
    about = Content.assemble((f"{heading} ", "bold"), body)
    cards = []
    for index, number in enumerate(side.chance):
        card = scene.card(number)
        named = say("table.lbx.name_cost") if lbx.function.name_cost and card.pays_name_cost_of(lbx) else ""
        status = say("table.lbx.pay") if index in picked else ""
        shown = Face(card, named, attribute_mark(card.attribute, say), status, picked=index in picked)
        toggle = partial(_payment, scene, seat, side, picked ^ {index})
        cards.append(replace(card_option(scene, shown), does=toggle, detail=(about, say("table.lbx.about_picking"))))
    move = Move("function", tuple(sorted(side.chance[index] for index in picked)))
    use = Option(say("move.function.free", function=heading), move, "f", scene.refusal(move), (about,))
    buttons = [use, _pass(scene, say("table.lbx.about_keeping"))]
    return asked(scene, cards=cards, buttons=buttons, start=len(cards), name="payment")


def _action(scene: LbxScene, seat: Seat, side: SideView) -> Prompt:
    say, (offer,) = scene.say, scene.offered("action")
    attribute = say(f"word.attribute.{_lbx(scene, side).attribute}")
    key = "table.lbx.about_sure_action" if side.every_attribute else "table.lbx.about_action"
    about = say(key, attribute=attribute)
    act = button(scene, offer, "a", detail=[about])
    cards = hand_options(scene, seat, face)
    return asked(scene, cards=cards, buttons=[act, _pass(scene)], notes=act.detail, picture=standings(scene))


def _support(scene: LbxScene, seat: Seat, side: SideView) -> Prompt:
    """The cursor starts on Pass, which is the usual answer, unless the player has asked for their hand."""
    say = scene.say
    cards = hand_options(scene, seat, face, "support")
    buttons = [_pass(scene)]
    notes: list[Text] = []
    for offer in scene.offered("ability"):
        ability = _lbx(scene, side).ability
        assert ability is not None
        label, effects = say("table.lbx.ability"), effects_text(ability.effects, say)
        buttons.append(button(scene, offer, "b", label, [effects]))
        if not offer.refusal:
            notes.append(Content.assemble((f"{label} ", "$secondary"), effects))
    notes.append(say("table.lbx.about_support_cards" if cards else "table.lbx.about_support"))
    question = asked(scene, cards=cards, buttons=buttons, notes=notes, picture=standings(scene))
    return question if scene.looking else replace(question, start=question.first_button)


_PROMPTS: dict[str, Callable[[LbxScene, Seat, SideView], Prompt]] = {
    "attack": _attack,
    "function": _function,
    "action": _action,
    "support": _support,
    "choose": lambda scene, seat, side: choose_cards(scene, face),
}
