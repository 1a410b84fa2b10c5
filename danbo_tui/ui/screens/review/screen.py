"""The review of a finished game: a graph to walk along, and what each player's decisions cost."""

from datetime import date
from functools import cached_property, partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.worker import Worker

from danbo_tui.bots.background import WorkFailed
from danbo_tui.core.seats import SEAT_NAMES, SEATS
from danbo_tui.hotseat.record import Record
from danbo_tui.present.replay_exports import verdict
from danbo_tui.present.review import ReviewReport, Topic, percent
from danbo_tui.storage.json_store import Trouble
from danbo_tui.storage.mistakes import keep_mistakes, load_mistakes, source_of
from danbo_tui.teach.practice import mistakes_in
from danbo_tui.teach.review.background import review_in_background
from danbo_tui.teach.review.model import Review
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.review.graph import ChanceGraph
from danbo_tui.ui.screens.review.panels import DetailPanel, PlayerPanel, TopicClicked
from danbo_tui.ui.widgets.keys import available
from danbo_tui.ui.widgets.lines import bar
from danbo_tui.ui.widgets.menu import next_value
from danbo_tui.ui.widgets.words import Words

BAR_WIDTH = 30


class ReviewScreen(Page[None]):
    """Either a turn is marked, on the graph, or a topic is. Leaving cancels the work on the review."""

    VERTICAL_BREAKPOINTS = [(rows, f"-rows-{rows}") for rows in (0, 30, 40)]

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record
        self._point = 0
        self._topic: Topic | None = None
        self._has_moved = self._failed = False
        self._trouble: Trouble | None = None
        self._own_mistakes = 0
        self._players = [PlayerPanel(id=name) for name in SEAT_NAMES]

    @cached_property
    def _report(self) -> ReviewReport:
        return ReviewReport(self.record, self.say)

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield ChanceGraph(self._report.points())
        yield Words(id="status")
        yield Horizontal(*self._players)
        yield DetailPanel()

    def about(self) -> str:
        return self.say("review_screen.about")

    # The work

    def on_mount(self) -> None:
        _: Worker[None] = self.run_worker(self._fill_in)

    async def _fill_in(self) -> None:
        report = self._report
        try:
            review = await review_in_background(self.record, self._show_review)
        except WorkFailed:
            self._failed = True
            self.refresh_words()
            return
        self._trouble = keep_mistakes(self.record, mistakes_in(self.record, report.history, review, date.today()))
        source = source_of(self.record)
        self._own_mistakes = sum(mistake.source == source for mistake in load_mistakes().waiting)
        self._show_review(review)
        if not self._has_moved and (worst := report.worst()):
            self._mark(worst)

    def _show_review(self, review: Review) -> None:
        self._report.review = review
        if self.is_running:
            self.refresh_words()

    # Drawing

    def update_text(self) -> None:
        say, record, report, topic = self.say, self.record, self._report, self._topic
        report.say, decision = say, report.decision(topic)
        heading = say("review_screen.heading", result=verdict(record.winner, record.players, say))
        self.query_one(".heading", Words).show(heading)
        cursor = report.place(decision) if decision else self._point
        self.query_one(ChanceGraph).show(record.names, report.marks(), cursor)
        self.query_one("#status", Words).show(self._status(), layout=self._report.review.done)
        for seat, panel in enumerate(self._players):
            panel.show(record.names[seat], report.rows(seat), topic)
        detail = report.detail(topic) if topic else report.turn(self._point)
        self.query_one(DetailPanel).show(detail, say("review_screen.arrows"))

    def _status(self) -> Content:
        say, review = self.say, self._report.review
        if self._failed or self._trouble:
            return Content.styled(self._trouble.text(say) if self._trouble else say("review_screen.failed"), "$warning")
        if not review.done:
            filled = bar(round(100 * review.progress), 100, BAR_WIDTH, "━").plain
            return Content.assemble(
                (filled, "$secondary"), f" {percent(review.progress):>3}  ", say("review_screen.working")
            )
        return Content.styled(
            say("review_screen.kept", count=self._own_mistakes) if self._own_mistakes else "", "$muted"
        )

    # Commands

    def commands(self) -> list[PageCommand]:
        say, report = self.say, self._report
        decision, working = report.decision(self._topic), not (report.review.done or self._failed)
        retry = decision if decision and decision.judgement.verdict != "best" else None
        last = len(report.review.graph) - 1

        def hidden(key: str, run: partial[None]) -> PageCommand:
            return PageCommand(key, say(f"review_screen.keys.{key}"), run, shown=False)

        return available(
            (retry, PageCommand("enter", say("review_screen.retry"), self._retry)),
            (not retry, PageCommand("enter", say("review_screen.watch"), self._open_replay)),
            (True, PageCommand("w", say("review_screen.watch"), self._open_replay, shown=bool(retry))),
            (report.mistakes(), PageCommand("n", say("review_screen.next"), self._next_mistake)),
            # From the first turn, left leads on to the key bar.
            (self._topic or self._point, hidden("left", partial(self._walk, -1))),
            (True, hidden("right", partial(self._walk, 1))),
            (True, hidden("up", partial(self._step, -1))),
            (True, hidden("down", partial(self._step, 1))),
            (True, hidden("home", partial(self._point_at, 0))),
            (True, hidden("end", partial(self._point_at, last))),
            (working, PageCommand("escape", say("review_screen.cancel"), self.back)),
        )

    def _walk(self, by: int) -> None:
        """From a decision, left goes to the start of its own turn."""
        self._point_at(self._point + (0 if by < 0 and self._report.decision(self._topic) else by))

    def _point_at(self, index: int) -> None:
        self._point, self._topic = max(0, min(index, len(self._report.review.graph) - 1)), None
        self._has_moved = True
        self.refresh_words()

    def _step(self, by: int) -> None:
        topics = [row.topic for seat in SEATS for row in self._report.rows(seat) if row.topic]
        if self._topic is not None and self._topic in topics:
            self._mark(next_value(topics, self._topic, by))
        elif topics:
            self._mark(topics[0 if by > 0 else -1])

    def _next_mistake(self) -> None:
        mistakes, marked = self._report.mistakes(), self._report.decision(self._topic)
        start = marked.after + 1 if marked else self._report.review.graph[self._point].after
        following = next((each for each in mistakes if each.after >= start), mistakes[0])
        self._mark(Topic(following.seat, following.after))

    def _mark(self, topic: Topic) -> None:
        self._topic, self._has_moved = topic, True
        if decision := self._report.decision(topic):
            self._point = int(self._report.place(decision))
        self.refresh_words()

    def _retry(self) -> None:
        if decision := self._report.decision(self._topic):
            self.router.open_retry(self.record, decision)

    def _open_replay(self) -> None:
        if decision := self._report.decision(self._topic):
            self.router.open_replay(self.record, decision.after, decision.seat)
        else:
            self.router.open_replay(self.record, self._report.review.graph[self._point].after)

    def on_chance_graph_pointed(self, message: ChanceGraph.Pointed) -> None:
        self._point_at(message.index)

    def on_topic_clicked(self, message: TopicClicked) -> None:
        self._mark(message.topic)
