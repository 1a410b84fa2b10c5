"""What a review needs to know of each game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from danbo_tui.core.events import Event
from danbo_tui.core.words import GameName
from danbo_tui.lbx.events import ActionTaken
from danbo_tui.musume.events import JudgementRound

LuckSource = Literal["draws", "actions", "judgements"]


class GameReview(NamedTuple):
    gamble: type[Event]
    """The event in which a player stakes something on the top cards of a deck."""
    gambles: LuckSource
    rules: Mapping[str, str]
    """The rule for making each kind of move. Passing has none."""
    rules_within: Mapping[str, str]
    """Where it is another, the rule that tells two moves of one kind apart."""


REVIEWS: dict[GameName, GameReview] = {
    "lbx": GameReview(
        ActionTaken,
        "actions",
        {"play": "L5", "function": "L7", "action": "L9", "support": "L10", "ability": "L10"},
        {"play": "L6", "function": "L8"},
    ),
    "musume": GameReview(
        JudgementRound,
        "judgements",
        {"deploy": "M5", "charge": "M6", "use": "M7", "equip": "M8", "retreat": "M9", "skill": "M10"},
        {"skill": "M11"},
    ),
}
