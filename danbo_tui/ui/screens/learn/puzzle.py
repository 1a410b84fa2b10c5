"""A game's puzzles as a section of the list, and the table during one."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual.content import Content

from danbo_tui.core.moves import Move
from danbo_tui.core.seats import P1, other
from danbo_tui.core.view import View
from danbo_tui.core.words import GameName
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.record import Options, Player, Record
from danbo_tui.hotseat.scenario_record import scenario_record
from danbo_tui.hotseat.session import Awaiting
from danbo_tui.present.in_sight import cards_in_sight, known_decks
from danbo_tui.present.prompt import Option, Prompt
from danbo_tui.teach.folder import Listed
from danbo_tui.teach.lessons.wording import read_out
from danbo_tui.teach.puzzles.challenge import Challenge
from danbo_tui.teach.puzzles.collection import own_puzzles, shipped_puzzles
from danbo_tui.teach.puzzles.model import Puzzle
from danbo_tui.teach.puzzles.solver import Solver, TooLarge, natural_move
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.learn.practice import PracticeTable
from danbo_tui.ui.screens.learn.sections import Entry, Place, Section
from danbo_tui.ui.widgets.keys import PageCommand, available
from danbo_tui.ui.widgets.styled import to_content

PATIENCE = 10_000
"""The positions that the table searches for one answer. Only a user's puzzle can need more."""
TALL = 28


def puzzle_section(game: GameName, say: Translator) -> Section:
    shipped, (own, problems) = shipped_puzzles(game), own_puzzles(game)
    groups = [*(each.loaded.scenario.puzzle.difficulty for each in shipped), *("own" for _ in own)]
    entries = [
        _entry(listed, say, "" if group in groups[:row] else say(f"puzzle.group.{group}"))
        for row, (listed, group) in enumerate(zip((*shipped, *own), groups, strict=True))
    ]
    return Section("puzzles", entries, problems)


def _entry(listed: Listed[Puzzle], say: Translator, heading: str) -> Entry:
    puzzle, table = listed.loaded.scenario, partial(PuzzleTable, listed.loaded, say)
    return Entry(listed.id, puzzle.title, table, say(f"puzzle.{puzzle.puzzle.goal}.name"), _goal(puzzle, say), heading)


def _goal(puzzle: Puzzle, say: Translator) -> str:
    return say(f"puzzle.{puzzle.puzzle.goal}.{puzzle.game}")


class PuzzleTable(PracticeTable):
    """It opens on a look at the cards, plays a try out to its end, and then gives the verdict."""

    bot_pace = 0.3

    def __init__(self, loaded: Loaded[Puzzle], say: Translator, place: Place) -> None:
        self.challenge, self._puzzle = Challenge.of(loaded), loaded.scenario.puzzle
        # Any level makes the seat a bot's. Its moves come from the solver.
        you, rival = Player(say("lesson.learner")), Player(say("lesson.opponent"), bot="hard")
        players = (you, rival) if self.challenge.seat == P1 else (rival, you)
        super().__init__(place, scenario_record(loaded, players, Options(open_hands=True)))
        self._begun = False
        self._verdict: bool | None = None
        """As the moves so far stand. It is told once they have been seen."""
        self._told = False

    # The flow

    def rested(self) -> None:
        self._verdict = self.challenge.verdict(self.challenge.game_after(self.session.record.moves))
        # A failure's few words fit above the battle's sums. An explanation may need their room, so it waits.
        failed_at_check = self._verdict is False and self.session.pause == "check"
        self._told = failed_at_check or (self._verdict is not None and self.session.pause in (None, "over"))
        if self._verdict:
            self.remember()

    def holds(self) -> bool:
        return self._told or not self._begun

    async def think(self, view: View) -> Move:
        game = self.challenge.game_after(self.session.record.moves)
        with suppress(TooLarge):
            return await asyncio.to_thread(Solver(self.challenge, PATIENCE).defence, game)
        return natural_move(game)

    def _begin(self) -> None:
        self._begun = True
        self.go_on()

    def _tell(self) -> None:
        """At the check step, so that the next turn's draw doesn't change the table first."""
        self._told = True
        self.redraw()

    def start_over(self) -> None:
        record = self.session.record
        self._go_back(scenario_record(self.challenge.loaded, record.players, record.options))

    def _back_to_the_slip(self) -> None:
        record, slip = self.session.record, None
        with suppress(TooLarge):
            slip = Solver(self.challenge, PATIENCE).first_slip(record.moves)
        self._go_back(record.branch(slip or 0))

    def _go_back(self, record: Record) -> None:
        self._begun, self._told = True, False
        self.restart_session(record)

    # What is shown

    def prompt(self) -> Prompt:
        say, menu = self.say, Option(self.say("table.more"), self.open_menu)
        if not self._begun:
            start = [Option(say("learn.begin"), self._begin), menu]
            sight = self._sight()
            return replace(sight, buttons=start, start=len(sight.cards))
        if self._told and self._verdict:
            return self.page(self.ways_on())
        if self._told:
            again = Option(say("learn.try_again"), self.start_over, "r")
            return self.page([again, Option(say("puzzle.to_slip"), self._back_to_the_slip, "b"), menu])
        if self._verdict and self.session.pause == "check":
            return replace(super().prompt(), buttons=[Option(say("table.go_on"), self._tell), menu])
        return super().prompt()

    def _sight(self) -> Prompt:
        title = self.place.entry.title.in_language(self.say.language)
        cards = cards_in_sight(self.model, self.challenge.seat)
        how = self.say(f"puzzle.look.{self.session.record.game}")
        return Prompt(f"{self.place.label(self.say)}  {title}", cards=cards, notes=[how])

    def coaching(self) -> list[Content]:
        say, task = self.say, self._puzzle
        if not self._begun:
            return [self.words("goal", _goal(self.challenge.loaded.scenario, say))]
        if self._told and self._verdict:
            return self._explanation()
        if self._told:
            nudge = [self.words("coach", read_out(task.nudge, say, set()))] if task.nudge else []
            return [self.words("wrong", say(f"puzzle.{task.goal}.failed")), *nudge]
        if self.animation or self.session.awaiting is Awaiting.PAUSED:
            return []
        hand = self.model.hands[other(self.challenge.seat)]
        holds = self.model.narrator.card_list(hand) if hand else say("puzzle.nothing")
        label = Content.styled(f"  {say('puzzle.hand.theirs')}: ", "$muted")
        width, height = self.prompt_panel.size.width - 2, 1 + (self.app.size.height >= TALL)
        return [
            self.words("goal", Content.assemble(say(f"puzzle.{task.goal}.name"), label, holds)),
            *map(to_content, known_decks(self.model, self.challenge.seat, width, height)),
        ]

    def _other_hand(self) -> list[Content]:
        """It shares the goal's line."""
        return []

    def _explanation(self) -> list[Content]:
        task, met = self._puzzle, set[str]()
        text = read_out(task.explanation, self.say, met) if task.explanation else self.say(f"puzzle.{task.goal}.done")
        words = [self.words("right", Content.assemble(text, (f" ({task.rule})" if task.rule else "", "$muted")))]
        if task.ruling:
            words.append(
                Content.styled(self.say("puzzle.ruling", text=read_out(task.ruling, self.say, met)), "$secondary")
            )
        return words

    # Commands

    def utilities(self) -> list[PageCommand]:
        say, asked = self.say, self.session.awaiting is Awaiting.ASKING and not self.holds()
        offered = available(
            (asked and self._puzzle.nudge, PageCommand("t", say("puzzle.nudge"), self._nudge)),
            (asked, PageCommand("o", say("puzzle.all_cards"), self._look_at_all)),
            (asked and self.session.ways_back(), PageCommand("u", say("table.undo"), self.undo, shown=False)),
        )
        return [*offered, *super().utilities()]

    def undo(self) -> None:
        """Every card that counts is in sight from the start, so going back gives nothing away."""
        for way in self.session.ways_back()[:1]:
            self.session.undo(way._replace(undo=way.undo._replace(seen=(0, 0))))
            self.go_on()

    def _nudge(self) -> None:
        assert self._puzzle.nudge is not None
        self.redraw()
        nudge = self.words("coach", read_out(self._puzzle.nudge, self.say, set()))
        sight = self._sight()
        self.open_prompt(replace(sight, notes=[nudge], start=len(sight.cards)))

    def _look_at_all(self) -> None:
        self.redraw()
        self.open_prompt(self._sight())

    def open_rule(self) -> None:
        if self._told and self._verdict and self._puzzle.rule:
            self.router.open_rules(self._puzzle.rule)
        else:
            super().open_rule()
