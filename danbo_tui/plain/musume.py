"""A Soukou Musume side and its moves, in sentences."""

from collections.abc import Iterable, Iterator, Sequence

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Forecast, Offer
from danbo_tui.musume.cards import Command, carrier_card
from danbo_tui.musume.state import MAIN, Lasting
from danbo_tui.musume.view import UnitView
from danbo_tui.plain.menus import Answer, MakeMove, PlainPresenter, grouped, move_answer
from danbo_tui.present.musume.table_model import MusumeTableModel, ability_of, outlook, skill_of
from danbo_tui.text.cards import effects_text
from danbo_tui.text.grammar import paragraph
from danbo_tui.text.musume.cards import MusumeWording, in_play_text, place_name, skill_text
from danbo_tui.text.musume.units import lasting_text


def _side_lines(model: MusumeTableModel, seat: Seat) -> Iterator[str]:
    say, player, side = model.say, model.narrator.players[seat], model.view.sides[seat]
    yield say("plain.musume.side", player=player, deck=side.deck_size, hand=side.hand_size, discard=len(side.discard))
    if side.face_down and not side.units:
        yield say("plain.musume.face_down", player=player)
    for place, unit in zip(PLACES, side.units, strict=False):
        lasting = (*unit.lasting, *(side.bonuses if place == "main" else ()))
        facts = say("word.comma").join((*_unit_facts(model, unit), *_lasting_facts(model, lasting)))
        card = model.narrator.card(unit.card)
        yield say("plain.musume.unit", player=player, place=place_name(place, say), card=card, facts=facts)
    if side.in_play:
        text = in_play_text(model.card(side.in_play), say)
        yield say("ability.plain_in_play", player=player, card=model.narrator.card(side.in_play), text=text)


def _unit_facts(model: MusumeTableModel, unit: UnitView) -> Iterator[str]:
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


def _lasting_facts(model: MusumeTableModel, effects: Iterable[Lasting]) -> Iterator[str]:
    """A bonus names its card, or two alike would sound like one said twice."""
    for effect in effects:
        text = lasting_text(effect, model.say)
        if effect.do != "damage_bonus":
            yield text
        elif effect.amount:
            yield model.say("plain.with", name=text, facts=model.narrator.card(effect.card)) if effect.card else text


def _about(model: MusumeTableModel, seat: Seat, offer: Offer) -> str:
    """What a legal move would do, where its label doesn't say."""
    say, move = model.say, offer.move
    if move.kind == "use" and isinstance(card := model.card(move.args[0]), Command):
        return paragraph((effects_text(card.effects, say, card.pay), in_play_text(card, say)), say)
    if move.kind == "activate":
        return MusumeWording(say).ability(ability_of(model, seat, move)).body
    if move.kind == "accept" and (asking := model.question.card):
        return effects_text(carrier_card(model.narrator.cards, asking).triggers[model.question.number].effects, say)
    if move.kind == "retreat":
        return say("plain.musume.discards", count=model.view.sides[seat].units[MAIN].retreat)
    if move.kind != "skill":
        return ""
    damage = [_forecast(model, seat, offer.forecast)] if offer.forecast else []
    return say("word.space").join(filter(None, (*damage, skill_text(skill_of(model, seat, move), say))))


def _forecast(model: MusumeTableModel, seat: Seat, forecast: Forecast) -> str:
    say, expected = model.say, outlook(model, seat, forecast)
    sentences = [say("plain.musume.deals", sum=expected.working)]
    if expected.at_best is not None:
        sentences.append(say("plain.musume.at_best", damage=expected.at_best))
    if expected.wrecks:
        sentences.append(say("plain.musume.wrecks", card=expected.target))
    return say("word.space").join(sentences)


def _choices(model: MusumeTableModel, offers: Sequence[Offer], make: MakeMove) -> list[Answer]:
    answers = [move_answer(model, offer.move, make, _about(model, model.question.seat, offer)) for offer in offers]
    return grouped(model, offers[0].move, answers)


MUSUME = PlainPresenter[MusumeTableModel](
    side_lines=_side_lines,
    choices=_choices,
    grouped_kinds=("retreat", "activate"),
    last_kinds=("activate", "charge", "skill", "retreat", "end", "done"),
    unspoken_reasons=("not_a_unit",),
    weak_reasons=("does_not_fit", "wrecked"),
)
