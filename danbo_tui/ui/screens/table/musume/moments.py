"""The Soukou Musume moments that both watch: a skill, its damage, a judgement and a wreck."""

from functools import partial

from textual.content import Content

from danbo_tui.core.seats import P1, P2, SEATS
from danbo_tui.musume.events import JudgementEnded, JudgementRound, JudgementStarted, SkillUsed, Struck, Wrecked
from danbo_tui.musume.state import MAIN
from danbo_tui.present.table_model import SEAT_COLORS
from danbo_tui.text.musume.cards import skill_name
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
    if isinstance(event, JudgementStarted | JudgementRound | JudgementEnded):
        return partial(_judgement, model)
    if isinstance(event, SkillUsed):
        user = view.sides[event.seat].units[MAIN]
        return banner(model, skill_name(event.skill, say), SEAT_COLORS[event.seat], "", user.card, user.state)
    if isinstance(event, Struck):
        return partial(_strike, model, event)
    if isinstance(event, Wrecked):
        wreck = view.sides[event.seat].units[event.place]
        name = model.narrator.card(wreck.card)
        return banner(model, say("word.state.wrecked"), "$error", name, wreck.card, wreck.state)
    return None


def _strike(model: MusumeTableModel, event: Struck, width: int, height: int) -> Lines:
    """The damage counts up under the unit that takes it."""
    half = width // 2
    dealt = event.damage.total - model.still_to_drain(event.damage.total)
    working = model.say("table.musume.deals", sum=model.narrator.sum(event.damage))
    number = big_number(model, dealt, "$error", half, height - 3 if model.art else min(height - 1, 3))
    column = [centered(line, half) for line in (*number, Content(working))]
    return on_the_mat(model, indented(column, half if event.seat == P2 else 0), width, height)


def _judgement(model: MusumeTableModel, width: int, height: int) -> Lines:
    """The rounds so far, a line each, over the last pair of cards. Each card is on its owner's side."""
    events = [moment.event for moment in model.moments]
    start = max(index for index, event in enumerate(events) if isinstance(event, JudgementStarted))
    rounds = [event for event in events[start:] if isinstance(event, JudgementRound)]
    earlier = [_round_line(model, event, width) for event in rounds[:-1]]
    rule = centered(Content.styled(model.say("table.musume.what_beats"), "$muted"), width)
    if not rounds:
        return on_the_mat(model, [rule], width, height)
    side = (width - VERDICT_WIDTH) // 2
    card_width, card_height = card_size(model, side, height - len(earlier) - 1)
    if height < len(earlier) + card_height:
        return [*earlier, _round_line(model, rounds[-1], width)][-height:]
    turning = model if model.animation(JudgementRound) else model.at_rest()
    faces = [Face(model.card(card), line=_throw(model, card)) for card in _by_seat(rounds[-1])]
    left, right = (turning_card(turning, face, card_width, card_height) for face in faces)
    verdict: list[Text] = [model.say("table.musume.round", number=rounds[-1].round), _verdict(model, rounds[-1])]
    middle = middled(verdict[:1] if model.in_suspense else verdict, VERDICT_WIDTH, card_height)
    pair = beside(([line.right(side) for line in left], side), (middle, VERDICT_WIDTH), (right, side))
    return on_the_mat(model, [*earlier, *pair, rule], width, height)


def _by_seat(event: JudgementRound) -> list[str]:
    own, opposing = event.cards
    return [own if seat == event.seat else opposing for seat in SEATS]


def _throw(model: MusumeTableModel, card: str) -> Content:
    attribute = model.card(card).attribute
    return Content.assemble(
        attribute_mark(attribute, model.say), " = ", (model.say(f"table.musume.throw.{attribute}"), "bold")
    )


def _verdict(model: MusumeTableModel, event: JudgementRound) -> Content:
    if event.verdict == "tie":
        return Content.styled(model.say("table.musume.tie"), "bold")
    left_wins = (event.verdict == "win") == (event.seat == P1)
    wins = model.say("table.musume.beats")
    if left_wins:
        return Content.styled(f"◂◂ {wins}", f"bold {SEAT_COLORS[P1]}")
    return Content.styled(f"{wins} ▸▸", f"bold {SEAT_COLORS[P2]}")


def _round_line(model: MusumeTableModel, event: JudgementRound, width: int) -> Content:
    left, right = (Content.assemble(model.narrator.card(card), " ", _throw(model, card)) for card in _by_seat(event))
    side = (width - 12) // 2
    return Content.assemble(left.right(side, ellipsis=True), centered(_verdict(model, event), 12), right)
