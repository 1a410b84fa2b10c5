"""The whole log. Every line leads to its rule."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from danbo_tui.hotseat.log import Log, LogLine
from danbo_tui.text.narrator import Narrator
from danbo_tui.ui.keys import Command
from danbo_tui.ui.lines import fit
from danbo_tui.ui.page import Page
from danbo_tui.ui.screens.rulebook import RulebookScreen
from danbo_tui.ui.table.story import styled
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words


class LogScreen(Page[None]):
    DEFAULT_CSS = "LogScreen { #lines { height: 1fr; } #sentence { height: 4; } }"

    def __init__(self, log: Log, narrator: Narrator, news_after: int) -> None:
        """Lines of later moves than `news_after` are marked as news."""
        super().__init__()
        self._story, self._narrator, self._news_after = log, narrator, news_after
        self._menu = Menu()

    def compose(self) -> ComposeResult:
        yield Words(id="title", classes="heading")
        yield Vertical(self._menu, id="lines")
        yield Words(id="sentence", classes="box")

    def retell(self) -> None:
        lines = self._story.lines(replace(self._narrator, say=self.say))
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

    def _open_rule(self, rule: str) -> None:
        if rule:
            self.app.push_screen(RulebookScreen(rule))

    def on_menu_moved(self) -> None:
        self.query_one("#sentence", Words).show(self._menu.detail, layout=False)

    def commands(self) -> list[Command]:
        return [
            Command("enter", self.say("inspect.rule"), self._menu.choose),
            Command("l", self.say("app.back"), self.back, shown=False),
        ]

    def about(self) -> str:
        return self.say("table.about_log")
