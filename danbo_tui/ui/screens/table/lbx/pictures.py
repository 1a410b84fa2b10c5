"""Draws the LBX pictures: an action card turning over, both sides' AP, and the check step."""

from typing import assert_never

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.events import CardEvent, CardMoved
from danbo_tui.core.seats import P1, P2, SEATS, Seat
from danbo_tui.core.sums import Sum
from danbo_tui.lbx.events import ActionTaken, BattleDecided, Cleared, DeckDamaged, GaugeFilled
from danbo_tui.lbx.verbs import Milled
from danbo_tui.present.lbx.pictures import ActionCard, CheckStep, LbxPicture, Standings
from danbo_tui.present.lbx.presenter import LBX
from danbo_tui.present.lbx.table_model import LbxTableModel, in_battle
from danbo_tui.present.prompt import Face
from danbo_tui.present.styled import SEAT_COLORS
from danbo_tui.text.lbx.cards import action_text
from danbo_tui.ui.screens.table.pictures import between_fighters, big_number, card_shape, turning_card
from danbo_tui.ui.widgets.lines import BLANK, Lines, Text, beside, centered, fit, indented, padded, wrap_all


def draw(model: LbxTableModel, picture: LbxPicture, width: int, height: int) -> Lines:
    match picture:
        case ActionCard():
            return _action(model, picture.event, width, height)
        case Standings():
            totals = [side.ap.total for side in model.view.sides]
            return between_fighters(model, lambda room: _versus(model, totals, room, height), width, height)
        case CheckStep():
            return _check(model, width, height)
        case _:
            assert_never(picture)


def _action(model: LbxTableModel, event: ActionTaken, width: int, height: int) -> Lines:
    say, card, hit = model.say, model.card(event.cards[0]), event.hit
    verdict = say("table.lbx.hit", ap=event.ap) if hit else say("table.lbx.miss")
    shown = Content.styled("" if LBX.in_suspense(model) else verdict, "bold $success" if hit else "bold $warning")
    face = Face(card, line=action_text(card.action, say))

    def on_its_side(room: int) -> Lines:
        half = room // 2
        turning = turning_card(model, face, card_shape(model, half, height - 1))
        return indented([centered(line, half) for line in (*turning, shown)], half if event.seat == P2 else 0)

    return between_fighters(model, lambda room: [fit(line, room) for line in on_its_side(room)], width, height)


def _versus(model: LbxTableModel, totals: list[int], width: int, height: int) -> Lines:
    """Both numbers are of the size at which the longer fits."""
    half = (width - 4) // 2
    tallest = len(big_number(model, max(totals), "", half, min(height, 10 if model.art else 5)))
    left, right = (
        [centered(line, half) for line in big_number(model, totals[seat], SEAT_COLORS[seat], half, tallest)]
        for seat in SEATS
    )
    sign = centered(Content.styled(_compared(totals[P1], totals[P2]), "bold"), 4)
    above = [BLANK] * ((len(left) - 1) // 2)
    return beside((left, half), ([*above, sign], 4), (right, half))


def _compared(left: int, right: int) -> str:
    if left == right:
        return "="
    return ">" if left > right else "<"


def _check(model: LbxTableModel, width: int, height: int) -> Lines:
    """Each side's sum under its own panel, then the damage, then where each card went."""
    counting = model.animation(BattleDecided) is not None
    totals = [in_battle(model, seat).ap.total for seat in SEATS]
    if counting:
        reached = round(max(totals) * min(1, model.progress * 1.25), -2)
        totals = [min(total, int(reached)) for total in totals]
    half = width // 2
    columns = [wrap_all(_account(model, seat, half - 2, counting), half - 2) for seat in SEATS]
    tallest = max(4, *map(len, columns))
    words = beside(*(([centered(line, half) for line in column], half) for column in columns))
    above = height - tallest
    numbers = (
        between_fighters(model, lambda room: _versus(model, totals, room, above), width, above) if above > 0 else []
    )
    return [*numbers, *padded(words, tallest)][:height]


def _account(model: LbxTableModel, seat: Seat, width: int, counting: bool) -> list[Text]:
    say, narrator = model.say, model.narrator
    lines: list[Text] = [_worked(model, "AP", in_battle(model, seat).ap, width)]
    if counting:
        return lines
    for event, _ in model.moments:
        # Long names give way, so that it is always said where the cards went.
        most = 2 * width - 20 if isinstance(event, DeckDamaged) else width - 19
        cards = Content(narrator.card_list(event.shown)).truncate(most + width * model.art, ellipsis=True).plain
        if isinstance(event, DeckDamaged) and event.seat != seat:
            lines.append(_worked(model, say("table.lbx.damage"), event.damage, width).stylize("bold $success"))
        elif isinstance(event, DeckDamaged) and event.cards:
            lines.append(Content.styled(say("table.lbx.lost_from_deck", cards=cards), "$warning"))
        elif isinstance(event, GaugeFilled | Cleared) and event.seat == seat:
            zone = event.gauge if isinstance(event, GaugeFilled) else "trash"
            lines.append(f"{cards} → {say(f'word.zone.{zone}')}")
    return [*lines, *_moved_by_effects(model, seat, width)]


def _moved_by_effects(model: LbxTableModel, seat: Seat, width: int) -> Lines:
    """The cards of `seat` that effects have moved this turn: a line for each zone that they went to."""
    by_zone: dict[str, list[CardEvent]] = {}
    for event, _ in model.moments:
        if isinstance(event, Milled | CardMoved) and event.seat == seat and event.cards:
            by_zone.setdefault(event.to_zone if isinstance(event, CardMoved) else "trash", []).append(event)
    lines = []
    for zone, events in by_zone.items():
        sources = model.narrator.card_list(dict.fromkeys(event.source for event in events if event.source))
        cards = model.narrator.card_list(card for event in events for card in event.cards)
        where = f" → {model.say(f'word.zone.{zone}')}"
        what = Content(model.say("card.passage", heading=sources, body=cards))
        line = what.truncate(2 * width - cell_len(where) - 8, ellipsis=True) + where
        lines.append(line.stylize("$warning") if zone == "trash" else line)
    return lines


def _worked(model: LbxTableModel, label: str, total: Sum, width: int) -> Content:
    """A sum with each term named if that fits, and otherwise bare."""
    narrator, (first, *rest) = model.narrator, total.terms
    named = f"{label} {first.amount} ({narrator.term(first)})"
    for term in rest:
        named += f" {'-' if term.amount < 0 else '+'} {abs(term.amount)} ({narrator.term(term)})"
    if rest:
        named += f" = {total.total}"
    room = 2 * width if model.art else width
    return Content(named if cell_len(named) <= room else f"{label} {narrator.sum(total)}")
