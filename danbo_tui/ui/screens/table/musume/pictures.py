"""Draws the Soukou Musume pictures: a skill's damage, and a judgement."""

from collections.abc import Sequence
from typing import assert_never

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.musume.events import JudgementRound, Struck
from danbo_tui.present.marks import attribute_label
from danbo_tui.present.musume.pictures import JudgementRounds, MusumePicture, SkillDamage
from danbo_tui.present.musume.presenter import MUSUME
from danbo_tui.present.musume.table_model import MusumeTableModel
from danbo_tui.present.prompt import Face
from danbo_tui.present.styled import SEAT_COLORS, Styled, assemble
from danbo_tui.ui.screens.table.pictures import between_fighters, big_number, card_shape, turning_card
from danbo_tui.ui.widgets.lines import Lines, Text, beside, centered, fit, indented, middled
from danbo_tui.ui.widgets.styled import to_content

VERDICT_WIDTH = 22


def draw(model: MusumeTableModel, picture: MusumePicture, width: int, height: int) -> Lines:
    match picture:
        case SkillDamage():
            return _strike(model, picture.event, width, height)
        case JudgementRounds():
            return _judgement(model, picture.rounds, width, height)
        case _:
            assert_never(picture)


def _strike(model: MusumeTableModel, event: Struck, width: int, height: int) -> Lines:
    """The damage counts up beside the unit that takes it."""
    dealt = event.damage.total - model.still_to_drain(event.damage.total)
    working = model.say("table.musume.deals", sum=model.narrator.sum(event.damage))

    def on_its_side(room: int) -> Lines:
        half = max(room // 2, min(room, cell_len(working)))
        number = big_number(model, dealt, "$error", half, height - 1 if model.art else min(height - 1, 5))
        column = [centered(line, half) for line in (*number, Content(working))]
        return [fit(line, room) for line in indented(column, room - half if event.seat == P2 else 0)]

    return between_fighters(model, on_its_side, width, height)


def _judgement(model: MusumeTableModel, rounds: Sequence[JudgementRound], width: int, height: int) -> Lines:
    """The rounds so far, a line each, over the last pair of cards. Each card is on its owner's side."""
    earlier = [_round_line(model, event, width) for event in rounds[:-1]]
    rule = Content.styled(model.say("table.musume.what_beats"), "$muted")
    if not rounds:
        return between_fighters(model, lambda room: [centered(rule, room)], width, height)
    side = (width - VERDICT_WIDTH) // 2
    shape = card_shape(model, side, height - len(earlier) - 1)
    if height < len(earlier) + shape.height:
        return [*earlier, _round_line(model, rounds[-1], width)][-height:]
    turning = model if model.animation(JudgementRound) else model.at_rest()
    faces = [Face(model.card(card_id), line=_throw(model, card_id)) for card_id in _by_seat(rounds[-1])]
    left, right = (turning_card(turning, face, shape) for face in faces)
    verdict: list[Text] = [model.say("table.musume.round", number=rounds[-1].round), _verdict(model, rounds[-1])]
    middle = middled(verdict[:1] if MUSUME.in_suspense(model) else verdict, VERDICT_WIDTH, shape.height)
    pair = beside(([line.right(side) for line in left], side), (middle, VERDICT_WIDTH), (right, side))
    return [*earlier, *pair, centered(rule, width)][:height]


def _by_seat(event: JudgementRound) -> list[str]:
    own, opposing = event.cards
    return [own if seat == event.seat else opposing for seat in SEATS]


def _throw(model: MusumeTableModel, card_id: str) -> Styled:
    """A card's attribute, and whether that is rock, paper or scissors."""
    say, attribute = model.say, model.card(card_id).attribute
    return assemble(attribute_label(attribute, say), " = ", (say(f"table.musume.throw.{attribute}"), "bold"))


def _verdict(model: MusumeTableModel, event: JudgementRound) -> Content:
    if event.verdict == "tie":
        return Content.styled(model.say("table.musume.tie"), "bold")
    left_wins = (event.verdict == "win") == (event.seat == P1)
    wins = model.say("table.musume.beats")
    if left_wins:
        return Content.styled(f"◂◂ {wins}", f"bold {SEAT_COLORS[P1]}")
    return Content.styled(f"{wins} ▸▸", f"bold {SEAT_COLORS[P2]}")


def _round_line(model: MusumeTableModel, event: JudgementRound, width: int) -> Content:
    left, right = (
        to_content(assemble(model.narrator.card(each), " ", _throw(model, each))) for each in _by_seat(event)
    )
    side = (width - 12) // 2
    return Content.assemble(left.right(side, ellipsis=True), centered(_verdict(model, event), 12), right)
