"""An LBX side and its moves, in sentences."""

from collections.abc import Iterator

from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.lbx.view import SideView
from danbo_tui.present.lbx.inspector import function_status
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.cards import effects_text
from danbo_tui.text.lbx.cards import function_passage


def side_lines(model: TableModel[SideView], seat: Seat) -> Iterator[str]:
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


def gauge_card(model: TableModel[SideView], seat: Seat, number: str) -> str:
    """A card of the chance gauge with what it can pay, and with its number where another there has the same name."""
    say, narrator, side = model.say, model.narrator, model.view.sides[seat]
    assert side.battle is not None
    name, lbx, facts = narrator.card(number), model.card(side.battle), [_attribute(model, number)]
    if lbx.function.name_cost and model.card(number).pays_name_cost_of(lbx):
        facts.append(say("table.lbx.name_cost"))
    if any(card != number and narrator.card(card) == name for card in side.chance):
        facts.append(number)
    return say("plain.with", name=name, facts=say("word.comma").join(facts))


def _attribute(model: TableModel[SideView], number: str) -> str:
    return model.say(f"word.attribute.{model.card(number).attribute}")


def _battle_facts(model: TableModel[SideView], side: SideView, number: str) -> Iterator[str]:
    say, narrator, lbx = model.say, model.narrator, model.card(number)
    yield _attribute(model, number)
    yield f"AP {narrator.sum(side.ap)}"
    yield say("table.lbx.deals", damage=side.damage.total)
    if lbx.function:
        yield say("plain.lbx.function", function=lbx.function.name, status=function_status(model, side, lbx))
    for area, card in (("action", side.action), ("support", side.support)):
        if card:
            yield say(f"inspect.{area}", name=narrator.card(card))
    for what in side.sealed:
        yield say("table.lbx.sealed", what=say(f"word.step.{what}"))


def about(model: TableModel[SideView], seat: Seat, offer: Offer) -> str:
    """What a legal move would do, where its label doesn't say."""
    say, side, move = model.say, model.view.sides[seat], offer.move
    if move.kind == "play":
        card = model.card(move.args[0])
        return f"{_attribute(model, card.id)}{say('word.comma')}AP {card.ap[card.level_at(len(side.level))]}"
    if move.kind == "support":
        return effects_text(model.card(move.args[0]).effects, say)
    if side.battle and move.kind == "function":
        return function_passage(model.card(side.battle), say).body
    if side.battle and move.kind == "ability":
        return effects_text(model.card(side.battle).ability.effects, say)
    if side.battle and move.kind == "action":
        key = "table.lbx.about_sure_action" if side.every_attribute else "table.lbx.about_action"
        return say(key, attribute=_attribute(model, side.battle))
    return ""
