"""The list of both games' decks, and the way to everything else in the builder."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.words import GAME_NAMES, GameName, fold, printable
from danbo_tui.formats.cards.pool import load_pool
from danbo_tui.formats.data_folder import home
from danbo_tui.formats.decks.decks import DeckList, own_decks, shipped_decks
from danbo_tui.formats.decks.names import copy_name, taken_names
from danbo_tui.ui.screens.builder.actions import DeckActions, ask_name
from danbo_tui.ui.screens.builder.browser import BrowserScreen
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.editor import EditorScreen
from danbo_tui.ui.screens.builder.overview import DeckOverview
from danbo_tui.ui.screens.builder.paste import PasteScreen
from danbo_tui.ui.screens.builder.status import size_text
from danbo_tui.ui.screens.deck_choice import TieredList, skipped_choice, tier_text
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.widgets.menu import Choice
from danbo_tui.ui.widgets.words import Words


class DecksScreen(Page[None]):
    def __init__(self) -> None:
        super().__init__()
        self._heading, self._menu, self._overview = Words(classes="heading"), TieredList(index=1), DeckOverview()
        self._lines: list[tuple[GameName, DeckList | None]] = []
        """What each line of the menu is about."""

    def compose(self) -> ComposeResult:
        yield self._heading
        with Horizontal(id="panes"):
            yield Vertical(self._menu, classes="pane", id="decks")
            yield self._overview

    def about(self) -> str:
        return self.say("builder.about.decks", folder=printable(str(home() / "decks")))

    def update_text(self) -> None:
        self._heading.show(self.say("builder.title"))
        self._list()

    def commands(self) -> list[PageCommand]:
        say, (game, deck) = self.say, self._lines[self._menu.index]
        commands = [
            PageCommand("enter", say("builder.open" if deck else "app.choose"), self._menu.choose),
            PageCommand("n", say("builder.do.new_key"), partial(self._new, game)),
        ]
        if deck:
            actions = DeckActions(self, Draft(deck), self._changed)
            commands.append(PageCommand("c", say("builder.do.copy_key"), actions.duplicate))
            if not deck.shipped:
                commands.append(PageCommand("r", say("builder.do.rename_key"), actions.rename))
                commands.append(PageCommand("d", say("builder.do.delete_key"), partial(actions.delete, self._list)))
            commands.append(PageCommand("b", say("builder.do.try"), actions.try_out))
            commands.append(PageCommand("e", say("builder.do.export"), actions.copy_out))
        commands.append(PageCommand("w", say("workshop.title"), self._workshop))
        commands.append(PageCommand("p", say("builder.do.paste"), self._paste))
        return [*commands, PageCommand("l", say("builder.do.browse"), partial(self._browse, game))]

    def on_paste(self, event: events.Paste) -> None:
        self._paste(event.text)

    def on_resize(self) -> None:
        # In a short window, the two lines of the frame go to the list.
        self.query_one("#decks").set_class(self.app.size.height < len(self._lines) + 4, "crowded")
        self._menu.space_out(self.app.size.height >= 2 * len(self._lines) + 3)

    def on_menu_moved(self) -> None:
        (game, deck), choice = self._lines[self._menu.index], self._menu.choices[self._menu.index]
        if deck:
            self._overview.show_deck(Draft(deck), self.say)
        else:
            self._overview.show_text(str(choice.label).strip(), choice.detail, list(load_pool(game).values()))
        self.refresh_commands()

    def _list(self, marked: Path | None = None) -> None:
        """Reads the folders afresh, and puts the mark on the deck in the file `marked`."""
        say, (own, skipped) = self.say, own_decks()
        lines: list[tuple[GameName, DeckList | None, Choice]] = []
        for game in GAME_NAMES:
            pool = load_pool(game)
            skipped += pool.problems
            title, detail = Content.styled(say(f"word.{game}"), "bold $primary"), f"builder.browse.{game}"
            browse = Choice(title, partial(self._browse, game), say("builder.cards"), say(detail, count=len(pool)))
            new = Choice(f"  + {say('builder.do.new')}", partial(self._new, game), detail=say(f"builder.rules.{game}"))
            decks = [*shipped_decks(game), *(deck for deck in own if deck.game == game)]
            lines += [
                (game, None, browse),
                *((game, deck, self._deck_choice(deck)) for deck in decks),
                (game, None, new),
            ]
        last = [
            Choice(say("builder.do.paste"), self._paste, detail=say("builder.about.paste")),
            Choice(say("workshop.entry"), self._workshop, detail=say("workshop.about.new_set")),
            *skipped_choice(self, skipped),
        ]
        lines += [(GAME_NAMES[0], None, choice) for choice in last]
        self._lines = [(game, deck) for game, deck, _ in lines]
        index = next((index for index, (_, deck) in enumerate(self._lines) if deck and deck.path == marked), None)
        self._menu.show((choice for _, _, choice in lines), index)
        self.on_resize()

    def _deck_choice(self, deck: DeckList) -> Choice:
        name = Content.styled(f"  {deck.name.in_language(self.say.language)}", "" if deck.shipped else "$secondary")
        mark = "✗" if deck.problems else "!" if deck.warnings else "✓"
        size = Content.styled(f"{mark} {size_text(deck)}", "" if mark == "✓" else "$warning")
        return Choice(name, lambda: self._edit(Draft(deck)), tier_text(deck, self.say) or size)

    def _edit(self, draft: Draft) -> None:
        self.app.push_screen(EditorScreen(draft), lambda deck: self._list(deck and deck.path))

    def _changed(self, draft: Draft) -> None:
        """A change that couldn't be written goes on to the editor, which says so and holds on to it."""
        if draft.trouble:
            self._edit(draft)
        else:
            self._list(draft.deck.path)

    def _begin(self, deck: DeckList) -> None:
        draft = Draft(deck)
        draft.save()
        self._edit(draft)

    def _new(self, game: GameName) -> None:
        ask_name(self, lambda name: self._begin(DeckList(name, game, {})))

    def _paste(self, text: str = "") -> None:
        def read(deck: DeckList | None) -> None:
            if deck:
                clash = not taken_names().isdisjoint((fold(deck.name.en), fold(deck.name.ja)))
                self._begin(replace(deck, name=copy_name(deck.name)) if clash else deck)

        self.app.push_screen(PasteScreen(text=text), read)

    def _workshop(self) -> None:
        self.router.open_workshop(self._list)

    def _browse(self, game: GameName) -> None:
        self.app.push_screen(BrowserScreen(game))
