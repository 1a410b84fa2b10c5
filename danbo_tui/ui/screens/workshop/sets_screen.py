"""The workshop's first page: the user's sets of both games."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from danbo_tui.core.cards import Card
from danbo_tui.core.names import Name
from danbo_tui.core.words import GAME_NAMES, GameName, printable
from danbo_tui.formats.cards.pool import load_pool, skipped_sets
from danbo_tui.formats.problems import BadFile
from danbo_tui.present.workshop.editing import decks_using
from danbo_tui.storage.card_drafts import drafts_of, workshop_sets
from danbo_tui.storage.own_sets import OwnSet, create_set, sets_folder
from danbo_tui.ui.screens.ask import AskTextScreen, offer
from danbo_tui.ui.screens.builder.overview import DeckOverview
from danbo_tui.ui.screens.deck_choice import skipped_choice
from danbo_tui.ui.screens.page import Page, PageCommand
from danbo_tui.ui.screens.workshop.finishing import attempt, kept_text, users_text
from danbo_tui.ui.screens.workshop.set_screen import SetScreen
from danbo_tui.ui.widgets.menu import Choice, Menu
from danbo_tui.ui.widgets.words import Words

LONGEST_NAME = 80
MOST_NAMED = 100


class WorkshopScreen(Page[None]):
    def __init__(self) -> None:
        super().__init__(classes="workshop")
        self._heading, self._status = Words(classes="heading"), Words(id="status")
        self._menu, self._overview = Menu(index=1), DeckOverview()
        self._lines: list[tuple[GameName, OwnSet | None]] = []

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(Vertical(self._menu, classes="pane", id="sets"), self._overview, id="panes")
        yield self._status

    def about(self) -> str:
        return self.say("workshop.about.sets", folder=printable(str(sets_folder())))

    def update_text(self) -> None:
        self._heading.show(self.say("workshop.title"))
        self._list()

    def commands(self) -> list[PageCommand]:
        say, (game, own) = self.say, self._lines[self._menu.index]
        commands = [
            PageCommand("enter", say("builder.open" if own else "app.choose"), self._menu.choose),
            PageCommand("n", say("workshop.do.new_set"), partial(self._ask_name, partial(self._create, game))),
        ]
        if own:
            name = own.title.name.in_language(say.language)
            rename = partial(self._ask_name, partial(self._rename, own), name)
            commands.append(PageCommand("r", say("builder.do.rename_key"), rename))
            commands.append(PageCommand("d", say("builder.do.delete_key"), partial(self._ask_to_delete, own)))
        return commands

    def on_menu_moved(self) -> None:
        (game, own), choice = self._lines[self._menu.index], self._menu.choices[self._menu.index]
        say, cards = self.say, _cards_of(own) if own else []
        names = say("word.comma").join(card.name.in_language(say.language) for card in cards[:MOST_NAMED])
        text = f"{choice.detail}\n \n{names or say('workshop.about.new_set')}" if own else choice.detail
        self._overview.show_text(str(choice.label).strip(), text, cards or list(load_pool(game).values()))
        self.refresh_commands()

    def _list(self, marked: Path | None = None, news: str = "") -> None:
        say, sets = self.say, workshop_sets()
        lines: list[tuple[GameName, OwnSet | None, Choice]] = []
        for game in GAME_NAMES:
            create = partial(self._ask_name, partial(self._create, game))
            lines += [
                (game, None, Choice(Content.styled(say(f"word.{game}"), "bold $primary"), heading=True)),
                *((game, own, self._set_choice(own)) for own in sets if own.game == game),
                (game, None, Choice(f"  + {say('workshop.do.new_set')}", create, detail=say("workshop.about.new_set"))),
            ]
        lines += [(GAME_NAMES[0], None, choice) for choice in skipped_choice(self, skipped_sets(None))]
        self._lines = [(game, own) for game, own, _ in lines]
        index = next((index for index, (_, own) in enumerate(self._lines) if own and own.path == marked), None)
        self._menu.show((choice for _, _, choice in lines), index)
        self._status.show(news)

    def _set_choice(self, own: OwnSet) -> Choice:
        say, count, drafts = self.say, len(_cards_of(own)), len(drafts_of(own))
        name = Content.styled(f"  {own.title.name.in_language(say.language)}", "$secondary")
        note = Content.assemble(say("workshop.cards", count=count), (" !" * bool(drafts), "bold $warning"))
        facts = [say("builder.export.file", path=printable(own.path.name))]
        facts += [say("workshop.drafts", count=drafts)] * bool(drafts)
        return Choice(name, partial(self._open, own), note, "\n".join(facts))

    def _open(self, own: OwnSet) -> None:
        self.app.push_screen(SetScreen(own), lambda _: self._list(own.path))

    def _ask_name(self, then: Callable[[str], object], name: str = "") -> None:
        def fault(text: str) -> str | None:
            return None if 0 < len(text) <= LONGEST_NAME else self.say("builder.name.length", limit=LONGEST_NAME)

        def named(text: str | None) -> None:
            if text:
                attempt(self, "write", partial(then, text))

        question = self.say("workshop.set_name")
        self.app.push_screen(AskTextScreen(question, name or self.say("workshop.my_cards"), fault), named)

    def _create(self, game: GameName, name: str) -> None:
        self._open(create_set(game, Name.plain(name)))

    def _rename(self, own: OwnSet, name: str) -> None:
        old = own.title.name
        new = Name.plain(name) if old.en == old.ja else Name(**{"en": old.en, "ja": old.ja, self.say.language: name})
        self._list(own.path, kept_text(own.rewrite(list, new), self.say))

    def _ask_to_delete(self, own: OwnSet) -> None:
        say, decks = self.say, decks_using(own.game, *(card.id for card in _cards_of(own)))
        delete = partial(attempt, self, "delete", partial(self._delete, own))
        answers = [(say("builder.delete.no"), None), (say("builder.delete.yes"), delete)]
        offer(self, say("workshop.delete_set", name=own.title.name), answers, users_text(decks, say))

    def _delete(self, own: OwnSet) -> None:
        drafts, kept = drafts_of(own), own.delete()
        for draft in drafts:
            draft.delete()
        self._list(news=kept_text(kept, self.say))


def _cards_of(own: OwnSet) -> list[Card]:
    """A file that can't be read is on the line for skipped files."""
    with suppress(BadFile):
        return own.cards()
    return []
