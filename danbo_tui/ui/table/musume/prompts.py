"""The Soukou Musume questions, as prompts. A card leads to what it can do now, and that to its targets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.cards import Transfer
from danbo_tui.core.moves import PLACES, Refusal
from danbo_tui.core.seats import Seat, other
from danbo_tui.core.view import Offer
from danbo_tui.musume.state import MAIN
from danbo_tui.text.musume import place_name, skill_name, skill_text
from danbo_tui.ui.lines import BLANK, Text, fit
from danbo_tui.ui.table.musume.zones import MusumeScene, pips, state_mark
from danbo_tui.ui.table.options import (
    asked,
    button,
    card_option,
    card_words,
    choose_cards,
    hand_options,
    odds_line,
    source_words,
)
from danbo_tui.ui.table.prompt import Face, Option, Prompt
from danbo_tui.ui.widgets.card_sheet import attribute_mark

CARD_KEYS = {"deploy": "d", "use": "d", "equip": "d", "charge": "c"}
"""What can be done with a card in the hand, and the key that does it."""
WIDEST_SKILL_NAME = 24


def face(scene: MusumeScene, seat: Seat, number: str) -> Face:
    say, card = scene.say, scene.card(number)
    attribute = attribute_mark(card.attribute, say)
    if card.kind == "unit":
        return Face(card, f"HP{card.hp}", attribute, say("word.kind.unit"))
    more_hp = f"HP+{card.hp}" if card.kind == "uniform" and card.hp else ""
    return Face(card, more_hp, attribute, say(f"word.kind.{card.kind}"))


def prompt(scene: MusumeScene) -> Prompt:
    question = scene.question
    return _PROMPTS[question.name](scene, question.seat)


def _lead(scene: MusumeScene, seat: Seat) -> Prompt:
    return asked(scene, cards=hand_options(scene, seat, face, "lead"))


def _extra(scene: MusumeScene, seat: Seat) -> Prompt:
    rows = [button(scene, offer) for offer in reversed(scene.offers)]
    return asked(scene, cards=hand_options(scene, seat, face), rows=rows)


def _promote(scene: MusumeScene, seat: Seat) -> Prompt:
    return asked(scene, cards=_units(scene, seat, scene.offers))


def _choose(scene: MusumeScene, seat: Seat) -> Prompt:
    question = scene.question
    if isinstance(question.effect, Transfer):
        return choose_cards(scene, face)
    units = _units(scene, question.owner(), scene.offers)
    return asked(scene, cards=[replace(unit, detail=(*source_words(scene), *unit.detail)) for unit in units])


def _units(scene: MusumeScene, seat: Seat, offers: Sequence[Offer]) -> list[Option]:
    """A tile for the unit that each move ends in, under the number that its place has on the board."""
    options = []
    for offer in offers:
        place = offer.move.args[-1]
        unit = scene.view.sides[seat].units[PLACES.index(place)]
        line = Content.assemble(f"HP {unit.hp_left}/{unit.hp} ", pips(unit.energy_count, 4))
        status = "" if unit.state == "normal" else state_mark(scene, unit.state).plain
        shown = Face(scene.card(unit.card), place_name(place, scene.say), line, status, unit.state)
        options.append(replace(card_option(scene, shown, offer), key=str(PLACES.index(place))))
    return options


def _main(scene: MusumeScene, seat: Seat) -> Prompt:
    hand = scene.hands[seat] or ()
    cards = [_hand_card(scene, seat, index, number) for index, number in enumerate(hand)]
    skills = scene.offered("skill")
    widest = max((cell_len(scene.narrator.move(offer.move, scene.view)) for offer in skills), default=0)
    (end,) = scene.offered("end")
    buttons = [_retreat(scene, seat), button(scene, end, "e", detail=[scene.say("table.musume.about_end")])]
    rows = [_skill(scene, seat, offer, min(widest, WIDEST_SKILL_NAME)) for offer in skills]
    return asked(scene, cards=cards, rows=rows, buttons=buttons)


def _hand_card(scene: MusumeScene, seat: Seat, index: int, number: str) -> Option:
    """Dimmed, with the reason, if it can't be used for its own purpose. It may still be charged."""
    offers = scene.offered(*CARD_KEYS, card=number)
    legal = [offer for offer in offers if not offer.refusal]
    own_use = [offer for offer in offers if offer.move.verb != "charge"]
    # A uniform that suits a unit, but not yet, has a better reason to give than that it doesn't fit the others.
    refusal = _why_none(own_use, weakest="does_not_fit")
    shown = face(scene, seat, number)
    if not legal:
        return card_option(scene, shown, Offer(own_use[0].move, refusal))
    why_not = []
    if refusal:
        shown = replace(shown, status=scene.say("table.musume.charge_only"))
        why_not.append(Content.styled(f"× {scene.narrator.refusal(refusal)}", "$muted"))
    by_verb = ([offer for offer in legal if offer.move.verb == verb] for verb in CARD_KEYS)
    uses = [_use(scene, seat, number, each) for each in by_verb if each]
    option = card_option(scene, shown)
    return replace(
        option,
        does=partial(_uses, scene, seat, index, uses, why_not),
        detail=(*option.detail, *why_not),
        leads_to=[offer.move for offer in legal],
        shortcuts=uses,
    )


def _why_none(offers: Sequence[Offer], weakest: str) -> Refusal | None:
    """If every offer is refused, the first refusal that has a better reason than `weakest`, or else the first."""
    refusals = [offer.refusal for offer in offers if offer.refusal]
    return min(refusals, key=lambda why: why.reason == weakest) if len(refusals) == len(offers) else None


def _uses(scene: MusumeScene, seat: Seat, index: int, uses: Sequence[Option], why_not: Sequence[Text]) -> Prompt:
    """The hand stays in sight, with every other card dimmed."""
    hand = scene.hands[seat] or ()
    text = scene.say("table.musume.what_with", player=scene.narrator.names[seat], card=scene.narrator.card(hand[index]))
    faces = [replace(face(scene, seat, card), picked=at == index, dimmed=at != index) for at, card in enumerate(hand)]
    buttons = [replace(use, detail=(*use.detail, *why_not, card_words(scene, hand[index]))) for use in uses]
    return Prompt(text, seat, faces=faces, buttons=buttons)


def _use(scene: MusumeScene, seat: Seat, number: str, offers: Sequence[Offer]) -> Option:
    """One thing that a card can do. Where that takes a unit and only one will do, the button names it."""
    say, verb = scene.say, offers[0].move.verb
    label, about = say(f"table.musume.{verb}"), say(f"table.musume.about_{verb}")
    if len(offers[0].move.args) == 1:
        return button(scene, offers[0], CARD_KEYS[verb], label, [about] if verb == "deploy" else [])
    if len(offers) == 1:
        unit = scene.narrator.unit(scene.view, seat, offers[0].move.args[1])
        named = button(scene, offers[0], CARD_KEYS[verb], say(f"table.musume.{verb}_one", unit=unit), [about])
        return replace(named, brief=label)
    text = say(f"table.musume.where_{verb}", player=scene.narrator.names[seat], card=scene.narrator.card(number))
    return _leading_to_units(scene, seat, Option(label, key=CARD_KEYS[verb], detail=[about]), text, offers)


def _retreat(scene: MusumeScene, seat: Seat) -> Option:
    say, offers = scene.say, scene.offered("retreat")
    cost = scene.view.sides[seat].units[MAIN].retreat
    option = Option(say("table.musume.retreat"), key="r", detail=[say("table.musume.about_retreat", cost=cost)])
    if legal := [offer for offer in offers if not offer.refusal]:
        text = say("table.musume.where_retreat", player=scene.narrator.names[seat], cost=cost)
        return _leading_to_units(scene, seat, option, text, legal)
    return replace(option, refusal=_why_none(offers, weakest="wrecked"))


def _leading_to_units(scene: MusumeScene, seat: Seat, option: Option, text: str, offers: Sequence[Offer]) -> Option:
    def targets() -> Prompt:
        return Prompt(text, seat, cards=_units(scene, seat, offers))

    return replace(option, does=targets, leads_to=[offer.move for offer in offers])


def _skill(scene: MusumeScene, seat: Seat, offer: Offer, name_width: int) -> Option:
    """A row with the damage as a sum, or why the skill can't be used."""
    say, skill = scene.say, scene.narrator.skills(scene.view, seat)[int(offer.move.args[0]) - 1]
    needs = Content.styled(say("table.musume.needs", cost=skill.cost), "$accent")
    result = _why_not(scene, offer.refusal) if offer.refusal else _forecast(scene, seat, offer)
    effects = skill_text(skill, say)
    name = fit(Content.styled(skill_name(skill, say), "bold"), name_width)
    label = Content("  ").join([name, needs, result or Content(effects)])
    detail = odds_line(scene, offer), effects, Content.styled(say("table.musume.about_skill"), "$muted")
    return Option(label, offer.move, refusal=offer.refusal, detail=detail)


def _why_not(scene: MusumeScene, refusal: Refusal) -> Content:
    """In a few words. The whole reason is shown when the cursor is on the row."""
    return Content(scene.say(f"table.musume.why_not.{refusal.reason}", have=refusal.have, rule=refusal.rule))


def _forecast(scene: MusumeScene, seat: Seat, offer: Offer) -> Content:
    if offer.forecast is None:
        return BLANK
    say, (sure, lucky) = scene.say, offer.forecast
    target = scene.view.sides[other(seat)].units[MAIN]
    line = Content(say("table.musume.deals", sum=scene.narrator.sum(sure)))
    if sure.total >= target.hp_left:
        return line + Content.styled(f"  {say('table.musume.wrecks')}", "bold $success")
    if lucky.total == sure.total:
        return line
    best = say("table.musume.at_best", damage=lucky.total)
    wrecks = f" {say('table.musume.wrecks')}" if lucky.total >= target.hp_left else ""
    return line + Content.styled(f"  {best}{wrecks}", "$secondary")


_PROMPTS: dict[str, Callable[[MusumeScene, Seat], Prompt]] = {
    "lead": _lead,
    "extra": _extra,
    "main": _main,
    "promote": _promote,
    "choose": _choose,
}
