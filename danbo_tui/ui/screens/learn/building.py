"""The deck editor during the lesson on building a deck."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from danbo_tui.core.names import Bilingual
from danbo_tui.core.words import LANGUAGES, GameName, fold
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.formats.decks.names import copy_name, taken_names
from danbo_tui.storage.progress import mark_finished
from danbo_tui.teach.lessons.building import DeckTask, deck_tasks, is_sound, unsupported
from danbo_tui.teach.lessons.wording import spoken
from danbo_tui.text.translator import Translator
from danbo_tui.ui.screens.ask import Action, AskScreen, offer
from danbo_tui.ui.screens.builder.draft import Draft
from danbo_tui.ui.screens.builder.editor import EditorScreen
from danbo_tui.ui.screens.builder.status import legality
from danbo_tui.ui.screens.learn.exercises import ListedExercise
from danbo_tui.ui.screens.learn.practice import badged
from danbo_tui.ui.screens.page import PageCommand
from danbo_tui.ui.widgets.styled import to_content
from danbo_tui.ui.widgets.words import Words


class PracticeDraft(Draft):
    """A deck that is never written to a file."""

    def __init__(self, game: GameName, cards: dict[str, int]) -> None:
        name = Bilingual(**{language: Translator(language)("lesson.deck.name") for language in LANGUAGES})
        super().__init__(DeckList(name, game, cards))
        self.save()

    def _become(self, deck: DeckList) -> None:
        self.deck = deck
        self.deck = replace(deck, problems=self.broken)


class BuildingLessonScreen(EditorScreen):
    """The real editor, with the coach's task above its tabs."""

    def __init__(self, game: GameName, listed: ListedExercise) -> None:
        self._listed, self._tasks, self._index = listed, deck_tasks(game), 0
        self._goal = Words(id="goal")
        self._is_trying = False
        super().__init__(PracticeDraft(game, self._deck_task.deck or {}))

    @property
    def _deck_task(self) -> DeckTask:
        return self._tasks[self._index]

    def compose(self) -> ComposeResult:
        for widget in super().compose():
            yield widget
            if widget is self._heading:
                yield self._goal

    def on_mount(self) -> None:
        self.call_later(self._begin, 0)

    # From task to task

    def _begin(self, index: int) -> None:
        self._index, self._is_trying = index, False
        task = self._deck_task
        if task.deck:
            self._go_on_with(PracticeDraft(self.draft.deck.game, task.deck))
            self.open_tab_named(task.tab)
            self._marked.mark(next((row for row, card in enumerate(self._marked.cards) if card.id == task.mark), 0))
        self._is_trying = True
        self._show_deck()

    def tab_shown(self) -> None:
        """Every change to the deck comes here too."""
        super().tab_shown()
        task, deck = self._deck_task, self.draft.deck
        if self._is_trying and (is_sound(deck.game, deck.cards) if task.deck else self.tab.name == task.tab):
            self._is_trying = False
            self.call_later(self._succeed)

    def _succeed(self) -> None:
        say, then, go_on = self.say, self._deck_task.then, partial(self._begin, self._index + 1)
        if self._index + 1 == len(self._tasks):
            self._finish()
        elif then:
            praise = AskScreen(say("learn.badge.right"), [(say("table.go_on"), None)], spoken(then, say))
            self.app.push_screen(praise, lambda _: go_on())
        else:
            go_on()

    def _finish(self) -> None:
        say, trouble = self.say, mark_finished("lessons", self._listed.exercise.id)
        ways: list[tuple[str, Action | None]] = [
            (say("learn.lessons.next"), self._go_to_next),
            (say("lesson.deck.keep"), self._keep),
            (say("learn.again"), partial(self._begin, 0)),
            (say("learn.to_list"), self.back),
        ]
        words = [say("lesson.deck.done"), *([trouble.text(say)] if trouble else [])]
        offer(self, say("lesson.complete"), ways, "\n".join(words))

    def _go_to_next(self) -> None:
        if following := self._listed.following:
            self.app.switch_screen(following.screen())

    def _keep(self) -> None:
        deck = self.draft.deck
        is_taken = fold(deck.name.en) in taken_names()
        draft = Draft(replace(deck, name=copy_name(deck.name)) if is_taken else deck)
        draft.save()
        self.app.switch_screen(EditorScreen(draft))

    # What is shown

    def _deck_commands(self) -> list[PageCommand]:
        """In place of those that need a file."""
        say = self.say
        return [
            PageCommand("r", say("learn.try_again"), partial(self._begin, self._index)),
            PageCommand("", say("learn.start_over"), partial(self._begin, 0)),
            PageCommand("", say("learn.lessons.skip"), self._go_to_next),
            PageCommand("", say("learn.to_list"), self.back),
        ]

    def _show_deck(self) -> None:
        super()._show_deck()
        say = self.say
        title = say("lesson.heading", title=say("lesson.deck.title"), step=self._index + 1, count=len(self._tasks))
        self._heading.show(f"{self._listed.label(say)}  {title}", layout=False)
        self._goal.show(to_content(badged("goal", spoken(self._deck_task.say, say), say)))

    def _show_status(self) -> None:
        say, draft = self.say, self.draft
        reasons = [problem.cause(say) for problem in reversed(draft.broken)]
        if not reasons:
            lonely = unsupported(draft.deck.game, draft.deck.cards)
            reasons = [say(f"lesson.deck.unsupported.{draft.deck.game}", card=draft.pool[each].name) for each in lonely]
        self._status.show(Content.assemble(legality(draft.deck, say), "\n", *reasons[:1]), layout=False)
