"""A Soukou Musume side and its moves, in sentences."""

from collections.abc import Iterator

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import Forecast, Offer
from danbo_tui.musume.state import MAIN
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.text.cards import effects_text
from danbo_tui.text.musume import lasting_text, place_name, skill_text
from danbo_tui.ui.table.scene import Scene


def side_lines(scene: Scene[SideView], seat: Seat) -> Iterator[str]:
    say, player, side = scene.say, scene.narrator.names[seat], scene.view.sides[seat]
    yield say("plain.musume.side", player=player, deck=side.deck_size, hand=side.hand_size, discard=len(side.discard))
    if side.face_down and not side.units:
        yield say("plain.musume.face_down", player=player)
    for place, unit in zip(PLACES, side.units, strict=False):
        lasting = (*unit.lasting, *(side.bonuses if place == "main" else ()))
        facts = say("word.comma").join((*_unit_facts(scene, unit), *(lasting_text(each, say) for each in lasting)))
        card = scene.narrator.card(unit.card)
        yield say("plain.musume.unit", player=player, place=place_name(place, say), card=card, facts=facts)


def _unit_facts(scene: Scene[SideView], unit: UnitView) -> Iterator[str]:
    say, card = scene.say, scene.card(unit.card)
    if unit.state != "normal":
        yield say(f"word.state.{unit.state}")
    if unit.state == "wrecked":
        return
    yield say(f"word.attribute.{card.attribute}")
    yield say("plain.musume.hp", left=unit.hp_left, hp=unit.hp)
    yield say("plain.musume.energy", count=unit.energy_count)
    if unit.uniforms:
        yield say("plain.musume.wears", cards=scene.narrator.card_list(unit.uniforms))


def about(scene: Scene[SideView], seat: Seat, offer: Offer) -> str:
    """What a legal move would do, where its label doesn't say."""
    say, move = scene.say, offer.move
    if move.verb == "use":
        return effects_text(scene.card(move.args[0]).effects, say)
    if move.verb == "retreat":
        return say("plain.musume.discards", count=scene.view.sides[seat].units[MAIN].retreat)
    if move.verb != "skill":
        return ""
    skill = scene.narrator.skills(scene.view, seat)[int(move.args[0]) - 1]
    damage = [_forecast(scene, seat, offer.forecast)] if offer.forecast else []
    return say("word.space").join(filter(None, (*damage, skill_text(skill, say))))


def _forecast(scene: Scene[SideView], seat: Seat, forecast: Forecast) -> str:
    say, (sure, lucky), target = scene.say, forecast, scene.view.sides[other(seat)].units[MAIN]
    sentences = [say("plain.musume.deals", sum=scene.narrator.sum(sure))]
    if sure.total < target.hp_left and lucky.total != sure.total:
        sentences.append(say("plain.musume.at_best", damage=lucky.total))
    if max(sure.total, lucky.total) >= target.hp_left:
        sentences.append(say("plain.musume.wrecks", card=scene.narrator.card(target.card)))
    return say("word.space").join(sentences)
