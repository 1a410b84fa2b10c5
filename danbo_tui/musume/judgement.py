"""Rock-paper-scissors with the top cards of both decks (M14)."""

from danbo_tui.core.seats import Seat, other
from danbo_tui.core.words import Attribute
from danbo_tui.musume.events import JudgementEnded, JudgementResult, JudgementRound, JudgementStarted, Verdict
from danbo_tui.musume.state import MusumeGame

BEATS: dict[Attribute, Attribute] = {"pierce": "impact", "impact": "slash", "slash": "pierce"}
ROUNDS = 3


def judge(game: MusumeGame, seat: Seat, source: str | None) -> bool:
    """Makes a judgement for `seat`, and says whether it succeeded."""
    mine, theirs = game.sides[seat], game.sides[other(seat)]
    if game.luck is not None:
        return game.luck and bool(mine.deck and theirs.deck)
    if game.frames is not None:
        game.tell(JudgementStarted("M14", seat, source=source))
    result: JudgementResult = "ties"
    for number in range(1, ROUNDS + 1):
        if not (mine.deck and theirs.deck):
            result = "no_cards"
            break
        mine.judging += mine.take_top(1)
        theirs.judging += theirs.take_top(1)
        shown = mine.judging[-1], theirs.judging[-1]
        own, opposing = (game.cards[card].attribute for card in shown)
        verdict = verdict_of(own, opposing)
        if game.frames is not None:
            game.tell(JudgementRound("M14", seat, shown, number, verdict, source=source))
        if verdict != "tie":
            result = verdict
            break
    for side in game.sides:
        for card in side.judging:
            side.put(card, "deck")
        side.judging = ()
    if game.frames is not None:
        game.tell(JudgementEnded("M14", seat, result, source=source))
    return result == "win"


def verdict_of(own: Attribute, opposing: Attribute) -> Verdict:
    if own == opposing:
        return "tie"
    return "win" if BEATS[own] == opposing else "lose"
