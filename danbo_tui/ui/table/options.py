"""The options that both games' prompts are made of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.moves import DONE
from danbo_tui.core.seats import Seat
from danbo_tui.core.view import Offer
from danbo_tui.text.cards import headline, passages
from danbo_tui.text.catalogue import Voice
from danbo_tui.ui.lines import Text
from danbo_tui.ui.table.prompt import Face, Option, Prompt
from danbo_tui.ui.table.scene import Scene
from danbo_tui.ui.widgets.card_sheet import frame_color

FaceOf = Callable[[Scene[Any], Seat, str], Face]


def card_words(scene: Scene[Any], number: str) -> Content:
    """A card's name and all its rules, run together for the few lines under the hand."""
    return _card_words(scene.card(number), scene.say)


@lru_cache(maxsize=256)
def _card_words(card: Card, say: Voice) -> Content:
    parts = [Content.styled(card.name.in_language(say.language), "bold")]
    for heading, body in passages(card, say):
        parts.append(Content.assemble((f"{heading}: " if heading else "", frame_color(card)), body))
    return Content.styled(" │ ", "$cardboard-dark").join([*parts, Content.styled(headline(card, say), "$muted")])


def hand_line(scene: Scene[Any], seat: Seat) -> Content:
    """An open hand, by its cards' names."""
    label = scene.say("table.holds", player=scene.narrator.names[seat])
    return Content.assemble((label, "$muted"), scene.narrator.card_list(scene.hands[seat] or ()))


def odds_line(scene: Scene[Any], offer: Offer) -> Content:
    odds = None if offer.refusal else scene.odds(offer.move)
    return Content.styled(odds or "", "$secondary")


def button(scene: Scene[Any], offer: Offer, key: str = "", label: str = "", detail: Sequence[Text] = ()) -> Option:
    label = label or scene.narrator.move(offer.move, scene.view)
    return Option(label, offer.move, key, offer.refusal, (odds_line(scene, offer), *detail))


def card_option(scene: Scene[Any], face: Face, offer: Offer | None = None) -> Option:
    """A card that makes the offered move, or without one a card to read."""
    assert face.card is not None
    option = Option(scene.narrator.card(face.card.id), detail=(card_words(scene, face.card.id),), face=face)
    if offer is None:
        return option
    if offer.refusal:
        face = replace(face, dimmed=True, status=scene.say("table.not_now"))
    return replace(option, does=offer.move, refusal=offer.refusal, face=face)


def hand_options(scene: Scene[Any], seat: Seat, face_of: FaceOf, *verbs: str) -> list[Option]:
    """The hand, if it is in sight, each card with its move of one of these verbs."""
    return [
        card_option(scene, face_of(scene, seat, card), next(iter(scene.offered(*verbs, card=card)), None))
        for card in scene.hands[seat] or ()
    ]


def asked(scene: Scene[Any], **parts: Any) -> Prompt:
    """The open question. Unless told otherwise, the cursor starts on the first option that can be taken."""
    prompt = Prompt(scene.narrator.question(scene.view), scene.decider, **parts)
    if "start" in parts:
        return prompt
    usable = (index for index, option in enumerate(prompt.options) if option.does and not option.refusal)
    return replace(prompt, start=next(usable, 0))


def choose_cards(scene: Scene[Any], face_of: FaceOf) -> Prompt:
    """An effect that moves cards, one at a time. Those that it can take come first."""
    owner = scene.question.owner()
    offers = sorted(scene.offered("choose"), key=lambda offer: offer.refusal is not None)
    cards = [card_option(scene, face_of(scene, owner, offer.move.args[0]), offer) for offer in offers]
    # No key that plays a card may stop its effect too, so this one has no other use.
    done = [button(scene, offer, "x") for offer in scene.offers if offer.move == DONE and not offer.refusal]
    return asked(scene, cards=cards, buttons=done, notes=source_words(scene))


def source_words(scene: Scene[Any]) -> list[Content]:
    """The card whose effect is asking."""
    question = scene.view.question
    return [card_words(scene, question.card)] if question and question.card else []
