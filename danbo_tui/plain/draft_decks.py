"""The end of a draft in `--plain`: the two decks, which can be read, adjusted and kept."""

from collections.abc import Callable
from functools import partial

from danbo_tui.core.cards import Card
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.draft import wording
from danbo_tui.draft.judge import Counts
from danbo_tui.draft.match import keep_deck
from danbo_tui.draft.model import DeckDraft
from danbo_tui.plain.asking import ask
from danbo_tui.plain.console import Console
from danbo_tui.present.notices import why_not_saved
from danbo_tui.text.cards import headline, plain_text
from danbo_tui.text.translator import Translator

Action = Callable[[], object]


def card_line(card: Card, copies: int, say: Translator) -> str:
    traits = headline(card, say).replace(say("card.divider"), say("word.comma"))
    return say("draft.plain.card", name=card.name, count=copies, headline=traits)


class PlainDecks:
    def __init__(self, draft: DeckDraft, say: Translator, console: Console, change: Callable[[Action], None]) -> None:
        """`change` makes a change to the draft, and saves it."""
        self._draft, self._say, self._console, self._change = draft, say, console, change

    def ask_to_start(self) -> bool:
        """True to start the match, and False to take back the last pick. Raises Leaving."""
        draft, say = self._draft, self._say
        for seat in SEATS:
            makeup = say("draft.plain.deck", player=draft.names[seat], makeup=wording.makeup_text(draft, seat, say))
            self._console.show("", makeup, "  " + self._listed(draft.deck(seat)))
        answers: list[tuple[str, Action | bool]] = [(say("draft.do.start"), True)]
        for seat in draft.people:
            for key, action in (("do.adjust", self._adjust), ("do.keep", self._keep), ("plain.read", self._read)):
                answers.append((say(f"draft.{key}", player=draft.names[seat]), partial(action, seat)))
        if draft.can_undo:
            answers.append((say("draft.do.undo_last"), False))
        while not isinstance(answer := ask(self._console, say, say("draft.plain.what_now"), answers), bool):
            answer()
        return answer

    def _listed(self, deck: Counts) -> str:
        say = self._say
        names = Counts(self._draft.cards[each].name.in_language(say.language) for each in deck.elements())
        return say("word.comma").join(say("draft.copies", count=count, name=name) for name, count in names.items())

    def _read(self, seat: Seat) -> None:
        draft = self._draft
        self._console.show(
            *(plain_text(draft.cards[each], self._say) for each in draft.in_order(draft.available(seat)))
        )

    def _keep(self, seat: Seat) -> None:
        try:
            self._console.show(self._say("draft.ready.kept", name=keep_deck(self._draft, seat).name))
        except OSError as error:
            self._console.show(self._say("draft.ready.not_kept", reason=why_not_saved(error)))

    def _adjust(self, seat: Seat) -> None:
        """By swaps, and only legal ones are offered."""
        draft, say = self._draft, self._say
        while out := self._ask_card(say("draft.plain.out"), say("draft.adjust.done"), draft.deck(seat)):
            rest = draft.deck(seat) - Counts([out])
            unused = draft.available(seat) - rest
            legal = Counts({each: unused[each] for each in unused if not draft.faults(rest + Counts([each]))})
            del legal[out]
            name = draft.cards[out].name
            if into := self._ask_card(say("draft.plain.in", name=name), say("draft.plain.neither"), legal):
                self._change(partial(draft.adjust, seat, rest + Counts([into])))
                swapped = say("draft.plain.swapped", out=name, into=draft.cards[into].name)
                self._console.show(swapped, *wording.weaknesses(draft, draft.deck(seat), say))

    def _ask_card(self, question: str, no_card: str, cards: Counts) -> str | None:
        held = self._draft.judge.held(self._draft.in_order(cards))
        answers = [(f"{card_line(card, copies, self._say)} {card.id}", card.id) for card, copies in held]
        return ask(self._console, self._say, question, [(no_card, None), *answers])
