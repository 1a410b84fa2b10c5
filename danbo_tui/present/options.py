"""The options that both games' prompts are made of."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat

from danbo_tui.core import piles
from danbo_tui.core.cards import Card
from danbo_tui.core.effects import LookVerb
from danbo_tui.core.moves import DONE, Refusal
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.present.marks import frame_color
from danbo_tui.present.prompt import Face, Option, Picture, Prompt
from danbo_tui.present.styled import Styled, Words, assemble, joined, styled
from danbo_tui.present.table_model import ModelT, TableModel
from danbo_tui.text.cards import headline, passages
from danbo_tui.text.translator import Translator

OPTION_KEYS = "abcd"

FaceOf = Callable[[ModelT, Seat, str], Face]


def card_words(model: TableModel, card_id: str) -> Styled:
    """A card's name and all its rules, run together for the few lines under the hand."""
    return _card_words(model.card(card_id), model.say)


@lru_cache(maxsize=256)
def _card_words(card: Card, say: Translator) -> Styled:
    parts = [styled(card.name.in_language(say.language), "bold")]
    for heading, body in passages(card, say):
        parts.append(assemble((f"{heading}: " if heading else "", frame_color(card)), body))
    return joined(styled(" │ ", "$cardboard-dark"), [*parts, styled(headline(card, say), "$muted")])


def hand_line(model: TableModel, seat: Seat) -> Styled:
    """An open hand, by its cards' names."""
    label = model.say("table.holds", player=model.narrator.players[seat])
    return assemble((label, "$muted"), model.narrator.card_list(model.hands[seat] or ()))


def odds_line(model: TableModel, offer: Offer) -> Styled:
    odds = None if offer.refusal else model.odds(offer.move)
    return styled(odds or "", "$secondary")


def button(model: TableModel, offer: Offer, key: str = "", label: str = "", detail: Sequence[Words] = ()) -> Option:
    label = label or model.narrator.move(offer.move, model.view)
    return Option(label, offer.move, key, offer.refusal, (odds_line(model, offer), *detail))


def card_option(model: TableModel, face: Face, offer: Offer | None = None) -> Option:
    """A card that makes the offered move, or without one a card to read."""
    assert face.card is not None
    option = Option(model.narrator.card(face.card.id), detail=(card_words(model, face.card.id),), face=face)
    if offer is None:
        return option
    if offer.refusal:
        face = replace(face, dimmed=True, status=model.say("table.not_now"))
    return replace(option, does=offer.move, refusal=offer.refusal, face=face)


def hand_options(model: ModelT, seat: Seat, face_of: FaceOf[ModelT], *kinds: str) -> list[Option]:
    """The hand, if it is in sight, each card with its move of one of these kinds."""
    return [
        card_option(model, face_of(model, seat, card_id), next(iter(model.offered(*kinds, card_id=card_id)), None))
        for card_id in model.hands[seat] or ()
    ]


def asked(
    model: TableModel,
    *,
    cards: Sequence[Option],
    rows: Sequence[Option] = (),
    buttons: Sequence[Option] = (),
    notes: Sequence[Words] = (),
    picture: Picture | None = None,
) -> Prompt:
    """The open question, with the cursor on the first option that can be taken."""
    prompt = Prompt(model.narrator.question(model.view), model.decider, cards, rows, buttons, (), picture, notes)
    usable = (index for index, option in enumerate(prompt.options) if option.does and not option.refusal)
    return replace(prompt, start=next(usable, 0))


def choose_cards(model: ModelT, face_of: FaceOf[ModelT]) -> Prompt:
    """An effect that moves cards, one at a time. Those that it can take come first, except in a look."""
    owner = model.question.owner()
    offers = sorted(model.offered("choose"), key=lambda offer: offer.refusal is not None)
    by_card = {offer.move.args[0]: offer for offer in offers}
    cards = [card_option(model, face_of(model, owner, card), by_card.get(card)) for card in looked_at(model) or by_card]
    # No key that plays a card may stop its effect too, so this one has no other use.
    done = [button(model, offer, "x") for offer in model.offers if offer.move == DONE and not offer.refusal]
    prompt = asked(model, cards=cards, buttons=done, notes=source_words(model))
    # In a look, a double Enter mustn't put away cards that have yet to be read.
    return replace(prompt, start=0) if looked_at(model) and prompt.start == prompt.first_button else prompt


def choose_option(model: ModelT, face_of: FaceOf[ModelT]) -> Prompt:
    """A row for each list of effects. The line under them has all of its text, where the row is too short."""
    rows = []
    for offer, key in zip(model.offers, chain(OPTION_KEYS, repeat("")), strict=False):
        text = model.narrator.move(offer.move, model.view)
        label = assemble((f"{key:2}", "bold $accent"), text)
        rows.append(
            Option(
                label, offer.move, key, offer.refusal, (text,), brief=model.say("move.option", count=offer.move.args[0])
            )
        )
    cards = hand_options(model, model.question.seat, face_of)
    return asked(model, cards=cards, rows=rows, notes=source_words(model))


def looked_at(model: TableModel) -> list[str]:
    """The cards that the open question's effect is looking at, if any, as they lie."""
    step = model.question
    return piles.looked_at(model.view.sides[step.owner()], step) if isinstance(step.effect, LookVerb) else []


def source_words(model: TableModel) -> list[Styled]:
    """The card whose effect is asking."""
    question = model.view.question
    return [card_words(model, question.card)] if question and question.card else []


def most_telling(offers: Iterable[Offer], weak_reasons: Collection[str]) -> Refusal | None:
    """If every offer is refused, the first refusal whose reason isn't a weak one, or else the first."""
    refusals = [offer.refusal for offer in offers]
    return min(filter(None, refusals), key=lambda why: why.reason in weak_reasons) if all(refusals) else None
