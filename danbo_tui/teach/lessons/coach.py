"""Leads a learner through a lesson: what is said now, what the opponent does, and whether a try has worked."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from enum import Enum, auto

from pydantic import JsonValue

from danbo_tui.core.moves import DONE, PASS, Move
from danbo_tui.core.seats import P1
from danbo_tui.formats.scenarios.expectations import mismatches
from danbo_tui.formats.scenarios.scenarios import Loaded
from danbo_tui.hotseat.games import HOTSEAT_RULES
from danbo_tui.hotseat.record import Player, scenario_record
from danbo_tui.hotseat.session import Awaiting, Session
from danbo_tui.teach.lessons.model import Lesson, LessonStep, Mistake, Remark, first_match, matches

LEARNER = P1
_DOING_NOTHING = (PASS, DONE, Move("end"))


class Phase(Enum):
    WAITING = auto()
    """The game is running on to the learner's next question, where the step begins."""
    READING = auto()
    TRYING = auto()
    RIGHT = auto()
    WRONG = auto()
    FINISHED = auto()


class Coach:
    """Whoever runs `session` calls `follow` at each of its stops. Going back replaces `session` with a new one."""

    def __init__(self, loaded: Loaded[Lesson], names: tuple[str, str] = ("p1", "p2")) -> None:
        self.loaded = loaded
        self.plan = loaded.scenario.lesson
        self.index = 0
        self.phase = Phase.WAITING
        self.reset_table = False
        """The learner's own way met the last goal but left this one out of reach, so the table shows the lesson's."""
        self.wasted: Move | None = None
        """In a try that met its goal: a move that spent something for nothing, which makes the try a wrong one."""
        # A level makes the seat a bot's. Its moves come from `scripted_move`.
        self.session = Session(
            scenario_record(loaded, (Player(names[0]), Player(names[1], bot="easy"))), reminders=False
        )
        for seat, move in loaded.moves:
            self.session.play(seat, move)
        self._then = 0
        self._began_after = self._began_in_turn = 0
        self._scripted: frozenset[int] = frozenset()
        if loaded.moves:
            self._cut_back(len(loaded.moves))

    # What to show

    @property
    def step(self) -> LessonStep:
        return self.plan.steps[self.index]

    @property
    def is_speaking(self) -> bool:
        """The game stands still until the learner has read on."""
        return self.phase not in (Phase.WAITING, Phase.TRYING)

    @property
    def remark(self) -> Remark | None:
        """None where the lesson has no words of its own for this moment."""
        if self.phase is Phase.TRYING:
            question = self.session.view.question
            asked = question.name if question and question.seat == LEARNER else None
            return next((cue for cue in self.step.cues if cue.at == asked), self.step)
        if self.phase is Phase.RIGHT:
            return self.step.then[self._then]
        if self.phase is Phase.WRONG:
            return None if self.wasted else next(filter(self._was_made, self.step.mistakes), None)
        return self.step if self.phase is Phase.READING else None

    @property
    def outcome(self) -> dict[str, JsonValue]:
        assert self.session.record.outcome is not None
        return self.session.record.outcome

    @property
    def _turn(self) -> int:
        turn = self.outcome["turn"]
        assert isinstance(turn, int)
        return turn

    @property
    def made(self) -> list[Move]:
        """The learner's own moves in this try."""
        return list(self._numbered_moves().values())

    def _numbered_moves(self) -> dict[int, Move]:
        moves = list(enumerate(self.session.record.moves))[self._began_after :]
        return {number: move for number, (seat, move) in moves if seat == LEARNER and number not in self._scripted}

    def _against_solution(self) -> tuple[list[str], dict[int, Move]]:
        """The solution's moves that the learner has yet to make, and the learner's that aren't the solution's."""
        left, others = list(self.step.solution), {}
        for number, move in self._numbered_moves().items():
            if used := next((pattern for pattern in left if matches(pattern, move)), None):
                left.remove(used)
            else:
                others[number] = move
        return left, others

    @property
    def wanted(self) -> str | None:
        """The pattern of the solution's next move of a kind that can be made now, whether or not it still works."""
        kinds = {move.kind for move in self.session.view.legal}
        return next((pattern for pattern in self._against_solution()[0] if pattern.split()[0] in kinds), None)

    def hint(self) -> Move | None:
        """The solution's next move, if what is left of the solution still works from here."""
        left, _ = self._against_solution()
        return first_match(left[0], self.session.view.legal) if self.double().attempt(left) else None

    def left_out(self) -> str | None:
        """The first kind of move that the solution makes more often than the learner has."""
        lacking = Counter(pattern.split()[0] for pattern in self.step.solution) - Counter(m.kind for m in self.made)
        return next(iter(lacking), None)

    # Moves that aren't the learner's

    def scripted_move(self) -> Move | None:
        """The opponent's answer, or a pass on the learner's behalf, if the game is waiting for either."""
        awaiting, question = self.session.awaiting, self.session.view.question
        if self.is_speaking or question is None:
            return None
        if awaiting is Awaiting.BOT:
            legal = self.session.bot_view().legal
            wanted = (first_match(pattern, legal) for pattern in self.plan.opponent)
            return next(filter(None, wanted), None) or next((m for m in _DOING_NOTHING if m in legal), legal[0])
        return PASS if awaiting is Awaiting.ASKING and question.name in self.plan.passes else None

    def play_scripted(self, move: Move) -> None:
        assert self.session.decider is not None
        self._scripted |= {len(self.session.record.moves)}
        self.session.play(self.session.decider, move)

    # Following the game

    def follow(self) -> None:
        if self.phase is Phase.WAITING and self._learner_is_due:
            self.phase = Phase.TRYING if self.step.goal else Phase.READING
            self._began_after, self._began_in_turn = len(self.session.record.moves), self._turn
        elif self.phase is Phase.TRYING and self.made and self.session.pause != "judgement":
            self._judge()

    @property
    def _learner_is_due(self) -> bool:
        awaiting = self.session.awaiting
        return awaiting is Awaiting.OVER or (awaiting is Awaiting.ASKING and not self.scripted_move())

    def _judge(self) -> None:
        """Every way to the goal is right, unless it wastes something. A wrong try runs until its result is seen."""
        self.reset_table = False
        out_of_turns = self._turn >= self._began_in_turn + self.step.turns
        if any(not mismatches(goal, self.outcome) for goal in self.step.goal):
            self.wasted = self._first_waste()
            self.phase, self._then = Phase.WRONG if self.wasted else Phase.RIGHT, 0
            if not self.wasted and not self.step.then:
                self._next_step()
                self.follow()
        elif (
            self.outcome["winner"]
            or (out_of_turns and (self._learner_is_due or self.session.pause))
            or any(mistake.at_once and self._was_made(mistake) for mistake in self.step.mistakes)
        ):
            self.phase = Phase.WRONG

    def _first_waste(self) -> Move | None:
        """A lesson may ask for a wasteful move, to show what it does, so the solution's own moves never count."""
        record, history = self.session.record, self.session.log.history
        for number, move in self._against_solution()[1].items():
            if move in _DOING_NOTHING:
                continue
            view = history[number].game.view(LEARNER)
            if not HOTSEAT_RULES[record.game].gain(view, LEARNER, move, record.matchup) or self._was_spare(number):
                return move
        return None

    def _was_spare(self, number: int) -> bool:
        """Whether that move was a support card without which the goal would have been met as well."""
        moves = self._numbered_moves()
        if moves[number].kind != "support":
            return False
        without = copy(self)
        without._cut_back(number)
        without.run_on()
        return without.attempt([*(str(move) for later, move in moves.items() if later > number), str(PASS)])

    def _was_made(self, mistake: Mistake) -> bool:
        return (
            (mistake.move is None or first_match(mistake.move, self.made) is not None)
            and (mistake.without is None or first_match(mistake.without, self.made) is None)
            and not mismatches(mistake.outcome, self.outcome)
        )

    # What the learner asks for

    def read_on(self) -> None:
        if self.phase is Phase.RIGHT and self._then + 1 < len(self.step.then):
            self._then += 1
        else:
            self._next_step()

    def try_again(self) -> None:
        self._cut_back(self._began_after)
        self.phase, self.wasted = Phase.TRYING, None

    def on_track(self) -> "Coach":
        """As a task begins: this coach, or if the earlier tasks were met in a way that spoils it, their solutions'."""
        if self.double().attempt(self.step.solution):
            return self
        model = Coach(self.loaded, self.session.record.names)
        model.rehearse(until=self.index)
        model.reset_table = True
        return model

    def _next_step(self) -> None:
        if self.index + 1 == len(self.plan.steps):
            self.phase = Phase.FINISHED
        else:
            self.index, self.phase = self.index + 1, Phase.WAITING
            self.session.move_on()

    def _cut_back(self, moves_made: int) -> None:
        self.session = Session(self.session.record.branch(moves_made), reminders=False)
        self._scripted = frozenset(number for number in self._scripted if number < moves_made)

    # Without a screen

    def double(self) -> "Coach":
        """A coach at the same point, at a table of their own."""
        double = copy(self)
        double._cut_back(len(self.session.record.moves))
        double.session.skip()
        return double

    def run_on(self) -> None:
        """Until the coach is speaking or the learner must move."""
        while True:
            self.session.skip()
            self.follow()
            if move := self.scripted_move():
                self.play_scripted(move)
            elif self.is_speaking or self.session.awaiting not in (Awaiting.PAUSED, Awaiting.SHOWING):
                return
            else:
                self.session.move_on()

    def attempt(self, patterns: Sequence[str]) -> bool:
        """Makes these moves for the learner, and says whether they met the task's goal."""
        index = self.index
        for pattern in patterns:
            move = first_match(pattern, self.session.view.legal)
            if move is None or self.phase is not Phase.TRYING or self.index != index:
                break
            self.session.play(LEARNER, move)
            self.run_on()
        return self.index != index or self.phase in (Phase.RIGHT, Phase.FINISHED)

    def rehearse(self, until: int | None = None) -> bool:
        """Plays the solutions to the end, or to the start of step `until`. False at one that doesn't work."""
        self.run_on()
        while self.phase is not Phase.FINISHED and self.index != until:
            if self.is_speaking:
                self.read_on()
                self.run_on()
            elif not self.attempt(self.step.solution):
                return False
        return True
