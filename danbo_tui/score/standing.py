"""How two players stand against each other, in a sentence."""

from collections import Counter

from danbo_tui.core.seats import P1, P2
from danbo_tui.core.words import GameName
from danbo_tui.score.history import History, Identity, Seated, load_history
from danbo_tui.text.players import default_name
from danbo_tui.text.translator import Translator


def standing(
    players: tuple[Seated, Seated], say: Translator, game: GameName | None = None, history: History | None = None
) -> str:
    """Such as "Van leads Kaz 7-5", or nothing if they have never met. Without `history`, it reads the saves."""
    history = history or load_history()
    one, two = players
    return _sentence(history, (history.identity(one), history.identity(two)), (one.name, two.name), say, game)


def latest_standing(remembered: tuple[str, str], say: Translator, history: History) -> str:
    """Of the two remembered names if they have met, or else of the pair that played last."""
    named = [history.person(name or default_name(seat, say)) for seat, name in enumerate(remembered)]
    games = history.games()
    if not games:
        return ""
    one, two = next((each for each in games if set(each.players) == set(named)), games[-1]).players
    return _sentence(history, (one, two), (history.name(one, say), history.name(two, say)), say)


def _sentence(
    history: History,
    pair: tuple[Identity, Identity],
    names: tuple[str, str],
    say: Translator,
    game: GameName | None = None,
) -> str:
    met = (each for each in history.games(game) if each.players in (pair, pair[::-1]))
    outcomes = Counter(each.outcome(each.players.index(pair[P1])) for each in met)
    if not outcomes:
        return ""
    (most, ahead), (fewest, behind) = sorted(
        ((outcomes["win"], names[P1]), (outcomes["loss"], names[P2])), key=lambda side: -side[0]
    )
    key = "score.standing.leads" if most > fewest else "score.standing.level"
    sentence = say(key, ahead=ahead, behind=behind, most=most, fewest=fewest)
    return say("score.standing.draws", sentence=sentence, count=outcomes["draw"]) if outcomes["draw"] else sentence
