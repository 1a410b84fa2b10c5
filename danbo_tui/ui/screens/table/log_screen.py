"""The whole log. Every line leads to its rule."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.hotseat.log import Log, LogLine
from danbo_tui.teach.rulebook.book import rule
from danbo_tui.teach.rulebook.pages import rule_section
from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.screens.page import Page
from danbo_tui.ui.screens.table.log_panel import styled
from danbo_tui.ui.widgets.book import Book
from danbo_tui.ui.widgets.keys import PageCommand
from danbo_tui.ui.widgets.lines import fit
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

WITH_RULE = 140
"""The width from which the marked line's rule stands beside the log."""


class LogScreen(Page[None]):
    def __init__(self, log: Log, narrator: Narrator, news_after: int) -> None:
        """Lines of later moves than `news_after` are marked as news."""
        super().__init__()
        self._game_log, self._narrator, self._news_after = log, narrator, news_after
        self._menu, self._book = Menu(), Book()
        self._book.can_focus = False
        self._rules: list[str] = []

    def compose(self) -> ComposeResult:
        yield Words(id="title", classes="heading")
        yield Horizontal(Vertical(self._menu, id="lines"), self._book.add_class("box"))
        yield Words(id="sentence", classes="box")

    def update_text(self) -> None:
        lines = self._game_log.lines(replace(self._narrator, say=self.say))
        self._rules = [line.rule for line in lines]
        news = any(line.move > self._news_after for line in lines)
        self.query_one("#title", Words).show(self.say("table.log_with_news" if news else "table.log"))
        self._menu.show([self._choice(line, news) for line in lines], len(lines) - 1)

    def _choice(self, line: LogLine, any_news: bool) -> Choice:
        if any_news or line.kind == "turn":
            sentence = styled(line, line.move > self._news_after)
        else:
            sentence = Content(f"  {line.text}")
        label = fit(Content.styled(line.rule, "$muted"), 4) + sentence
        return Choice(label, partial(self._open_rule, line.rule), detail=line.text)

    def _open_rule(self, rule_id: str) -> None:
        if rule_id:
            self.router.open_rules(rule_id)

    def on_menu_moved(self) -> None:
        self.query_one("#sentence", Words).show(self._menu.detail, layout=False)
        rule_id = self._rules[self._menu.index] if self._rules else ""
        self._book.show([rule_section(rule(rule_id), self.say)] if rule_id else [], 0)

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= WITH_RULE, "-wide")

    def commands(self) -> list[PageCommand]:
        return [
            PageCommand("enter", self.say("inspect.rule"), self._menu.choose),
            PageCommand("l", self.say("app.back"), self.back, shown=False),
        ]

    def about(self) -> str:
        return self.say("table.about_log")
