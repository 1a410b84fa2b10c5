"""A review in words: the graph's points and marks, each player's rows, and the sentences behind them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from danbo_tui.core.events import Drew, Passed, Shuffled, TurnStarted
from danbo_tui.core.seats import P1, P2, SEATS, Seat
from danbo_tui.hotseat.record import Record
from danbo_tui.present.games import PRESENTERS
from danbo_tui.present.styled import SEAT_COLORS, Styled, assemble, styled
from danbo_tui.teach.review.explanation import explain
from danbo_tui.teach.review.games import REVIEWS
from danbo_tui.teach.review.graph import graph_of
from danbo_tui.teach.review.model import Decision, PlayerReview, Review
from danbo_tui.text.translator import Translator

SIGNS = {
    "blunder": ("??", "$error"),
    "mistake": ("?", "$warning"),
    "doubtful": ("?!", "$muted"),
    "finest": ("!", "$success"),
}
LUCK_WORDS = (0.25, "very_good"), (0.07, "good"), (-0.07, "even"), (-0.25, "bad")
"""The luck that each word is above."""
ROUTINE = Drew, Passed, Shuffled, TurnStarted
"""Events that the story of a turn does without, in either game."""


class Topic(NamedTuple):
    """Something that the review says of one player."""

    seat: Seat
    about: Literal["rate", "luck"] | int
    """A number is a decision's `after`."""


class GraphPoint(NamedTuple):
    label: str
    p1: float


class GraphMark(NamedTuple):
    topic: Topic
    place: float
    """Counted in points, so 2.5 is halfway between the third and the fourth."""
    sign: str
    color: str


class ReportRow(NamedTuple):
    topic: Topic | None
    """None for a remark that has no more to it."""
    label: Styled
    number: Styled = Styled()
    under: Styled = Styled()
    """A second line, for where there is room."""
    aside: str = ""
    """More words for the first line, likewise."""


class Detail(NamedTuple):
    title: Styled
    lines: list[Styled]
    story: tuple[str, ...] = ()
    """Sentences that run on after `lines`. Where they don't all fit, the last matter most."""


def percent(chance: float) -> str:
    return f"{max(0.0, min(chance, 1)):.0%}"


def _signed(change: float) -> str:
    return f"{round(100 * change):+}%".replace("+0%", "0%")


class ReviewReport:
    """A finished game and its review so far. The graph is there from the start."""

    def __init__(self, record: Record, say: Translator) -> None:
        self.record, self.say = record, say
        self.history = record.replay().history
        self.review = Review(graph_of(record, self.history))
        self.reader = next((seat for seat in SEATS if not record.players[seat].bot), P1)
        """Whose win chance a turn's sentence gives."""

    # The graph

    def points(self) -> list[GraphPoint]:
        return [GraphPoint("" if point.final else str(point.turn), point.p1) for point in self.review.graph]

    def place(self, decision: Decision) -> float:
        graph = self.review.graph
        index = max((index for index, point in enumerate(graph[:-1]) if point.after <= decision.after), default=None)
        if index is None:
            return 0
        start, end = graph[index].after, graph[index + 1].after
        return index + (decision.after - start) / max(1, end - start)

    def marks(self) -> list[GraphMark]:
        """Every sure mistake and each decision that has a row, the costliest first."""
        listed = [each for seat in SEATS for each in self._listed(self.review.player(seat))]
        marked = {each.after: each for each in (*self.mistakes(), *listed)}.values()
        return [
            GraphMark(Topic(each.seat, each.after), self.place(each), *SIGNS[self._kind(each)])
            for each in sorted(marked, key=lambda each: -each.judgement.loss)
        ]

    def turn(self, index: int) -> Detail:
        """What happened from one point of the graph to the next."""
        say, graph, narrator = self.say, self.review.graph, self.record.narrator(self.say)
        point = graph[index]
        if point.final:
            last = self.history[-1].game
            ending = narrator.result(last.view(None)) if last.winner == self.record.winner else say("replay.mended")
            return Detail(styled(say("review_screen.end"), "bold"), [assemble(ending)])
        before, after = (percent(each.chance(self.reader)) for each in graph[index : index + 2])
        swing = say("review_screen.swing", player=self.record.names[self.reader], before=before, after=after)
        return Detail(
            styled(say("table.turn", turn=point.turn), "bold"),
            [styled(swing, f"bold {SEAT_COLORS[self.reader]}")],
            tuple(self._story(index)) or (say("review_screen.quiet"),),
        )

    def _story(self, index: int) -> Iterator[str]:
        """As the table saw it, so no hand is in it."""
        point, following = self.review.graph[index : index + 2]
        narrator, routine = self.record.narrator(self.say), (*ROUTINE, *PRESENTERS[self.record.game].routine)
        for played in self.history[point.after : following.after + 1]:
            for frame in played.frames:
                event, view = frame.event(None), frame.view(None)
                if view.turn == point.turn and not isinstance(event, routine) and not event.idle:
                    yield from filter(None, [narrator.event(event, view)])

    # Decisions

    def mistakes(self) -> list[Decision]:
        return [each for each in self.review.decisions if each.judgement.is_mistake]

    def decision(self, topic: Topic | None) -> Decision | None:
        decisions = filter(None, (*self.review.finest, *self.review.decisions))
        return next((each for each in decisions if topic and each.after == topic.about), None)

    def worst(self) -> Topic | None:
        """The costliest decision that a person made."""
        people = [seat for seat in SEATS if not self.record.players[seat].bot] or [P1, P2]
        costly = [each for seat in people for each in self.review.player(seat).costliest]
        found = max(costly, key=lambda each: each.judgement.loss, default=None)
        return Topic(found.seat, found.after) if found else None

    def _listed(self, player: PlayerReview) -> list[Decision]:
        return [*player.costliest, *filter(None, [player.finest])]

    def _kind(self, decision: Decision) -> str:
        return decision.judgement.verdict if decision.judgement.verdict in SIGNS else "finest"

    # Each player's rows

    def rows(self, seat: Seat) -> list[ReportRow]:
        say, player, done = self.say, self.review.player(seat), self.review.done
        costliest = [self._decision_row(each) for each in player.costliest]
        if not done:
            waiting = (say(f"review_screen.{name}.label", word="…") for name in ("rate", "luck"))
            return [*(ReportRow(None, styled(label, "$muted")) for label in waiting), *costliest]
        grade = say(f"review_screen.grade.{player.grade or 'none'}")
        rate = styled(f"{player.error_rate:.1%}" if player.grade else "", "bold")
        fortune = next((word for above, word in LUCK_WORDS if player.luck.total > above), "very_bad")
        luck = say("review_screen.luck.label", word=say(f"review_screen.luck.{fortune}"))
        skill = say("review_screen.rate.label", word=grade)
        # Rounded part by part, so that the parts on show add up to it.
        total = styled(_signed(sum(round(part, 2) for part in player.luck)), "bold")
        counts = say("review_screen.rate.aside", count=player.decisions, mistakes=player.mistakes)
        return [
            ReportRow(Topic(seat, "rate"), assemble(skill), rate, aside=counts),
            ReportRow(Topic(seat, "luck"), assemble(luck), total, aside=self._luck_sources(player, "aside")),
            *(costliest or [ReportRow(None, styled(say("review_screen.flawless"), "$muted"))]),
            *(self._decision_row(each) for each in filter(None, [player.finest])),
        ]

    def _decision_row(self, decision: Decision) -> ReportRow:
        say, judgement, kind = self.say, decision.judgement, self._kind(decision)
        narrator, view = self.record.narrator(say), self.history[decision.after].game.view(decision.seat)
        sign, color = SIGNS[kind]
        label = assemble(
            (f"{sign:<2} ", f"bold {color}"),
            (f"{self._when(decision)} ", "$muted"),
            narrator.move(judgement.played, view),
        )
        topic = Topic(decision.seat, decision.after)
        if kind == "finest":
            return ReportRow(topic, label, styled(_signed(judgement.margin), f"bold {color}"))
        better = say("review_screen.better") + narrator.move_among(judgement.best, [judgement.played], view)
        number = styled(_signed(-judgement.loss), f"bold {color}")
        return ReportRow(topic, label, number, styled(f"   {better}", "$secondary"))

    def _when(self, decision: Decision) -> str:
        return self.say("table.turn", turn=decision.turn) if decision.turn else self.say("word.step.setup")

    # The sentences behind a row

    def detail(self, topic: Topic) -> Detail:
        if decision := self.decision(topic):
            return self._decision_detail(decision)
        player = self.review.player(topic.seat)
        sentences = self._rate_sentences(player) if topic.about == "rate" else self._luck_sentences(player)
        title = self.say(f"review_screen.{topic.about}.title", player=self.record.names[topic.seat])
        return Detail(styled(title, f"bold {SEAT_COLORS[topic.seat]}"), [assemble(each) for each in sentences])

    def _rate_sentences(self, player: PlayerReview) -> list[str]:
        if not player.decisions:
            return [self.say("review_screen.rate.none")]
        facts = {"count": player.decisions, "rate": f"{player.error_rate:.1%}", "mistakes": player.mistakes}
        return [self.say("review_screen.rate.detail", **facts), self.say("review_screen.rate.fair_play")]

    def _luck_sentences(self, player: PlayerReview) -> list[str]:
        return [self._luck_sources(player, "detail"), self.say("review_screen.luck.meaning")]

    def _luck_sources(self, player: PlayerReview, form: Literal["aside", "detail"]) -> str:
        gambles = REVIEWS[self.record.game].gambles
        amounts = {"draws": _signed(player.luck.draws), "gambles": _signed(player.luck._asdict()[gambles])}
        return self.say(f"review_screen.luck.{form}.{gambles}", **amounts)

    def _decision_detail(self, decision: Decision) -> Detail:
        say, judgement, kind = self.say, decision.judgement, self._kind(decision)
        narrator, view = self.record.narrator(say), self.history[decision.after].game.view(decision.seat)
        sign, color = SIGNS[kind]
        facts = {"player": self.record.names[decision.seat], "when": self._when(decision)}
        title = styled(f"{sign} {say(f'review_screen.verdict.{kind}', **facts)}", f"bold {color}")
        if kind == "finest" and judgement.rival:
            other = ("tempting", judgement.rival, judgement.chance - judgement.margin, "$muted")
        else:
            other = ("better", judgement.best, judgement.chance, "$secondary")
        lines = [
            assemble(
                (say(f"review_screen.{name}"), tint),
                (narrator.move_among(move, (judgement.played, other[1]), view), f"bold {tint}"),
                (say("review_screen.chance", chance=percent(chance)), "$muted"),
            )
            for name, move, chance, tint in (
                ("played", judgement.played, judgement.chance - judgement.loss, color),
                other,
            )
        ]
        return Detail(title, [*lines, assemble(explain(view, judgement, self.record.matchup, narrator))])
