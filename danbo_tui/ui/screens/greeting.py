"""The start of a game: the greeting, the deal, and who is first (L2, M2)."""

from functools import cached_property

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from danbo_tui.core.game import OPENING_HAND
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.hotseat.record import Record
from danbo_tui.storage.save_index import SaveFile
from danbo_tui.tournament import wording
from danbo_tui.tournament.challenges import challenge_in
from danbo_tui.tournament.rivals import Rival
from danbo_tui.ui.art.diorama import DioramaModel
from danbo_tui.ui.art.rivals import PortraitModel
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.animation import Animation
from danbo_tui.ui.widgets.diorama import Diorama
from danbo_tui.ui.widgets.lines import BLANK, centered
from danbo_tui.ui.widgets.rival_portrait import RivalPortrait
from danbo_tui.ui.widgets.words import Words

# The frames: a greeting from each seat, a card each for five frames, then who is first.
FIRST_CARD = 3
LAST_FRAME = FIRST_CARD + OPENING_HAND
SECONDS_A_FRAME = 0.4
# Space lifts the curtain that comes next, so it must not also lead there.
_STAYS = ("space", "escape", "question_mark", "f1", "ctrl+p")


class GreetingScreen(Page[None]):
    def __init__(self, record: Record, save: SaveFile | None = None) -> None:
        super().__init__()
        self.record, self._save = record, save
        self._challenge = challenge_in(record.game, record.players)

    def compose(self) -> ComposeResult:
        if self._challenge:
            # The rival is on the right, over its own seat.
            portrait = RivalPortrait(PortraitModel(self._challenge.rival.id))
            yield Horizontal(Words(id="speech"), portrait, classes="meeting")
        else:
            yield Diorama(DioramaModel("VS"))
        yield Words(classes="heading")
        yield Horizontal(*(Words(id=f"p{seat + 1}", classes="box") for seat in SEATS))
        yield Words(id="meaning")
        yield Words(id="first")

    @cached_property
    def _animation(self) -> Animation:
        return Animation(self, LAST_FRAME, SECONDS_A_FRAME, self.update_text)

    @cached_property
    def _first(self) -> Seat | None:
        """None in a game whose set-up has questions to ask before that is settled."""
        game = self.record.new_game()
        game.begin()
        return game.first if game.turn else None

    def about(self) -> str:
        return f"{self.say('greeting.meaning')}\n{self.say(f'greeting.{self.record.game}.deal')}"

    def commands(self) -> list[PageCommand]:
        return [PageCommand("enter", self.say("greeting.begin"), self._begin)]

    def admits(self, event: events.Key | events.Click) -> bool:
        self._animation.skip()
        on_the_key_bar = isinstance(event, events.Click) and event.screen_y == self.size.height - 1
        if on_the_key_bar or (isinstance(event, events.Key) and event.key in _STAYS):
            return True
        self._begin()
        return False

    def _begin(self) -> None:
        self.router.switch_to_table(self.record, self._save)

    def update_text(self) -> None:
        say, record, frame = self.say, self.record, self._animation.frame
        heading = say(f"word.{record.game}")
        if record.options.best_of > 1:
            heading = say("greeting.match", game=heading, p1=record.score[0], p2=record.score[1])
        self.query_one(".heading", Words).show(heading)
        if self._challenge:
            self.query_one("#speech", Words).show(self._introduction(self._challenge.rival), layout=False)
        for seat, player in enumerate(record.players):
            panel = self.query_one(f"#p{seat + 1}", Words)
            panel.border_title, panel.border_subtitle = Content(player.name), Content(player.deck)
            panel.show(self._side() if frame > seat else "", layout=False)
        meanings = self.about() if frame >= FIRST_CARD else say("greeting.meaning")
        if record.matchup.by_hand and any(player.bot for player in record.players):
            meanings = f"{meanings}\n{say('by_hand.bots')}"
        self.query_one("#meaning", Words).show(meanings, layout=False)
        self.query_one("#first", Words).show(self._who_is_first() if self._animation.over else "", layout=False)

    def _introduction(self, rival: Rival) -> Content:
        say = self.say
        return Content.assemble(
            (wording.place(rival, say), "$primary"),
            "\n\n",
            (say("tournament.quoted", words=rival.text("greeting", say)), "bold $p2"),
            "\n\n",
            (rival.text("style", say), "$muted"),
        )

    def _who_is_first(self) -> str:
        if self.record.first is not None:
            return self.say("greeting.chosen", player=self.record.names[self.record.first])
        if self._first is None:
            return self.say("greeting.toss_later")
        return self.say("greeting.tossed", player=self.record.names[self._first])

    def _side(self) -> Content:
        """One seat's greeting, over the cards that it has drawn so far, each with its call beneath."""
        say, roomy = self.say, self.has_class("-roomy")
        dealt = max(0, self._animation.frame - FIRST_CARD + 1)
        inside, rows = (8, 4) if roomy else (4, 1)
        back = [f"╭{'─' * inside}╮", *[f"│{'▒' * inside}│"] * rows, f"╰{'─' * inside}╯"]
        calls = say(f"greeting.{self.record.game}.calls").split()

        def across(cells: list[str], style: str) -> Content:
            shown = (centered(cell if place < dealt else "", inside + 2).plain for place, cell in enumerate(cells))
            # No-break spaces, which centring doesn't trim: the cards stay put as more arrive.
            return Content.styled(" ".join(shown).replace(" ", "\N{NO-BREAK SPACE}"), style)

        lines = [Content.styled(say("greeting.words"), "bold"), Content.styled(say("greeting.sound"), "$muted")]
        if roomy:
            lines.append(BLANK)
        lines += [across([row] * OPENING_HAND, "$cardboard") for row in back]
        return Content("\n").join([*lines, across(calls, "bold $accent")])

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= 116 and self.app.size.height >= 36, "-roomy")
        self.update_text()
