"""An LBX side: the deck as a life bar, the two gauges, and the battle, action and support areas."""

from collections import Counter

from rich.cells import cell_len
from textual.content import Content

from danbo_tui.core.seats import Seat
from danbo_tui.lbx.cards import Lbx
from danbo_tui.lbx.engine import LbxEngine
from danbo_tui.lbx.events import BattleDecided, DeckDamaged
from danbo_tui.lbx.verbs import Milled
from danbo_tui.lbx.view import SideView
from danbo_tui.present.lbx.table_model import LbxTableModel, function_status, in_battle, lbx_card
from danbo_tui.present.marks import frame_color
from danbo_tui.text.cards import passages
from danbo_tui.text.grammar import listed
from danbo_tui.text.lbx.cards import cost_text
from danbo_tui.ui.screens.table.pictures import big_number
from danbo_tui.ui.screens.table.zones import FrontZone, Zone
from danbo_tui.ui.widgets.card_sheet import attribute_mark
from danbo_tui.ui.widgets.lines import BLANK, HEAVY, THIN, Lines, bar, fit, framed, spread, tab, wrap_all

STEPS = ("draw", "attack", "function", "action", "support", "check")
TALL = 10
"""From this height the battle area has a big number, and a line for each fact."""


def zones(seat: Seat) -> list[Zone[LbxTableModel]]:
    return [LifeBar(seat), LevelGauge(seat), ChanceGauge(seat), BattleArea(seat), ActionAndSupport(seat)]


def piles(model: LbxTableModel, seat: Seat) -> dict[str, int]:
    side = model.view.sides[seat]
    return {"hand": side.hand_size, "trash": len(side.trash)}


def steps(model: LbxTableModel) -> Content:
    say, view = model.say, model.view
    turn = say("table.extra_turn") if view.extra_turn else say("table.turn", turn=max(view.turn, 1))
    names = (
        Content.styled(f"[{say(f'word.step.{step}')}]", "bold reverse $cardboard")
        if step == view.phase
        else Content.styled(say(f"word.step.{step}"), "$muted")
        for step in STEPS
    )
    return Content.assemble((turn, "bold"), "  ", Content.styled(" ▸ ", "$cardboard-dark").join(names))


def _counted(model: LbxTableModel, zone: str, count: int) -> Content:
    return Content.assemble(fit(model.say(f"table.zone.{zone}"), 8), (f"{count:>2} ", "bold"))


class LifeBar(Zone[LbxTableModel]):
    name = "deck"

    def lines(self, model: LbxTableModel, width: int, height: int) -> Lines:
        side = model.view.sides[self.seat]
        loss = model.animation(DeckDamaged) or model.animation(Milled)
        life = side.deck_size + (model.still_to_drain(len(loss.cards)) if loss and loss.seat == self.seat else 0)
        label = _counted(model, "deck", life)
        return [label + bar(life, LbxEngine.deck_size, width - label.cell_length)]


class LevelGauge(Zone[LbxTableModel]):
    name = "level"

    def lines(self, model: LbxTableModel, width: int, height: int) -> Lines:
        side = model.view.sides[self.seat]
        return [_counted(model, "level", len(side.level)) + Content.styled("■ " * len(side.level), "$accent")]


class ChanceGauge(Zone[LbxTableModel]):
    name = "chance"

    def lines(self, model: LbxTableModel, width: int, height: int) -> Lines:
        side = model.view.sides[self.seat]
        label = _counted(model, "chance", len(side.chance))
        gauge = [lbx_card(model, card_id) for card_id in side.chance]
        named = [attribute_mark(card.attribute, model.say) + f" {model.narrator.card(card.id)}" for card in gauge]
        counts = Counter(card.attribute for card in gauge)
        counted = [Content.assemble(attribute_mark(each, model.say), f" {count}") for each, count in counts.items()]
        signless = [part[2:] for part in counted]
        forms = [label + Content(gap).join(parts) for parts, gap in ((named, "  "), (counted, "  "), (signless, " "))]
        return [next((form for form in forms if form.cell_length <= width), forms[-1])]


class BattleArea(FrontZone[LbxTableModel]):
    name = "battle"

    def lines(self, model: LbxTableModel, width: int, height: int) -> Lines:
        say, side = model.say, in_battle(model, self.seat)
        if side.battle is None:
            return self.vacant(say("table.zone.battle"), say("table.lbx.no_lbx"), width, height)
        lbx = lbx_card(model, side.battle)
        color = frame_color(lbx)
        room = self.words_width(model, width, height)
        words = [*self._power(model, side, room, height), *self._function(model, side, lbx, room, height)]
        if height > 6:
            # The AP and the function are above, and the action does nothing here.
            others = passages(lbx, say)[2 if lbx.function else 1 : -1]
            rules = [Content.assemble((f"{heading} ", color), (body, "$muted")) for heading, body in others]
            words += wrap_all(rules, room, height - 2 - len(words))
        top = tab(model.narrator.card(lbx.id), "bold"), tab(attribute_mark(lbx.attribute, say))
        bottom = tab(self._state(model, side, lbx)), tab(say(f"word.color.{lbx.color}"), f"$card-{lbx.color}")
        body = self.with_art(model, lbx, "normal", words, width, height)
        return framed(body, width, color, HEAVY if side.used_function else THIN, top, bottom)

    @staticmethod
    def _power(model: LbxTableModel, side: SideView, width: int, height: int) -> Lines:
        level = model.say("table.lbx.level", level=side.declared)
        # In the attack step, the opponent may yet play an LBX and so change it.
        deals = "" if model.view.phase == "attack" else model.say("table.lbx.deals", damage=side.damage.total)
        damage = Content.styled(deals, "$muted")
        if height < TALL:
            return [spread(Content.assemble(f"{level}  ", (f"AP {side.ap.total}", "bold $accent")), damage, width)]
        working = model.narrator.sum(side.ap) if len(side.ap.terms) > 1 else ""
        number = big_number(model, side.ap.total, "$accent", width, 3)
        return [spread(f"{level}  AP", damage, width), *number, Content.styled(working, "$muted")]

    @staticmethod
    def _function(model: LbxTableModel, side: SideView, lbx: Lbx, width: int, height: int) -> Lines:
        say, function = model.say, lbx.function
        if function is None:
            return [Content.styled(say("table.lbx.no_function"), "$muted")]
        status = function_status(model, side, lbx)
        name = Content.styled(function.name.in_language(say.language), "bold")
        numbers = say("table.lbx.function_numbers", ap=function.ap, damage=function.damage)
        cost = Content.styled(cost_text(lbx, say), "$muted")
        heading = spread(name, Content.styled(f" {status}", "$secondary"), width)
        if height >= TALL:
            return [heading, say("table.lbx.cost") + cost, Content(numbers)]
        if cost.cell_length + cell_len(numbers) >= width:
            numbers = f"AP {function.ap}"
        return [heading, spread(cost, f" {numbers}", width)]

    def _state(self, model: LbxTableModel, side: SideView, lbx: Lbx) -> Content:
        """How its battle went, or else what effects it is under."""
        say, battle = model.say, model.latest(BattleDecided)
        if battle and battle.event.seat == self.seat:
            return Content.styled(say("table.lbx.won"), "bold $success")
        if battle:
            return Content.styled(say("table.lbx.lost"), "bold $warning")
        if side.sealed:
            sealed = listed((say(f"word.step.{step}") for step in dict.fromkeys(side.sealed)), say)
            return Content.styled(say("table.lbx.sealed", what=sealed), "$warning")
        if lbx.ability and not side.used_ability:
            return Content.styled(say("table.lbx.has_ability"), "$secondary")
        return BLANK


class ActionAndSupport(Zone[LbxTableModel]):
    """The two areas share a line, and each takes what the other leaves."""

    name = "action"

    def lines(self, model: LbxTableModel, width: int, height: int) -> Lines:
        say, side = model.say, in_battle(model, self.seat)
        action = Content.styled(f"{say('word.step.action')} ", "$muted")
        if side.action is None:
            action += "-"
        elif side.action_hit:
            action += Content.styled(f"✓ +{model.card(side.action).action.ap}", "bold $success")
        else:
            action += Content.styled(f"× {say('table.lbx.missed')}", "$warning")
        if side.action and width > 50:
            action += f" {model.narrator.card(side.action)}"
        support = Content.styled(f"  {say('word.step.support')} ", "$muted")
        support += model.narrator.card(side.support) if side.support else "-"
        split = max(action.cell_length, min(width // 2, width - support.cell_length))
        return [fit(action, split) + support]
