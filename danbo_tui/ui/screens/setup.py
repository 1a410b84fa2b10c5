"""Before a game: who plays, with which decks, and how. Enter, as it opens, starts with the defaults."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.names import Bilingual
from danbo_tui.core.seats import P1, P2, SEATS, Seat
from danbo_tui.core.words import BOT_LEVELS, BotLevel, GameName
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.decks.decks import DeckList, own_decks, shipped_decks
from danbo_tui.formats.decks.sharing import matchup_of
from danbo_tui.hotseat.next_game import DeckPair, random_decks, with_deck_titles
from danbo_tui.hotseat.record import Options, Player, Record, fresh_seed
from danbo_tui.storage.merges import load_merges
from danbo_tui.text.players import bot_name
from danbo_tui.ui.screens.deck_choice import DeckChoiceScreen, SkippedFilesScreen
from danbo_tui.ui.screens.deck_picking import pick_decks
from danbo_tui.ui.screens.names import name_line, player_name
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.deck_panel import DeckPanel
from danbo_tui.ui.widgets.menu import Choice, Menu, next_value
from danbo_tui.ui.widgets.standing import StandingLine
from danbo_tui.ui.widgets.words import Words

ROOMY_HEIGHT, WIDE = 53, 116
# The values of the lines that left and right step through, by their names among the `setup` messages.
OPPONENTS: dict[str, BotLevel | None] = {"person": None, **{level: level for level in BOT_LEVELS}}
FIRST_PLAYERS: dict[str, Seat | None] = {"toss": None, "p1": P1, "p2": P2}
HANDS = {"hidden": Options(), "open": Options(open_hands=True)}
TOGETHER = Options(open_hands=True, teaching=True)
OFF_OR_ON = {"off": False, "on": True}
BEST_OF = {"one": 1, "three": 3}
DECKS = ("shown", "secret", "random", "draft", "own_draft")
CHOICES: dict[str, Iterable[str]] = {
    "opponent": OPPONENTS, "first": FIRST_PLAYERS, "hands": HANDS, "advice": OFF_OR_ON, "coach": OFF_OR_ON,
    "match": BEST_OF, "decks": DECKS,
}  # fmt: skip


class SetupScreen(Page[None]):
    def __init__(
        self, game: GameName, deck: DeckList | None = None, bot: BotLevel | None = None, together: bool = False
    ) -> None:
        """`deck` is p1's, and `bot` takes p2's seat. `together` is Learn's game for two beginners."""
        super().__init__()
        self._game, self._together = game, together
        self._pool = load_pool(game)
        own, skipped = own_decks()
        self._skipped = [*self._pool.problems, *skipped]
        self._decks = [*shipped_decks(game), *(each for each in own if each.game == game)]
        if deck and deck not in self._decks:
            self._decks = [*(each for each in self._decks if each.path != deck.path), deck]
        self._chosen = [deck or self._decks[P1], self._decks[P2]]
        self._picked = {line: next(iter(values)) for line, values in CHOICES.items()} | {"opponent": bot or "person"}
        self._menu = Menu()
        # Both are looking, so neither deck's cards are listed.
        self._panels = DeckPanel(self._pool, id="p1"), DeckPanel(self._pool, facing_left=True, id="p2")

    def compose(self) -> ComposeResult:
        yield Words(classes="heading")
        yield Horizontal(*self._panels, id="seats")
        yield StandingLine()
        with Center(), Vertical(id="form"):
            yield self._menu
            yield Words(id="detail")

    def about(self) -> str:
        return self.say("setup.about")

    def commands(self) -> list[PageCommand]:
        say, menu = self.say, self._menu
        return [
            PageCommand("enter", say("app.change" if menu.index else "setup.start.key"), menu.choose),
            PageCommand("s", say("setup.start.label"), partial(menu.choose_at, 0), shown=menu.index > 0),
            *menu.commands()[1:],
        ]

    # The game as it is set

    @property
    def _has_bot(self) -> bool:
        return OPPONENTS[self._picked["opponent"]] is not None

    @property
    def _decks_are_shown(self) -> bool:
        return self._picked["decks"] == "shown"

    def _player(self, seat: Seat) -> Player:
        bot = OPPONENTS[self._picked["opponent"]] if seat == P2 else None
        name = bot_name(bot, self.say) if bot else player_name(self.danbo, seat)
        return Player(name, bot=bot)

    @property
    def _players(self) -> tuple[Player, Player]:
        return self._player(P1), self._player(P2)

    @property
    def _options(self) -> Options:
        picked = self._picked
        hands = TOGETHER if self._together else HANDS[picked["hands"]]
        advice, coach = OFF_OR_ON[picked["advice"]], self._has_bot and OFF_OR_ON[picked["coach"]]
        return replace(hands, advice=advice, coach=coach, best_of=BEST_OF[picked["match"]])

    def _obstacle(self) -> str | None:
        if load_merges().are_one(self._player(P1).name, self._player(P2).name):
            return self.say("settings.name.same")
        draft = next((deck for deck in self._chosen if deck.problems and self._decks_are_shown), None)
        return self.say("setup.start.draft", name=draft.name) if draft else None

    def _start_detail(self) -> str:
        if not (self._decks_are_shown and matchup_of(self._pool, *self._chosen).by_hand):
            return self.say("setup.start.detail")
        return self.say("by_hand.bots" if self._has_bot else "by_hand.people")

    def _start(self) -> None:
        way, first = self._picked["decks"], FIRST_PLAYERS[self._picked["first"]]
        if way in ("draft", "own_draft"):
            self.router.switch_to_draft(self._game, self._players, self._options, first, own_cards=way == "own_draft")
        elif way == "secret":
            pick_decks(self, (self._player(P1).name, self._player(P2).name), self._decks, None, self._start_with)
        else:
            self._start_with(random_decks(self._decks) if way == "random" else (self._chosen[P1], self._chosen[P2]))

    def _start_with(self, decks: DeckPair) -> None:
        players, matchup = with_deck_titles(self._players, decks, self.say), matchup_of(self._pool, *decks)
        first = FIRST_PLAYERS[self._picked["first"]]
        self.router.switch_to_greeting(Record(self._game, matchup, players, fresh_seed(), first, options=self._options))

    # The lines

    def update_text(self) -> None:
        say = self.say
        game = say(f"word.{self._game}")
        self.query_one(".heading", Words).show(say("learn.together.title", game=game) if self._together else game)
        for seat in SEATS:
            self._panels[seat].show(self._deck_on_show(seat), say, self._player(seat).name)
        self.query_one(StandingLine).show_pair(self._players)
        obstacle = self._obstacle()
        start = Content.styled(say("setup.start.label"), "bold")
        self._menu.show(
            [
                Choice(start, None if obstacle else self._start, detail=obstacle or self._start_detail()),
                self._name_line(P1),
                self._deck_line(P1),
                self._choice_line("opponent"),
                self._name_line(P2),
                self._deck_line(P2),
                self._choice_line("decks"),
                # Against a bot, odds and hints are always on, so the coach takes their line.
                *map(self._choice_line, ("first", "hands", "coach" if self._has_bot else "advice", "match")),
                *self._tournament_line(),
                *self._skipped_line(),
            ]
        )

    def _deck_on_show(self, seat: Seat) -> DeckList:
        """One that isn't settled yet has no cards, and says how it will be."""
        if self._decks_are_shown:
            return self._chosen[seat]
        way = f"setup.decks.{self._picked['decks']}"
        name, plan = Bilingual.plain(self.say(f"{way}.value")), Bilingual.plain(self.say(f"{way}.panel"))
        return DeckList(name, self._game, {}, plan)

    def _name_line(self, seat: Seat) -> Choice:
        player = self._player(seat)
        line = name_line(self, seat, player.name)
        return line._replace(run=None, detail=self.say("setup.bot_named")) if player.bot else line

    def _deck_line(self, seat: Seat) -> Choice:
        deck, label = self._chosen[seat], self.say("setup.deck.label", number=seat + 1)
        if not self._decks_are_shown:
            return Choice(label, note="  ?", detail=self.say("setup.deck.later"))
        playable = [each for each in self._decks if not each.problems or each == deck]
        return Choice(
            label,
            partial(self._choose_deck, seat),
            deck.name.in_language(self.say.language),
            self.say("setup.deck.detail"),
            lambda by: self._take_deck(seat, next_value(playable, deck, by)),
        )

    def _choose_deck(self, seat: Seat) -> None:
        choice = DeckChoiceScreen(self._player(seat).name, self._decks, self._chosen[seat], self._pool)
        self.app.push_screen(choice, partial(self._take_deck, seat))

    def _take_deck(self, seat: Seat, deck: DeckList | None) -> None:
        if deck:
            self._chosen[seat] = deck
            self.update_text()

    def _choice_line(self, line: str) -> Choice:
        say, label = self.say, self.say(f"setup.{line}.label")
        if line == "hands" and self._together:
            return Choice(label, note=f"  {say('setup.hands.open.value')}", detail=say("learn.together.about"))
        if line in ("advice", "coach") and self._together:
            return Choice(label, note=f"  {say(f'setup.{line}.on.value')}", detail=say("setup.advice.always"))
        key, names = f"setup.{line}.{self._picked[line]}", {"p1": self._player(P1).name, "p2": self._player(P2).name}
        detail = say(f"{key}.detail", **names)
        return Choice(label, note=say(f"{key}.value", **names), detail=detail, turn=partial(self._turn, line))

    def _turn(self, line: str, by: int) -> None:
        self._picked[line] = next_value(list(CHOICES[line]), self._picked[line], by)
        # A bot never counters a deck, so there is nothing to keep from it.
        if self._has_bot and self._picked["decks"] == "secret":
            self._picked["decks"] = next_value(DECKS, "secret", by) if line == "decks" else "shown"
        self.update_text()

    def _tournament_line(self) -> list[Choice]:
        label, note, detail = (self.say(f"setup.tournament.{key}") for key in ("label", "note", "detail"))
        line = Choice(
            label, partial(self.router.open_tournament, self._game), Content.styled(f"  {note}", "$primary"), detail
        )
        return [] if self._together else [line]

    def _skipped_line(self) -> list[Choice]:
        if not self._skipped:
            return []
        files = len({problem.file for problem in self._skipped})
        return [
            Choice(
                self.say("setup.skipped.label"),
                lambda: self.app.push_screen(SkippedFilesScreen(self._skipped)),
                Content.styled(self.say("setup.skipped.count", count=files), "$warning"),
                self.say("setup.skipped.detail"),
            )
        ]

    def on_menu_moved(self) -> None:
        self.query_one("#detail", Words).show(self._menu.detail, layout=False)
        self.refresh_commands()

    def on_resize(self) -> None:
        self._menu.space_out(self.app.size.height >= ROOMY_HEIGHT)
        self.set_class(self.app.size.width >= WIDE and self.app.size.height < ROOMY_HEIGHT, "-wide")
