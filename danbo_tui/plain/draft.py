"""A draft as lines of text with numbered choices, and then its game."""

from collections.abc import Callable
from functools import partial

from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.core.words import fold
from danbo_tui.draft import wording
from danbo_tui.draft.files import DraftFile, FirstGameFile
from danbo_tui.draft.match import first_game
from danbo_tui.draft.model import Bundle
from danbo_tui.draft.picking import bot_pick
from danbo_tui.formats.problems import shortened
from danbo_tui.plain import play_plain
from danbo_tui.plain.asking import is_command
from danbo_tui.plain.console import Console, Leaving, quoted_path
from danbo_tui.plain.draft_decks import PlainDecks, card_line
from danbo_tui.present.notices import why_not_saved
from danbo_tui.text.cards import plain_text
from danbo_tui.text.translator import Translator


def draft_plain(file: DraftFile, say: Translator, ascii: bool) -> int:
    """Takes a draft to its end, and plays its game. Returns the exit status."""
    console = Console(ascii)
    try:
        with console.leaving_on_signals():
            PlainDraft(file, say, console).run()
    except Leaving as stop:
        file.save()
        console.show(_farewell(file, say))
        return stop.status or int(file.error is not None)
    return play_plain(first_game(file.draft, say), say, ascii, FirstGameFile(file))


def _farewell(file: DraftFile, say: Translator) -> str:
    if file.error:
        return say("draft.plain.lost", reason=why_not_saved(file.error))
    assert file.path
    return say("draft.plain.saved", file=quoted_path(file.path))


class PlainDraft:
    def __init__(self, file: DraftFile, say: Translator, console: Console) -> None:
        self._file, self._draft, self._say, self._console = file, file.draft, say, console
        self._commands: dict[str, Callable[[str], object]] = {
            "inspect": self._inspect,
            "table": lambda _: self._show_picks(),
            "again": lambda _: self._show_question(),
            "help": lambda _: console.show(say("draft.plain.help")),
        }

    def run(self) -> None:
        """Returns when the match is to start. Raises Leaving."""
        draft, say = self._draft, self._say
        title = say("draft.plain.title", game=say(f"word.{draft.setup.game}"), p1=draft.names[0], p2=draft.names[1])
        self._console.show(title)
        if not draft.is_over:
            self._console.show(wording.how_it_works(draft, say), say("draft.plain.welcome"))
        self._change(lambda: None)
        while True:
            if draft.is_over:
                if PlainDecks(draft, say, self._console, self._change).ask_to_start():
                    return
                self._undo()
            elif level := draft.setup.players[draft.picker].bot:
                self._take(bot_pick(draft, level))
            else:
                self._show_question()
                self._answer()

    def _change(self, change: Callable[[], object]) -> None:
        failed_before = self._file.error
        with self._console.undisturbed():
            change()
            self._file.save()
        if self._file.error and not failed_before:
            self._console.show(self._say("draft.unsaved", reason=why_not_saved(self._file.error)))

    def _take(self, place: int) -> None:
        self._change(partial(self._draft.take, place))
        self._console.show(wording.last_pick_text(self._draft, self._say))

    def _undo(self) -> None:
        could = self._draft.can_undo
        self._change(self._draft.undo)
        self._console.show(self._say("draft.undone" if could else "draft.plain.nothing_to_undo"))

    # A person's pick

    def _show_question(self) -> None:
        draft, say = self._draft, self._say
        parts = wording.round_text(draft, say), wording.turn_text(draft, say), wording.next_text(draft, say)
        self._console.show("", *map(self._standing, SEATS), self._sentences(*parts))
        for number, place in enumerate(draft.free, 1):
            self._console.show(f"  {number}. {self._bundle_line(draft.table[place])}")

    def _sentences(self, *texts: str) -> str:
        return self._say("word.space").join(self._say("draft.plain.sentence", text=text) for text in texts if text)

    def _standing(self, seat: Seat) -> str:
        draft, say, picked = self._draft, self._say, self._draft.picked(seat)
        tallies = say("word.comma").join(wording.tallies_text(draft, picked, say))
        holds = say("draft.plain.holds", player=draft.names[seat], count=picked.total(), tallies=tallies)
        return say("word.space").join(filter(None, (holds, self._sentences(wording.unusable_text(draft, picked, say)))))

    def _bundle_line(self, bundle: Bundle) -> str:
        draft, say = self._draft, self._say
        cards = say("draft.and").join(card_line(draft.cards[each], copies, say) for each, copies in bundle.items())
        notes = (note for _, note in wording.bundle_notes(draft, bundle, say))
        return say("word.space").join((self._sentences(cards), *notes))

    def _answer(self) -> None:
        """Reads lines until one takes a bundle, or takes one back."""
        while True:
            word, _, rest = fold(self._console.read()).partition(" ")
            if (place := self._place(word)) is not None and not rest:
                self._take(place)
                return
            if is_command(word, "undo"):
                self._undo()
                return
            if is_command(word, "quit"):
                raise Leaving
            if command := next((run for name, run in self._commands.items() if is_command(word, name)), None):
                command(rest)
            elif word:
                self._console.show(self._say("plain.no_such_choice", count=len(self._draft.free)))

    def _place(self, word: str) -> int | None:
        """Only the free bundles are numbered, so that 1 is always an answer."""
        return {str(number): place for number, place in enumerate(self._draft.free, 1)}.get(word.removesuffix("."))

    def _inspect(self, words: str) -> None:
        draft, place = self._draft, self._place(words)
        if place is not None or not words:
            places = draft.free if place is None else [place]
            cards = [draft.cards[card_id] for each in places for card_id in draft.table[each]]
        else:
            piles = *draft.table, *map(draft.available, SEATS)
            in_sight = (draft.cards[card_id] for card_id in dict.fromkeys(each for pile in piles for each in pile))
            cards = [card for card in in_sight if any(words in name for name in (fold(card.id), *card.name.spellings))]
        texts = [plain_text(card, self._say) for card in cards]
        self._console.show(*texts or [self._say("draft.plain.no_such_card", words=shortened(words))])

    def _show_picks(self) -> None:
        draft = self._draft
        for seat in SEATS:
            held = draft.judge.held(draft.in_order(draft.picked(seat)))
            self._console.show(self._standing(seat), *(f"  {card_line(*each, self._say)}" for each in held))
