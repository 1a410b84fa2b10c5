"""A data folder in which a game has been thrown away and reviewed."""

from datetime import date
from functools import cache

from danbo_tui.storage.mistakes import keep_mistakes
from danbo_tui.teach.practice import mistakes_in
from danbo_tui.teach.review.analysis import review_game
from danbo_tui.teach.review.store import keep_review
from tests.support.reviews import BRIEF, thrown_game


@cache
def thrown_review():
    return review_game(thrown_game(), effort=BRIEF)


def reviewed_game():
    """`thrown_game`, with its review kept, so that opening it starts no process."""
    record = thrown_game()
    keep_review(record, thrown_review())
    return record


def keep_thrown_mistake(record=None):
    record = record or thrown_game()
    [mistake] = mistakes_in(record, record.replay().history, thrown_review(), date.today())
    assert keep_mistakes(record, [mistake]) is None
    return mistake
