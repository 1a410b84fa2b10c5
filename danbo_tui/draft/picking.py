"""How a bot of each level picks."""

from collections.abc import Mapping, Sequence

from danbo_tui.core.rng import Rng
from danbo_tui.core.seats import SEATS, Seat
from danbo_tui.core.words import BotLevel
from danbo_tui.draft.model import DeckDraft

Gains = Mapping[int, float]
"""What each free bundle would do for one seat, by place."""


def bot_pick(draft: DeckDraft, level: BotLevel) -> int:
    """A place on the table. No bot looks at the rounds to come, and the same moment gets the same answer."""
    free, seat = draft.free, draft.picker
    rng = Rng(Rng(draft.setup.seed).next() + len(draft.picks))
    match level:
        case "random":
            return rng.choice(free)
        case "easy":
            rng.shuffle(free)
            return max(free[:2], key=_gains(draft, seat).__getitem__)
        case "normal":
            return max(free, key=_gains(draft, seat).__getitem__)
        case "hard":
            gains = [_gains(draft, each) for each in SEATS]
            return max(free, key=lambda place: _lead_after(place, free, draft.pickers_left, gains))


def _gains(draft: DeckDraft, seat: Seat) -> Gains:
    judge, picked = draft.judge, draft.picked(seat)
    return {place: judge.score(judge.within_limits(picked + draft.table[place])) for place in draft.free}


def _lead_after(place: int, free: Sequence[int], pickers: Sequence[Seat], gains: Sequence[Gains]) -> float:
    """How far ahead the first of `pickers` ends the round by taking `place`, if both then pick for the same end."""
    seat, *later = pickers
    if not later:
        return gains[seat][place]
    left = [each for each in free if each != place]
    best = max(_lead_after(each, left, later, gains) for each in left)
    return gains[seat][place] + (best if later[0] == seat else -best)
