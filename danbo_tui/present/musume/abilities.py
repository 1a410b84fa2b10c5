"""The prompts for an ability, and for a trigger that may be declined."""

from dataclasses import replace

from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.musume.cards import carrier_card
from danbo_tui.musume.triggers import ACCEPT
from danbo_tui.present.musume.faces import face
from danbo_tui.present.musume.table_model import MusumeTableModel, ability_of
from danbo_tui.present.options import asked, button, most_telling
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.present.styled import assemble, styled
from danbo_tui.text.musume.brief import brief_ability
from danbo_tui.text.musume.cards import MusumeWording
from danbo_tui.text.musume.narration import unit_name

ABILITY_KEY = "b"


def ability_buttons(model: MusumeTableModel, seat: Seat) -> list[Option]:
    """One button, which opens the list of abilities, if the player's units have any."""
    say, offers = model.say, model.offered("activate")
    if not offers:
        return []
    rows = [_row(model, seat, offer, number) for number, offer in enumerate(offers, 1)]
    legal = [offer.move for offer in offers if not offer.refusal]

    def menu() -> Prompt:
        text = say("ability.which", player=model.narrator.players[seat])
        listed = Prompt(text, seat, rows=rows)
        return replace(listed, start=listed.way_to(max(legal, key=model.gain), 0))

    detail = rows[0].detail if len(rows) == 1 else [say("ability.about")]
    refusal = most_telling(offers, weak_reasons=[])
    return [Option(say("ability.button"), menu, ABILITY_KEY, refusal, detail, leads_to=legal)]


def _row(model: MusumeTableModel, seat: Seat, offer: Offer, number: int) -> Option:
    say, ability = model.say, ability_of(model, seat, offer.move)
    key, name = str(number) if number < 10 else "", ability.name.in_language(say.language)
    unit = unit_name(model.narrator, model.view, seat, PLACES.index(offer.move.args[0]))
    label = assemble(
        (f"{key:2}", "bold $accent"), (name, "bold"), (f"  {unit}  ", "$muted"), brief_ability(ability, say)
    )
    option = button(model, offer, key, name, [MusumeWording(say).ability(ability).body])
    return replace(option, label=label, brief=name)


def ability_to_use(model: MusumeTableModel, seat: Seat) -> Move | None:
    """The first that would do something. One that can be repeated is put forward only once a turn."""
    units = model.view.sides[seat].units
    fresh = (
        offer.move
        for offer in model.offered("activate")
        if not offer.refusal and not units[PLACES.index(offer.move.args[0])].activity.used
    )
    return next(filter(model.gain, fresh), None)


def trigger_prompt(model: MusumeTableModel) -> Prompt:
    question = model.question
    assert question.card is not None
    heading, body = MusumeWording(model.say).trigger(
        carrier_card(model.narrator.cards, question.card).triggers[question.number]
    )
    detail = [assemble(styled(model.say("card.passage", heading=heading, body=""), "$secondary"), body)]
    buttons = [button(model, offer, "y" if offer.move == ACCEPT else "n", detail=detail) for offer in model.offers]
    prompt = asked(model, cards=(), buttons=buttons)
    return replace(prompt, faces=[face(model, question.seat, question.card)], start=0 if model.gain(ACCEPT) else 1)
