"""The Soukou Musume questions, as prompts. A card leads to what it can do now, and that to its targets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from rich.cells import cell_len, set_cell_size

from danbo_tui.core.effects import Transfer
from danbo_tui.core.moves import PLACES, Move
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Forecast, Offer
from danbo_tui.musume.state import MAIN
from danbo_tui.present.musume.abilities import ability_buttons, ability_to_use, trigger_prompt
from danbo_tui.present.musume.faces import face
from danbo_tui.present.musume.table_model import MusumeTableModel, outlook, pips, skill_of, state_mark
from danbo_tui.present.options import (
    asked,
    button,
    card_option,
    card_words,
    choose_cards,
    choose_option,
    hand_options,
    most_telling,
    odds_line,
    source_words,
)
from danbo_tui.present.prompt import Face, Option, Prompt
from danbo_tui.present.styled import Styled, Words, assemble, joined, styled
from danbo_tui.text.musume.cards import place_name, skill_name, skill_text
from danbo_tui.text.musume.narration import unit_name

CARD_KEYS = {"deploy": "d", "use": "d", "equip": "d", "charge": "c"}
"""What can be done with a card in the hand, and the key that does it."""
SKILL_KEYS = "qwjk"
"""For the first rows of skills. The arrows reach any more."""
WIDEST_SKILL_NAME = 24


def prompt(model: MusumeTableModel) -> Prompt:
    question, seat = model.question, model.question.seat
    match question.name:
        case "lead":
            return asked(model, cards=hand_options(model, seat, face, "lead"))
        case "extra":
            rows = [button(model, offer) for offer in reversed(model.offers)]
            return asked(model, cards=hand_options(model, seat, face), rows=rows)
        case "option":
            return choose_option(model, face)
        case "trigger":
            return trigger_prompt(model)
        case "pick":
            return choose_cards(model, face)
        case "promote":
            return asked(model, cards=_units(model, seat, model.offers))
        case "choose" if isinstance(question.effect, Transfer):
            return choose_cards(model, face)
        case "choose":
            units = _units(model, question.owner(), model.offers)
            cards = [replace(unit, detail=(*source_words(model), *unit.detail)) for unit in units]
            return _starting_at(asked(model, cards=cards), _best(model, model.offers))
    return _main(model, seat)


def _best(model: MusumeTableModel, offers: Sequence[Offer]) -> Move | None:
    """The first of the legal moves that gain most, unless all are wasteful."""
    gains = {offer.move: model.gain(offer.move) for offer in offers if not offer.refusal}
    return max(gains, key=gains.__getitem__) if any(gains.values()) else None


def _starting_at(prompt: Prompt, move: Move | None) -> Prompt:
    return replace(prompt, start=prompt.way_to(move, prompt.start))


def _units(model: MusumeTableModel, seat: Seat, offers: Sequence[Offer]) -> list[Option]:
    """A tile for the unit that each move ends in, under the number that its place has on the board."""
    options = []
    for offer in offers:
        place = offer.move.args[-1]
        unit = model.view.sides[seat].units[PLACES.index(place)]
        line = assemble(f"HP {unit.hp_left}/{unit.hp} ", pips(unit.energy_count, 4))
        status = "" if unit.state == "normal" else str(state_mark(unit.state, model.say))
        shown = Face(model.card(unit.card), place_name(place, model.say), line, status, unit.state)
        shown = replace(shown, facts=face(model, seat, unit.card).facts)
        options.append(replace(card_option(model, shown, offer), key=str(PLACES.index(place))))
    return options


def _main(model: MusumeTableModel, seat: Seat) -> Prompt:
    hand = model.hands[seat] or ()
    cards = [_hand_card(model, seat, index, card_id) for index, card_id in enumerate(hand)]
    skills = model.offered("skill")
    widest = max((cell_len(model.narrator.move(offer.move, model.view)) for offer in skills), default=0)
    (end,) = model.offered("end")
    buttons = [
        *ability_buttons(model, seat),
        _retreat(model, seat),
        button(model, end, "e", detail=[model.say("table.musume.about_end")]),
    ]
    rows = [
        _skill(model, seat, offer, SKILL_KEYS[row : row + 1], min(widest, WIDEST_SKILL_NAME))
        for row, offer in enumerate(skills)
    ]
    # Of two skills that gain as much, the later usually does more besides.
    skill = _best(model, skills[::-1])
    best_row = next((row for row, offer in enumerate(skills) if offer.move == skill), 0)
    main = replace(asked(model, cards=cards, rows=rows, buttons=buttons), best_row=best_row)
    return _starting_at(main, _card_to_play(model, seat, skill) or ability_to_use(model, seat) or skill or end.move)


def _card_to_play(model: MusumeTableModel, seat: Seat, skill: Move | None) -> Move | None:
    """The first card worth playing, or else one to charge. After the charge, a skill comes before the hand."""
    side, hand = model.view.sides[seat], model.hands[seat] or ()
    kinds: tuple[str, ...] = ("deploy", "equip", "use")
    if side.charged and skill:
        # With no reserve, one wreck loses the game.
        kinds = ("deploy",) if all(unit.state == "wrecked" for unit in side.units[1:]) else ()
    plays = (offer for card_id in hand for offer in model.offered(*kinds, card_id=card_id))
    charges = (offer for card_id in hand[:1] for offer in model.offered("charge", card_id=card_id))
    return next((offer.move for offer in chain(plays, charges) if not offer.refusal and model.gain(offer.move)), None)


def _hand_card(model: MusumeTableModel, seat: Seat, index: int, card_id: str) -> Option:
    """Dimmed, with the reason, if it can't be used for its own purpose. It may still be charged."""
    offers = model.offered(*CARD_KEYS, card_id=card_id)
    legal = [offer for offer in offers if not offer.refusal]
    own_use = [offer for offer in offers if offer.move.kind != "charge"]
    # A uniform that suits a unit, but not yet, has a better reason to give than that it doesn't fit the others.
    refusal = most_telling(own_use, weak_reasons=["does_not_fit"])
    shown = face(model, seat, card_id)
    if not legal:
        return card_option(model, shown, Offer(own_use[0].move, refusal))
    why_not = []
    if refusal:
        shown = replace(shown, status=model.say("table.musume.charge_only"))
        why_not.append(styled(f"× {model.narrator.refusal(refusal)}", "$muted"))
    by_kind = ([offer for offer in legal if offer.move.kind == kind] for kind in CARD_KEYS)
    uses = [_use(model, seat, card_id, each) for each in by_kind if each]
    option = card_option(model, shown)
    return replace(
        option,
        does=partial(_uses, model, seat, index, uses, why_not),
        detail=(*option.detail, *why_not),
        leads_to=[offer.move for offer in legal],
        shortcuts=uses,
    )


def _uses(model: MusumeTableModel, seat: Seat, index: int, uses: Sequence[Option], why_not: Sequence[Words]) -> Prompt:
    """The hand stays in sight, with every other card dimmed."""
    hand = model.hands[seat] or ()
    text = model.say(
        "table.musume.what_with", player=model.narrator.players[seat], card=model.narrator.card(hand[index])
    )
    faces = [replace(face(model, seat, card), picked=at == index, dimmed=at != index) for at, card in enumerate(hand)]
    charges = [offer for offer in model.offered("charge", card_id=hand[index]) if not offer.refusal]
    charge = _best(model, charges)
    # Where `c` would ask which unit, a unit's digit charges it at once, and the likeliest has a button.
    direct = [_charge_by_digit(model, seat, offer) for offer in charges] if len(charges) > 1 else []
    others = [option for option in direct if option.does != charge]
    buttons = [
        replace(use, detail=(*use.detail, *why_not, card_words(model, hand[index])), shortcuts=others)
        for use in (*uses, *(option for option in direct if option.does == charge))
    ]
    choice = Prompt(text, seat, faces=faces, buttons=buttons)
    play = _best(model, model.offered("deploy", "equip", "use", card_id=hand[index]))
    # Playing the last card would leave nothing to charge.
    if play and not (charge and len(hand) == 1):
        return _starting_at(choice, play)
    # With nothing worth doing, the cursor is on the way back, which the table adds after these buttons.
    return replace(choice, start=len(buttons) - 1 if charge else len(buttons))


def _charge_by_digit(model: MusumeTableModel, seat: Seat, offer: Offer) -> Option:
    say, place = model.say, PLACES.index(offer.move.args[1])
    label = say("table.musume.charge_one", unit=unit_name(model.narrator, model.view, seat, place))
    return button(model, offer, str(place), label, [say("table.musume.about_charge")])


def _use(model: MusumeTableModel, seat: Seat, card_id: str, offers: Sequence[Offer]) -> Option:
    """One thing that a card can do. Where that takes a unit and only one will do, the button names it."""
    say, kind = model.say, offers[0].move.kind
    label, about = say(f"table.musume.{kind}"), say(f"table.musume.about_{kind}")
    if len(offers[0].move.args) == 1:
        return button(model, offers[0], CARD_KEYS[kind], label, [about] if kind == "deploy" else [])
    if len(offers) == 1:
        unit = unit_name(model.narrator, model.view, seat, PLACES.index(offers[0].move.args[1]))
        named = button(model, offers[0], CARD_KEYS[kind], say(f"table.musume.{kind}_one", unit=unit), [about])
        return replace(named, brief=label)
    text = say(f"table.musume.where_{kind}", player=model.narrator.players[seat], card=model.narrator.card(card_id))
    option = Option(f"{label}…", key=CARD_KEYS[kind], detail=[about], brief=label)
    return _leading_to_units(model, seat, option, text, offers)


def _retreat(model: MusumeTableModel, seat: Seat) -> Option:
    say, offers = model.say, model.offered("retreat")
    cost = model.view.sides[seat].units[MAIN].retreat
    option = Option(say("table.musume.retreat"), key="r", detail=[say("table.musume.about_retreat", cost=cost)])
    if legal := [offer for offer in offers if not offer.refusal]:
        text = say("table.musume.where_retreat", player=model.narrator.players[seat], cost=cost)
        return _leading_to_units(model, seat, option, text, legal)
    return replace(option, refusal=most_telling(offers, weak_reasons=["wrecked"]))


def _leading_to_units(
    model: MusumeTableModel, seat: Seat, option: Option, text: str, offers: Sequence[Offer]
) -> Option:
    def targets() -> Prompt:
        return _starting_at(Prompt(text, seat, cards=_units(model, seat, offers)), _best(model, offers))

    return replace(option, does=targets, leads_to=[offer.move for offer in offers])


def _skill(model: MusumeTableModel, seat: Seat, offer: Offer, key: str, name_width: int) -> Option:
    """A row with the damage as a sum, or why the skill can't be used."""
    say, skill = model.say, skill_of(model, seat, offer.move)
    needs = styled(say("table.musume.needs", cost=skill.cost), "$accent")
    why = offer.refusal  # In a few words here. The whole reason is shown when the cursor is on the row.
    why_not = model.narrator.refusal(why) if why else ""
    if why and say.knows(short := f"table.musume.why_not.{why.reason}"):
        why_not = say(short, have=why.have, rule=why.rule)
    result = why_not or _forecast(model, seat, offer.forecast)
    effects = skill_text(skill, say)
    name = assemble((f"{key:2}", "bold $accent"), _fitted(skill_name(skill, say), name_width))
    label = joined("  ", [name, needs, result or effects])
    detail = odds_line(model, offer), effects, styled(say("table.musume.about_skill"), "$muted")
    return Option(label, offer.move, key, offer.refusal, detail, brief=skill_name(skill, say))


def _fitted(name: str, width: int) -> Styled:
    """A skill's name in exactly `width` cells, so that the rows line up."""
    if cell_len(name) > width:
        name = set_cell_size(name, width - 1) + "…"
    return assemble((name, "bold"), " " * (width - cell_len(name)))


def _forecast(model: MusumeTableModel, seat: Seat, forecast: Forecast | None) -> Words:
    if forecast is None:
        return ""
    say, expected = model.say, outlook(model, seat, forecast)
    deals = say("table.musume.deals", sum=expected.working)
    wrecks = f" {say('table.musume.wrecks')}" if expected.wrecks else ""
    if expected.at_best is not None:
        return assemble(deals, (f"  {say('table.musume.at_best', damage=expected.at_best)}{wrecks}", "$secondary"))
    return assemble(deals, (f" {wrecks}", "bold $success")) if wrecks else deals
