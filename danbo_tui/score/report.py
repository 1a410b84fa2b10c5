"""A record in words and rows, for the page and `danbo stats` alike."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from danbo_tui.core.words import BOT_LEVELS, GAME_NAMES, GameName
from danbo_tui.formats.problems import BadFile, Problem
from danbo_tui.score.history import History
from danbo_tui.score.records import PlayerRecord, Tally
from danbo_tui.teach.review.grades import grade_of
from danbo_tui.text.translator import Translator

LATELY = 5
"""How many of the latest reviews are set against those before them."""

Row = tuple[str, Tally]


class Breakdown(NamedTuple):
    title: str
    rows: list[Row]


def breakdowns(record: PlayerRecord, history: History, say: Translator) -> list[Breakdown]:
    """By opponent, bot, game and deck, less those that have no rows."""
    opponents = (
        (say(f"score.opponent.{who.kind}", name=history.name(who, say)), tally)
        for who, tally in record.opponents.items()
    )
    bots = [(say(f"word.bot.{level}"), record.bots[level]) for level in BOT_LEVELS if level in record.bots]
    games = [game for game in GAME_NAMES if game in record.games]
    found = [
        Breakdown(say("score.by.opponent"), _most_played_first(opponents)),
        Breakdown(say("score.by.bot"), bots),
        Breakdown(say("score.by.game"), [(game_title(game, say), record.games[game]) for game in games]),
        *(Breakdown(say("score.by.deck", game=game_title(game, say)), _decks(record, game, say)) for game in games),
    ]
    return [each for each in found if each.rows]


def _decks(record: PlayerRecord, game: GameName, say: Translator) -> list[Row]:
    decks = ((title, tally) for (played, title), tally in record.decks.items() if played == game)
    return _most_played_first((title or say("problem.untitled"), tally) for title, tally in decks)


def _most_played_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: -row[1].total())


def game_title(game: GameName | None, say: Translator) -> str:
    return say(f"score.game.{game or 'both'}")


def total_text(tally: Tally, say: Translator) -> str:
    key = "score.total.with_draws" if tally["draw"] else "score.total.plain"
    return say(key, wins=tally["win"], losses=tally["loss"], draws=tally["draw"], games=tally.total())


def streak_text(record: PlayerRecord, say: Translator) -> str:
    kind = "streak" if record.streak > 1 else "last"
    now, best = say(f"score.{kind}.{record.outcomes[-1]}", count=record.streak), record.most_wins_in_a_row
    is_news = best > (record.streak if record.outcomes[-1] == "win" else 1)
    return f"{now}{say('word.space')}{say('score.streak.best', count=best)}" if is_news else now


def error_rate_text(record: PlayerRecord, say: Translator) -> str:
    """The mean of the latest reviews, and of those before if there are any. The record must have a review."""
    rates = [review.error_rate for review in record.reviews]
    count = min(LATELY, (len(rates) + 1) // 2)
    sentences = [_mean_text("lately", rates[-count:], say)]
    if earlier := rates[:-count]:
        sentences.append(_mean_text("earlier", earlier, say))
    return say("word.space").join(sentences)


def _mean_text(when: str, rates: Sequence[float], say: Translator) -> str:
    mean = fmean(rates)
    grade = say(f"review_screen.grade.{grade_of(mean)}")
    return say(f"score.errors.{when}", count=len(rates), rate=f"{mean:.1%}", grade=grade)


def damage(paths: Iterable[Path]) -> list[Problem]:
    """The first thing that is wrong with each of these saves."""
    from danbo_tui.storage.saves import read_save  # The page opens sooner without the engines.

    problems = []
    for path in paths:
        try:
            read_save(path)
            problems.append(Problem("score.skipped.unusual", file=str(path)))
        except BadFile as bad:
            problems.append(bad.problems[0])
    return problems
