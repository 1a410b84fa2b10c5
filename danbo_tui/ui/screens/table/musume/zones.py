"""A Soukou Musume side: the main field and four reserve places."""

from textual.content import Content

from danbo_tui.core.moves import PLACES
from danbo_tui.core.seats import Seat
from danbo_tui.musume.cards import unit_card
from danbo_tui.musume.events import Struck
from danbo_tui.musume.state import FIELD_SIZE, MAIN, whose_turn
from danbo_tui.musume.verbs import Hurt
from danbo_tui.musume.view import SideView, UnitView
from danbo_tui.present.marks import frame_color
from danbo_tui.present.musume.table_model import MusumeTableModel, pips, state_mark
from danbo_tui.text.grammar import listed
from danbo_tui.text.musume.cards import lasting_text, skill_name
from danbo_tui.ui.screens.table.zones import FrontZone, Zone
from danbo_tui.ui.widgets.card_sheet import attribute_mark
from danbo_tui.ui.widgets.lines import BLANK, DASHED, HEAVY_DASHED, THIN, Lines, bar, fit, framed, spread, tab, wrap_all
from danbo_tui.ui.widgets.styled import to_content

STATE_FRAMES = {"normal": THIN, "light": DASHED, "medium": HEAVY_DASHED}
NARROW = 60


def zones(seat: Seat) -> list[Zone[MusumeTableModel]]:
    return [MainField(seat), *(ReservePlace(seat, place) for place in range(1, FIELD_SIZE))]


def piles(model: MusumeTableModel, seat: Seat) -> dict[str, int]:
    side = model.view.sides[seat]
    return {"deck": side.deck_size, "hand": side.hand_size, "discard": len(side.discard)}


def steps(model: MusumeTableModel) -> Content:
    say, view = model.say, model.view
    if not view.turn or view.phase == "setup":
        return Content.styled(say("word.step.setup"), "bold")
    seat = whose_turn(view.turn, view.first)
    side = view.sides[seat]
    done = {"charge": side.charged, "strategy": side.used_strategy, "retreat": side.retreated}
    ticks = (
        Content.styled(f"{say(f'table.musume.{name}')} {'✓' if used else '-'}", "$success" if used else "$muted")
        for name, used in done.items()
    )
    turn = Content.assemble((say("table.turn", turn=view.turn), "bold"), "  ", model.narrator.players[seat])
    return Content("   ").join([turn, *ticks])


def _hp_shown(model: MusumeTableModel, seat: Seat, place: int, unit: UnitView) -> int:
    hit = model.animation(Struck) or model.animation(Hurt)
    if hit and (hit.seat, hit.place) == (seat, place):
        damage = hit.damage.total if isinstance(hit, Struck) else hit.amount
        return max(0, unit.hp - unit.damage + model.still_to_drain(damage))
    return unit.hp_left


def hatched(words: str, width: int, height: int = 1) -> Lines:
    """The back of a card, with a label across it."""
    label = Content(f" {words} ").truncate(width, ellipsis=True)
    left = (width - label.cell_length) // 2
    lines = [Content.styled("░" * width, "$cardboard-dark")] * height
    right = width - left - label.cell_length
    lines[(height - 1) // 2] = Content.assemble(lines[0][:left], label.stylize("bold $muted"), lines[0][:right])
    return lines


class MainField(FrontZone[MusumeTableModel]):
    name = "main"

    def lines(self, model: MusumeTableModel, width: int, height: int) -> Lines:
        say, side = model.say, model.view.sides[self.seat]
        if side.face_down and not side.units:
            return framed(hatched(say("table.musume.face_down"), width - 2, height - 2), width, "$cardboard-dark")
        if not side.units:
            return self.vacant(say("table.zone.main"), say("table.musume.no_unit"), width, height)
        unit = side.units[MAIN]
        card = unit_card(model.narrator.cards, unit.card)
        name = Content.styled(model.narrator.card(unit.card), "bold")
        room = self.words_width(model, width, height)
        if unit.state == "wrecked":
            words = hatched(say("word.state.wrecked").upper(), room, height - 2)
            body = self.with_art(model, card, unit.state, words, width, height)
            return framed(body, width, "$muted", top=(tab(name), ""))
        words = self._vitals(model, side, unit, room)
        if height > 6:
            words += self._skills(model, unit, room, height - 2 - len(words))
        title = tab(name), tab(attribute_mark(card.attribute, say))
        state = say("table.musume.face_down") if side.face_down else to_content(state_mark(model, unit.state))
        foot = tab(state), tab(self._lasting(model, side, unit, width - 2 - tab(state).cell_length), "$secondary")
        top, bottom = (foot, title) if unit.state == "medium" else (title, foot)
        body = self.with_art(model, card, unit.state, words, width, height)
        return framed(body, width, frame_color(card), STATE_FRAMES[unit.state], top, bottom)

    def _vitals(self, model: MusumeTableModel, side: SideView, unit: UnitView, width: int) -> Lines:
        say, card = model.say, unit_card(model.narrator.cards, unit.card)
        hp = _hp_shown(model, self.seat, MAIN, unit)
        label = Content.assemble("HP ", (f"{hp:>3}", "bold"), (f"/{unit.hp} ", "$muted"))
        retreat = Content.styled(say("table.musume.retreat_cost", cost=unit.retreat), "$muted")
        energy = Content.assemble(f"{say('table.musume.energy')} ", (f"{unit.energy_count} ", "bold"))
        energy += to_content(pips(unit.energy_count, width - energy.cell_length - retreat.cell_length - 1))
        beats = BLANK
        if card.advantage:
            beats = Content.styled(say("table.musume.advantage"), "$muted") + attribute_mark(card.advantage, say)
        worn = Content.styled(say(f"word.weapon.{card.weapon}"), "$muted")
        if unit.uniforms:
            worn = Content.styled(say("table.musume.uniforms", count=len(unit.uniforms)), "$secondary")
        life = label + bar(hp, unit.hp, width - label.cell_length)
        return [life, spread(energy, retreat, width), spread(worn, beats, width)]

    def _skills(self, model: MusumeTableModel, unit: UnitView, width: int, height: int) -> Lines:
        worn = wrap_all([Content.styled(model.narrator.card_list(unit.uniforms), "$secondary")], width, 1)
        lines = [*worn, BLANK]
        for skill in dict.fromkeys(unit.skills(model.narrator.cards)):
            name = Content.assemble(fit(to_content(pips(skill.cost, 4)), 5), skill_name(skill, model.say))
            line = spread(name, "" if skill.damage is None else f" {skill.damage}", width)
            lines.append(line if skill.cost <= unit.energy_count else line.stylize("$muted"))
        return lines[:height]

    @staticmethod
    def _lasting(model: MusumeTableModel, side: SideView, unit: UnitView, width: int) -> Content:
        words = [
            lasting_text(effect, model.say)
            for effect in (*unit.lasting, *side.bonuses)
            if effect.amount or effect.do == "pin"
        ]
        if not words and unit.state != "normal":
            words = [model.say(f"table.musume.{unit.state}_means")]
        return Content(listed(words, model.say)).truncate(width - 2, ellipsis=True)


class ReservePlace(Zone[MusumeTableModel]):
    name = "reserve"

    def __init__(self, seat: Seat, place: int) -> None:
        super().__init__(seat)
        self._place = place

    @property
    def section(self) -> str:
        return PLACES[self._place]

    def lines(self, model: MusumeTableModel, width: int, height: int) -> Lines:
        side = model.view.sides[self.seat]
        label = Content.styled(f"{self._place} ", "$muted")
        if self._place >= len(side.units):
            return [label + Content.styled("-", "$cardboard-dark")]
        unit, say = side.units[self._place], model.say
        name = model.narrator.card(unit.card)
        if unit.state == "wrecked":
            return [label + hatched(f"{say('word.state.wrecked').upper()} {name}", width - 2)[0]]
        worn = Content.styled(f"+{len(unit.uniforms)}" if unit.uniforms else "", "$secondary")
        state = BLANK if unit.state == "normal" else to_content(state_mark(model, unit.state))
        if width > NARROW:
            marks, numbers = Content(" ").join(filter(None, (worn, state))), self._in_words(model, unit, width)
        else:
            marks, numbers = worn + state[:1], self._in_signs(model, unit)
        marks = marks.pad_left(1) if marks else BLANK
        room = width - 3 - numbers.cell_length
        shown = Content(name).truncate(room - marks.cell_length, ellipsis=True)
        return [Content.assemble(label, fit(shown + marks, room), " ", numbers)]

    def _in_words(self, model: MusumeTableModel, unit: UnitView, width: int) -> Content:
        """HP, energy, attribute, advantage and retreat cost."""
        say, hp = model.say, _hp_shown(model, self.seat, self._place, unit)
        parts = (
            Content(f"{hp:>3}/{unit.hp:<3}"),
            bar(hp, unit.hp, max(3, (width - 54) // 2), "━"),
            fit(to_content(pips(unit.energy_count, 5)), 5),
            fit(attribute_mark(unit_card(model.narrator.cards, unit.card).attribute, say), 9)
            + fit(_advantage(model, unit, "x2 "), 4),
            Content.styled(say("table.musume.retreat_cost", cost=unit.retreat), "$muted"),
        )
        return Content(" ").join(parts)

    def _in_signs(self, model: MusumeTableModel, unit: UnitView) -> Content:
        """The same facts, for a narrow side."""
        say, hp = model.say, _hp_shown(model, self.seat, self._place, unit)
        parts = (
            Content(f"{hp:>3}"),
            bar(hp, unit.hp, 3, "━"),
            fit(to_content(pips(unit.energy_count, 3)), 3),
            attribute_mark(unit_card(model.narrator.cards, unit.card).attribute, say)[:1]
            + fit(_advantage(model, unit, ">"), 2),
            Content.styled(say("table.musume.retreat_short", cost=unit.retreat), "$muted"),
        )
        return Content(" ").join(parts)


def _advantage(model: MusumeTableModel, unit: UnitView, before: str) -> Content:
    """The sign of the attribute that a unit has the advantage over, if any."""
    beaten = unit_card(model.narrator.cards, unit.card).advantage
    return Content.assemble((before, "$muted"), attribute_mark(beaten, model.say)[:1]) if beaten else BLANK
