"""The rows of a position that is being set up: what each shows, and how it is changed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple, get_args

from textual.content import Content

from danbo_tui.core.seats import SEATS, Seat, other
from danbo_tui.musume.effects import State
from danbo_tui.musume.state import FIELD_SIZE
from danbo_tui.teach.position_draft import LARGEST_PILE, ZONES, PositionDraft, UnitDraft
from danbo_tui.ui.screens.ask import AskTextScreen
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.position.picker import CardPickerScreen
from danbo_tui.ui.widgets.menu import Choice

STATES: tuple[State, ...] = get_args(State)
DAMAGE_STEP = 10
MOST_DAMAGE = 99_999
LAST_TURN = 999


class Row(NamedTuple):
    choice: Choice
    remove: Callable[[], object] | None = None
    """Takes its last card off the table."""


class PositionRows:
    def __init__(self, page: Page[None], draft: PositionDraft, names: tuple[str, str]) -> None:
        self._page, self._draft, self._names = page, draft, names

    def __iter__(self) -> Iterator[Row]:
        draft, say = self._draft, self._page.say
        yield self._number("turn", draft, range(1, LAST_TURN + 1))
        swap = self._setter(draft, "first", other(draft.first))
        detail = say(f"position.first.{draft.game}")
        yield Row(Choice(say("position.first.label"), None, self._names[draft.first], detail, lambda _: swap()))
        for seat in SEATS:
            yield Row(Choice(Content.styled(self._names[seat], f"bold $p{seat + 1}"), heading=True))
            yield from self._side(seat)

    def _side(self, seat: Seat) -> Iterator[Row]:
        side, say = self._draft.sides[seat], self._page.say
        for place, unit in enumerate(side.units):
            yield from self._unit(seat, place, unit)
        if self._draft.has_units and len(side.units) < FIELD_SIZE:
            zone = "reserve" if side.units else "main"
            pick = partial(self._pick, seat, zone, "unit", lambda card: side.units.append(UnitDraft(card)))
            yield Row(Choice(say(f"position.zone.{zone}"), pick, say("position.add"), say("position.about_unit")))
        for zone, kind in ZONES[self._draft.game].items():
            yield self._pile(seat, zone, side.piles[zone], kind)
            if zone == "deck":
                yield self._number("rest", side, range(LARGEST_PILE + 1))

    def _unit(self, seat: Seat, place: int, unit: UnitDraft) -> Iterator[Row]:
        say, zone = self._page.say, "reserve" if place else "main"
        pick = partial(self._pick, seat, zone, "unit", partial(setattr, unit, "card"))
        name = Content.styled(self._listed([unit.card]), "bold $foreground")
        choice = Choice(say(f"position.zone.{zone}"), pick, name, say("position.about_unit"))
        yield Row(choice, partial(self._draft.sides[seat].units.pop, place))
        yield self._number("damage", unit, range(0, MOST_DAMAGE + 1, DAMAGE_STEP))
        yield self._number("energy", unit, range(LARGEST_PILE + 1))
        states = STATES if place else STATES[:-1]

        def turn(by: int) -> None:
            self._setter(unit, "state", states[(STATES.index(unit.state) + by) % len(states)])()

        yield Row(Choice(say("position.state"), note=say(f"word.state.{unit.state}"), turn=turn))
        yield self._pile(seat, "uniforms", unit.uniforms, "uniform")

    def _pile(self, seat: Seat, zone: str, pile: list[str], kind: str | None) -> Row:
        say = self._page.say

        def add(card: str) -> None:
            if len(pile) < LARGEST_PILE:
                pile.append(card)

        pick = partial(self._pick, seat, zone, kind, add, partial(self._listed, pile))
        note = Content.styled(self._listed(pile), "$foreground") if pile else say("position.add")
        detail = self._listed(pile) or say("position.about_deck" if zone == "deck" else "position.about_pile")
        return Row(Choice(say(f"position.zone.{zone}"), pick, note, detail), pile.pop if pile else None)

    def _number(self, name: str, holder: object, numbers: range) -> Row:
        """Left and right step through `numbers`, and Enter asks for any that lies between their ends."""
        say, value, least, most = self._page.say, getattr(holder, name), numbers.start, numbers.stop - 1
        label, detail = say(f"position.{name}.label"), say(f"position.{name}.about")

        def turn(by: int) -> None:
            self._setter(holder, name, max(least, min(getattr(holder, name) + by * numbers.step, most)))()

        def fault(text: str) -> str | None:
            fits = text.isdecimal() and least <= int(text) <= most
            return None if fits else say("position.bad_number", least=least, most=most)

        def ask() -> None:
            question = AskTextScreen(label.strip(), str(value), fault, detail)
            self._page.app.push_screen(question, lambda text: self._setter(holder, name, int(text or value))())

        return Row(Choice(label, ask, str(value), detail, turn))

    def _setter(self, holder: object, name: str, value: object) -> Callable[[], None]:
        def change() -> None:
            setattr(holder, name, value)
            self._page.refresh_words()

        return change

    def _pick(
        self,
        seat: Seat,
        zone: str,
        kind: str | None,
        place: Callable[[str], object],
        placed: Callable[[], str] | None = None,
    ) -> None:
        def heading() -> str:
            say = self._page.say
            return say("position.pick.title", player=self._names[seat], zone=say(f"position.zone.{zone}").strip())

        self._page.app.push_screen(CardPickerScreen(heading, self._draft.cards, kind, place, placed))

    def _listed(self, cards: Sequence[str]) -> str:
        say, names = self._page.say, []
        for card, copies in groupby(cards):
            name, count = self._draft.cards[card].name.in_language(say.language), len(list(copies))
            names.append(say("position.copies", card=name, count=count) if count > 1 else name)
        return say("position.between").join(names)
