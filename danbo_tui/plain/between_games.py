"""Between the games of a match: who is first, and with which decks."""

from danbo_tui.core.seats import P1, P2, Seat, other
from danbo_tui.formats.decks.decks import DeckList
from danbo_tui.hotseat.next_game import DeckPair, NextGame
from danbo_tui.hotseat.record import Record
from danbo_tui.plain.asking import ask
from danbo_tui.plain.console import Console
from danbo_tui.text.translator import Translator


def match_score(record: Record, score: tuple[int, int], say: Translator) -> str:
    best_of = say("result.best_of", count=record.options.best_of)
    return say("result.both", name=best_of, p1=record.names[P1], left=score[P1], p2=record.names[P2], right=score[P2])


def match_standing(following: NextGame, say: Translator) -> list[str]:
    score = match_score(following.last, following.score, say)
    return [score] if following.match_goes_on else [score, following.headline(say).strip("★ ")]


def ask_for_next_game(following: NextGame, console: Console, say: Translator) -> Record:
    """Raises Leaving."""
    console.settle()
    firsts = [(following.label(first, say), first) for first in following.firsts]
    first = ask(console, say, following.who_chooses(say) or say("result.next_game"), firsts)
    return following.record(first, say, _ask_for_decks(following, console, say) if following.deck_changes else None)


def _ask_for_decks(following: NextGame, console: Console, say: Translator) -> DeckPair | None:
    changes = [(say(f"result.decks.{change}"), change) for change in following.deck_changes]
    change = ask(console, say, say("plain.which.decks"), changes)
    if change not in ("choose", "secret"):
        return following.decks_after(change)
    decks, _ = following.decks_to_choose_from()
    names = following.last.names
    answers = [(deck.name.in_language(say.language), deck) for deck in decks if not deck.problems]

    def pick(seat: Seat) -> DeckList:
        if change == "secret":
            console.settle()
            curtain = say("plain.curtain", player=names[seat], other=names[other(seat)])
            ask(console, say, curtain, [(say("setup.curtain.lift"), None)])
        deck = ask(console, say, say("setup.deck.whose", player=names[seat]), answers)
        if change == "secret":
            console.clear()
        return deck

    return pick(P1), pick(P2)
