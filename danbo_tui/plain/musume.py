"""A Soukou Musume side and its moves, in sentences."""

from collections.abc import Iterator

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import Forecast, Offer
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.present.table_model import TableModel
from danbo_tui.text.cards import effects_text
from danbo_tui.text.musume.cards import lasting_text, place_name, skill_text


def side_lines(model: TableModel[SideView], seat: Seat) -> Iterator[str]:
    say, player, side = model.say, model.narrator.players[seat], model.view.sides[seat]
    yield say("plain.musume.side", player=player, deck=side.deck_size, hand=side.hand_size, discard=len(side.discard))
    if side.face_down and not side.units:
        yield say("plain.musume.face_down", player=player)
    for place, unit in zip(PLACES, side.units, strict=False):
        lasting = (*unit.lasting, *(side.bonuses if place == "main" else ()))
        facts = say("word.comma").join((*_unit_facts(model, unit), *(lasting_text(each, say) for each in lasting)))
        card = model.narrator.card(unit.card)
        yield say("plain.musume.unit", player=player, place=place_name(place, say), card=card, facts=facts)


def _unit_facts(model: TableModel[SideView], unit: UnitView) -> Iterator[str]:
    say, card = model.say, model.card(unit.card)
    if unit.state != "normal":
        yield say(f"word.state.{unit.state}")
    if unit.state == "wrecked":
        return
    yield say(f"word.attribute.{card.attribute}")
    yield say("plain.musume.hp", left=unit.hp_left, hp=unit.hp)
    yield say("plain.musume.energy", count=unit.energy_count)
    if unit.uniforms:
        yield say("plain.musume.wears", cards=model.narrator.card_list(unit.uniforms))


def about(model: TableModel[SideView], seat: Seat, offer: Offer) -> str:
    """What a legal move would do, where its label doesn't say."""
    say, move = model.say, offer.move
    if move.kind == "use":
        return effects_text(model.card(move.args[0]).effects, say)
    if move.kind == "retreat":
        return say("plain.musume.discards", count=model.view.sides[seat].units[MAIN].retreat)
    if move.kind != "skill":
        return ""
    skill = model.view.sides[seat].units[0].skills(model.narrator.cards)[int(move.args[0]) - 1]
    damage = [_forecast(model, seat, offer.forecast)] if offer.forecast else []
    return say("word.space").join(filter(None, (*damage, skill_text(skill, say))))


def _forecast(model: TableModel[SideView], seat: Seat, forecast: Forecast) -> str:
    say, (sure, lucky), target = model.say, forecast, model.view.sides[other(seat)].units[MAIN]
    sentences = [say("plain.musume.deals", sum=model.narrator.sum(sure))]
    if sure.total < target.hp_left and lucky.total != sure.total:
        sentences.append(say("plain.musume.at_best", damage=lucky.total))
    if max(sure.total, lucky.total) >= target.hp_left:
        sentences.append(say("plain.musume.wrecks", card=model.narrator.card(target.card)))
    return say("word.space").join(sentences)
