"""The Soukou Musume moments that both watch: a skill, its damage, a judgement and a wreck."""

from functools import partial

from textual.content import Content

from danbo_tui.core.events import Event
from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.musume.state import MAIN
from danbo_tui.present.table_model import SEAT_COLORS
from danbo_tui.text.musume import skill_name
from danbo_tui.ui.screens.table.musume.zones import MusumeTableModel
from danbo_tui.ui.screens.table.pictures import banner, big_number, card_size, on_the_mat, turning_card
from danbo_tui.ui.screens.table.prompt import Face, Picture
from danbo_tui.ui.widgets.card_sheet import attribute_mark
from danbo_tui.ui.widgets.lines import Lines, Text, beside, centered, indented, middled

VERDICT_WIDTH = 22


def picture(model: MusumeTableModel) -> Picture | None:
    if not model.moments:
        return None
    say, (event, view) = model.say, model.moments[-1]
    if event.kind in ("judging", "judge_round", "judged"):
        return partial(_judgement, model)
    if event.seat is None:
        return None
    if event.kind == "skill":
        skill = model.narrator.skills(view, event.seat)[event.amount - 1]
        user = view.sides[event.seat].units[MAIN]
        return banner(model, skill_name(skill, say), SEAT_COLORS[event.seat], "", user.card, user.state)
    if event.kind == "struck":
        return partial(_strike, model, event)
    if event.kind == "wrecked":
        wreck = view.sides[event.seat].units[PLACES.index(event.to)]
        name = model.narrator.card(wreck.card)
        return banner(model, say("word.state.wrecked"), "$error", name, wreck.card, wreck.state)
    return None


def _strike(model: MusumeTableModel, event: Event, width: int, height: int) -> Lines:
    """The damage counts up under the unit that takes it."""
    half = width // 2
    dealt = event.amount - model.still_to_drain(event.amount)
    working = model.say("table.musume.deals", sum=model.narrator.sum(event.sum)) if event.sum else ""
    number = big_number(model, dealt, "$error", half, height - 3 if model.art else min(height - 1, 3))
    column = [centered(line, half) for line in (*number, Content(working))]
    return on_the_mat(model, indented(column, half if event.seat == P2 else 0), width, height)


def _judgement(model: MusumeTableModel, width: int, height: int) -> Lines:
    """The rounds so far, a line each, over the last pair of cards. Each card is on its owner's side."""
    events = [moment.event for moment in model.moments]
    start = max(index for index, event in enumerate(events) if event.kind == "judging")
    rounds = [event for event in events[start:] if event.kind == "judge_round"]
    earlier = [_round_line(model, event, width) for event in rounds[:-1]]
    rule = centered(Content.styled(model.say("table.musume.what_beats"), "$muted"), width)
    if not rounds:
        return on_the_mat(model, [rule], width, height)
    side = (width - VERDICT_WIDTH) // 2
    card_width, card_height = card_size(model, side, height - len(earlier) - 1)
    if height < len(earlier) + card_height:
        return [*earlier, _round_line(model, rounds[-1], width)][-height:]
    turning = model if model.animation("judge_round") else model.at_rest()
    faces = [Face(model.card(card), line=_throw(model, card)) for card in _by_seat(rounds[-1])]
    left, right = (turning_card(turning, face, card_width, card_height) for face in faces)
    verdict: list[Text] = [model.say("table.musume.round", number=rounds[-1].amount), _verdict(model, rounds[-1])]
    middle = middled(verdict[:1] if model.in_suspense else verdict, VERDICT_WIDTH, card_height)
    pair = beside(([line.right(side) for line in left], side), (middle, VERDICT_WIDTH), (right, side))
    return on_the_mat(model, [*earlier, *pair, rule], width, height)


def _by_seat(event: Event) -> list[str]:
    own, opposing = event.cards
    return [own if seat == event.seat else opposing for seat in SEATS]


def _throw(model: MusumeTableModel, card: str) -> Content:
    attribute = model.card(card).attribute
    return Content.assemble(
        attribute_mark(attribute, model.say), " = ", (model.say(f"table.musume.throw.{attribute}"), "bold")
    )


def _verdict(model: MusumeTableModel, event: Event) -> Content:
    if event.word == "tie":
        return Content.styled(model.say("table.musume.tie"), "bold")
    left_wins = (event.word == "win") == (event.seat == P1)
    wins = model.say("table.musume.beats")
    if left_wins:
        return Content.styled(f"◂◂ {wins}", f"bold {SEAT_COLORS[P1]}")
    return Content.styled(f"{wins} ▸▸", f"bold {SEAT_COLORS[P2]}")


def _round_line(model: MusumeTableModel, event: Event, width: int) -> Content:
    left, right = (Content.assemble(model.narrator.card(card), " ", _throw(model, card)) for card in _by_seat(event))
    side = (width - 12) // 2
    return Content.assemble(left.right(side, ellipsis=True), centered(_verdict(model, event), 12), right)
